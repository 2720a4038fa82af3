"""The parts of Datasworn that the app reads, with their types and bounds. Any other field is dropped."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple, Self
from unicodedata import normalize

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, WrapValidator, model_validator

from ironsworn_desktop.campaign.character import MAX_METER
from ironsworn_desktop.content.oracles import Pool
from ironsworn_desktop.content.replacing import MAY_REPLACE
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.importing.loose import flag_of, number_of
from ironsworn_desktop.i18n import tr

MOST_FACES = 10_000
BOXES = ("checkbox", "card_flip")  # types of control


def _checked_dice(text: str) -> str:
    try:
        dice = Pool.parse(text.lower())
    except PlainError as error:
        raise ValueError(str(error).rstrip(".")) from error
    if dice.count * dice.sides + abs(dice.plus) > MOST_FACES:
        raise ValueError(tr("{dice} can show more than {most}", dice=text, most=MOST_FACES))
    return text.lower()


def _on_one_line(text: object) -> object:
    return " ".join(text.split()) if isinstance(text, str) else text


def _as_keyword(text: object) -> object:
    """“Condition meter” is `condition_meter`."""
    if isinstance(text, str):
        return "_".join(re.findall(r"[^\W_]+", normalize("NFKC", text).lower()))
    return text


def _listed(ids: object) -> object:
    return [ids] if isinstance(ids, str) else ids


def _named_authors(given: object) -> list[dict[str, str]]:
    """A credit never blocks a pack. An author may be a bare name, and one with no name is left out."""
    authors = given if isinstance(given, list) else [given]
    names = (each.get("name") if isinstance(each, dict) else each for each in authors)
    return [{"name": name[:300]} for name in map(_credit_text, names) if name][:50]


def _credit_text(given: object) -> str:
    return str(given)[:5_000] if type(given) in (str, int, float) else ""


def _or_none(given: object, validate: Callable[[object], object]) -> object:
    """For a field that only some games heed, and that is therefore no reason to skip an item."""
    with suppress(pydantic.ValidationError):
        return validate(given)
    return None


_IF_SOUND = WrapValidator(_or_none)
_KEYWORD = BeforeValidator(_as_keyword)
Flag = Annotated[bool | None, _IF_SOUND]
Word = Annotated[str, Field(max_length=300), BeforeValidator(_on_one_line)]
Name = Annotated[str, Field(min_length=1, max_length=300), BeforeValidator(_on_one_line)]
Label = Annotated[str, Field(min_length=1, max_length=30), BeforeValidator(_on_one_line)]
Cell = Annotated[str, Field(max_length=5_000)]
Credit = Annotated[Cell, BeforeValidator(_credit_text)]
Prose = Annotated[str, Field(max_length=20_000)]
Ids = Annotated[list[Word], Field(max_length=200), BeforeValidator(_listed)]
Dice = Annotated[str, Field(max_length=40), AfterValidator(_checked_dice)]
Face = Annotated[int, Field(ge=-MOST_FACES, le=MOST_FACES)]
Level = Annotated[int, Field(ge=0, le=99)]
Rank = Annotated[int, Field(ge=1, le=5)]
RollType = Literal["no_roll", "action_roll", "progress_roll", "special_track"]


class Shape(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: Any) -> Any:
        if isinstance(given, dict) and None in given.values():
            return {key: value for key, value in given.items() if value is not None}
        return given


class Author(Shape):
    name: Word


class Source(Shape):
    title: Word = ""
    authors: Annotated[list[Author], BeforeValidator(_named_authors)] = []
    url: Credit = ""
    license: Credit = ""


class Heading(Source):
    id: Name = Field(alias="_id")


class Part(Shape):
    id: Word = Field("", alias="_id")
    name: Name


class Item(Part):
    source: Source | None = Field(None, alias="_source")


class Replacing(Item):
    may_replace: Ids | None = Field(None, validation_alias=pydantic.AliasChoices(MAY_REPLACE, "replaces"))


class Collection(Item):
    summary: Prose | None = None
    description: Prose | None = None
    enhances: Ids = []
    replaces: Ids = Field([], exclude=True)
    oracle_type: Annotated[Word | None, _IF_SOUND] = None


class Span(Shape):
    min: Face
    max: Face


class SubRoll(Shape):
    oracle: Word | None = None
    number_of_rolls: int = Field(1, ge=1)
    duplicates: Literal["reroll", "keep", "make_it_worse"] = "reroll"
    dice: Dice | None = None
    auto: Flag = None


class Columns(Shape):
    text: Cell = ""
    text2: Cell | None = None
    text3: Cell | None = None


class Row(Columns):
    roll: Span | None = None
    template: Columns | None = None
    suggestions: Ids | None = None
    oracle_rolls: list[SubRoll] | None = Field(None, max_length=30)


class Times(Shape):
    min: int = Field(1, ge=1, le=10)
    max: int = Field(1, ge=1, le=10)


class Curse(Shape):
    cursed_by: Word | None = None
    curse_behavior: Word | None = None


class Tags(Shape):
    sundered_isles: Curse


class Table(Replacing):
    dice: Dice = "1d100"
    summary: Cell | None = None
    match: Columns | None = None
    rows: list[Row] = Field(min_length=1)
    suggestions: Annotated[Ids | None, _IF_SOUND] = None
    recommended_rolls: Annotated[Times | None, _IF_SOUND] = None
    tags: Annotated[Tags | None, _IF_SOUND] = None


class Operand(Shape):
    using: Annotated[Name, _KEYWORD]
    stat: Word | None = None
    condition_meter: Word | None = None
    assets: Ids | None = None
    control: Word = ""
    option: Word = ""
    label: Word = ""
    value: int = Field(0, ge=-99, le=99)


class Condition(Shape):
    method: Annotated[Word, _KEYWORD] = "player_choice"
    text: Cell | None = None
    roll_options: list[Operand] = Field([], max_length=20)


class Trigger(Shape):
    text: Cell = ""
    conditions: list[Condition] = Field([], max_length=20)


class Text(Shape):
    text: Prose


class Outcomes(Shape):
    strong_hit: Text | None = None
    weak_hit: Text | None = None
    miss: Text | None = None


class Move(Replacing):
    roll_type: Annotated[RollType, _KEYWORD] = "no_roll"
    trigger: Trigger = Field(default_factory=lambda: Trigger.model_validate({}))
    text: Prose
    outcomes: Outcomes | None = None
    oracles: dict[Name, Table] = {}


class Choice(Shape):
    label: Word
    stat: Word | None = None


class Blank(Shape):
    label: Word
    choices: dict[Name, Choice] = Field({}, max_length=50)


class InnerControl(Blank):
    field_type: Annotated[Word, _KEYWORD] = "text"
    max: Level | None = None
    value: Level | bool | Word | None = None
    is_impact: Flag = None
    disables_asset: Flag = None
    key_in_file: Word | None = None  # ours, where its key was changed to the one that the rules know

    @model_validator(mode="after")
    def _unquote_the_value(self) -> Self:
        """Only the field's type says that "3" means 3."""
        if isinstance(self.value, str) and self.field_type in ("condition_meter", "counter", "clock"):
            self.value = min(max(number_of(self.value) or 0, 0), MAX_METER)
        elif isinstance(self.value, str) and self.field_type in BOXES:
            self.value = flag_of(self.value)
        return self


