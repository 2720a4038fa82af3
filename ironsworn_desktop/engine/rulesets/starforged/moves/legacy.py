"""Earn Experience and Advance."""

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.assets.advance import Advance
from ironsworn_desktop.engine.play.offers import choose_one, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Amount, Offer, Refusal, Scripts
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.starforged import ids, legacies, vehicles
from ironsworn_desktop.engine.rulesets.starforged.moves.shared_rules import mark_legacy
from ironsworn_desktop.i18n import tr


class _Advance(Advance):
    """Deeds have requirements, and what Overcome Destruction gave buys only vehicles and modules."""

    def funds(self, turn: Situation, card: AssetCard) -> int:
        experience = turn.character.experience
        return experience.unspent - (
            0 if vehicles.is_vehicle_or_module(card) else min(experience.reserved, experience.unspent)
        )

    def spend(self, card: AssetCard, price: int, label: str) -> Offer:
        def draw_on_reserve(turn: Turn) -> None:
            experience = turn.character.experience
            left = experience.reserved - price * vehicles.is_vehicle_or_module(card)
            turn.sheet.update(experience=experience.replace(reserved=max(min(left, experience.unspent), 0)))

        return together(super().spend(card, price, label), draw_on_reserve)

    def refusal_to_add(self, turn: Situation, card: AssetCard) -> Refusal | None:
        carrier = vehicles.command_vehicle(turn.sheet) or vehicles.rover_with_module(turn.sheet)
        if vehicles.is_module(card) and not carrier:
            return Refusal("no_command_vehicle", tr("A module needs a command vehicle to carry it."))
        reason = legacies.unmet_requirement(card, turn.character, turn.scene.ruleset.library)
        return Refusal("requirement_unmet", reason) if reason else None


scripts = Scripts({ids.ADVANCE: _Advance().script(ids.ADVANCE)})


@scripts(ids.EARN_EXPERIENCE, amount=Amount(tr("Ticks to mark")))
def earn_experience(turn: Turn) -> Offer:
    """Experience comes with each box by itself. Made as a move, this marks ticks that the story has given."""
    options = {key: Option(turn.label(key), mark_legacy(key, turn.amount)) for key in ids.LEGACIES}
    return choose_one(tr("On which legacy?"), **options)
