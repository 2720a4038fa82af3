"""The standalone app: a PyInstaller folder, which starts almost three times as fast as a single file."""

import os
import runpy
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules

from ironsworn_desktop import __version__

NAME = "ironsworn-desktop"
HERE = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
SCRATCH = Path(workpath)  # noqa: F821 (and this)
ROOT = HERE.parent
RESOURCES = ROOT / "resources"
NOTICES = (ROOT / "LICENSE", HERE / "NOTICE.txt")
IS_LINUX = sys.platform == "linux"

# The libraries' optional imports would pull these in from the development environment.
DEVELOPMENT_TOOLS = ["_pytest", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools"]
# Without _hashlib, and so without OpenSSL, hashlib uses Python's own digests.
UNUSED = ["PySide6.QtDBus", "PySide6.QtNetwork", "_hashlib", "_ssl", "readline", "ssl", "tkinter"]
# Only concurrent.futures names it, and PyInstaller's hook for it would import it at every start.
UNUSED += ["multiprocessing"]
# pydantic's first version, and the stand-in for a module that is there in C.
UNUSED += ["pydantic.v1", "_pydecimal"]


def load(module):
    """packaging/ cannot be imported: its name belongs to the `packaging` library."""
    return runpy.run_path(str(HERE / f"{module}.py"))


def icon(suffix):
    return str(load("icons")["write_icon"](SCRATCH / f"{NAME}{suffix}"))


analysis = Analysis(
    [HERE / "launch.py"],
    pathex=[str(ROOT)],
    datas=[(RESOURCES, "ironsworn_desktop/resources")],
    # Analysis reads import statements, so it would miss a module that is imported by name.
    hiddenimports=collect_submodules("ironsworn_desktop", on_error="raise"),
    excludes=DEVELOPMENT_TOOLS + UNUSED,
)

files = analysis.binaries + analysis.datas
if sys.platform != "darwin":
    files = load("slim")["slim"](files)
files += load("licences")["licences"](files + analysis.pure, RESOURCES / "licences", SCRATCH)
modules = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "win32":
    # A windowed program cannot write to the terminal that started it, so the commands get their own.
    version_resource = load("windows/version_resource")["version_resource"]
    executables = [
        executable(name, console=console, icon=icon(".ico"), version=version_resource(name))
        for name, console in ((NAME, False), (f"{NAME}-cli", True))
    ]
else:
    # With an identity, PyInstaller signs each binary for the hardened runtime, as notarising requires.
    identity = os.environ.get("MACOS_SIGNING_IDENTITY")
    executables = [executable(NAME, console=False, codesign_identity=identity)]
folder = COLLECT(*executables, files, name=NAME, strip=IS_LINUX)

# PyInstaller puts all data under _internal/, where nobody would look for these.
for notice in NOTICES:
    shutil.copy(notice, folder.name)

if sys.platform == "darwin":
    import plistlib

    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        [(notice.name, str(notice), "DATA") for notice in NOTICES],
        name="Ironsworn Desktop.app",
        icon=icon(".icns"),
        bundle_identifier=NAME,
        version=__version__,
        info_plist=plistlib.loads((HERE / "Info.plist").read_bytes()) | {"CFBundleVersion": __version__},
    )
