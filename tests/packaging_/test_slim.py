"""What the Linux and Windows bundles keep and drop."""

import runpy
from pathlib import Path

import pytest

# packaging/ cannot be imported: its name belongs to the `packaging` library.
slim = runpy.run_path(str(Path(__file__).parents[2] / "packaging/slim.py"))["slim"]

# Path in the bundle, kind, the libraries it links to, and whether it stays.
BUNDLE = [
    ("libpython3.11.so.1.0", "BINARY", [], True),
    ("PySide6/QtGui.abi3.so", "EXTENSION", ["libQt6Gui.so.6"], True),
    ("PySide6/Qt/lib/libQt6Gui.so.6", "BINARY", ["libfontconfig.so.1", "libc.so.6"], True),
    ("libQt6Gui.so.6", "SYMLINK", [], True),
    ("libfontconfig.so.1", "BINARY", ["libexpat.so.1"], False),
    ("libexpat.so.1", "BINARY", [], False),
    ("PySide6/Qt/plugins/platforms/libqxcb.so", "BINARY", ["libxcb.so.1", "libxcb-cursor.so.0"], True),
    ("libxcb.so.1", "BINARY", [], False),
    ("libxcb-cursor.so.0", "BINARY", ["libxcb-image.so.0"], True),
    ("libxcb-image.so.0", "BINARY", [], True),
    ("PySide6/Qt/plugins/platforms/libqvnc.so", "BINARY", ["libQt6Network.so.6"], False),
    ("PySide6/Qt/lib/libQt6Network.so.6", "BINARY", [], False),
    ("libQt6Network.so.6", "SYMLINK", [], False),
    ("PySide6/Qt/translations/qtbase_de.qm", "DATA", [], False),
    ("ironsworn_desktop/resources/icon.svg", "DATA", [], True),
    ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", "BINARY", [], True),
    ("python311.dll", "BINARY", ["vcruntime140.dll", "api-ms-win-crt-heap-l1-1-0.dll"], True),
    ("VCRUNTIME140.dll", "BINARY", [], True),
    ("api-ms-win-crt-heap-l1-1-0.dll", "BINARY", [], False),
    ("PySide6/plugins/platforms/qwindows.dll", "BINARY", ["Qt6Core.dll"], True),
    ("PySide6/plugins/platforms/qdirect2d.dll", "BINARY", ["Qt6Core.dll"], False),
    ("PySide6/Qt6Core.dll", "BINARY", ["icuuc.dll"], True),
    ("icuuc.dll", "BINARY", [], False),
    ("PySide6/opengl32sw.dll", "BINARY", [], False),
    ("PySide6/translations/qtbase_de.qm", "DATA", [], False),
]


@pytest.mark.parametrize(("path", "stays"), [(path, stays) for path, _, _, stays in BUNDLE])
def test_the_bundle_keeps_only_what_the_app_loads_and_the_desktop_lacks(path, stays):
    entries = [(name, f"/source/{name}", kind) for name, kind, _, _ in BUNDLE]
    links = {f"/source/{name}": libraries for name, _, libraries, _ in BUNDLE}
    kept = [name for name, _, _ in slim(entries, links.__getitem__)]
    assert (path in kept) == stays
