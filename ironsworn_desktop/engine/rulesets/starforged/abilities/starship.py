"""The Starship."""

from ironsworn_desktop.engine.assets.ability_words import everyone, reminder, roll
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.abilities.vehicle_words import aboard, the
from ironsworn_desktop.engine.rulesets.starforged.abilities.words import abilities_of, bonds, ranked
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import endure_stress
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank

ability = abilities_of("command_vehicle")

_STARSHIP = the("starship")

ability("starship.0", reminder(ids.ADVANCE))
ability(
    "starship.1",
    aboard(
        _STARSHIP,
        ids.FINISH_AN_EXPEDITION,
        label=tr("the journey brings you closer"),
        when=ranked(Rank.DANGEROUS),
        is_default=True,
        hit=everyone(bonds(1)),
    ),
)
ability(
    "starship.2",
    aboard(
        _STARSHIP,
        ids.WITHSTAND_DAMAGE,
        label=tr("roll +heart"),
        roll_with=roll("heart"),
        weak=endure_stress(1),
        miss=endure_stress(1),
    ),
)
