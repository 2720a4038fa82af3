"""The eleven companions."""

from ironsworn_desktop.campaign.character import MAX_METER
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.ability_words import (
    adjust,
    all_of,
    always,
    bonus,
    is_rolled,
    meter_of,
    missed,
    roll,
    rolled_a_one,
    take_as,
    with_box,
)
from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.modifier import Reroll
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    later,
    mark_on,
    on_hit,
    only_if,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import (
    abilities_of,
    bonds,
    discoveries,
    is_hurt,
    lose_momentum,
    mark_objective,
    on_any_move,
    out_of_combat,
    reroll_under,
    takes_a_hit,
    tracks_of_kind,
    unless_out,
)
from ironsworn_desktop.engine.rulesets.starforged.moves.combat import COMBAT_ROLLS
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.shifts import weak_is_strong

ability = abilities_of("companion")


ability(
    "banshee.0",
    bonus(
        ids.UNDERTAKE_AN_EXPEDITION, ids.SET_A_COURSE, label=tr("riding it"), roll_with=roll("banshee/health")
    ),
)
ability(
    "banshee.1",
    on_any_move(label=tr("spot a threat or slip away"), add=1, momentum=1, match=take(momentum=1)),
)
ability(
    "banshee.2", always(*COMBAT_ROLLS, label=tr("reroll the 1"), when=rolled_a_one, rerolls=Reroll.ACTION)
)

ability(
    "combat_bot.0",
    bonus(ids.STRIKE, label=tr("it fights beside you"), add=1),
    clash=bonus(ids.CLASH, label=tr("it fights beside you"), momentum=1),
)
ability(
    "combat_bot.1",
    bonus(
        ids.COMPEL,
        ids.GAIN_GROUND,
        label=tr("it shows its weapons"),
        roll_with=roll("combat_bot/health"),
        momentum=1,
        match=take(momentum=1),
    ),
)
ability(
    "combat_bot.2",
    bonus(
        ids.REACT_UNDER_FIRE,
        label=tr("it draws fire"),
        once_per_fight=True,
        roll_with=roll("combat_bot/health"),
        strong=mark_objective,
        weak=fight.take_initiative,
    ),
)

ability("glowcat.0", bonus(ids.SECURE_AN_ADVANTAGE, label=tr("watch how it reacts"), add=meter_of("glowcat")))
ability(
    "glowcat.1", always(ids.COMPEL, label=tr("reroll the action die"), **reroll_under(meter_of("glowcat")))
)
ability(
    "glowcat.2",
    bonus(
        ids.ENDURE_STRESS, label=tr("in its company"), add=1, match=take_as("momentum", meter_of("glowcat"))
    ),
)

ability("protocol_bot.0", on_any_move(label=tr("on a formal occasion"), add=1, match=bonds(1)))
ability.free_action(
    "protocol_bot.1", tr("Ask the bot about a culture"), take(momentum=1), refusal=unless_out("protocol_bot")
)
ability(
    "protocol_bot.2",
    on_any_move(label=tr("it advises, in a tense exchange"), **reroll_under(meter_of("protocol_bot"))),
)

_UNSTOPPABLE = choose_one(
    health=Option(tr("It heals further"), adjust("rockhorn", "health", 1)),
    momentum=Option(tr("Build momentum"), take(momentum=1)),
)
ability("rockhorn.0", on_any_move(label=tr("send it charging"), roll_with=roll("rockhorn/health")))
ability(
    "rockhorn.1",
    always(
        ids.COMPANION_TAKES_A_HIT,
        label=tr("a weak hit is strong"),
        when=is_hurt("rockhorn"),
        shift=weak_is_strong,
        match=_UNSTOPPABLE,
    ),
)
ability(
    "rockhorn.2",
    always(
        ids.ENDURE_HARM,
        ids.ENDURE_STRESS,
        label=tr("reroll the action die"),
        **reroll_under(meter_of("rockhorn"), missed),
    ),
)