class Control(InnerControl):
    controls: Annotated[dict[Name, InnerControl] | None, Field(max_length=12), _IF_SOUND] = None


class Maximum(Shape):
    max: Level | None = None


class AssetChange(Shape):
    controls: dict[Name, Maximum] = {}
    count_as_impact: Flag = None


class MoveChange(Shape):
    enhances: Ids = []


class Fields(Shape):
    options: dict[Name, Blank] = Field({}, max_length=12)
    controls: dict[Name, Control] = Field({}, max_length=12)


class Ability(Fields):
    text: Prose
    name: Word | None = None
    enabled: bool = False
    enhance_asset: AssetChange | None = None
    enhance_moves: list[MoveChange] = Field([], max_length=50)
    moves: dict[Name, Move] = Field({}, max_length=12)
    oracles: dict[Name, Table] = {}


class Asset(Replacing, Fields):
    category: Word = ""
    requirement: Prose | None = None
    abilities: list[Ability] = Field(max_length=12)
    count_as_impact: bool = False
    shared: Flag = None


class Article(Item):
    rank: Rank | None = None
    nature: Word | None = None
    summary: Prose | None = None
    description: Prose | None = None
    features: list[Cell] = Field([], max_length=100)
    drives: list[Cell] = Field([], max_length=100)
    tactics: list[Cell] = Field([], max_length=100)
    your_truth: Prose | None = None
    quest_starter: Prose | None = None


class Foe(Article):
    variants: dict[Name, Article] = Field({}, max_length=50)


class TruthOption(Shape):
    roll: Span | None = None
    summary: Prose | None = None
    description: Prose | None = None
    quest_starter: Prose | None = None
    oracles: Annotated[dict[Name, Table] | None, _IF_SOUND] = None


class Truth(Item):
    summary: Annotated[Prose | None, _IF_SOUND] = None
    your_character: Annotated[Prose | None, _IF_SOUND] = None
    dice: Dice = "1d100"
    options: list[TruthOption] = Field(min_length=1, max_length=20)


class SiteCard(Item):
    summary: Prose = ""
    description: Prose = ""
    name_oracle: Word | None = None
    features: list[Row] = Field(min_length=1, max_length=100)
    dangers: list[Row] = Field(min_length=1, max_length=100)


class Denizen(Shape):
    roll: Span
    frequency: Word = ""
    npc: Word | None = None
    name: Word | None = None


class Site(Item):
    rank: Rank
    theme: Name
    domain: Name
    region: Word | None = None
    description: Prose = ""
    denizens: list[Denizen] = Field([], max_length=12)


class Rarity(Item):
    asset: Name
    xp_cost: Level = 3
    description: Prose = ""


class Labelled(Shape):
    label: Label


class Trait(Labelled):
    description: Cell = ""
    shared: bool = False


class Meter(Trait):
    min: int = Field(0, ge=0, le=0)
    max: int = Field(ge=1, le=MAX_METER)
    value: Level = 0
    rollable: bool = True

    @model_validator(mode="after")
    def _starts_within_its_range(self) -> Self:
        self.value = min(self.value, self.max)
        return self


class Impact(Trait):
    prevents_recovery: Ids = []


class Section(NamedTuple):
    shape: type[Item]
    kind: str  # how its items' ids begin
    collection_kind: str = ""  # if they stand in collections


SECTIONS = {
    "moves": Section(Move, "move", "move_category"),
    "assets": Section(Asset, "asset", "asset_collection"),
    "oracles": Section(Table, "oracle_rollable", "oracle_collection"),
    "npcs": Section(Foe, "npc", "npc_collection"),
    "atlas": Section(Article, "atlas_entry", "atlas_collection"),
    "truths": Section(Truth, "truth"),
    "site_themes": Section(SiteCard, "delve_site_theme"),
    "site_domains": Section(SiteCard, "delve_site_domain"),
    "delve_sites": Section(Site, "delve_site"),
    "rarities": Section(Rarity, "rarity"),
}
