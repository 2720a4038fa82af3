"""What Sundered Isles adds to a ruleset's sheet: filters for the deck, its ledger, and its words."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.engine.ruleset import Ruleset, SheetSection
from ironsworn_desktop.engine.rulesets.starforged.ids import STARFORGED
from ironsworn_desktop.engine.rulesets.sundered_isles import ids
from ironsworn_desktop.i18n import tr


def with_deck_filters(base: Ruleset) -> Ruleset:
    """For a campaign in the Forge that has the isles' cards."""
    return replace(base, card_filters=_filters(STARFORGED, other_game=ids.SUNDERED_ISLES))


def with_isles_sheet(base: Ruleset, options: frozenset[str]) -> Ruleset:
    def sheet_sections(state: State, character: Character) -> Iterator[SheetSection]:
        from ironsworn_desktop.engine.rulesets.sundered_isles.ledger import ledger_section

        yield from base.sheet_sections(state, character)
        if ids.TREASURE in options:
            yield ledger_section(state.campaign.ledger)

    credit = tr(
        "Based on Sundered Isles (CC BY-NC-SA 4.0) and Ironsworn: Starforged (CC BY 4.0), "
        "by Shawn Tomkin (ironswornrpg.com)."
    )
    prompt = tr("What do you do? Try “climb the mast”")
    voyage = replace(base.track(TrackKind.JOURNEY), emblem="oracle/getting_underway")
    return replace(
        base,
        words=replace(base.words, title=tr("Sundered Isles"), credit=credit, palette_prompt=prompt),
        track_kinds={**base.track_kinds, TrackKind.JOURNEY: voyage},
        card_filters=_filters(ids.SUNDERED_ISLES, other_game=STARFORGED),
        sheet_sections=sheet_sections,
        campaign_deltas=_campaign_deltas,
    )


def _campaign_deltas(old: Campaign, new: Campaign) -> Iterator[Delta]:
    from ironsworn_desktop.engine.rulesets.sundered_isles.ledger import treasure_deltas

    return treasure_deltas(old.ledger, new.ledger)


def _filters(game: str, other_game: str) -> dict[str, Callable[[AssetCard], bool]]:
    """A card from the package `other_game` suits the game only if the data recommends it."""

    def suits(card: AssetCard) -> bool:
        return not card.id.startswith(f"asset:{other_game}/") or f"{game}.recommended" in card.tags

    return {
        tr("Recommended"): suits,
        tr("No supernatural"): lambda card: "core.supernatural" not in card.tags,
        tr("No technology"): lambda card: "core.technological" not in card.tags,
    }