ability(
    "sidekick.0",
    on_any_move(
        label=tr("their expertise helps"),
        when=out_of_combat,
        rerolls_under=meter_of("sidekick"),
        match=bonds(1),
    ),
)
ability(
    "sidekick.1",
    bonus(ids.ENTER_THE_FRAY, label=tr("with their support"), momentum=2),
    clash=bonus(ids.CLASH, label=tr("fighting together"), add=1),
)
ability(
    "sidekick.2",
    bonus(
        ids.FACE_DANGER,
        ids.REACT_UNDER_FIRE,
        label=tr("they get you out"),
        roll_with=roll("sidekick/health"),
        momentum=1,
    ),
)

ability("sprite.0", on_any_move(label=tr("send it on a trick"), add=meter_of("sprite")))
ability(
    "sprite.1",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        ids.GATHER_INFORMATION,
        label=tr("see through its senses"),
        add=meter_of("sprite"),
    ),
)
ability.free_action("sprite.2", tr("Let the sprite mend"), adjust("sprite", "health", MAX_METER))

_SCOUTED = "survey_bot"  # a tag on an expedition


def _unscouted(turn: Situation) -> Track | None:
    return next((each for each in tracks_of_kind(turn, TrackKind.JOURNEY) if _SCOUTED not in each.tags), None)


def _scout(turn: Turn) -> None:
    if expedition := _unscouted(turn):
        turn.scene.put(expedition.replace(tags=(*expedition.tags, _SCOUTED)))
        on_hit(mark_on(expedition))(turn)


ability(
    "survey_bot.0",
    bonus(ids.UNDERTAKE_AN_EXPEDITION, label=tr("it scans the ground ahead"), using="wits", add=1),
)
ability(
    "survey_bot.1",
    bonus(
        ids.SECURE_AN_ADVANTAGE,
        label=tr("send it scouting"),
        when=_unscouted,
        roll_with=roll("survey_bot/health"),
        match=discoveries(1),
        then=_scout,
    ),
)
ability(
    "survey_bot.2",
    bonus(
        ids.EXPLORE_A_WAYPOINT,
        ids.FACE_DANGER,
        label=tr("use its sensors"),
        roll_with=roll("survey_bot/health"),
        momentum=1,
    ),
)


ability(
    "symbiote.0",
    on_any_move(
        label=tr("give in to its aggression"),
        add=meter_of("symbiote"),
        then=only_if(rolled_a_one, say(tr("The symbiote is lost to you for some hours."))),
    ),
    harm=bonus(
        ids.ENDURE_HARM,
        label=tr("it takes the harm"),
        skips_the_roll=True,
        instead=later(lambda turn: takes_a_hit("symbiote", turn.amount)),
    ),
)
ability.free_action(
    "symbiote.0",
    tr("Restore the symbiote"),
    later(lambda turn: together(adjust("symbiote", "health", turn.amount), endure_stress(turn.amount))),
    amount=Amount(tr("Health to give")),
)
ability(
    "symbiote.1",
    bonus(label=tr("reroll any dice, for 2 stress"), when=is_rolled, rerolls=True, then=endure_stress(2)),
)
ability("symbiote.2")

ability(
    "utility_bot.0",
    on_any_move(
        label=tr("it works on a device"),
        roll_with=roll("utility_bot/health"),
        momentum=1,
        match=take(momentum=1),
    ),
)
ability(
    "utility_bot.1",
    bonus(ids.REPAIR, label=tr("it helps"), add=1),
    again=bonus(
        ids.REPAIR,
        label=tr("reroll any dice, for 2 momentum"),
        alongside=all_of(with_box("utility_bot.1"), missed),
        rerolls=True,
        first=lose_momentum(2),
    ),
)
ability(
    "utility_bot.2",
    bonus(
        ids.CHECK_YOUR_GEAR,
        label=tr("it may have the tool"),
        roll_with=roll("utility_bot/health"),
        momentum=1,
    ),
)


def _is_in_the_starship(turn: Situation) -> bool:
    return (ship := turn.sheet.assets.get("starship")) is not None and ship.id == turn.character.aboard


ability(
    "voidglider.0",
    bonus(
        ids.UNDERTAKE_AN_EXPEDITION,
        label=tr("it guides you through space"),
        is_default=_is_in_the_starship,
        add=1,
    ),
)
ability(
    "voidglider.1", on_any_move(label=tr("ride it, to spot or evade"), roll_with=roll("voidglider/health"))
)
ability(
    "voidglider.2", on_any_move(label=tr("send it at a foe"), roll_with=roll("voidglider/health"), momentum=1)
)
