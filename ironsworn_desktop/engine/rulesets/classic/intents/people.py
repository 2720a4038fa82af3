"""Words for dealing with people, and for finding things out."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.intents.terms import ALLY, HOME, ME, SEEK, WEAPON, with_an_ally
from ironsworn_desktop.i18n import tr

INTENTS = (
    Intent(
        """
        persuade, convince, charm, coax, cajole, plead, beg, implore, entreat, urge, appeal, flatter, seduce,
        flirt, woo, sway, pacify, placate, appease, soothe, calm, reassure, tame, reason with,
        talk into|round|out, talk way, win over, sweet talk, request, petition, recruit, enlist,
        ask|call for help|aid|favor|passage|permission|support, ask to,
        get|make him|her|them|@person to|help|talk, get to lend|give|let|agree|join|open|tell|help, ask for,
        ask let|lend|join|spare, win|gain support|favor, tell truth, explain, insist, lobby, wheedle, beseech,
        talk sense, argue, debate, mediate, defuse, compel, influence, invite, propose, make case|peace,
        calm down, diplomacy,
        """,
        Fit(ids.COMPEL, tr("to win someone over"), "heart"),
        hints="please, favor",
    ),
    Intent(
        """
        barter, bargain, haggle, negotiate, bribe, offer, hire, borrow,
        make|strike|cut|broker deal|bargain|offer, pay off|toll|guard|ransom, sell,
        """,
        Fit(ids.COMPEL, tr("to strike a bargain"), "heart"),
        hints="price, coin, silver, merchant, trader",
    ),
    Intent(
        f"""
        threaten, intimidate, coerce, bully, menacing, scare, frighten, cow, browbeat, demand, order, command,
        extort, blackmail, torture, warn, incite, pressure, strong arm, stare down, scare|drive|warn off|away,
        force him|her|them|@person|@foe to, lean on, shout|yell|growl|snarl at, {WEAPON} to|at throat,
        rough up, make threat, tell to,
        """,
        Fit(ids.COMPEL, tr("to get your way by threats"), "iron"),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to unnerve someone"), "iron"),
        hints="threat",
    ),
    Intent(
        """
        lie, bluff, deceive, trick, fool, con, swindle, mislead, dupe, manipulate, pretend, feign, fake,
        impersonate, hoodwink, fib, pose as, pass myself off, tell|spin lie, make up story|excuse, fast talk,
        claim to be, bluff|lie way, spread rumor,
        """,
        Fit(ids.COMPEL, tr("to get your way by lies"), "shadow"),
        Fit(ids.FACE_DANGER, tr("to keep up a deceit"), "shadow"),
        hints="deception, false",
    ),
    Intent(
        f"""
        search, investigate, examine, inspect, study, research, analyze, scan, probe, explore, look, seek,
        check, observe, watch, listen, eavesdrop, overhear, spy, peek, peer, read, decipher, translate,
        decode, identify, recall, remember, deduce, rummage, sniff, smell, notice,
        look|poke|snoop|nose around|about, look for|at|into|inside|over, find|figure|work out,
        {SEEK} clue|sign|evidence|answer|information|track|trail|footprint,
        gather|get|collect information|intel|news|clue|rumor, piece together, make sense,
        learn about|more|what|who|where|why, dig into, go through, sense motive, keep eye on,
        take|have|get look, see what|if|whether|who|where, try recall|remember, ransack, scour, comb, discern,
        appraise, recognize, interpret, uncover, discover, open chest|box|book|letter|drawer, tell if|whether,
        {SEEK} trap|body|room|house|area, know about, what do i know,
        """,
        Fit(ids.GATHER_INFORMATION, tr("to search, study or observe")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to size up the situation"), "wits"),
        hints="""
        find, clue, evidence, information, rune, corpse, body, inscription, mystery, lore, secret, learn,
        """,
    ),
    Intent(
        """
        track, trail, trace, follow, stalk, follow|read|pick track|trail|footprint|print|spoor|scent|blood,
        hunt|track down, hunt @foe|@person|killer|murderer|raider|bandit|thief|beast|monster,
        """,
        Fit(ids.GATHER_INFORMATION, tr("to follow a trail")),
        Fit(ids.FACE_DANGER, tr("to follow without being seen"), "shadow"),
        hints="footprint, spoor, scent",
    ),
    Intent(
        """
        ask, talk, speak, chat, greet, question, inquire, enquire, interview, interrogate, consult, quiz,
        gossip, ask about|around|where|who|what|why|how|if|whether|direction, talk|speak|chat to|with|about,
        listen|ask|fish for rumor|news|gossip|direction, press|pump for information|answer|detail,
        seek advice|counsel,
        """,
        Fit(ids.GATHER_INFORMATION, tr("to ask questions")),
        Fit(ids.COMPEL, tr("if they would rather not tell you")),
        hints="rumor, news, witness, @person",
    ),
    Intent(
        f"""
        sojourn, resupply|rest|stay|recover|recuperate in|at|with|among {HOME}|@place|home,
        sleep|relax|heal|stop|lodge|winter in|at|with|among {HOME}|@place|home,
        seek|ask|find|get|accept|request|take hospitality|lodging|refuge|sanctuary|room|bed,
        spend time|night|day|week|winter in|at {HOME}|@place, visit, feast, carouse, celebrate, socialize,
        shop, buy, purchase, trade, drink, have drink|ale,
        buy|trade|barter supply|provision|food|gear|equipment, see|find|seek|visit healer|herbalist,
        seek|ask help|aid|shelter {HOME}, ask|beg for shelter|lodging|hospitality|bed|room, stay night|with,
        rent room|bed, enjoy hospitality|feast|company, get|have =repaired|=mended, recover|rest among,
        go shopping, go to inn|tavern|market, downtime, clear condition|debility,
        """,
        Fit(ids.SOJOURN, tr("to rest and get help in a community")),
        hints=f"{HOME}, hospitality, ale, mead, hearth, healer",
    ),
    Intent(
        """
        befriend, bond, marry, wed, adopt,
        forge|form|make|build|create|deepen|strengthen bond|friendship|alliance|relationship|friend|pact,
        become friend|ally|close|family|kin|lover, blood brother|sister,
        earn|gain|win trust|friendship|respect, fall in love, grow|get close|closer, confide,
        open up|heart to, join clan|circle|community|tribe|family,
        swear|pledge friendship|brotherhood|kinship|loyalty, spend time with, declare|confess love,
        be accepted|welcomed,
        """,
        Fit(ids.FORGE_A_BOND, tr("to make a lasting tie")),
        hints="friendship, love, kinship, trust",
    ),
    Intent(
        f"""
        test|strain|break|mend|repair|question|doubt|prove bond|friendship|loyalty|relationship|trust,
        bond|friendship|loyalty|trust =tested|=strained|=broken|=questioned, betray, betrayal, reconcile,
        apologize, forgive, quarrel, fall out with, make amends, ask|beg|seek forgiveness,
        argue|fight|quarrel with {ALLY}|brother|sister|father|mother|wife|husband|kin|family, let {ALLY} down,
        turn on|against {ME}, disappoint,
        """,
        Fit(ids.TEST_YOUR_BOND, tr("when a bond is under strain")),
        hints="loyalty",
    ),
    Intent(
        "aid, assist, help, support, protect",
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage"), when=with_an_ally),
        Fit(ids.FACE_DANGER, tr("to take a risk for someone")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to improve the odds")),
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage")),
    ),
    Intent(
        f"""
        help|aid|assist|support|cover|protect|defend|shield|guard|boost|encourage|back {ALLY}, back up,
        lend|give hand|boost, covering fire, team up, work together, watch {ALLY} back,
        opening|distraction|advantage for {ALLY}, distract|flank for {ALLY}, set up {ALLY},
        throw|toss|hand|pass to {ALLY}, give {ALLY} boost|hand|opening|edge|advantage,
        draw attention|fire from {ALLY},
        """,
        Fit(ids.AID_YOUR_ALLY, tr("to give an ally the advantage")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to improve the odds")),
        Fit(ids.FACE_DANGER, tr("to take a risk for someone")),
        hints=f"{ALLY}",
    ),
    Intent(
        f"""
        retire, retirement, epilogue, settle down, hang up {WEAPON}|shield,
        end|finish|conclude story|campaign|saga|career|adventure|tale, live out day|life,
        lay down {WEAPON} good|forever, grow old, give up|quit adventuring, home for good, happily ever after,
        """,
        Fit(ids.WRITE_YOUR_EPILOGUE, tr("to end your life as Ironsworn")),
    ),
)
