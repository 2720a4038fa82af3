import subprocess
import sys

import pytest
import yaml

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.world import Clock, Truth
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.engine.oracles import actions, generators
from ironsworn_desktop.engine.rulesets.registry import ruleset_for, ruleset_named
from ironsworn_desktop.engine.rulesets.starforged.legacies import set_legacy
from ironsworn_desktop.exchange.homebrew.reader import pack_from
from ironsworn_desktop.exchange.importing.games import FLAGSHIP, STARSHIP
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from ironsworn_desktop.exchange.own_format.document import document_of
from ironsworn_desktop.exchange.own_format.native import records_in
from ironsworn_desktop.game import Game
from ironsworn_desktop.storage.campaign_file import create
from tests.exchange.homebrew.test_starforged_packs import pack_for
from tests.exchange.iron_vault.vaults import SAGA, Arrival, campaign, note, write

VES = f"""name: Ves
callsign: Moth
edge: 3
momentum: 6
permanently_harmed: true
battered: true
initiative: true
xp_added: 1
xp_spent: 9
Quests_Progress: 46
Quests_XPEarned: 21
Bonds_Progress: 9
FailureTrack_Progress: 4
FailureTrack_XPEarned: 2
assets:
  - id: {STARSHIP}
    abilities: [true, false, false]
    controls: {{integrity: 3, integrity/battered: false}}
    options: {{name: Wren}}
  - id: starforged/assets/path/fugitive
    controls: {{0/clock: 2}}"""

ORU = f"""name: Oru
assets:
  - {{id: "{STARSHIP}", abilities: [true, true, false], controls: {{integrity: 3}}}}
  - {{id: "asset:starforged/module/medbay", controls: {{broken: true}}}}
  - {{id: "asset:sundered_isles/companion/parrot", controls: {{health/out_of_action: true}}}}"""

PLAY = """`iv-move:Strike|Edge|1|3|1|5|9|move:starforged/combat/strike|burn=7:2|adds=1(Ace (in control))`
`iv-initiative:Position|in control|in a bad spot` `iv-meter:Starship / Integrity|5|3`
`iv-oracle:Weather|12|Fog|oracle_rollable:sundered_isles/weather/foul|cursed=10`"""

DRIFT = {
    "Drift.md": campaign("Drift", "starforged"),
    "1 Ves.md": note("character", VES),
    "2 Oru.md": note("character", ORU),
    "Tam.md": note("progress", "name: Tam\nrank: dangerous\nprogress: 8\ntrack-type: Connection"),
    "Rift.md": note("progress", "name: Rift\nrank: epic\ntrack-type: Expedition"),
    "Raiders.md": note("progress", "name: Raiders\nrank: epic\ntrack-type: Combat"),
    "War.md": note("clock", "name: War\nsegments: 8\nprogress: 1\ndefault-odds: 50 50"),
    "Journal/One.md": PLAY,
}


@pytest.fixture
def drift(tmp_path):
    return lambda files=(): Arrival(write(tmp_path / "Drift", DRIFT | dict(files)))


def test_characters_come_with_their_legacies_and_one_ship(drift):
    came = drift()
    ves, oru = came.state.characters
    assert [ves.total_ticks(key) for key in ("quests_legacy", "bonds_legacy")] == [46, 9]
    assert (ves.experience.earned, ves.experience.spent) == (1 + 21 + 4 + 2, 9)
    assert (ves.description, ves.notes) == ("Moth", "FailureTrack_Progress: 4")
    assert (ves.debilities, ves.aboard, oru.aboard) == (("permanently_harmed",), STARSHIP, None)
    ship, fugitive, medbay = ves.assets
    assert (ship.abilities, ship.controls) == ((True, True, False), {"integrity": 3, "battered": True})
    assert (fugitive.controls, medbay.controls) == ({"clock": 2}, {"broken": True})
    assert oru.assets[:2] == (ship, medbay)
    assert oru.assets[2].controls["out_of_action"] is True
    assert came.state.campaign.options == ("sundered_isles_cards",)
    assert came.state.fight.initiative == {ves.id: True}
    assert {track.name: track.kind for track in came.tracks} == {
        "Raiders": "foe",
        "Rift": "journey",
        "Tam": "connection",
    }
    assert [clock.odds for clock in came.state.in_order(Clock)] == ["fifty_fifty"]


def test_the_journal_is_read_by_starforgeds_rules(drift):
    came = drift({"Drift.md": campaign("Drift", "sundered_isles__assets_all")})
    strike, weather = came.journal[1:]
    assert (strike.roll.score, strike.outcome, strike.notes) == (7, "weak_hit", ("+1 Ace (in control)",))
    assert [each.text for each in strike.changes[1:]] == [
        "You are in a bad spot",
        "−2 integrity (Starship): 5 to 3",
    ]
    assert weather.notes == ("Fog (cursed) (12; cursed die 10)",)
    assert came.state.campaign.options == ("cursed_die", "sundered_isles")


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ("'@include(starforged__si_assets)'", ("sundered_isles_cards",)),
        ("'@include(starforged)', 'oracle_rollable:sundered_isles/misc**'", ("sundered_isles_cards",)),
        ("'*:starforged/**', '*:starforgedsupp/**', '*:drift/**'", ()),
        ("'*:starforged/**', '*:sundered_isles/**'", ("sundered_isles",)),
    ],
)
def test_the_playset_says_how_much_of_the_isles_is_played(drift, lines, options):
    came = drift(
        {
            "Drift.md": note("campaign", f"ironvault: {{playset: {{lines: [{lines}]}}}}"),
            "2 Oru.md": "",
            "Journal/One.md": "",
        }
    )
    assert (came.state.campaign.options, came.report.left) == (options, ())


