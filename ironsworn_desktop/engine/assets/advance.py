"""Advance: experience buys an asset or an ability."""

from dataclasses import replace

from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.assets.ability_words import card_to_add, upgrade
from ironsworn_desktop.engine.assets.held import Held, ability_name, fresh
from ironsworn_desktop.engine.play.offers import choose_one, together
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Offer, Refusal, Script, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.i18n import tr

_NEW_ASSET = 3
_UPGRADE = 2


class Advance:
    """The move as every game has it. A game overrides the three methods that it has more to say about."""

    def script(self, move_id: str) -> Script:
        return Script(move=move_id, outcome=self._outcome, refusal=self._needs_something_to_buy)

    def funds(self, turn: Situation, _card: AssetCard) -> int:
        """The experience that may be spent on this card."""
        return turn.character.experience.unspent

    def spend(self, _card: AssetCard, price: int, label: str) -> Offer:
        return lambda turn: turn.sheet.earn(-price, label)

    def refusal_to_add(self, _turn: Situation, _card: AssetCard) -> Refusal | None:
        return None

    def _outcome(self, turn: Turn) -> Offer:
        options = self._options(turn)
        return choose_one(tr("Spend experience"), **options) if options else nothing

    def _needs_something_to_buy(self, turn: Situation) -> Refusal | None:
        if refusals := [option.refusal for option in self._options(turn).values()]:
            return refusals[0] if all(refusals) else None
        return Refusal("nothing_to_buy", tr("Nothing is left to upgrade. Choose a new asset."))

    def _options(self, turn: Situation) -> dict[str, Option]:
        """The fact `asset` is the card to add, or `ability` the one upgrade that is wanted, as `hound.1`."""
        if card := card_to_add(turn):
            return {"add": self._new_asset(turn, card)}
        upgrades = {
            f"{held.card.key}.{index}": self._upgrade(turn, held, index)
            for held in turn.sheet.assets.cards
            for index in range(len(held.card.abilities))
            if not held.is_marked(index)
        }
        wanted = turn.fact("ability")
        return {wanted: upgrades[wanted]} if wanted in upgrades else upgrades

    def _new_asset(self, turn: Situation, card: AssetCard) -> Option:
        """A card that starts with nothing marked comes with one ability of the player's choice."""
        first = {
            str(index): Option(
                ability_name(card, index), upgrade(card.id, index), promise=plain_words(ability.text)
            )
            for index, ability in enumerate(card.abilities)
        }
        is_bare = bool(first) and not any(ability.starts_marked for ability in card.abilities)
        gain = together(
            lambda turn: turn.sheet.assets.take(fresh(card)),
            choose_one(tr("Choose its first ability"), **first) if is_bare else nothing,
        )
        purchase = self._purchase(turn, card, _NEW_ASSET, tr("Add {name}", name=card.name), gain)
        return replace(purchase, refusal=purchase.refusal or self.refusal_to_add(turn, card))

    def _upgrade(self, turn: Situation, held: Held, index: int) -> Option:
        label = tr("Upgrade {name}: {ability}", name=held.title, ability=ability_name(held.card, index))
        purchase = self._purchase(turn, held.card, _UPGRADE, label, upgrade(held.id, index))
        return replace(purchase, about=plain_words(held.card.abilities[index].text))

    def _purchase(self, turn: Situation, card: AssetCard, price: int, label: str, gain: Offer) -> Option:
        price -= sum(modifier.discount(card) for modifier in turn.modifiers if modifier.discount)
        price, unspent = max(price, 0), self.funds(turn, card)
        reason = tr("It costs {price} experience, and you have {unspent}", price=price, unspent=unspent)
        refusal = Refusal("not_enough_xp", reason) if price > unspent else None
        return Option(label, together(self.spend(card, price, label), gain), refusal)
