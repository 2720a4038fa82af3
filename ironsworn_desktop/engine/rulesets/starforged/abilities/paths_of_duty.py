"""Bannersworn, Bounty Hunter, Courier, Diplomat, Leader, Loyalist, Mercenary, Slayer, Veteran."""

from dataclasses import replace

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_dice,
    all_of,
    always,
    bonus,
    burned,
    each_ally,
    fell_short,
    in_combat,
    is_rolled,
    is_tagged,
    matched,
    meter_of,
    missed,
    roll,
    rolled_a_match,
    scored,
    set_control,
    silently,
    tag_vow,
    with_box,
    without_box,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Lasts, Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_character,
    hold,
    later,
    mark_on,
    mark_progress,
    only_if,
    say,
    take,
    together,
    unless,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.choices import one_more_recover_move
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    Quest,
    abilities_of,
    bonds,
    chance_meeting,
    fulfilling,
    higher_reward,
    on_a_progress_move,
    on_any_move,
    quests,
    raise_rank,
    swearing,
    tracks_of_kind,
)
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome, Roll
from ironsworn_desktop.rules.shifts import keep_the_best

ability = abilities_of("path")


def _tag_the_new_connection(turn: Turn) -> None:
    if connection := turn.scene.all(Track).get(turn.move.id):
        turn.scene.put(connection.replace(tags=(*connection.tags, "bannersworn")))


ability(
    "bannersworn.0",
    bonus(ids.SWEAR_AN_IRON_VOW, label=tr("sworn for your ideology"), rerolls=True, hit=bonds(1)),
)
ability(
    "bannersworn.1",
    bonus(
        ids.MAKE_A_CONNECTION,
        label=tr("they share your ideology"),
        hit=together(bonds(1), _tag_the_new_connection),
    ),
    higher_reward(ids.FORGE_A_BOND, "bannersworn"),
    *chance_meeting("bannersworn.1"),
)
ability(
    "bannersworn.2",
    on_a_progress_move(label=tr("serving your ideology"), rerolls=Reroll.ONE_CHALLENGE, match=bonds(1)),
)

_BOUNTY = Quest("bounty_hunter")
_TWIST = choose_one(
    tr("The contract is not what it seemed"),
    forge_ahead=Option(
        tr("Press on"), together(_BOUNTY.mark(), only_if(scored(Outcome.STRONG_HIT), take(momentum=2)))
    ),
    change_loyalties=Option(
        tr("Change sides"),
        together(_BOUNTY.act(lambda vow: follow_with(ids.FORSAKE_YOUR_VOW, track=vow.id)), bonds(2)),
    ),
)
ability(
    "bounty_hunter.0",
    swearing(_BOUNTY.tag, label=tr("a bounty contract"), add=1, strong=mark_progress()),
    higher_reward(ids.FULFILL_YOUR_VOW, _BOUNTY.tag),
)
ability(
    "bounty_hunter.1",
    bonus(
        ids.GATHER_INFORMATION,
        label=tr("about a bounty"),
        facts=(_BOUNTY.fact,),
        add=1,
        then=only_if(matched, _TWIST),
    ),
)
ability(
    "bounty_hunter.2",
    bonus(ids.TAKE_DECISIVE_ACTION, label=tr("against your quarry"), rerolls=Reroll.ONE_CHALLENGE),
)

_DELIVERY, _SAFETY = Quest("courier"), meter_of("courier", "safety")


def _safety_pays(turn: Turn) -> Offer:
    """A weak hit on an expedition still marks progress."""
    return together(
        mark_progress() if turn.outcome.is_hit else nothing,
        adjust("courier", "safety", -2 if turn.is_match else -1),
        only_if(
            lambda turn: not _SAFETY(turn),
            say(tr("No safety is left: the mission meets a major complication.")),
        ),
    )


def _unbonded(turn: Situation) -> dict[str, str]:
    connections = tracks_of_kind(turn, TrackKind.CONNECTION)
    return {each.id: each.title for each in connections if not each.connection.is_bonded}


def _impress_the_client(turn: Turn) -> None:
    if client := turn.scene.all(Track).get(turn.fact("client")):
        mark_on(client, 2)(turn)


