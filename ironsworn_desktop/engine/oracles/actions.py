"""Asking an oracle, or rolling any dice. An open move is left as it stands."""

from itertools import islice
from typing import NamedTuple

from ironsworn_desktop.campaign.answer import Answer
from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.book import Combination, Odds
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.engine.oracles.resolver import Throw, consult
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import Message, tr
from ironsworn_desktop.rules.dice import thrown_for
from ironsworn_desktop.rules.dice_notation import Notation

_RECENT = 30  # journal entries
_REMEMBERED = 150  # journal entries, for the answers beside the tables


class Listing(NamedTuple):
    id: str
    name: str
    group: str


def catalogue(scene: Scene) -> list[Listing]:
    """The oracles that `roll_table` rolls, group by group. The yes/no tables are left to `ask`."""
    book = scene.ruleset.oracles()
    own = scene.in_order(OwnTable)
    built_in: list[Table | Combination] = [*book.combinations.values(), *book.tables.values()]
    listings = [
        *(Listing(table.id, table.title, tr("Your tables")) for table in own),
        *(
            Listing(each.id, each.name, each.group)
            for each in built_in
            if each.id not in book.yes_no.values()
        ),
    ]
    groups = list(dict.fromkeys(listing.group for listing in listings))
    return sorted(listings, key=lambda listing: groups.index(listing.group))


def find(scene: Scene, table_id: str) -> Table | Combination:
    if own := scene.all(OwnTable).get(table_id):
        try:
            return table_of(own)
        except ListError as error:
            raise ListError(
                tr("{name} cannot be rolled yet. {cause}", name=own.title, cause=error)
            ) from error
    book = scene.ruleset.oracles()
    if oracle := book.tables.get(table_id) or book.combinations.get(table_id):
        return oracle
    raise PlainError(tr("This campaign has no oracle “{name}”.", name=table_id))


def resolve(scene: Scene, table_id: str, throw: Throw) -> Answer:
    """Roll, and log nothing: `resolve(scene, IRONLANDER_NAME, scene.dice.roll).text` is a name."""
    return consult(find(scene, table_id), scene.ruleset.oracles().tables, throw)


def roll_table(scene: Scene, table_id: str) -> str:
    return roll_oracle(scene, find(scene, table_id))


def roll_oracle(scene: Scene, oracle: Table | Combination) -> str:
    _log(scene, oracle.name, consult(oracle, scene.ruleset.oracles().tables, scene.dice.roll))
    return tr("Roll {name}", name=oracle.name)


def ask(scene: Scene, odds: str, question: str = "") -> str:
    chance = Odds(odds)
    answer = resolve(scene, scene.ruleset.oracles().yes_no[chance], scene.dice.roll)
    question = " ".join(question.split()) or tr("Yes or no?")
    _log(scene, tr("{question} ({odds})", question=question, odds=chance.in_sentence), answer)
    return tr("Ask the oracle")


def roll_dice(scene: Scene, notation: Notation, purpose: str = "") -> str:
    label = tr("Roll {dice}", dice=notation)
    with thrown_for(label):
        faces = iter(scene.dice.roll(*notation.sides))
    groups = tuple(
        DiceGroup(
            sides=term.sides,
            faces=tuple(islice(faces, term.count)),
            as_digits=term.as_digits,
            is_subtracted=term.is_subtracted,
        )
        for term in notation.terms
    )
    dice = DiceRoll(groups=groups, modifier=notation.modifier)
    scene.log(Entry(kind=EntryKind.DICE, text=purpose, dice=dice))
    return label


def question_of(entry: Entry) -> str:
    """The question that `ask` wrote in this entry; "" for any other entry."""
    return str(entry.text.arguments.get("question", "")) if isinstance(entry.text, Message) else ""


def latest_answered(scene: Scene) -> Entry | None:
    """The last entry in which an oracle answered or dice were rolled, unless it lies far back."""
    entry = scene.journal.entry_before(scene.place_position)
    for _ in range(_RECENT):
        if entry is None or entry.answer or entry.dice:
            return entry
        entry = scene.journal.entry_before(entry.position)
    return None


def last_answers(scene: Scene) -> dict[str, str]:
    """What each oracle said last, by its id, unless that lies far back."""
    answers = (entry.answer for entry in scene.journal.page_before(scene.place_position, _REMEMBERED))
    return {answer.oracle: answer.text for answer in answers if answer}


def set_favourite(scene: Scene, table_id: str, *, favourite: bool) -> str:
    others = [each for each in scene.campaign.favourite_oracles if each != table_id]
    scene.put(scene.campaign.replace(favourite_oracles=[*others, table_id] if favourite else others))
    return tr("Add a favourite oracle") if favourite else tr("Remove a favourite oracle")


def _log(scene: Scene, title: str, answer: Answer) -> None:
    scene.log(Entry(kind=EntryKind.ORACLE, text=title, notes=answer.lines, answer=answer))
