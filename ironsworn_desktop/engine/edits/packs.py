"""Adding, updating and removing homebrew packs. No character loses a card by it."""

from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import combinations

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.pack import Pack
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.content.assets import AssetCard, ControlKind
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.markup import without_links
from ironsworn_desktop.engine.held import Held, written_out
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr, trn


def add_pack(scene: Scene, pack: Pack) -> str:
    """One with the id of a pack that is there already updates it."""
    is_update = pack.id in scene.all(Pack)
    scene.put(pack)
    _keep_cards(scene)
    return tr("Update {pack}", pack=pack.title) if is_update else tr("Add {pack}", pack=pack.title)


def remove_pack(scene: Scene, pack_id: str) -> str:
    pack = scene.all(Pack)[pack_id]
    scene.delete(pack)
    _keep_cards(scene)
    return tr("Remove {pack}", pack=pack.title)


def with_packs(records: Iterable[Record], packs: Iterable[Pack]) -> list[Record]:
    """The records of a campaign that is yet to be made, with packs added as `add_pack` would."""
    before = State(records)
    after = State((*before, *packs))
    old, new = ruleset_for(before).library, ruleset_for(after).library
    characters = (each.replace(assets=[_kept(a, old, new) for a in each.assets]) for each in after.characters)
    return list(State((*after, *characters)))


def overlaps(state: State) -> Iterator[str]:
    """A sentence on each two packs whose items share an id."""
    for earlier, later in combinations(state.packs, 2):
        if shared := _item_ids(earlier.content) & _item_ids(later.content):
            yield trn(
                "{n} item of {later} has the same id as one of {earlier}, and takes its place.",
                "{n} items of {later} have the same ids as those of {earlier}, and take their place.",
                len(shared),
                later=later.title,
                earlier=earlier.title,
            )


@lru_cache(maxsize=16)
def _item_ids(content: str) -> frozenset[str]:
    """Packs that share a collection only fill it together."""
    ids = Library({}, packs=[content]).read_everything()
    return frozenset(each for each in ids if "_collection:" not in each)


def _keep_cards(scene: Scene) -> None:
    before, after = scene.ruleset, ruleset_for(scene)
    for character in scene.characters:
        assets = [_kept(asset, before.library, after.library) for asset in character.assets]
        scene.put(character.replace(assets=assets))
    for move in scene.play.moves:
        old, new = before.card(move.move), after.card(move.move)
        if (old.roll, old.approaches, bool(old.text)) != (new.roll, new.approaches, bool(new.text)):
            scene.put(scene.play.without(move))  # Its roll, if it was made, is in the journal.


def _kept(asset: Asset, before: Library, after: Library) -> Asset:
    """A card that goes, or that no longer has room for what is marked on it, becomes the player's own."""
    old, new = before.assets.get(asset.id), after.assets.get(asset.id)
    if asset.own or old is None or (new and _fits(Held(asset, old), new)):
        return asset
    held = Held(asset, old)
    written = [each for each in old.controls if each.kind is not ControlKind.METER]
    own = written_out(held, without_links, lambda ability: _named(ability.names_moves, after))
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
