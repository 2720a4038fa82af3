"""Adding, updating and removing homebrew packs. No character loses a card or a value by it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import combinations

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.pack import InlinePack, Pack
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.assets import AssetCard, ControlKind
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import without_links
from ironsworn_desktop.content.packs import PackContent, StoredPack
from ironsworn_desktop.content.sheet_rules import SheetRules
from ironsworn_desktop.engine.assets.held import Held, written_out
from ironsworn_desktop.engine.rulesets.registry import game_name, ruleset_for
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr, trn


def add_pack(scene: Scene, new: InlinePack) -> str:
    """A pack with the id of one that is there already updates it."""
    pack, *blobs = new.split()
    for blob in blobs:
        scene.put_blob(blob)
    content = pack.read_content(scene.blob)
    check_game(pack.title, content.package["ruleset"], scene.campaign.ruleset)
    is_update = pack.id in scene.all(Pack)
    scene.put(pack)
    _refit(scene)
    return tr("Update {pack}", pack=pack.title) if is_update else tr("Add {pack}", pack=pack.title)


def check_game(title: str, packs_game: str, campaigns_game: str) -> None:
    if packs_game != campaigns_game:
        raise PlainError(
            tr(
                "“{title}” is for the ruleset “{name}”, and this campaign is played by {ours}.",
                title=title,
                name=capitalised(game_name(packs_game)),
                ours=game_name(campaigns_game),
            )
        )


def remove_pack(scene: Scene, pack_id: str) -> str:
    pack = scene.all(Pack)[pack_id]
    scene.delete(pack)
    _refit(scene)
    return tr("Remove {pack}", pack=pack.title)


def set_replacing(scene: Scene, pack_id: str, *, replaces: bool) -> str:
    """Whether the pack's items take the place of the built-in ones that they name, or stand beside them."""
    pack = scene.put(scene.all(Pack)[pack_id].replace(replaces=replaces))
    _refit(scene)
    if replaces:
        return tr("Use the replacements of {pack}", pack=pack.title)
    return tr("Stop using the replacements of {pack}", pack=pack.title)


def with_packs(records: Iterable[Record], packs: Iterable[InlinePack]) -> list[Record]:
    """The records of a campaign that is yet to be made, with packs added as `add_pack` would."""
    before = State(records)
    after = State((*before, *(part for pack in packs for part in pack.split())))
    return list(State((*after, *_refitted(after, ruleset_for(before).library, ruleset_for(after).library))))


def overlaps(state: State) -> Iterator[str]:
    """A sentence on each two packs whose items share an id."""
    for earlier, later in combinations(state.packs, 2):
        if shared := _item_ids(earlier.read_content(state.blob)) & _item_ids(later.read_content(state.blob)):
            yield trn(
                "{n} item of {later} has the same id as one of {earlier}, and takes its place.",
                "{n} items of {later} have the same ids as those of {earlier}, and take their place.",
                len(shared),
                later=later.title,
                earlier=earlier.title,
            )


@lru_cache(maxsize=16)
def _item_ids(content: PackContent) -> frozenset[str]:
    """Packs that share a collection only fill it together."""
    ids = Library({}, packs=[StoredPack(content)]).read_everything()
    return frozenset(each for each in ids if "_collection:" not in each)


def _refit(scene: Scene) -> None:
    """Fit the sheets and the open moves to the scene's packs, which have just changed."""
    before, after = scene.ruleset, ruleset_for(scene)
    for record in _refitted(scene, before.library, after.library):
        scene.put(record)
    for move in scene.play.moves:
        old, new = before.card(move.move), after.card(move.move)
        is_changed = (old.roll, old.approaches, old.pack) != (new.roll, new.approaches, new.pack)
        if (old.text and not new.text) or (is_changed and (move.is_begun or move.owed_by is None)):
            scene.put(scene.play.without(move))  # Its roll, if it was made, is in the journal.


def _refitted(state: State, before: Library, after: Library) -> list[Record]:
    """The campaign and its characters, with the cards, meters and debilities that `after` has."""
    sheet, campaign = after.sheet, state.campaign
    gone = {meter.key for meter in before.sheet.homebrew_meters}
    values = {each.id: _homebrew_values(each, campaign, gone) for each in state.characters}
    party = {key: value for each in reversed(values.values()) for key, value in each.items()}
    shared = {key: value for key, value in campaign.meters.items() if key not in gone}
    records: list[Record] = [campaign.replace(meters=shared | _meters(sheet, party, shared=True))]
    for character in state.characters:
        own = {key: value for key, value in character.meters.items() if key not in gone}
        marked = dict.fromkeys((*character.debilities, *character.dormant_debilities))
        records.append(
            character.replace(
                assets=[_kept(asset, before, after) for asset in character.assets],
                meters=own | _meters(sheet, values[character.id], shared=False),
                debilities=[key for key in marked if key in sheet.debilities],
                dormant_meters={k: v for k, v in values[character.id].items() if k not in sheet.meters},
                dormant_debilities=[key for key in marked if key not in sheet.debilities],
            )
        )
    return records


def _homebrew_values(character: Character, campaign: Campaign, keys: Collection[str]) -> dict[str, int]:
    """The character's dormant meters, and their own or the party's value for each of `keys`."""
    live = character.meters | campaign.meters
    return character.dormant_meters | {key: value for key, value in live.items() if key in keys}


def _meters(sheet: SheetRules, values: Mapping[str, int], *, shared: bool) -> dict[str, int]:
    meters = (meter for meter in sheet.homebrew_meters if meter.shared == shared)
    return {meter.key: min(values.get(meter.key, meter.start), meter.maximum) for meter in meters}


def _kept(asset: Asset, before: Library, after: Library) -> Asset:
    """A card that goes, or that no longer has room for what is marked on it, becomes the player's own.

    A built-in card and its replacement share their marks. What only one has room for waits for that one.
    """
    if asset.id in before.replaced or asset.id in after.replaced:
        return asset
    old, new = before.assets.get(asset.id), after.assets.get(asset.id)
    if asset.own or old is None or (new and _fits(Held(asset, old), new)):
        return asset
    return as_own_card(Held(asset, old), after)


def as_own_card(held: Held, library: Library) -> Asset:
    """With its text, marks and meters. Any other control is written out."""
    asset, old = held.asset, held.card
    own = written_out(held, without_links, lambda ability: _named(ability.names_moves, library))
    written = [each for each in old.controls if each.key not in own.meters | own.boxes]
    return asset.replace(
        own=own.replace(blanks=own.blanks | {each.key: each.label for each in written}),
        abilities=[held.is_marked(index) for index in range(len(old.abilities))],
        options=asset.options
        | {each.key: _in_words(held.control(each.key), each.choices) for each in written},
        controls=asset.controls | {key: held.meter(key) for key in own.meters},
    )


def _fits(held: Held, card: AssetCard) -> bool:
    now = Held(held.asset, card)
    meters = (each.key for each in held.card.controls if each.kind is ControlKind.METER)
    return (
        all(index < len(card.abilities) for index in held.marked)
        and all(card.control(key) and now.maximum(key) >= held.meter(key) for key in meters)
        and all(
            blank.key in {each.key for each in card.blanks}
            for blank in held.card.blanks
            if held.asset.options.get(blank.key)
        )
    )


def _named(patterns: tuple[str, ...], library: Library) -> tuple[str, ...]:
    """A player's own card takes no wildcards."""
    return tuple(move for move in library.moves if any(fnmatchcase(move, pattern) for pattern in patterns))


def _in_words(value: bool | int | str | None, choices: Mapping[str, str]) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return "" if value is None else choices.get(str(value), str(value))
