"""Every row of every built-in table, Delve's themes, domains and denizens too, comes up and reads cleanly."""

import random
import re

from ironsworn_desktop.engine.oracles.resolver import consult
from ironsworn_desktop.engine.rulesets.delve import denizens
from ironsworn_desktop.engine.rulesets.delve.edits import sites

MARKUP = re.compile(r"datasworn:|\{\{|\}\}|\]\(|__|\*|\\|No result|table that is missing|found no row")


def starting_with(face):
    first, rest = [face], random.Random(face)
    return lambda sides: (first.pop() if first else rest.randint(1, sides),)


def test_every_row_of_every_table_can_be_rolled(game):
    library, book = game.ruleset.library, game.ruleset.oracles()
    cards = (*library.themes.values(), *library.domains.values())
    tables = (*book.tables.values(), *(table for card in cards for table in (card.features, card.dangers)))
    assert set(library.tables) <= set(book.tables)
    for table in tables:
        for row in table.rows:
            assert row.faces, (table.id, row.text)
            answer = consult(table, book.tables, starting_with(row.faces[0]))
            assert answer.draws[0].text == row.cells[0], table.id
            assert answer.text
            assert not MARKUP.search(" ".join(answer.lines)), (table.id, answer.lines)


def test_any_theme_and_any_domain_cover_the_dice_between_them(game):
    library = game.ruleset.library
    assert (len(library.themes), len(library.domains)) == (8, 12)
    for theme in library.themes.values():
        for domain in library.domains.values():
            for part, last in (("features", 100), ("dangers", 45)):
                rows = (*getattr(theme, part).rows, *getattr(domain, part).rows)
                assert [face for row in rows for face in row.faces] == list(range(1, last + 1))


def test_every_denizen_of_every_ready_made_site_can_be_rolled(game):
    library = game.ruleset.library
    for ready in library.ready_sites.values():
        scene = game.scene()
        sites.add_ready_made(scene, ready.id)
        (track,) = sites.all_sites(scene)
        assert not MARKUP.search(track.site.notes), ready.id
        for slot, (name, foe) in zip(denizens.SLOTS, ready.denizens, strict=True):
            scene.dice.values.append(slot.faces[-1])
            sites.roll_denizen(scene, track.id)
            wanted = name or (library.bestiary[foe].name if foe else "A blank slot")
            assert scene.last_entry.answer.text.startswith(wanted)
