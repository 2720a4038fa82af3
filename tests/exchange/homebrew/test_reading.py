import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.pack import in_base64
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.cli import main
from ironsworn_desktop.content.packs import packed
from ironsworn_desktop.engine.oracles.resolver import consult
from ironsworn_desktop.engine.rulesets.registry import ruleset_for, ruleset_named
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.homebrew.reader import is_pack, pack_from, read_pack
from ironsworn_desktop.rules.dice import RandomDice
from tests.exchange.homebrew.brewing import (
    OMENS,
    SAMPLES,
    SECURE,
    WADE,
    bare,
    collection,
    fenlore,
    move,
    stat,
    table,
    with_sheet,
    written,
)
from tests.exchange.importing.saves import saved
from tests.fixtures import GREYFEN

HOLDINGS = "2 assets, 1 move, 1 oracle table, 1 foe, 1 theme, 1 domain, 1 region and 1 truth"


def rules_with(data):
    return ruleset_for(State([Campaign(name="Saga"), *pack_from(data, "fenlore.json").split()]))


def test_every_kind_of_item_stands_beside_the_built_in_ones_with_its_credit():
    library, plain = rules_with(fenlore()).library, ruleset_named("classic").library
    added = {
        part: [item.name for key, item in getattr(library, part).items() if key not in getattr(plain, part)]
        for part in ("assets", "moves", "tables", "bestiary", "truths", "themes", "domains")
    }
    assert added == {
        "assets": ["Lantern", "Heron"],
        "moves": ["Wade"],
        "tables": ["Omens"],
        "bestiary": ["Bog Wight", "Old Wight"],
        "truths": ["Tides"],
        "themes": ["Sunken"],
        "domains": ["Weir"],
    }
    assert library.bestiary["npc:fenlore/dead/wight"].parent == "npc_collection:classic/horrors"
    assert library.assets["asset:fenlore/path/heron"].category == "Path"
    assert (library.moves[WADE].pack, library.tables[OMENS].group) == ("Fenlore", "Fenlore: Signs")
    assert [source.authors for source in library.homebrew_sources] == [("Ann Reed",)]


def test_a_pack_takes_the_place_of_no_built_in_move_unasked():
    strike = "move:classic/combat/strike"
    moves = collection(
        "Brawling", usurper=move("Smite", stat("wits"), _id=strike), strike=move("Strike", replaces=[strike])
    )
    data = bare(moves={"brawl": moves | {"replaces": ["move_category:classic/combat"]}})
    (skip,) = pack_from(data, "fenlore.json").skipped
    assert (skip.name, "is built in" in skip.reason) == ("Smite", True)
    rules = rules_with(data)
    assert rules.card(strike) == ruleset_named("classic").card(strike)
    beside = rules.card("move:fenlore/brawl/strike")
    assert (beside.name, beside.category) == ("Strike (Fenlore)", "Combat")
    assert rules.script(beside.id).outcome is None


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"rows": "many"}, "rows must be a list in square brackets, not “many”."),
        ({"rows": []}, "rows must not be empty."),
        ({"rows": [{"roll": {"min": 1}}]}, "rows[0].roll.max is missing."),
        ({"dice": "99d999999999"}, "dice is wrong: 99d999999999 can show more than 10000."),
        ({"dice": "1000000d6"}, "dice is wrong: “1000000d6” does not name dice, as 1d100 or 2d10+1 does."),
        ({"_id": OMENS}, f"_id is {OMENS}, which the pack has used already."),
    ],
)
def test_a_bad_item_is_skipped_by_name_and_field_and_the_rest_is_kept(damage, reason):
    data = fenlore()
    data["oracles"]["signs"]["contents"]["bad"] = table("Bad", "One") | damage
    pack = pack_from(data, "fenlore.json")
    assert [(each.name, each.reason) for each in pack.skipped] == [
        ("Bad", f"oracles.signs.contents.bad.{reason}")
    ]
    assert pack.holdings == HOLDINGS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ruleset": "elegy"}, "“Fenlore” is for the ruleset “Elegy”"),
        ({"type": "ruleset"}, "“Fenlore” is a whole ruleset"),
        ({"datasworn_version": "0.0.10"}, "it is in Datasworn version “0.0.10"),
        ({"datasworn_version": "0.10.0"}, "it is in Datasworn version “0.10.0"),
        ({"_id": None}, "_id is missing."),
        ({"_id": "delve"}, "“Fenlore” is built in."),
        ({"assets": [1]}, "assets must be an object in braces, not a list."),
        ({"truths": {"a": {}}}, "nothing in this pack can be used: truths.a.name is missing."),
        ({"extra": json.loads("[" * 200 + "]" * 200)}, "its JSON is nested more than"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, change, cause):
    path = written(tmp_path, bare() | change)
    assert is_pack(path)
    with pytest.raises(FileError) as refusal:
        read_pack(path)
    assert str(refusal.value).startswith(f"{path}: {cause}")


