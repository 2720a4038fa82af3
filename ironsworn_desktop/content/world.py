"""The setting: its truths, the atlas of its regions, and the bestiary."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ironsworn_desktop.content.datasworn import Json, Source, read_source, walk
from ironsworn_desktop.content.oracles import Pool, Table, read_table
from ironsworn_desktop.rules.progress import Rank

_EMBEDDED_TABLE = re.compile(r"\s*\{\{table>[^{}]*\}\}")
_LEAD_UP = re.compile(r"(?<![^.!?\n])(?:[^.!?\n]*:)?\s*\{\{table>[^{}]*\}\}")


@dataclass(frozen=True, slots=True)
class TruthOption:
    faces: range
    text: str
    quest_starter: str
    table: Table | None = None  # `text` leads up to one of its rows
    summary: str = ""  # with which `text` begins

    def told(self, row: int | None) -> str:
        """The text with that row in the table's place. With no row, the words that lead up to one go too."""
        if self.table is None:
            return self.text
        if row is None or row >= len(self.table.rows):
            return _LEAD_UP.sub("", self.text).strip()
        detail = self.table.rows[row].cells[0].removesuffix(".")
        return _EMBEDDED_TABLE.sub(lambda _: f" {detail}.", self.text)


@dataclass(frozen=True, slots=True)
class TruthCard:
    id: str
    name: str
    dice: Pool
    options: tuple[TruthOption, ...]
    source: Source
    icon: str = ""  # the name of one that comes with the app
    question: str = ""
    your_character: str = ""  # Markdown


@dataclass(frozen=True, slots=True)
class Article:
    """A region, a foe, a foe's variant, or a collection of these. Its texts are Markdown."""

    id: str
    name: str
    source: Source
    parent: str | None  # the id of its collection or, for a variant, of its foe
    is_collection: bool = False
    rank: Rank | None = None
    nature: str = ""
    summary: str = ""
    description: str = ""
    features: tuple[str, ...] = ()
    drives: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()
    your_truth: str = ""
    quest_starter: str = ""


def read_truths(package: Json) -> Iterator[TruthCard]:
    for truth in (package.get("truths") or {}).values():
        dice = Pool.parse(truth.get("dice") or "1d100")
        options = (
            TruthOption(
                faces,
                "\n\n".join(filter(None, (option.get("summary"), option.get("description")))),
                option.get("quest_starter") or "",
                next((read_table(each, "") for each in (option.get("oracles") or {}).values()), None),
                option.get("summary") or "",
            )
            for faces, option in zip(_faces(truth["options"], dice), truth["options"], strict=True)
        )
        yield TruthCard(
            truth["_id"],
            truth["name"],
            dice,
            tuple(options),
            read_source(truth),
            truth.get("icon") or "",
            truth.get("summary") or "",
            truth.get("your_character") or "",
        )


def read_articles(packages: Iterable[Json], part: str) -> dict[str, Article]:
    """`part` is "atlas" or "npcs". What enhances an earlier package's collection joins that collection."""
    articles: dict[str, Article] = {}
    for package in packages:
        for item, collections in walk(package.get(part)):
            parent = None
            for collection in collections:
                known = (each for each in collection.get("enhances") or () if each in articles)
                home = next(known, collection["_id"])
                articles.setdefault(home, replace(_article(collection, parent), is_collection=True))
                parent = home
            article = articles[item["_id"]] = _article(item, parent)
            for key, variant in (item.get("variants") or {}).items():
                fields = {"_id": f"{article.id}.{key}"} | variant
                articles[fields["_id"]] = replace(_article(fields, article.id), source=article.source)
    return articles


def _faces(options: list[Json], dice: Pool) -> list[range]:
    """One classic truth gives two options the same faces. Where they do not cover the dice, share alike."""
    rolls = (option.get("roll") or {"min": 0, "max": -1} for option in options)
    given = [range(roll["min"], roll["max"] + 1) for roll in rolls]
    if not given or [face for faces in given for face in faces] == list(dice.faces):
        return given
    cuts = (round(len(dice.faces) * place / len(given)) for place in range(len(given) + 1))
    return [dice.faces[start:end] for start, end in pairwise(cuts)]


def _article(item: Json, parent: str | None) -> Article:
    return Article(
        item["_id"],
        item["name"],
        read_source(item),
        parent,
        rank=Rank.numbered(item.get("rank")),
        nature=item.get("nature") or "",
        summary=item.get("summary") or "",
        description=item.get("description") or "",
        features=tuple(item.get("features") or ()),
        drives=tuple(item.get("drives") or ()),
        tactics=tuple(item.get("tactics") or ()),
        your_truth=item.get("your_truth") or "",
        quest_starter=item.get("quest_starter") or "",
    )
