from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from ironsworn_desktop.campaign.journal import Entry, has_words
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.engine.edits import sheet
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.prose.blocks import to_markdown

MOVING = "Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "Ctrl+Left"
KEYS = (
    "Return",
    "Backspace",
    "Del",
    "Ctrl+Backspace",
    "Ctrl+Del",
    "Ctrl+X",
    "Ctrl+V",
    "Ctrl+A",
    "Ctrl+B",
    "Alt+Up",
)


def gestures(writer, random):
    page, bar = writer.page, writer.page.verticalScrollBar()

    def times(*keys):
        writer.press(*[random.choice(keys)] * random.randint(1, 4))

    return [
        *[lambda: writer.type(random.choice(["snow ", "a", "🔥 ", "# ", "one two\nthree"]))] * 4,
        *[lambda: times(*MOVING)] * 3,
        *[lambda: times(*(f"Shift+{key}" for key in MOVING))] * 3,
        *[lambda: times(*KEYS)] * 5,
        *[lambda: times("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")] * 2,
        writer.ask,
        lambda: writer.controller.perform(sheet.set_meter, "health", random.randrange(5)),
        lambda: writer.press(random.choice(["Ctrl+Home", "Ctrl+End"])),
        lambda: bar.setValue(bar.value() + random.randint(-900, 900)),
        lambda: page.scroll_to_place(random.uniform(0, 120)),
        lambda: writer.controller.preferences.set(Switch.HIDE_MECHANICS, random.random() < 0.3),
    ]


def check_page_against_file(writer):
    assert writer.controller.flush()
    stretch, blocks = writer.page.stretch, writer.page.blocks.contents()
    assert blocks == [(row.text, row.is_prose) for row in stretch.rows]
    shown = [(row.id, to_markdown(row.text)) for row in stretch.rows if has_words(row.text)]
    entries = (entry for entry in stretch.journal if entry.kind == "prose" or not stretch.prose_only)
    stored = [(entry.id, plain_text(entry, named=False)) for entry in entries]
    if shown:
        start = stored.index(shown[0])
        assert shown == stored[start : start + len(shown)]
        assert stretch.has_earlier or start == 0
        assert stretch.has_later or shown[-1] == stored[-1]


@pytest.mark.parametrize("seed", range(2))
def test_the_page_is_always_a_stretch_of_the_file_and_undo_leads_all_the_way_back(writer, seed):
    random, failures = Random(seed), []
    writer.controller.failed.connect(failures.append)
    writer.game.file.pragma("synchronous = OFF")
    QApplication.clipboard().setText("pasted\n\nwords here")
    writer.add(*(Entry(text=f"Day {n}", kind="prose" if n % 3 else "move") for n in range(120)))
    choices = gestures(writer, random)
    for _ in range(100):
        random.choice(choices)()
        if writer.page.mechanics.field:
            writer.press("Escape")
        if random.random() < 0.4:
            check_page_against_file(writer)
    check_page_against_file(writer)
    last, undone = list(writer.game.file.journal), 0
    while writer.game.undo():
        undone += 1
    assert not list(writer.game.file.journal)
    for _ in range(undone):
        writer.game.redo()
    assert (list(writer.game.file.journal), failures) == (last, [])
    writer.game.file.verify()