def test_fifty_megabytes_load_and_one_byte_more_does_not(tmp_path):
    path = tmp_path / "big.json"
    path.write_text(json.dumps(fenlore()).ljust(50 * 2**20))
    assert read_pack(path).holdings == HOLDINGS
    with path.open("a") as file:
        file.write(" ")
    with pytest.raises(FileError, match="over 50 MB"):
        read_pack(path)
    path.unlink()


def test_a_pack_keeps_its_file_as_it_was_given(tmp_path):
    text = "// Ægir’s notes\n" + json.dumps(fenlore() | {"unread": "kept"}, indent=3)
    path = tmp_path / "fenlore.json"
    path.write_text(text, encoding="utf-8")
    pack = read_pack(path)
    assert pack.original_text() == text
    assert len(pack.original) < len(text) / 4
    assert pack.replace(original="").original_text() == ""
    assert json.loads(pack_from(fenlore(), "fenlore.json").original_text()) == fenlore()


@pytest.mark.parametrize("name", ["fenlore.yaml", "download.txt"])
def test_a_pack_in_yaml_says_that_it_must_be_built_first(tmp_path, capsys, name):
    path = tmp_path / name
    path.write_text("# Fenlore\n_id: fenlore\ndatasworn_version: 0.1.0\ntype: expansion\nruleset: classic\n")
    assert main(["check", str(path)]) == 1
    assert f"{name}: this pack is in YAML. It must be built into JSON first" in capsys.readouterr().err


def test_a_save_that_only_holds_a_pack_is_not_one(tmp_path):
    assert not is_pack(written(tmp_path, {"campaigns": [fenlore()]}))


@pytest.mark.parametrize("further", [{"oracle": OMENS, "number_of_rolls": 10**9}, {"dice": "1d6+500"}])
def test_endless_rolling_stops_with_a_message(further):
    rows = [{"roll": {"min": 1, "max": 1}, "text": "Again", "oracle_rolls": [further] * 30}]
    tables = (
        rules_with(bare(oracles={"signs": collection("Signs", omens=table("Omens", "", rows=rows))}))
        .oracles()
        .tables
    )
    (finding,) = consult(tables[OMENS], tables, RandomDice().roll).findings
    assert "The tables kept asking for more rolls, so the rolling stopped here." in finding.notes


def places(node, place=()):
    yield place
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from places(child, (*place, key))


def everything():
    data = fenlore() | {"rules": with_sheet()["rules"]}
    data["moves"]["fen"]["contents"]["wade"]["replaces"] = [SECURE]
    return data


JUNK = [
    None,
    True,
    -1,
    0,
    10**30,
    1.5,
    "",
    " ",
    "x",
    "\ud800",
    "{{text>x}}",
    "x" * 30_000,
    [],
    [None],
    {},
    {"": 1},
]


@given(
    st.lists(
        st.tuples(st.sampled_from(list(places(everything()))[1:]), st.sampled_from(JUNK)),
        min_size=1,
        max_size=6,
    )
)
def test_a_damaged_pack_is_refused_or_else_wholly_usable(damage):
    data = everything()
    for (*path, last), junk in sorted(damage, key=lambda each: -len(each[0])):
        node = data
        for key in path:
            node = node[key]
        node[last] = deepcopy(junk)
    try:
        pack = pack_from(data, "fenlore.json")
    except FileError:
        return
    assert pack.from_json(pack.as_json()) == pack
    again = pack_from(pack.package(), "again.json")
    assert again == pack.replace(skipped=(), original=again.original)
    rules = ruleset_for(State([Campaign(name="Saga"), *pack.replace(replaces=True).split()]))
    assert rules.library.sheet.meters.keys() >= {"health", "spirit", "supply"}
    assert rules.library.read_everything() >= set(ruleset_named("classic").library.moves)
    if omens := rules.library.tables.get(OMENS):
        assert consult(omens, rules.library.tables, RandomDice().roll).text


def test_packs_given_to_import_travel_through_the_export(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, fenlore())
    written(tmp_path, bare(_id="b", title="Bare", truths=fenlore()["truths"] | {"bad": 3}), "bare.json")
    assert (
        main(["import", str(GREYFEN), "one.ironsworn", "--pack", "fenlore.json", "--pack", "bare.json"]) == 0
    )
    assert main(["export", "one.ironsworn", "one.json"]) == 0
    assert main(["import", "one.json", "two.ironsworn"]) == 0
    assert main(["export", "two.ironsworn", "two.json"]) == 0
    assert (tmp_path / "one.json").read_bytes() == (tmp_path / "two.json").read_bytes()
    capsys.readouterr()
    assert main(["check", "two.ironsworn"]) == 0
    assert set(capsys.readouterr().out.splitlines()) >= {
        f"  Fenlore, {HOLDINGS}",
        "  Bare, 1 truth",
        "    Skipped bad: truths.bad must be an object in braces, not 3.",
    }


