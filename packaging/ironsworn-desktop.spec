"""The standalone app: a PyInstaller folder, which starts almost three times as fast as a single file."""

import runpy
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules

NAME = "ironsworn-desktop"
HERE = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
ROOT = HERE.parent
IS_LINUX = sys.platform == "linux"

# The libraries' optional imports would pull these in from the development environment.
DEVELOPMENT_TOOLS = ["_pytest", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools"]
UNUSED = ["PySide6.QtDBus", "PySide6.QtNetwork", "_ssl", "readline", "ssl", "tkinter"]

analysis = Analysis(
    [HERE / "launch.py"],
    pathex=[str(ROOT)],
    datas=[(ROOT / "resources", "ironsworn_desktop/resources")],
    # Analysis reads import statements, so it would miss a module that is imported by name.
    hiddenimports=collect_submodules("ironsworn_desktop", on_error="raise"),
    excludes=DEVELOPMENT_TOOLS + UNUSED,
)

files = analysis.binaries + analysis.datas
if IS_LINUX:
    files = runpy.run_path(str(HERE / "slim.py"))["slim"](files)
files += runpy.run_path(str(HERE / "licences.py"))["licences"](files + analysis.pure)

executable = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, console=False)
folder = COLLECT(executable, files, name=NAME, strip=IS_LINUX).name

# PyInstaller puts all data under _internal/, where nobody would look for these.
for notice in (ROOT / "LICENSE", HERE / "NOTICE.txt"):
    shutil.copy(notice, folder)
