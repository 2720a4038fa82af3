"""The Print dialog. Only the system's own choosers are stood in for."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QPushButton

from ironsworn_desktop.ui.printing.dialog import PrintDialog, ask_and_export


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
        each for each in dialog.findChildren(QPushButton) if name in (each.text(), each.accessibleName())
    )
    return found


def click(qtbot, dialog, name):
    qtbot.mouseClick(button(dialog, name), Qt.MouseButton.LeftButton)


def shown(dialog):
    return "\n".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def test_the_chosen_paper_and_character_are_previewed_and_saved(qtbot, opened, chooser, tmp_path):
    dialog = opened(allies=[{"name": "Kira"}])
    before = dialog.preview.grab().toImage()
    click(qtbot, dialog, "Letter")
    menu = button(dialog, "Character").menu()
    QTimer.singleShot(
        0,
        lambda: qtbot.mouseClick(
            menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(menu.actions()[1]).center()
        ),
    )
    click(qtbot, dialog, "Character")
    qtbot.waitUntil(lambda: dialog.preview.printout.title == "Kira")
    assert dialog.preview.grab().toImage() != before
    chooser.answers.append(tmp_path / "Kira.pdf")
    click(qtbot, dialog, "Save as PDF…")
    (page,) = PdfReader(tmp_path / "Kira.pdf").pages
    assert page.mediabox.width == 612
    assert "Kira" in page.extract_text()
    assert "1 page of Letter" in shown(dialog)
    assert "Saved Kira.pdf" in shown(dialog)


def test_a_lone_character_is_not_asked_for(opened):
    assert not button(opened(), "Character").isVisible()


def test_a_failed_save_is_explained_in_the_dialog(qtbot, opened, chooser, tmp_path):
    dialog = opened()
    chooser.answers.append(tmp_path / "gone" / "sheet.png")
    click(qtbot, dialog, "Save as PNG…")
    assert "sheet.png: its folder does not exist." in shown(dialog)


def test_the_keyboard_turns_pages_zooms_and_closes(qtbot, opened):
    dialog = opened(notes="Snow.\n" * 60)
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
    assert "Ysolde" in PdfReader(tmp_path / "tray.pdf").pages[0].extract_text()
    assert not dialog.isVisible()


def test_export_suggests_a_safe_name_and_can_be_cancelled(greyfen, chooser, home):
    (home / "Documents").mkdir()
    assert ask_and_export(greyfen(name="../Kira: the/bold"), None, ".pdf") is None
    assert chooser.offered == [str(home / "Documents" / "Kira the bold.pdf")]


def test_a_missing_suffix_is_added_but_replaces_no_file_unasked(greyfen, chooser, tmp_path):
    (tmp_path / "old.pdf").write_text("old")
    chooser.answers += [tmp_path / "old", tmp_path / "v1.2"]
    assert ask_and_export(greyfen(), None, ".pdf") == tmp_path / "v1.2.pdf"
    assert (tmp_path / "v1.2.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "old.pdf").read_text() == "old"
