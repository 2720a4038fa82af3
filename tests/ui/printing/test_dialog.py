"""The Print dialog. Only the system's own choosers are stood in for."""

from time import sleep
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QLabel

from ironsworn_desktop.ui.printing import dialog as dialog_module
from ironsworn_desktop.ui.printing.choices import remembered_sheet
from ironsworn_desktop.ui.printing.dialog import PrintDialog
from ironsworn_desktop.ui.widgets.job import Job
from tests.ui.driving import wait_for_jobs


@pytest.fixture
def chooser(monkeypatch):
    """Answers with `chooser.answers` in turn, then cancels. `chooser.offered` is what it was opened with."""

    def choose(_parent, _title, suggested, kind):
        choose.offered.append(suggested)
        return str(choose.answers.pop(0)) if choose.answers else "", kind

    choose.answers, choose.offered = [], []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    return choose


@pytest.fixture
def opened(qtbot, greyfen, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB")

    def open_dialog(**fields):
        dialog = PrintDialog(greyfen(**fields), None)
        qtbot.addWidget(dialog)
        dialog.open()
        qtbot.waitExposed(dialog)
        return dialog

    return open_dialog


def button(dialog, name):
    (found,) = (
        each for each in dialog.findChildren(QAbstractButton) if name in (each.text(), each.accessibleName())
    )
    return found


def click(qtbot, dialog, name):
    qtbot.mouseClick(button(dialog, name), Qt.MouseButton.LeftButton)


def shown(dialog):
    return "\n".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def save(qtbot, dialog, kind):
    click(qtbot, dialog, f"Save as {kind}")
    wait_for_jobs(dialog)


def choose_whose(qtbot, dialog, name):
    menu = button(dialog, "Whose").menu()

    def pick():
        (action,) = (each for each in menu.actions() if each.text() == name)
        qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    QTimer.singleShot(0, pick)
    click(qtbot, dialog, "Whose")
    qtbot.waitUntil(lambda: button(dialog, "Whose").accessibleDescription() == name)


def test_the_chosen_paper_and_character_are_previewed_and_saved(qtbot, opened, chooser, tmp_path):
    dialog = opened(allies=[{"name": "Kira"}])
    before = dialog.preview.grab().toImage()
    click(qtbot, dialog, "Letter")
    choose_whose(qtbot, dialog, "Kira")
    assert dialog.preview.grab().toImage() != before
    chooser.answers.append(tmp_path / "Kira.pdf")
    save(qtbot, dialog, "PDF")
    (page,) = PdfReader(tmp_path / "Kira.pdf").pages
    assert page.mediabox.width == 612
    assert "Kira" in page.extract_text()
    assert "1 page of Letter" in shown(dialog)
    assert "Saved Kira.pdf" in shown(dialog)


def test_a_message_leaves_the_choices_where_they_were(qtbot, opened, chooser, tmp_path):
    dialog = opened()
    letter = button(dialog, "Letter")
    before = letter.mapTo(dialog, letter.rect().center())
    chooser.answers.append(tmp_path / "Sheet.pdf")
    save(qtbot, dialog, "PDF")
    qtbot.wait(1)
    assert "Saved Sheet.pdf" in shown(dialog)
    assert letter.mapTo(dialog, letter.rect().center()) == before


def test_a_lone_character_is_not_asked_for_cards(qtbot, opened):
    dialog = opened()
    click(qtbot, dialog, "Cards")
    assert not button(dialog, "Whose").isVisible()
    assert not button(dialog, "Save as HTML").isVisible()
    assert dialog.preview.printout.title == "Ysolde of Greyfen, cards"


def test_a_failed_save_is_explained_in_the_dialog(qtbot, opened, chooser, tmp_path):
    dialog = opened()
    chooser.answers.append(tmp_path / "gone" / "sheet.png")
    save(qtbot, dialog, "PNG")
    assert "sheet.png: its folder does not exist." in shown(dialog)


def test_the_keyboard_turns_pages_zooms_and_closes(qtbot, opened):
    dialog = opened(notes="Snow.\n" * 60)
    dialog.resize(950, 600)  # wider than a whole page needs, so that there is room to zoom
    first = dialog.preview.page_rect(0)
    qtbot.keyClick(dialog.preview, Qt.Key.Key_PageDown)
    assert dialog.preview.page_rect(1) == first
    dialog.activateWindow()
    button(dialog, "Whole page").setFocus()
    qtbot.waitUntil(button(dialog, "Whole page").hasFocus)
    qtbot.keyClick(button(dialog, "Whole page"), Qt.Key.Key_Right)
    assert dialog.preview.page_rect(1).width() > first.width()
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert not dialog.isVisible()


def test_print_sends_the_sheet_and_closes(qtbot, opened, monkeypatch, tmp_path):
    def print_to_file(system_dialog):
        system_dialog.printer().setOutputFileName(str(tmp_path / "tray.pdf"))
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    dialog = opened()
    click(qtbot, dialog, "Print…")
    wait_for_jobs(dialog)
    assert "Ysolde" in PdfReader(tmp_path / "tray.pdf").pages[0].extract_text()
    assert not dialog.isVisible()


@pytest.mark.parametrize("folder", ["", "gone"])
def test_macos_has_its_preview_before_the_event_loop_runs(qtbot, opened, monkeypatch, tmp_path, folder):
    file, sizes = tmp_path / folder / "preview.pdf", []

    def open_in_preview(system_dialog):
        system_dialog.printer().setOutputFileName(str(file))
        QTimer.singleShot(0, lambda: sizes.append(file.exists() and len(PdfReader(file).pages)))
        return QDialog.DialogCode.Accepted

    monkeypatch.setattr(QPrintDialog, "exec", open_in_preview)
    monkeypatch.setattr("ironsworn_desktop.ui.printing.output.sys", SimpleNamespace(platform="darwin"))
    dialog = opened()
    click(qtbot, dialog, "Print…")
    qtbot.waitUntil(lambda: bool(sizes))
    assert sizes == [0 if folder else dialog.preview.count]
    assert dialog.isVisible() == bool(folder)  # It stays to say what went wrong.


def test_saving_suggests_a_safe_name_and_can_be_cancelled(qtbot, opened, chooser, home):
    (home / "Documents").mkdir()
    save(qtbot, opened(name="../Kira: the/bold"), "PDF")
    assert chooser.offered == [str(home / "Documents" / "Kira the bold.pdf")]
    assert not list((home / "Documents").iterdir())


def test_a_missing_suffix_is_added_but_replaces_no_file_unasked(qtbot, opened, chooser, tmp_path):
    (tmp_path / "old.pdf").write_text("old")
    chooser.answers += [tmp_path / "old", tmp_path / "v1.2"]
    save(qtbot, opened(), "PDF")
    assert (tmp_path / "v1.2.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "old.pdf").read_text() == "old"


def test_the_data_is_attached_unless_it_is_declined(qtbot, opened, chooser, tmp_path):
    dialog = opened()
    assert "The journal is not attached." in shown(dialog)
    chooser.answers += [tmp_path / "with.pdf", tmp_path / "without.pdf"]
    save(qtbot, dialog, "PDF")
    click(qtbot, dialog, "Attach the data to a PDF")
    save(qtbot, dialog, "PDF")
    assert PdfReader(tmp_path / "with.pdf").attachments
    assert not PdfReader(tmp_path / "without.pdf").attachments


def test_the_choices_are_remembered(qtbot, opened, chooser, tmp_path):
    more = {"journal": [{"text": "The cairn road."}, {"kind": "move", "text": "Face Danger"}]}
    first = opened()
    choose_whose(qtbot, first, "A blank sheet")
    for name in ("Letter", "Chronicle", "Moves, rolls and oracles"):
        click(qtbot, first, name)
    wait_for_jobs(first)
    second = opened(more=more)
    wait_for_jobs(second)
    assert "4 pages of Letter" in shown(second)
    chooser.answers.append(tmp_path / "book.md")
    save(qtbot, second, "Markdown")
    assert "cairn road" in (tmp_path / "book.md").read_text(encoding="utf-8")
    assert "Face Danger" not in (tmp_path / "book.md").read_text(encoding="utf-8")
    click(qtbot, second, "Sheet")
    assert second.preview.printout.title == "Blank sheet"


def test_a_character_with_no_assets_is_told_so(qtbot, opened):
    dialog = opened(assets=[])
    click(qtbot, dialog, "Cards")
    assert "There are no cards to print" in shown(dialog)
    assert not button(dialog, "Print…").isEnabled()
    click(qtbot, dialog, "Sheet")
    assert button(dialog, "Print…").isEnabled()


def test_a_long_preview_shows_progress_and_can_be_stopped_and_started_again(qtbot, opened, monkeypatch):
    def endless(_order, _state, _journal, progress):
        while True:
            progress(1, 2)
            sleep(0.005)

    dialog = opened()
    with monkeypatch.context() as slowed:
        slowed.setattr(dialog_module, "printout_of", endless)
        click(qtbot, dialog, "Chronicle")
    job = dialog.findChild(Job)
    qtbot.waitUntil(job.isVisible)
    click(qtbot, job, "Cancel")
    wait_for_jobs(dialog)
    assert "The preview was stopped" in shown(dialog)
    click(qtbot, dialog, "Show the preview")
    wait_for_jobs(dialog)
    assert "4 pages of A4" in shown(dialog)


def test_a_late_chronicle_does_not_replace_a_newer_choice(qtbot, opened):
    dialog = opened()
    click(qtbot, dialog, "Chronicle")
    click(qtbot, dialog, "Cards")
    wait_for_jobs(dialog)
    assert "1 page of A4" in shown(dialog)


def test_leaving_the_art_out_shows_in_the_preview_and_is_remembered(qtbot, opened, greyfen):
    state, dialog = greyfen().state, opened()
    before = dialog.preview.grab().toImage()
    assert remembered_sheet(state).with_art
    click(qtbot, dialog, "Shield, landscape and emblems")
    assert dialog.preview.grab().toImage() != before
    assert not remembered_sheet(state).with_art
