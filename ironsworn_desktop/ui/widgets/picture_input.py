"""The ways in which a picture comes in: a file dialog, a drop and the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from ironsworn_desktop.campaign.picture import PICTURE_SIDE, NewPicture
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.picture_intake import SUFFIXES, read_picture, take_image
from ironsworn_desktop.ui.qt.file_dialogs import Place, usual_folder
from ironsworn_desktop.ui.qt.file_drops import files_in
from ironsworn_desktop.ui.widgets.basic import add_item


def choose_picture_file(parent: QWidget, title: str) -> Path | None:
    patterns = " ".join(f"*.{suffix}" for suffix in SUFFIXES)
    kinds = tr("Pictures ({patterns});;All files (*)", patterns=patterns)
    folder = str(usual_folder(Place.PicturesLocation))
    name, _ = QFileDialog.getOpenFileName(parent.window(), title, folder, kinds)
    return Path(name) if name else None


def holds_picture(mime: QMimeData | None) -> bool:
    """A file counts by its suffix, so that a campaign or a pack goes on to the window."""
    return mime is not None and bool(_picture_files(mime) or (mime.hasImage() and not files_in(mime)))


def picture_from(mime: QMimeData, longest_side: int = PICTURE_SIDE) -> NewPicture:
    """A file comes before pixels, which beside it may be only its icon. An address is never fetched."""
    if paths := _picture_files(mime) or files_in(mime):
        return read_picture(paths[0], longest_side)
    if not mime.hasImage():
        raise PlainError(tr("There is no picture on the clipboard."))
    return take_image(QImage(mime.imageData()), Path(tr("Clipboard")), longest_side)


def accept_picture(event: QDropEvent) -> bool:
    """Accept a picture as a copy: after a move, a file manager would delete the original."""
    if is_picture := holds_picture(event.mimeData()):
        event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(is_picture)
    return is_picture


def _picture_files(mime: QMimeData) -> list[Path]:
    return [path for path in files_in(mime) if path.suffix.lower().removeprefix(".") in SUFFIXES]


class PictureInput:
    """Gives `taken` each picture that the player brings to `widget`, and `failed` each refusal."""

    def __init__(
        self,
        widget: QWidget,
        taken: Callable[[NewPicture], object],
        failed: Callable[[PlainError], object],
        longest_side: int = PICTURE_SIDE,
    ) -> None:
        self._widget, self._taken, self._failed, self._side = widget, taken, failed, longest_side

    def choose(self) -> None:
        if path := choose_picture_file(self._widget, tr("Choose a picture")):
            self._take(partial(read_picture, path))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData() or QMimeData())

    def receive(self, mime: QMimeData) -> None:
        self._take(partial(picture_from, mime))

    def accept(self, event: QDropEvent) -> None:
        accept_picture(event)

    def drop(self, event: QDropEvent) -> None:
        if accept_picture(event):
            self.receive(event.mimeData())

    def takes_key(self, event: QKeyEvent) -> bool:
        if is_paste := event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        return is_paste

    def fill_menu(self, menu: QMenu, *, has_picture: bool) -> None:
        add_item(menu, tr("Choose another picture…") if has_picture else tr("Add a picture…"), self.choose)
        paste = add_item(menu, tr("Paste a picture"), self.paste)
        paste.setEnabled(holds_picture(QGuiApplication.clipboard().mimeData()))

    def _take(self, read: Callable[[int], NewPicture]) -> None:
        try:
            picture = read(self._side)
        except PlainError as error:
            self._failed(error)
        else:
            self._taken(picture)