def test_packs_that_share_an_id_are_not_passed_over_in_silence(tmp_path, capsys):
    def imported(other):
        packs = (written(tmp_path, fenlore()), written(tmp_path, other, "other.json"))
        return main(
            ["import", str(GREYFEN), str(tmp_path / "new.ironsworn"), *(f"--pack={each}" for each in packs)]
        )

    truths = {"tides": fenlore()["truths"]["tides"] | {"_id": "truth:fenlore/tides"}}
    assert imported(bare(title="Mire", truths=truths)) == 1
    assert "other.json: it has the same id as Fenlore." in capsys.readouterr().err
    assert imported(bare(_id="mire", title="Mire", truths=truths)) == 0
    assert "1 item of Mire has the same id as one of Fenlore" in capsys.readouterr().out


def test_a_refused_pack_makes_no_campaign(tmp_path):
    pack = written(tmp_path, bare(ruleset="starforged"))
    assert main(["import", str(GREYFEN), str(tmp_path / "new.ironsworn"), "--pack", str(pack)]) == 1
    assert list(tmp_path.iterdir()) == [pack]


@pytest.mark.parametrize(
    "content", ["not Base64", in_base64(packed(bare(assets=[1])))], ids=["garbled", "edited"]
)
def test_a_pack_in_an_export_is_checked_like_a_new_one(tmp_path, capsys, content):
    export = {"format": "ironsworn-desktop", "version": 1, "name": "Saga", "packs": [{"content": content}]}
    assert main(["check", str(written(tmp_path, export))]) == 1
    assert "packs[0].content is wrong" in capsys.readouterr().err


def test_an_export_whose_copy_of_a_packs_file_is_cut_short_is_refused(tmp_path, capsys):
    pack = pack_from(fenlore(), "fenlore.json")
    packs = [{"content": pack.content, "original": pack.original[:80]}]
    export = {"format": "ironsworn-desktop", "version": 1, "name": "Saga", "packs": packs}
    assert main(["check", str(written(tmp_path, export))]) == 1
    assert "packs[0].original is wrong" in capsys.readouterr().err


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
@pytest.mark.parametrize(
    ("more", "ending"),
    [
        ({}, "Fenlore, 1 move and 1 oracle table\n"),
        (
            {"rules": {"special_tracks": {"mire": {"label": "Mire"}}}},
            "A pack cannot add stats or special tracks.\n",
        ),
    ],
)
def test_check_on_a_pack_of_either_version(tmp_path, capsys, version, more, ending):
    moves = {"fen": collection("Fen", wade=move("Wade", stat("iron")))}
    oracles = {"signs": collection("Signs", omens=table("Omens", "Crows", "Frost"))}
    path = saved(
        tmp_path / "fenlore.json", bare(datasworn_version=version, moves=moves, oracles=oracles, **more)
    )
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.endswith(ending)


@pytest.mark.skipif(not SAMPLES.exists(), reason="other people's packs are not part of the project")
@pytest.mark.parametrize(
    ("name", "status", "ending"),
    [
        ("0.2.0-ironsmith.json", 0, "Ironsmith, 87 assets and 76 oracle tables\n"),
        ("0.1.0-lodestar.json", 0, "Lodestar, 5 moves\n"),
        ("0.2.0-starsmith.json", 0, "Oracles, 32 assets and 203 oracle tables\n"),
        ("0.1.0-learn-from-failures.json", 0, "A pack cannot add stats or special tracks.\n"),
    ],
)
def test_check_on_published_packs(capsys, name, status, ending):
    assert main(["check", str(SAMPLES / name)]) == status
    assert "".join(capsys.readouterr()).endswith(ending)


@pytest.mark.parametrize(
    ("authors", "names"),
    [
        ([{"email": "ann@example.org"}, {"name": "Bo"}], ("Bo",)),
        ([{"name": None}, None], ()),
        (["Ann Reed"], ("Ann Reed",)),
        ({"name": "Ann Reed"}, ("Ann Reed",)),
    ],
)
def test_a_loosely_written_credit_blocks_neither_the_pack_nor_an_item(authors, names):
    omens = table("Omens", "Crows", _source={"authors": authors, "license": {}, "url": []})
    pack = pack_from(bare(authors=authors, oracles={"signs": collection("Signs", omens=omens)}), "fen.json")
    assert (pack.authors, pack.counts, pack.skipped) == (names, {"oracles": 1}, ())


def test_keywords_are_read_however_they_are_typed():
    text = plain = json.dumps(fenlore()).replace("player_choice", "highest")
    for keyword in ("highest", "asset_control", "condition_meter", "checkbox", "action_roll"):
        text = text.replace(f'"{keyword}"', f'"{keyword.replace("_", " ").title()}."')
    typed, expected = (pack_from(json.loads(each), "fenlore.json") for each in (text, plain))
    assert typed.package() == expected.package()
    assert typed.holdings == HOLDINGS
