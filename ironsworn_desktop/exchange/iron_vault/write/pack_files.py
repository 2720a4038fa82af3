"""The file that stands for a pack in a vault's Homebrew folder."""

import json
from pathlib import Path
from typing import Any

from ironsworn_desktop.campaign.pack import InlinePack
from ironsworn_desktop.content.assets import WHOLE_OUTCOMES
from ironsworn_desktop.content.datasworn import Json
from ironsworn_desktop.content.oracles import COLUMNS, Pool
from ironsworn_desktop.exchange import lenient_json
from ironsworn_desktop.exchange.homebrew.shapes import SECTIONS

_UNDATED = "1970-01-01"
_OUTCOMES = ("strong_hit", "weak_hit", "miss")
_CONTROLS: dict[str, dict[str, Any]] = {
    "condition_meter": {"rollable": True, "min": 0, "max": 0, "value": 0, "controls": {}},
    "clock": {"rollable": False, "min": 0, "max": 4, "value": 0},
    "counter": {"rollable": False, "min": 0, "max": None, "value": 0},
    "checkbox": {"value": False, "is_impact": False, "disables_asset": False},
    "card_flip": {"value": False, "is_impact": False, "disables_asset": False},
}


def pack_file(pack: InlinePack) -> str:
    """The file as the player gave it, unless that is lost, or is JSON that only a lenient reader takes."""
    if not (text := pack.original_text()):
        return json.dumps(_completed(pack.package()), indent=2, ensure_ascii=False)
    try:
        json.loads(text)
    except ValueError:
        return json.dumps(lenient_json.parse(text, Path(pack.id)), indent=2, ensure_ascii=False)
    return text


def _completed(package: Any) -> Json:
    """The stored part of a pack, with a neutral value for each other field that Datasworn requires."""
    _credit(package)
    for name, section in SECTIONS.items():
        for member in package.get(name, {}).values():
            (_collection if section.collection_kind else _item)(member, name)
    return dict(package)


def _fill(part: Any, **defaults: object) -> None:
    part |= {key: value for key, value in defaults.items() if key not in part}


def _credit(source: Any) -> None:
    source["date"] = _UNDATED
    source["license"] = source["license"] or None
    source["authors"] = source["authors"] or [{"name": source["title"]}]
    source["url"] = source["url"] or "about:blank"


def _inner_id(owner: Any, kind: str, key: object) -> str:
    return f"{owner['_id'].replace(':', f'.{kind}:', 1)}.{key}"


def _collection(collection: Any, section: str) -> None:
    _credit(collection["_source"])
    collection["type"] = SECTIONS[section].collection_kind
    if section == "oracles":
        collection["oracle_type"] = "tables"
    for item in collection["contents"].values():
        _item(item, section)
    for inner in collection["collections"].values():
        _collection(inner, section)


def _item(item: Any, section: str) -> None:
    _credit(item["_source"])
    item["type"] = SECTIONS[section].kind
    match section:
        case "oracles":
            _table(item)
        case "moves":
            _move(item)
        case "assets":
            _asset(item)
        case "truths":
            _truth(item)
        case "npcs" | "atlas":
            for article in (item, *item.get("variants", {}).values()):
                _fill(article, description="", **({"rank": 2, "nature": ""} if section == "npcs" else {}))
        case "site_themes" | "site_domains":
            _rows(item, "feature", item["features"])
            _rows(item, "danger", item["dangers"])


def _rows(owner: Any, kind: str, rows: list[Any], columns: tuple[str, ...] = ()) -> None:
    for index, row in enumerate(rows):
        _fill(row, _id=_inner_id(owner, kind, index), roll=None, **dict.fromkeys(columns))
        for roll in row.get("oracle_rolls", ()):
            _fill(roll, oracle=None, dice=None, auto=True)


def _table(table: Any) -> None:
    width = max(n for n, column in enumerate(COLUMNS, 1) if any(column in row for row in table["rows"]))
    table["oracle_type"] = f"table_{COLUMNS[width - 1]}"
    table["column_labels"] = {"roll": "Roll"} | dict.fromkeys(COLUMNS[:width], "Result")
    _rows(table, "row", table["rows"], COLUMNS[:width])


def _embedded(owner: Any) -> None:
    for section in ("oracles", "moves"):
        for item in owner.get(section, {}).values():
            _item(item, section)
            del item["_source"]


def _move(move: Any) -> None:
    move.pop(WHOLE_OUTCOMES, None)
    move["allow_momentum_burn"] = move["roll_type"] == "action_roll"
    if move["roll_type"] == "no_roll":
        move["outcomes"] = None
        for condition in move["trigger"]["conditions"]:
            condition |= {"method": None, "roll_options": None}
    else:
        move["outcomes"] = {key: {"text": ""} for key in _OUTCOMES} | move.get("outcomes", {})
        for option in (each for c in move["trigger"]["conditions"] for each in c["roll_options"]):
            _fill(option, assets=None)
    if move["roll_type"] == "progress_roll":
        move["tracks"] = {"category": "Other"}
    _embedded(move)


def _asset(asset: Any) -> None:
    asset["shared"] = False
    _fields(asset)
    for index, ability in enumerate(asset["abilities"]):
        ability["_id"] = _inner_id(asset, "ability", index)
        for change in ability["enhance_moves"]:
            change["roll_type"] = "action_roll"
            if change["enhances"] == ["move:*"]:  # Datasworn says "every move" by naming none.
                change["enhances"] = None
        for control in ability.get("enhance_asset", {}).get("controls", {}).values():
            _fill(control, field_type="condition_meter", max=0)
        _fields(ability)
        _embedded(ability)


def _fields(card: Any) -> None:
    for field in (*card["options"].values(), *card["controls"].values()):
        choices = field["choices"].values()
        if choices and all("stat" in choice for choice in choices) and "field_type" not in field:
            field["field_type"] = "select_value"
        _fill(field, field_type="select_enhancement" if choices else "text")
        _fill(field, **_CONTROLS.get(field["field_type"], {"value": None}))
        for choice in choices:
            _fill(choice, choice_type="choice", **({"using": "stat"} if "stat" in choice else {}))


def _truth(truth: Any) -> None:
    faces, options = Pool.parse(truth["dice"]).faces, truth["options"]
    for index, option in enumerate(options):
        share = faces[index * len(faces) // len(options) : (index + 1) * len(faces) // len(options)] or faces
        _fill(option, _id=_inner_id(truth, "option", index), description="", quest_starter="")
        _fill(option, roll={"min": share[0], "max": share[-1]})
