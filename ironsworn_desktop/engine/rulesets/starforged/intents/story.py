"""Words for people, for vows, and for the session itself."""

from ironsworn_desktop.engine.intents.phrases import people, quests
from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent, with_an_ally
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.intents.fits import CONTACT, advantage, risk
from ironsworn_desktop.i18n import tr

_AID = Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage"), when=with_an_ally)
_DEVELOP = Fit(ids.DEVELOP_YOUR_RELATIONSHIP, tr("when you grow closer to a connection"))
_CONNECT = Fit(ids.MAKE_A_CONNECTION, tr("to make someone a lasting part of your story"))

INTENTS = (
    people.PERSUADING.mean(Fit(ids.COMPEL, tr("to win someone over"), "heart"), also="request clearance"),
    people.BARGAINING.mean(
        Fit(ids.COMPEL, tr("to strike a bargain"), "heart"),
        Fit(ids.RESUPPLY, tr("to barter for goods"), "heart"),
    ),
    people.THREATENING.mean(Fit(ids.COMPEL, tr("to get your way by threats"), "iron")),
    people.LYING.mean(
        Fit(ids.COMPEL, tr("to get your way by lies"), "shadow"), *risk(tr("to keep up a deceit"), "shadow")
    ),
    people.SEARCHING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to search, study or observe")),
        *advantage(tr("to size up the situation"), "wits"),
        also="run|do scan|sweep|diagnostic|analysis, access|download|query log|record|database|archive|data",
    ),
    people.TRACKING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to follow a trail")),
        *risk(tr("to follow without being seen"), "shadow"),
    ),
    people.ASKING.mean(
        Fit(ids.GATHER_INFORMATION, tr("to ask questions")),
        Fit(ids.COMPEL, tr("if they would rather not tell you")),
        also="hail, open channel",
    ),
    people.HELPING.mean(_AID, *risk(tr("to take a risk for someone"))),
    people.HELPING_AN_ALLY.mean(
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage")), *advantage(tr("to improve the odds"))
    ),
    Intent(
        """
        befriend, network, introduce myself, get to know, make|find|seek|need|new connection|contact|friend,
        look for contact|fixer|patron|informant|guide, meet someone new,
        """,
        _CONNECT,
        _DEVELOP,
    ),
    Intent(
        f"""
        confide, grow|get close|closer, open up|heart to, spend time with, share moment|story|secret with,
        develop|deepen|strengthen|build relationship|friendship|trust, earn|gain|win trust|respect,
        do favor for, give gift, stand by|with {CONTACT},
        """,
        _DEVELOP,
        _CONNECT,
    ),
    people.BEFRIENDING.mean(
        Fit(ids.FORGE_A_BOND, tr("when a connection is ready to become more")),
        _DEVELOP,
        but=("befriend", "confide", "grow|get close|closer", "open up|heart to", "spend time with"),
    ),
    people.FALLING_OUT.mean(Fit(ids.TEST_YOUR_RELATIONSHIP, tr("when a connection is under strain"))),
    quests.SWEARING.mean(Fit(ids.SWEAR_AN_IRON_VOW, tr("to take up a quest"))),
    quests.HEADWAY.mean(Fit(ids.REACH_A_MILESTONE, tr("when you make headway in a quest"))),
    quests.FULFILLING.mean(
        Fit(ids.FULFILL_YOUR_VOW, tr("when you believe that the quest is done")),
        Fit(ids.REACH_A_MILESTONE, tr("if there is more to do")),
    ),
    quests.FORSAKING.mean(Fit(ids.FORSAKE_YOUR_VOW, tr("to give up a quest"))),
    quests.TRAINING.mean(
        Fit(ids.ADVANCE, tr("to spend experience on your assets")),
        also="install|fit|buy|add|new module|vehicle|path|deed",
    ),
    Intent(
        "earn|gain|get experience|xp, mark|fill legacy, mark tick",
        Fit(ids.EARN_EXPERIENCE, tr("to mark a legacy, and earn by it")),
    ),
    people.RETIRING.mean(
        Fit(ids.CONTINUE_A_LEGACY, tr("to retire, and play on as someone new")),
        also="heir, successor, new|next character|generation, pass torch, continue legacy",
    ),
    quests.WONDERING.mean(
        Fit(ids.ASK_THE_ORACLE, tr("to find out")),
        Fit(ids.GATHER_INFORMATION, tr("to find it out for yourself")),
    ),
    Intent(
        "begin|start|open|new session|chapter, recap, vignette, previously, where be we",
        Fit(ids.BEGIN_A_SESSION, tr("to set the scene for an evening's play")),
    ),
    Intent(
        "end|finish|close session|chapter, stop|done|enough for today|tonight|now, stop playing",
        Fit(ids.END_A_SESSION, tr("to look back, and stop for now")),
    ),
    Intent(
        "flag, off limit, content warning, avoid|skip|ban topic|subject|content, don t want in story|game",
        Fit(ids.SET_A_FLAG, tr("to keep a topic out of the story")),
    ),
    Intent(
        "retcon, rewind, reframe, uncomfortable, change fate|outcome|result|that, reject oracle|result",
        Fit(ids.CHANGE_YOUR_FATE, tr("to turn the story away from something")),
    ),
    Intent(
        "pause, take|need break, step away from table|game, that be intense",
        Fit(ids.TAKE_A_BREAK, tr("to rest as a player, after something intense")),
    ),
)
