"""Cut the Linux or Windows bundle down to the Qt plugins the app uses and the libraries that they need."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

# PyInstaller's record of a file: its path in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

# Each is a file or a folder. Linux puts "lib" before a file's name.
QT_PLUGINS = (
    "iconengines/qsvgicon",
    "imageformats/qgif",
    "imageformats/qjpeg",
    "imageformats/qsvg",
    "imageformats/qwebp",
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
    "platforms/qoffscreen",
    "platforms/qwayland",
    "platforms/qwindows",
    "platforms/qxcb",
    "platformthemes/qxdgdesktopportal",
    "printsupport",
    "wayland-decoration-client",
    "wayland-shell-integration/xdg-shell",
)

# Every desktop has these, and a copy of ours would clash with its drivers, daemons and settings.
HOST_LIBRARIES = re.compile(
    r"lib(EGL|GL|OpenGL|X11|X11-xcb|xcb|wayland-\w+|fontconfig|freetype|g(lib|thread|object|io)-2\.0"
    r"|dbus-1|cups|stdc\+\+|gcc_s|z|zstd)\.so|(api-ms-win-.*|icuuc|ucrtbase)\.dll",
    re.IGNORECASE,
)


def linked_libraries(binary: str) -> list[str]:
    """What a binary names itself. On Linux, PyInstaller would add all that the host's libraries need."""
    if sys.platform == "win32":
        return [name for name, _ in get_imports(binary)]
    headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)


def slim(entries: list[Entry], links_of: Callable[[str], Iterable[str]] = linked_libraries) -> list[Entry]:
    libraries = {_name(path): source for path, source, kind in entries if kind == "BINARY"}
    needed: set[str] = set()
    pending = [source for path, source, kind in entries if _is_loaded_by_name(path, kind)]
    while pending:
        for name in map(_name, links_of(pending.pop())):
            if name in libraries and name not in needed and not HOST_LIBRARIES.match(name):
                needed.add(name)
                pending.append(libraries[name])

    def is_kept(path: str, kind: str) -> bool:
        if kind == "DATA":
            return not PurePath(path).match("translations/*.qm")
        return _is_loaded_by_name(path, kind) or _name(path) in needed

    return [(path, source, kind) for path, source, kind in entries if is_kept(path, kind)]


def _is_loaded_by_name(path: str, kind: str) -> bool:
    """Python, its extension modules and Qt's plugins: nothing links to them, yet they are used."""
    if kind == "EXTENSION" or re.match(r"libpython|python\d+\.dll", path):
        return True
    file = PurePath(path)
    folder, plugin = file.parent.name, file.stem.removeprefix("lib")
    return file.match("plugins/*/*") and (folder in QT_PLUGINS or f"{folder}/{plugin}" in QT_PLUGINS)


def _name(path: str) -> str:
    """Windows' binaries name each other in any case."""
    return PurePath(path).name.lower()