_END_OF_THE_RUN = set_control("courier", "safety", 0)
ability(
    "courier.0",
    swearing(_DELIVERY.tag, label=tr("a precious delivery"), then=set_control("courier", "safety", 5)),
    cost=bonus(
        ids.UNDERTAKE_AN_EXPEDITION,
        ids.SET_A_COURSE,
        label=tr("safety pays the cost"),
        when=_SAFETY,
        alongside=fell_short,
        is_default=matched,
        instead=later(_safety_pays),
    ),
    over=silently(
        ids.FULFILL_YOUR_VOW,
        ids.FORSAKE_YOUR_VOW,
        when=is_tagged(_DELIVERY.tag),
        then=only_if(lambda turn: turn.track and not turn.track.is_active, _END_OF_THE_RUN),
    ),
)
ability.free_action(
    "courier.0",
    tr("Overcome the threat to your charge"),
    together(_DELIVERY.mark(2), set_control("courier", "safety", 3)),
    facts=(_DELIVERY.fact,),
    refusal=lambda turn: unless(_SAFETY(turn), tr("Not until safety falls to 0.")),
)
ability(
    "courier.1",
    bonus(
        ids.FULFILL_YOUR_VOW,
        label=tr("a delivery for a connection"),
        when=_unbonded,
        facts=(Fact("client", tr("For whom?"), _unbonded, is_long=True),),
        hit=_impress_the_client,
    ),
)
ability(
    "courier.2",
    bonus(
        ids.SOJOURN,
        label=tr("roll +safety"),
        roll_with=roll("courier/safety"),
        strong=choose_one(
            safety=Option(tr("Take +1 safety"), adjust("courier", "safety", 1)),
            momentum=Option(tr("Take +1 momentum"), take(momentum=1)),
        ),
    ),
)

ability(
    "diplomat.0",
    swearing("diplomat", label=tr("a diplomatic mission"), add=1, strong=mark_progress()),
    *fulfilling("diplomat", bonds(2), Rank.FORMIDABLE),
)
ability(
    "diplomat.1",
    on_any_move(label=tr("talk them round"), add=1),
    again=bonus(
        label=tr("try another tack: reroll all dice, with +2"),
        alongside=all_of(with_box("diplomat.1"), missed),
        throws_again=all_dice,
        add=1,
        miss=say(tr("The price is dire, or falls on your reputation.")),
    ),
)
ability(
    "diplomat.2",
    always(
        ids.MAKE_A_CONNECTION,
        ids.SOJOURN,
        label=tr("add +1"),
        add=1,
        match=only_if(
            all_of(lambda turn: turn.is_a(ids.SOJOURN), without_box("diplomat.2/recover")), take(momentum=2)
        ),
    ),
    recover=bonus(
        ids.SOJOURN,
        label=tr("one more recover move, in place of the momentum"),
        alongside=rolled_a_match(Outcome.STRONG_HIT),
        amend=one_more_recover_move,
    ),
)


def _mark_every_objective(turn: Turn) -> None:
    for objective in turn.scene.foes:
        mark_on(objective)(turn)


ability(
    "leader.0",
    bonus(ids.AID_YOUR_ALLY, label=tr("by leading or planning"), add=1, strong=each_ally(take(momentum=1))),
)
ability(
    "leader.1",
    bonus(
        ids.ENTER_THE_FRAY,
        label=tr("lead your team in"),
        using="heart",
        strong=each_ally(take(momentum=2), fight.take_initiative),
        match=_mark_every_objective,
    ),
)
ability(
    "leader.2",
    on_any_move(label=tr("lead someone"), add=1, momentum=1, match=together(take(momentum=1), bonds(1))),
)


def _loyal_ally(turn: Situation) -> Sheet:
    """Of several, the one with the most momentum."""
    sheets = (sheet for sheet in turn.sheet.party if sheet.id != turn.move.character)
    return max(sheets, key=lambda sheet: (sheet.assets.has("loyalist", 1), sheet.character.momentum))


def _with_their_momentum(turn: Situation) -> Roll:
    return replace(turn.roll, burned=_loyal_ally(turn).character.momentum)


