import pytest

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.cli import main
from ironsworn_desktop.engine.assets.held import Held, fresh
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.rulesets.registry import ruleset_for
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.exchange.homebrew.reader import pack_from, read_pack
from tests.exchange.homebrew.brewing import SAMPLES, bare, collection, table, written

HEADING = {"format": "ironsworn-desktop", "version": 2, "name": "Drift"}


def meter(label, **boxes):
    return {"label": label, "field_type": "condition_meter", "max": 3, "value": 3, "controls": boxes}


def box(label, **effects):
    return {"label": label, "field_type": "card_flip", "value": False, **effects}


def card(category, controls, **more):
    abilities = [{"text": "It helps.", "enabled": True}]
    return {
        "name": f"Odd {category}",
        "category": category,
        "controls": controls,
        "abilities": abilities,
    } | more


OUT = box("out of action", disables_asset=True)
CARDS = {
    "moth": card("Companion", {"health": meter("health", out_of_action=OUT)}, shared=True),
    "newt": card("Companion", {"health": meter("health"), "out of action": OUT}),
    "sled": card("Support Vehicle", {"integrity": meter("integrity"), "battered": OUT}, shared=False),
    "swarm": card("Module", {"integrity": meter("integrity")}),
    "hex": card("Path", {"hexed": box("hexed", is_impact=True)}),
}


def pack_for(game, **sections):
    return bare(ruleset=game, assets={"odd": collection("Odd", **CARDS)}, **sections)


def ruleset_with(pack, *options):
    return ruleset_for(
        State([Campaign(name="", ruleset=pack.package()["ruleset"], options=options), *pack.split()])
    )


def library_with(pack, *options):
    return ruleset_with(pack, *options).library


def held(library, key, **controls):
    found = library.assets[f"asset:fenlore/odd/{key}"]
    return Held(fresh(found).replace(controls=controls), found)


def test_a_packs_cards_work_as_the_built_in_cards_of_their_category():
    pack = pack_from(pack_for("starforged"), "odd.json")
    library = library_with(pack)
    for companion in ("moth", "newt"):
        assert not held(library, companion, health=0).is_out
        assert held(library, companion, out_of_action=True).is_out
        assert [each.key for each in held(library, companion).card.controls] == ["health", "out_of_action"]
    sled = held(library, "sled", battered=True)
    assert (sled.card.is_vehicle, sled.is_out, sled.debilities(sled.id)) == (True, False, 1)
    swarm = held(library, "swarm", broken=True)
    assert (swarm.card.is_shared, swarm.card.is_vehicle, swarm.is_out) == (True, False, True)
    assert held(library, "hex", hexed=True).debilities(None) == 1
    assert pack_from(pack.package(), "again.json").content == pack.content


def test_a_controls_value_may_be_in_quotes():
    controls = {"oil": meter("oil") | {"value": "2"}, "lit": box("lit") | {"value": "false"}}
    pack = pack_from(bare(assets={"odd": collection("Odd", lamp=card("Path", controls))}), "odd.json")
    assert [each.start for each in held(library_with(pack), "lamp").card.controls] == [2, False]


def test_a_classic_packs_cards_heed_no_boxes_and_are_not_shared():
    library = library_with(pack_from(pack_for("classic"), "odd.json"))
    assert held(library, "moth", health=0).is_out
    assert held(library, "newt", health=0).is_out
    assert not held(library, "moth").card.is_shared
    assert held(library, "hex", hexed=True).debilities(None) == 0


def test_a_pack_for_the_isles_can_replace_a_table_that_is_itself_a_replacement():
    action = table("Action", "Row", "Bail", replaces=["oracle_rollable:sundered_isles/core/action"])
    pack = pack_from(pack_for("sundered_isles", oracles={"a": collection("A", action=action)}), "odd.json")
    tables = library_with(pack.replace(replaces=True), "sundered_isles").tables
    assert [row.text for row in tables["oracle_rollable:starforged/core/action"].rows] == ["Row", "Bail"]


def test_columns_and_truths_keep_their_shape():
    sighting = "starforged/space/sighting"
    columns = {
        key: table(key, "Dust", replaces=[f"oracle_rollable:{sighting}/{key}"])
        for key in ("terminus", "expanse")
    }
    option = {"description": "We fled: {{table>cause}}", "oracles": {"cause": table("Cause", "Rust", "War")}}
    data = pack_for(
        "starforged",
        oracles={"sights": collection("Sights", **columns) | {"oracle_type": "table_shared_text"}},
        truths={"flight": {"name": "Flight", "options": [option]}},
    )
    pack = pack_from(data, "odd.json")
    beside, instead = (ruleset_with(pack.replace(replaces=each)) for each in (False, True))
    assert list(beside.oracles().columns["oracle_collection:fenlore/sights"]) == ["terminus", "expanse"]
    regions = instead.oracles().columns[f"oracle_collection:{sighting}"]
    assert {key: instead.library.tables[each].pack for key, each in regions.items()} == {
        "terminus": "Fenlore",
        "outlands": "",
        "expanse": "Fenlore",
    }
    assert beside.library.truths["truth:fenlore/flight"].options[0].told(1) == "We fled: War."


@pytest.mark.parametrize(
    ("theirs", "ours", "name", "refusal"),
    [
        (
            "starforged",
            "classic",
            "Starforged",
            "“Starforged”, and this campaign is played by classic Ironsworn.",
        ),
        (
            "classic",
            "starforged",
            "classic Ironsworn",
            "“Classic Ironsworn”, and this campaign is played by Starforged.",
        ),
    ],
)
def test_a_pack_for_the_other_game_is_refused_by_name(tmp_path, capsys, theirs, ours, name, refusal):
    pack, save = written(tmp_path, pack_for(theirs)), written(tmp_path, HEADING | {"ruleset": ours}, "a.json")
    assert main(["check", str(pack)]) == 0
    assert f"is a pack for {name}\n" in capsys.readouterr().out
    assert main(["import", str(save), str(tmp_path / "new.ironsworn"), "--pack", str(pack)]) == 1
    assert f"fenlore.json: “Fenlore” is for the ruleset {refusal}" in capsys.readouterr().err


def test_the_engine_adds_no_pack_of_another_game(game):
    with pytest.raises(PlainError, match="is for the ruleset “Starforged”"):
        game.perform(add_pack, pack_from(pack_for("starforged"), "odd.json"))


@pytest.mark.skipif(not SAMPLES.exists(), reason="other people's packs are not part of the project")
def test_starsmith_comes_in_whole():
    pack = read_pack(SAMPLES / "0.2.0-starsmith.json")
    assert (pack.counts, pack.skipped) == ({"assets": 32, "oracles": 203}, ())
    cards = [card for card in library_with(pack).assets.values() if card.pack]
    assert [card.name for card in cards if card.is_vehicle] == ["Aquatic HOV"]
    assert sum(bool(card.control("broken")) for card in cards) == 7
    assert sum(bool(card.control("out_of_action")) for card in cards) == 5
