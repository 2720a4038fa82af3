"""The app's own bundle, with one more program in it: the same in every way, but for its last script."""

import runpy
import shutil
from pathlib import Path

from PyInstaller.building.api import EXE

HERE = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
PACKAGING = HERE.parents[1] / "packaging"

app = runpy.run_path(str(PACKAGING / "ironsworn-desktop.spec"), globals() | {"SPECPATH": str(PACKAGING)})
*hooks, _launch = app["analysis"].scripts
scripts = [*hooks, ("empty_window", str(HERE / "empty_window.py"), "PYSOURCE")]
empty = EXE(app["modules"], scripts, exclude_binaries=True, name="empty-window", console=False)
shutil.copy(empty.name, app["folder"].name)
