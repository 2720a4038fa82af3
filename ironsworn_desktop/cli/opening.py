"""With no command: open the window."""

import gc
import os
import sys
from argparse import Namespace

from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.qt import plain_imports


def open_window(call: Namespace) -> int:
    if not _has_display():
        raise PlainError(tr("there is no display to open a window on. Export, import and check need none."))
    # Starting makes objects that last, so collecting meanwhile only costs time. `run` turns it back on.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # It would read every package's metadata.
    plain_imports.restore()
    from ironsworn_desktop.ui.shell.app import run

    return run(call.campaign)


def _has_display() -> bool:
    """Without one, Qt aborts the process. Its other platforms, such as offscreen, bring their own."""
    platform = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or not platform.startswith(("xcb", "wayland")):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET")))
