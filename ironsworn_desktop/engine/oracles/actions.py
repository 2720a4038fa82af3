"""Asking an oracle, or rolling any dice. An open move is left as it stands."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ironsworn_desktop.campaign.answer import Answer, CursedDie
from ironsworn_desktop.campaign.dice_roll import DiceGroup, DiceRoll
from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.book import Combination, Odds, OracleBook
from ironsworn_desktop.engine.oracles.resolver import Throw, consult
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import Message, tr
from ironsworn_desktop.rules.dice import thrown_for
from ironsworn_desktop.rules.dice_terms import Notation

_RECENT = 30  # journal entries
_REMEMBERED = 150  # journal entries, for the answers beside the tables


class Listing(NamedTuple):
    id: str
    name: str
    group: str
    section: str = ""  # see `Place`
    short_name: str = ""
    is_listed: bool = True
    column: str = ""  # the id of the table that it rolls, if that goes by the region


def catalogue(scene: Scene) -> list[Listing]:
    """The oracles that `roll_table` rolls, group by group. The yes/no tables are left to `ask`."""
    book = scene.ruleset.oracles()
    own = scene.in_order(OwnTable)
    built_in: list[Table | Combination] = [*book.combinations.values(), *book.tables.values()]
    listings = [
        *(Listing(table.id, table.title, tr("Your tables")) for table in own),
        *_placed(book, region_of(scene)),
        *(
            Listing(each.id, each.name, each.group)
            for each in built_in
            if each.id not in book.places and each.id not in book.yes_no.values()
        ),
    ]
    groups = list(dict.fromkeys(listing.group for listing in listings))
    return sorted(listings, key=lambda listing: groups.index(listing.group))


def _placed(book: OracleBook, region: str) -> Iterator[Listing]:
    """A list with a column for each region is listed once, as the campaign's column."""
    shown = {_column(columns, region) for key, columns in book.columns.items() if key in book.places}
    for key, place in book.places.items():
        if key not in shown and (oracle := _in_book(book, key, region)):
            column = oracle.id if oracle.id != key else ""
            yield Listing(key, oracle.name, oracle.group, place.section, place.name, place.is_listed, column)


def region_of(scene: Scene) -> str:
    """The key of the campaign's region: the game's first until one is set, and "" if it has none."""
    regions = scene.ruleset.oracles().regions
    return scene.campaign.region if scene.campaign.region in regions else next(iter(regions), "")


def set_region(scene: Scene, region: str) -> str:
    scene.put(scene.campaign.replace(region=region))
    return tr("Set the region")


def cursed_die_of(scene: Scene) -> CursedDie | None:
    """None while that rule is off."""
    return (scene.campaign.cursed_die or CursedDie()) if scene.ruleset.oracles().has_cursed_die else None


def set_cursed_die(scene: Scene, sides: int, trigger: int) -> str:
    scene.put(scene.campaign.replace(cursed_die=CursedDie(sides=sides, trigger=trigger)))
    return tr("Set the cursed die")


def find(scene: Scene, table_id: str) -> Table | Combination:
    if own := scene.all(OwnTable).get(table_id):
        from ironsworn_desktop.engine.oracles.pasted import ListError, table_of

        try:
            return table_of(own)
        except ListError as error:
            raise ListError(
                tr("{name} cannot be rolled yet. {cause}", name=own.title, cause=error)
            ) from error
    key = scene.ruleset.library.id_in_play(table_id)
    if oracle := _in_book(scene.ruleset.oracles(), key, region_of(scene)):
        return oracle
    raise PlainError(tr("This campaign has no oracle “{name}”.", name=table_id))


def _in_book(book: OracleBook, key: str, region: str) -> Table | Combination | None:
    if columns := book.columns.get(key):
        key = _column(columns, region)
    return book.tables.get(key) or book.combinations.get(key)


def _column(columns: Mapping[str, str], region: str) -> str:
    return columns.get(region) or next(iter(columns.values()))


def answer_of(scene: Scene, oracle: Table | Combination, *, takes_offers: bool = False) -> Answer:
    """Roll the scene's dice, with the cursed die if it is in play, and log nothing."""
    tables = scene.ruleset.oracles().tables
    return consult(oracle, tables, scene.dice.roll, cursed_die_of(scene), takes_offers=takes_offers)


def resolve(scene: Scene, table_id: str, throw: Throw) -> Answer:
    """Roll, and log nothing: `resolve(scene, IRONLANDER_NAME, scene.dice.roll).text` is a name."""
    return consult(find(scene, table_id), scene.ruleset.oracles().tables, throw, cursed_die_of(scene))


def roll_table(scene: Scene, table_id: str) -> str:
    return roll_oracle(scene, find(scene, table_id))


def roll_oracle(scene: Scene, oracle: Table | Combination) -> str:
    log_answer(scene, oracle.name, answer_of(scene, oracle))
    return tr("Roll {name}", name=oracle.name)


def ask(scene: Scene, odds: str, question: str = "") -> str:
    chance = Odds(odds)
    answer = resolve(scene, scene.ruleset.oracles().yes_no[chance], scene.dice.roll)
    question = " ".join(question.split()) or tr("Yes or no?")
    log_answer(scene, tr("{question} ({odds})", question=question, odds=chance.in_sentence), answer)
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


def log_answer(scene: Scene, title: str, answer: Answer) -> None:
    scene.log(Entry(kind=EntryKind.ORACLE, text=title, notes=answer.lines, answer=answer))
