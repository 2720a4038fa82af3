"""A new character in their own words. The first person needs no guess at a pronoun."""

from collections.abc import Iterable, Iterator

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits.creation import background_vow
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, joined, tr


def introduction(scene: Scene) -> str:
    """Only what has been decided is told, so a blank sheet has no passage."""
    character, vow = scene.character, background_vow(scene)
    name, about = _inline(character.name), _inline(character.description)
    bonds = _listed(_inline(bond.name) for bond in character.bonds)
    oath = _inline(vow.name).rstrip(".") if vow else ""
    sentences = (
        name and tr("I am **{name}**, and I am Ironsworn.", name=name),
        about and tr("They say this of me: *{words}*.", words=about.rstrip(".")),
        _nature(character),
        *_callings(held_assets(character, scene.ruleset.library)),
        bonds and tr("My bonds are with {names}.", names=bonds),
        oath and tr("One vow I have carried longer than any other: *{vow}*.", vow=oath),
    )
    passage = joined(" ", sentences)
    is_newcomer = passage and character is not scene.characters[0]
    return tr("Another voice takes up the tale. {passage}", passage=passage) if is_newcomer else passage


def _nature(character: Character) -> str:
    """What the one best stat says of a character."""
    natures = {
        "edge": tr("I am quick, and I seldom miss."),
        "heart": tr("My courage holds, and people trust my word."),
        "iron": tr("I am strong, and slow to fall."),
        "shadow": tr("I go unseen when I choose, and I lie well."),
        "wits": tr("I notice much, and forget little."),
    }
    highest = max(character.stats.values(), default=0)
    best = [key for key, value in character.stats.items() if value == highest]
    return natures.get(best[0], "") if len(best) == 1 else ""


def _callings(assets: list[Held]) -> Iterator[str]:
    def named(*categories: str) -> list[str]:
        return [_inline(held.card.name) for held in assets if held.card.category in categories]

    if paths := _listed(tr("the {card}", card=card) for card in named("Path")):
        yield tr("I walk the path of {cards}.", cards=paths)
    if talents := _listed(tr("the {card}", card=card) for card in named("Combat Talent")):
        yield tr("When it comes to blows, mine is the way of {cards}.", cards=talents)
    if rituals := _listed(named("Ritual")):
        yield tr("Of the old rituals I know {cards}.", cards=rituals)
    if companions := _listed(_companion(held) for held in assets if held.card.is_companion):
        yield tr("I travel with {companions}.", companions=companions)
    others = {held.card.category for held in assets if not held.card.is_companion}
    if rest := _listed(named(*others - {"Path", "Combat Talent", "Ritual"})):
        yield tr("I can also call on {cards}.", cards=rest)


def _companion(held: Held) -> str:
    kind = in_sentence(_inline(held.card.name))
    if held.title == held.card.name:
        return tr("my {companion}", companion=kind)
    return tr("{name} the {companion}", companion=kind, name=_inline(held.title))


def _listed(names: Iterable[str]) -> str:
    *others, last = list(filter(None, names)) or [""]
    return tr("{others} and {last}", others=joined(", ", others), last=last) if others else last


def _inline(text: str) -> str:
    return literal(" ".join(text.split()))