def test_a_vehicle_from_a_missing_pack_is_still_the_partys_vehicle(drift):
    sled = "{id: 'asset:odd/support_vehicle/sled', controls: {integrity: 2, integrity/battered: true}}"
    state = drift({"2 Oru.md": note("character", f"name: Oru\nassets: [{sled}]")}).state
    held = held_assets(state.characters[0], ruleset_for(state).library)[-1]
    assert (held.title, held.card.is_vehicle, held.meter("integrity")) == ("Sled", True, 2)
    assert ([box.label for box in held.troubles], held.card.blanks) == (["Battered"], ())


def test_a_truth_is_known_with_the_row_of_its_table(drift):
    card = ruleset_named("starforged").library.truths["truth:starforged/cataclysm"]
    text = f"```iron-vault-truth\n{card.id}\ninserted\n```\n{card.options[1].told(2)}\n\nWe remember."
    (truth,) = drift({"Truths.md": text}).state.all(Truth).values()
    assert (truth.option, truth.row, truth.text) == (1, 2, "We remember.")


def front_matter(path):
    return yaml.safe_load(path.read_text(encoding="utf-8").split("---\n")[1])


@pytest.mark.parametrize(
    ("options", "ship", "playset"),
    [
        ([], STARSHIP, ["@include(starforged)"]),
        (
            ["cursed_die", "sundered_isles", "treasure"],
            FLAGSHIP,
            ["@include(sundered_isles__assets_all)", "asset:starforged/**"],
        ),
    ],
)
def test_an_export_suits_the_plugin_and_comes_back_the_same(tmp_path, options, ship, playset):
    meters = {"integrity": 2} | ({"supply": 1} if ship == FLAGSHIP else {})
    ves = {
        "name": "Ves",
        "debilities": ["doomed", "cursed"],
        "special_tracks": {"quests_legacy": 46},
        "experience": {"earned": 20, "spent": 3, "reserved": 2},
        "assets": [
            {"id": ship, "abilities": [True, False, False], "controls": meters},
            {"id": "asset:starforged/incidental_vehicle/light_vehicle", "options": {"name": "Cart"}},
            {
                "id": "asset:fenlore/odd/newt",
                "abilities": [True],
                "controls": {"health": 0, "out_of_action": True},
            },
        ],
    }
    data = {
        "format": "ironsworn-desktop",
        "version": 2,
        "name": "Drift",
        "ruleset": "starforged",
        "options": options,
        "flags": ["Spiders"],
        "ledger": {"treasures": [{"name": "Pearls"}]},
        "characters": [ves, {"name": "Oru", "aboard": None}],
        "tracks": [
            {"name": "Tam", "kind": "connection", "connection": {"roles": ["Healer"], "is_bonded": True}},
            {"name": "Rift", "kind": "expedition"},
        ],
        "clocks": [{"name": "War", "odds": "small_chance"}],
    }
    create(tmp_path / "Drift.ironsworn", records_in(data, tmp_path))
    with Game(tmp_path / "Drift.ironsworn") as game:
        game.perform(add_pack, pack_from(pack_for("starforged"), "odd.json"))
        game.perform(generators.make_page, "settlement")
        game.perform(set_legacy, "bonds_legacy", 1)
        game.perform(actions.set_region, list(game.ruleset.oracles().regions)[1])
        state, journal = State(game.state), list(game.file.journal)
        write_vault(out := tmp_path / "Out", state, journal)

    sheet = front_matter(out / "Characters/Ves.md")
    assert (sheet["Quests_Progress"], sheet["Quests_XPEarned"], sheet["xp_added"]) == (46, 21, 0)
    assert (sheet["cursed"], "cursed" in front_matter(out / "Characters/Oru.md")) == (True, False)
    assert [each["controls"] for each in sheet["assets"]] == [
        meters | {"integrity/cursed": True},
        {"health": 0, "out of action": True},
    ]
    assert front_matter(out / "Drift.md")["ironvault"]["playset"]["lines"] == [*playset, "*:fenlore/**"]
    assert front_matter(out / "Progress/Rift.md")["track-type"] == "Expedition"
    assert front_matter(out / "Clocks/War.md")["default-odds"] == "small chance"

    came = Arrival(out)
    before, after = (document_of(each, ()) for each in (state, came.state))
    assert after["pages"].pop()["name"] == "Imported from Iron Vault"
    assert after | {"packs": []} == before | {"packs": []}
    assert came.told == [plain_text(entry, named=False) for entry in journal]


def test_a_result_that_is_cursed_with_no_die_of_its_own_comes_back_cursed(tmp_path):
    with Game.new(
        tmp_path / "Isles.ironsworn", "Isles", "starforged", ["cursed_die", "sundered_isles"]
    ) as game:
        for _ in range(30):
            game.perform(generators.make_page, "settlement")
        journal = list(game.file.journal)
        write_vault(out := tmp_path / "Out", game.state, journal)
    findings = [finding for entry in journal for finding in entry.answer.findings]
    assert any(each.is_cursed and not each.cursed_die for each in findings)
    assert Arrival(out).told == [plain_text(entry, named=False) for entry in journal]


def test_a_classic_import_loads_nothing_of_starforged(tmp_path):
    script = f"""
import sys
from pathlib import Path
from ironsworn_desktop.exchange.importing.readers import import_campaign
import_campaign([Path({str(write(tmp_path, SAGA))!r})])
print(*sorted({{name.split(".")[3] for name in sys.modules if ".engine.rulesets." in name}}))"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["classic", "delve", "registry"]