def _could_be_rescued(turn: Situation) -> bool:
    if not (is_rolled(turn) and turn.can_burn and turn.roll.burned is None):
        return False
    return _with_their_momentum(turn).outcome.dice_beaten > turn.roll.outcome.dice_beaten


def _burn_for_them(turn: Turn) -> None:
    ally = _loyal_ally(turn)
    ally.set_meter("momentum", ally.limits.shown_reset(in_a_fight=turn.in_combat))
    turn.sheet.of(turn.move.character).take("momentum", 1)


_CLOSER = together(
    bonds(1), later(lambda turn: for_character(ally, bonds(1)) if (ally := turn.fact("ally")) else nothing)
)
ability("loyalist.0", always(ids.AID_YOUR_ALLY, label=tr("at their side"), add=1, momentum=1, match=_CLOSER))
ability(
    "loyalist.1",
    bonus(
        label=tr("they burn their momentum for you"),
        helps_allies=True,
        alongside=_could_be_rescued,
        alters_roll=_with_their_momentum,
        first=_burn_for_them,
    ),
)
ability(
    "loyalist.2",
    on_a_progress_move(label=tr("roll one more challenge die"), helps_allies=True, extra_die=keep_the_best),
)

ability(
    "mercenary.0",
    swearing("mercenary", label=tr("a paid war"), rerolls=True),
    higher_reward(ids.FULFILL_YOUR_VOW, "mercenary"),
)
ability(
    "mercenary.1",
    bonus(ids.MAKE_A_CONNECTION, label=tr("they need your services"), add=1, momentum=1, match=quests(2)),
)
ability(
    "mercenary.2",
    bonus(
        ids.CHECK_YOUR_GEAR,
        ids.RESUPPLY,
        label=tr("in or after a fight"),
        is_default=lambda turn: turn.is_a(ids.CHECK_YOUR_GEAR) and in_combat(turn),
        add=2,
    ),
)

_ON_ITS_TERMS = together(
    later(lambda turn: raise_rank(turn.track) if turn.track else nothing), tag_vow("slayer")
)
ability("slayer.0", on_any_move(label=tr("on an inhuman foe's trail"), add=1, momentum=1))
ability(
    "slayer.1",
    swearing("slayer", Rank.FORMIDABLE, label=tr("sworn to slay for a community"), rerolls=True),
    *fulfilling("slayer", bonds(2)),
)
ability(
    "slayer.2",
    bonus(ids.ENTER_THE_FRAY, label=tr("to slay an inhuman foe"), cost=take(momentum=2)),
    terms=bonus(
        ids.ENTER_THE_FRAY,
        label=tr("on its own terms: one rank higher"),
        alongside=with_box("slayer.2"),
        first=_ON_ITS_TERMS,
    ),
    trophy=bonus(
        ids.TAKE_DECISIVE_ACTION, label=tr("a trophy"), is_default=is_tagged("slayer"), strong=quests(2)
    ),
)

# The higher reset is among the sheet's limits.
_HARDENED = ability.boon(
    "hardened", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Veteran"
)
_IN_A_FIGHT = silently(on_any_roll=True, when=in_combat, then=only_if(burned, hold(_HARDENED)))
_OLD_COMRADE = together(
    bonds(1), later(lambda turn: follow_with(ids.DEVELOP_YOUR_RELATIONSHIP, track=turn.move.id))
)
ability(
    "veteran.0",
    replace(_IN_A_FIGHT, when=lambda turn: in_combat(turn) and not turn.is_a(ids.AID_YOUR_ALLY)),
    # A box that names this move keeps its gains from going to the ally.
    aiding=replace(_IN_A_FIGHT, moves=(ids.AID_YOUR_ALLY,)),
)
ability(
    "veteran.1",
    always(
        ids.MAKE_A_CONNECTION,
        label=tr("add +1"),
        add=1,
        match=_OLD_COMRADE,
        miss=only_if(matched, say(tr("They were once your enemy, and have not forgotten."))),
    ),
)
ability(
    "veteran.2",
    bonus(ids.SECURE_AN_ADVANTAGE, ids.GAIN_GROUND, label=tr("a lesson of war"), add=1, momentum=1),
)
