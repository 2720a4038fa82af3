"""Every link in the built-in text leads somewhere, and no page shows its markup."""

import json
import re

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from ironsworn_desktop.campaign.text.markdown import rules_html
from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.ui.moves.reader import full_text
from ironsworn_desktop.ui.rulesets.delve.sites_tab import card_text, ready_site_text
from tests.ui.driving import settle

MARKUP = re.compile(r"datasworn:|\{\{|\}\}|\]\(|__|\*|\|-|(?<!\w)_\w|\\")


def items(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from items(child)


def on_screen(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()


def words_in(page):
    shown = [each for each in page.findChildren(QWidget) if each.isVisible()]
    texts = [on_screen(each.text()) for each in shown if isinstance(each, QLabel | QLineEdit)]
    return " ".join((*texts, *(each.accessibleName() for each in shown)))


@pytest.mark.parametrize(("who", "packages"), [("player", ["classic"]), ("delver", ["classic", "delve"])])
def test_every_link_opens_what_it_names(request, who, packages):
    window = request.getfixturevalue(who).window
    text = json.dumps(list(map(built_in, packages)))
    names = {item["_id"]: item["name"] for item in items(json.loads(text)) if {"_id", "name"} <= item.keys()}
    names[window.controller.game.ruleset.oracle_move] = "Almost certain"  # It opens on the odds to ask at.
    links = sorted(set(re.findall(r"\]\(datasworn:([^)]+)\)", text)))
    sheet, play, hints, dead = window.campaign_view.sheet.tabs, window.campaign_view.play.tabs, [], []
    window.controller.hinted.connect(hints.append)
    for link in links:
        sheet.open("notes")
        play.open("journal")
        hints.clear()
        window.controller.follow_link(f"datasworn:{link}")
        settle()
        seen = " ".join(words_in(tabs) for tabs in (sheet, play) if tabs.current not in ("notes", "journal"))
        assert not MARKUP.search(seen), link
        if link not in names:
            assert hints == ["That is part of Ironsworn: Delve. Switch it on under Play › Rules."], link
        elif hints or names[link].removesuffix(" Oracles").removesuffix(" Moves").lower() not in seen.lower():
            dead.append(link)
    assert len(links) > 60
    assert dead == []


def test_no_built_in_text_is_shown_with_its_markup(delver):
    ruleset = delver.window.controller.game.ruleset
    library = ruleset.library
    texts = [full_text(ruleset, move) for move in (*library.moves, *library.asset_moves)]
    texts += map(card_text, (*library.themes.values(), *library.domains.values()))
    texts += (ready_site_text(site, library) for site in library.ready_sites.values())
    prose = ("text", "summary", "description", "quest_starter", "your_truth", "requirement")
    for item in items([built_in("classic"), built_in("delve")]):
        texts += (item[key] for key in prose if isinstance(item.get(key), str) and "roll_type" not in item)
    shown = (on_screen(rules_html(text)) for text in set(texts) if re.search(r"[_*\[{|\\]", text))
    assert [text for text in shown if MARKUP.search(text)] == []


def test_delve_the_depths_is_read_with_its_three_tables(delver):
    text = full_text(delver.window.controller.game.ruleset, "move:delve/delve/delve_the_depths")
    assert re.findall(r"\| d100 \| (\w+)", text) == ["Edge", "Shadow", "Wits"]


def test_on_a_wide_sheet_a_site_opens_in_place_of_the_tracks(delver):
    delver.window.resize(1920, 1080)
    delver.click("Add site")
    assert delver.sees("Ready-made sites")
    assert delver.sees("Hound card")
    assert not delver.sees("Free the valley")
    delver.click("Close Sites")
    assert delver.sees("Free the valley")
    assert not delver.sees("Ready-made sites")
    delver.click("Open Sites")
    assert delver.sees("Ready-made sites")
