"""Long work on a thread of its own, with a progress bar and a way to cancel it."""

import gc
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from time import monotonic
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QLayout, QProgressBar, QWidget

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.qt.jobs import Progress, SharedProgress
from ironsworn_desktop.ui.widgets.basic import Button, label, row
from ironsworn_desktop.ui.widgets.dialog_frame import framed, head

T = TypeVar("T")

_DELAY = 0.3  # seconds before the dialog shows: most work is over by then
_POLL_MS = 20
_USUAL_THRESHOLD, _NEVER = gc.get_threshold()[2], 2**30


def _without_full_collections(work: Callable[[Progress], T], progress: Progress) -> T:
    """Each would stop the window while it walked all that the work had made so far."""
    young = gc.get_threshold()[:2]
    gc.set_threshold(*young, _NEVER)
    try:
        return work(progress)
    finally:
        gc.set_threshold(*young, _USUAL_THRESHOLD)


class Job(QDialog, Generic[T]):
    """Starts `work` at once, which must touch no widget, and no open campaign that it was not lent.

    `done` or `failed` is then called on the window's thread, or neither if cancelling stopped the work.
    """

    ended = Signal()  # last of all, however it went

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[PlainError], object],
    ) -> None:
        super().__init__(parent)
        self._done, self._failed = done, failed
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(title)
        self.setLayout(framed(head("play/clock", title), self._bar, footer=self._footer()))
        self.ensurePolished()
        self.setFixedSize(420, self.heightForWidth(420))

        self._progress = progress = SharedProgress()
        self.destroyed.connect(lambda: progress.cancelled.set())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.reject)  # Python waits for the thread before it exits.
        self._started = monotonic()
        thread = ThreadPoolExecutor(1)
        self.outcome = thread.submit(_without_full_collections, work, progress.report)
        thread.shutdown(wait=False)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def reject(self) -> None:
        """The dialog stays until the work has stopped and cleared up after itself."""
        self._progress.cancelled.set()
        self._cancel.set_text(tr("Cancelling…"))
        self._cancel.setEnabled(False)

    def _footer(self) -> QLayout:
        self._cancel = Button(tr("Cancel"), self.reject)
        return row("stretch", self._cancel)

    def _poll(self) -> None:
        if self.outcome.done():
            try:
                self._finish()
                self.ended.emit()
            finally:
                self.deleteLater()  # Not sooner: `done` may run an event loop of its own.
            return
        done, total = self._progress.reached
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        if not self.isVisible() and monotonic() - self._started > _DELAY:
            self.show()

    def _finish(self) -> None:
        self._timer.stop()
        self.hide()
        try:
            result = self.outcome.result()
        except CancelledError:
            return
        except PlainError as error:
            self._failed(error)
        else:
            self._done(result)


class _FirmJob(Job[T]):
    """A job that takes a step in the campaign, and so cannot be cancelled."""

    def __init__(self, parent: QWidget, title: str, work: Callable[[], T]) -> None:
        super().__init__(parent, title, lambda _: work(), lambda _: None, lambda _: None)

    def reject(self) -> None:
        pass

    def _footer(self) -> QLayout:
        return row(label(tr("This takes a few seconds, and can be undone."), Type.SMALL, "muted"))


def see_through(parent: QWidget, title: str, work: Callable[[], T]) -> T:
    """Run work that must not stop half-way. The window takes no input until it has ended."""
    job = _FirmJob(parent, title, work)
    job.exec()
    return job.outcome.result()  # This waits if the app is quitting, which ends `exec` early.


def wait_for(parent: QWidget, title: str, work: Callable[[Progress], object]) -> bool:
    """Run a job to its end, and say whether it was done or cancelled. Its failure is raised."""
    results: list[object] = []
    errors: list[PlainError] = []
    Job(parent, title, work, results.append, errors.append).exec()
    if errors:
        raise errors[0]
    return bool(results)
