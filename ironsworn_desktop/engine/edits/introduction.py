"""A new character in their own words. The first person needs no guess at a pronoun."""

from collections.abc import Iterable

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.engine.assets.held import Held
from ironsworn_desktop.engine.edits.creation import background_vow
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, joined, tr


def introduce(scene: Scene, *particulars: str) -> str:
    """`particulars` are the game's own sentences. Only what is decided is told, so a blank sheet has none."""
    character, vow = scene.character, background_vow(scene)
    name, about = inline(character.name), inline(character.description)
    oath = inline(vow.name).rstrip(".") if vow else ""
    sentences = (
        name and tr("I am **{name}**, and I am Ironsworn.", name=name),
        about and tr("They say this of me: *{words}*.", words=about.rstrip(".")),
        _nature(character),
        *particulars,
        oath and tr("One vow I have carried longer than any other: *{vow}*.", vow=oath),
    )
    passage = joined(" ", sentences)
    is_newcomer = passage and character is not scene.characters[0]
    return tr("Another voice takes up the tale. {passage}", passage=passage) if is_newcomer else passage


def paths_walked(assets: Iterable[Held]) -> str:
    cards = (inline(held.card.name) for held in assets if held.card.is_path)
    paths = listed(tr("the {card}", card=card) for card in cards)
    return paths and tr("I walk the path of {cards}.", cards=paths)


def company_kept(assets: Iterable[Held]) -> str:
    companions = listed(_companion(held) for held in assets if held.card.is_companion)
    return companions and tr("I travel with {companions}.", companions=companions)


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


def _companion(held: Held) -> str:
    kind = in_sentence(inline(held.card.name))
    if held.title == held.card.name:
        return tr("my {companion}", companion=kind)
    return tr("{name} the {companion}", companion=kind, name=inline(held.title))


def listed(names: Iterable[str]) -> str:
    *others, last = list(filter(None, names)) or [""]
    return tr("{others} and {last}", others=joined(", ", others), last=last) if others else last


def inline(text: str) -> str:
    return literal(" ".join(text.split()))
