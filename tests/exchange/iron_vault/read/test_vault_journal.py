import pytest

from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.rules.rolls import Outcome, Roll
from tests.exchange.iron_vault.vaults import STRIKE, mechanics

ROLL = 'roll "Edge" 2 3 0 8 6'


def test_a_move_has_its_real_dice_and_changes(arrive):
    strike = arrive().journal[2]
    assert (strike.text, strike.who, strike.using, strike.notes) == ("Strike", "Kira", "iron", ("+1 Hound",))
    assert (strike.roll, strike.outcome) == (
        Roll(challenge=(4, 10), action=5, base=3, adds=1),
        Outcome.WEAK_HIT,
    )
    assert strike.changes == (
        Delta(what="progress on Bear", before=8, after=16, in_ticks=True),
        Delta(what="momentum", before=2, after=3),
    )


BLOCKS = {
    f'move id="move:classic/adventure/face_danger" {{ {ROLL}; burn 7 2; }}': [
        (
            "Weak hit: Face Danger · 2 + 3 edge = 5 vs 8, 6 (cancelled by the burn) · burned momentum +7"
            " · −5 momentum: 7 to 2"
        )
    ],
    f'move "Heal" {{ {ROLL}; }}\nreroll action="6"': [
        "Strong hit: Heal · 6 + 3 edge = 9 vs 8, 6 · Rerolled 2 to 6"
    ],
    'progress-roll name="[[A/Bear.md]]" score=7 vs1=3 vs2=3': [
        "Strong hit: Progress roll · progress 7 vs 3, 3 · match: a twist · Bear"
    ],
    'move "Pay the Price" { oracle "Price" 40 "It is [harmful](datasworn:move:a/b)"; - "Ow"; }\nxp 1 3': [
        "Move: Pay the Price · Price: It is harmful (40) · Ow",
        "By hand: +2 experience: 1 to 3",
    ],
    'oracle "Name" 3 "Redmoor" { oracle "Prefix" 9 "Red"; oracle "Omen" 1 "Crow"; }': [
        "Oracle: Name · Redmoor (3, 9) · Omen: Crow (1)"
    ],
    'impact "Wounded" true\nasset "Hound" "upgraded" 2\ninitiative to="has initiative"': [
        "By hand: Mark wounded · Hound: ability 2 marked · Take the initiative"
    ],
    'progress name="Oath" from-boxes=9 from-ticks=2 rank="Dangerous"\nclock name="Storm" from=1 to=2': [
        "By hand: +½ progress on Oath: 9½ to 10 · +1 segments of Storm: 1 to 2"
    ],
    '- "A *quiet* night."\ndice-expr expr="2d6" result=7': ["A *quiet* night.", "By hand: 2d6 = 7"],
    'oracle name="Theme" result="History" roll=35{\n- "What {of} it?" // a "brace{\n}': [
        "Oracle: Theme · History (35) · What {of} it?"
    ],
    'move id="move:a/heal"{ impact "Wounded" false{ - r#"a "{" b"#; }; }': [
        'Move: Heal · a "{" b · Clear wounded'
    ],
    'oracle "[Lore / Omen](datasworn:oracle_rollable:a/b)" 4 "Crow"\ntrack "Oath" status="removed"': [
        "Oracle: Omen · Crow (4)",
        "By hand: Oath: finished",
    ],
    'oracle-group "Omens: New Omens" { oracle "Bird" 4 "Crow"; }': ["Oracle: Omens · Bird: Crow (4)"],
    'dice-expr expr="2d6 * 2" result=14 { rolls 3 4 dice="2d6"; }': [
        "By hand: 2d6 * 2 = 14 · rolls 3 4 dice=2d6"
    ],
    'move "Heal" { roll "Wits" 9 1 0 2 2; omen "dark" size=3; }': [
        "Move: Heal · roll stat-name=Wits action=9 stat=1 adds=0 vs1=2 vs2=2 · omen dark size=3"
    ],
}
SPANS = {
    "`iv-move:Strike|Iron|2|2|1|5|7|move:a/b|adds=1(Bond)|burn=8:2` `iv-meter:Health|5|4`": [
        (
            "Strong hit: Strike · 2 + 2 iron + 1 = 5 vs 5, 7 (both cancelled by the burn)"
            " · burned momentum +8 · +1 Bond · −6 momentum: 8 to 2 · −1 health: 5 to 4"
        )
    ],
    "I swear. `iv-progress:Fulfill Your Vow|Oath|8|1|9|Vows/Oath.md` So.": [
        "I swear.",
        "Weak hit: Fulfill Your Vow · progress 8 vs 1, 9 · Oath",
        "So.",
    ],
    "`iv-action-roll:Heart|5|3|0|10|7` Again. `iv-reroll:vs1|10|5|Heart|3|0|5|7|5`": [
        "Strong hit: Action roll · 5 + 3 heart = 8 vs 5, 7 · Rerolled 10 to 5",
        "Again.",
    ],
    "`iv-oracle:Action|42|Defend` `iv-track-advance:Oath|O|0|8|Dangerous|1` `iv-track-complete:Oath|O`": [
        "Oracle: Action · Defend (42)",
        "By hand: +2 progress on Oath: 0 to 2 · Oath: completed",
    ],
    "`iv-noroll:Advance` `iv-entity-create:NPC|Ash|Ash.md` `iv-new:thing`": [
        "Move: Advance",
        "NPC: [[Ash]]",
        "`iv-new:thing`",
    ],
    "```\n`iv-burn:7|2`\n# Code\n```": ["```\n`iv-burn:7|2`\n# Code\n```"],
    "> [!note]\n> ```mechanics\n> xp 0 1\n> ```": ["> [!note]", "By hand: +1 experience: 0 to 1"],
}


@pytest.mark.parametrize(
    ("text", "told"), [*((mechanics(source), told) for source, told in BLOCKS.items()), *SPANS.items()]
)
def test_mechanics_are_told_in_our_words(arrive, text, told):
    assert arrive({"Play/One.md": "", "Journal/Two.md": text}).told == ["# Two", *told]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (mechanics('dice-expr expr="2d6 + 1" result=8 { rolls 3 4 dice="2d6"; }'), "2d6+1: (3 + 4) + 1 = 8"),
        ("`iv-dice:1d20|14`", "d20: 14"),
    ],
)
def test_the_plugins_dice_are_a_roll_of_dice(arrive, text, told):
    assert arrive({"Play/One.md": text}).journal[1].dice.line == told


def test_an_actor_is_named(arrive):
    block = mechanics(f'actor name="[[Cast/Sadia.md|Sadia]]" {{\n{STRIKE}\n}}\nxp 0 1')
    assert [entry.who for entry in arrive({"Play/One.md": block}).journal] == ["", "Sadia", "Kira"]


@pytest.mark.parametrize(
    "source", ['move "Strike {', "impact #true", "a {\n" * 5000 + "}\n" * 5000], ids=range(3)
)
def test_a_block_that_will_not_parse_is_kept_as_text(arrive, source):
    arrival = arrive({"Play/One.md": mechanics(source)})
    assert arrival.told == ["# One", mechanics(source).strip()]
    assert "Play/One.md: 1 piece of mechanics could not be read" in arrival.remarks
