"""The bodies of exported notes: prose for what the plugin has no field for, and the player's own tables.

An import writes the same Markdown again, to tell whether it was changed in Obsidian.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character, Fate
from ironsworn_desktop.campaign.own_table import OwnTable
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track, TrackStatus
from ironsworn_desktop.campaign.world import Page, Truth
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.oracles import Pool, Table
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.oracles.pasted import ListError, table_of
from ironsworn_desktop.engine.oracles.pasted.dice import DigitPool, totals
from ironsworn_desktop.engine.ruleset import boxes_text
from ironsworn_desktop.exchange.importing.games import is_in_datasworn
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import in_boxes

ORACLE = "oracle_rollable"  # the `type` property of an oracle note

# What Obsidian would take for a tag, an entity or a link, and our own Markdown does not.
_OBSIDIAN_MARKUP = re.compile(r"<|&(?=#?\w+;)|\[(?=\[)|(?<=\[)\[|\](?=\()")

Fact = tuple[str, str]
Row = tuple[str, str]  # its faces as they are written, and its result


def about_character(character: Character, library: Library) -> str:
    fate = "" if character.fate is Fate.ACTIVE else character.fate.label
    bonds = ", ".join(bond.name for bond in character.bonds)
    facts = [(tr("Fate"), fate), (tr("Bonds"), bonds), (tr("Gear"), character.gear)]
    for held in held_assets(character, library):
        if held.asset.own or not is_in_datasworn(held.id):
            abilities = enumerate(held.card.abilities)
            lines = [f"{'●' if held.is_marked(n) else '○'} {each.text}" for n, each in abilities]
            facts.append((tr("Asset"), "\n".join((held.card.name if held.asset.own else held.title, *lines))))
        if held.asset.rarity:
            facts.append((tr("Rarity"), f"{held.asset.rarity.name} ({held.card.name})"))
    return _as_markdown(facts)


def about_track(track: Track, library: Library) -> str:
    facts = [(tr("Outcome"), track.status.label if track.status is TrackStatus.FAILED else "")]
    bond = tr("Forged") if track.connection.is_bonded else ""
    facts += (tr("Role"), ", ".join(track.connection.roles)), (tr("Bond"), bond)
    if site := track.site:
        theme, domain = library.themes.get(site.theme), library.domains.get(site.domain)
        denizens = ", ".join(each.name for each in site.denizens if each.name)
        facts += (tr("Theme"), theme.name if theme else ""), (tr("Domain"), domain.name if domain else "")
        facts += (tr("Objective"), site.objective), (tr("Denizens"), denizens), (tr("Notes"), site.notes)
    if threat := track.threat:
        facts.append((tr("Threat"), ", ".join(filter(None, (threat.name, threat.category, threat.goal)))))
        facts.append((tr("Menace"), in_boxes(threat.menace)))
    facts += ((tr("At {boxes}", boxes=boxes_text(event.after)), event.words) for event in track.history)
    return _as_markdown(facts)


def about_page(page: Page) -> str:
    return _as_markdown((fact.label, fact.text) for fact in page.facts)


def about_world(
    campaign: Campaign, truths: Iterable[Truth], tables: Iterable[OwnTable], library: Library
) -> str:
    facts = [_truth(each, library) for each in truths]
    treasures = ", ".join(f"{each.title} ({each.value})" for each in campaign.ledger.treasures)
    facts += (tr("Flags"), ", ".join(campaign.flags)), (tr("Treasure"), treasures)
    return _as_markdown(facts + [(each.title, each.text) for each in tables])


def _as_markdown(facts: Iterable[Fact]) -> str:
    lines = (
        _OBSIDIAN_MARKUP.sub(r"\\\g<0>", f"**{literal(label)}:** {literal(text)}")
        for label, text in facts
        if text.strip()
    )
    return "\n\n".join("\n".join(line.splitlines()) for line in lines)


def _truth(truth: Truth, library: Library) -> Fact:
    card = library.truths.get(truth.id)
    options = card.options[truth.option :][:1] if card and truth.option is not None else ()
    return card.name if card else truth.id, "\n".join(
        (*(each.told(truth.row) for each in options), truth.text)
    ).strip()


def oracle_markdown(own: OwnTable) -> str:
    """The body of the table's note. A list that cannot be rolled has none."""
    try:
        dice, rows = _written(table_of(own))
    except ListError:
        return ""
    cells = ((f"dice: {dice}", tr("Result")), ("---", "---"), *rows)
    return "\n".join("| {} | {} |".format(faces, text.replace("|", "\\|")) for faces, text in cells)


def _written(table: Table) -> tuple[str, list[Row]]:
    """We throw again where no row comes up. The plugin needs a row for each face, but has any die."""
    dice = table.dice
    row_at = {face: row for row in table.rows for face in row.faces}
    faces = totals(dice)
    if dice.count == 1 and len({len(row.faces) for row in table.rows}) == 1 and len(row_at) < len(faces):
        return f"1d{len(table.rows)}", [(str(n), row.text) for n, row in enumerate(table.rows, 1)]
    rows = [
        (written, row.text if row else tr("Roll again"))
        for row, run in groupby(faces, row_at.get)
        for written in _faces_written(dice, list(run))
    ]
    if isinstance(dice, DigitPool):
        return ";".join([f"1d{dice.sides}"] * dice.count), rows
    return f"{dice.count}d{dice.sides}" + (f"{dice.plus:+}" if dice.plus else ""), rows


def _faces_written(dice: Pool, faces: Sequence[int]) -> Iterator[str]:
    """The plugin writes 21 to 23 on a d66 as `2;1-3`."""
    if not isinstance(dice, DigitPool):
        yield face_range(faces)
        return
    for tens, run in groupby(faces, lambda face: face // 10):
        yield ";".join((*str(tens), face_range([face % 10 for face in run])))


def face_range(faces: Sequence[int]) -> str:
    return f"{faces[0]}-{faces[-1]}" if len(faces) > 1 else str(faces[0])
