"""Cut the Linux bundle down to the Qt plugins the app uses and the libraries that they need."""

import re
import subprocess
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import PurePosixPath

# PyInstaller's record of a file: its path in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

QT_PLUGINS = (
    "iconengines/libqsvgicon.so",
    "imageformats/libqgif.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "imageformats/libqwebp.so",
    "platforminputcontexts/libcompose*",
    "platforminputcontexts/libibus*",
    "platforms/libqoffscreen.so",
    "platforms/libqwayland.so",
    "platforms/libqxcb.so",
    "platformthemes/libqxdgdesktopportal.so",
    "printsupport/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/libxdg-shell.so",
)

# Every desktop has these, and a copy of ours would clash with its drivers, daemons and settings.
HOST_LIBRARIES = re.compile(
    r"lib(EGL|GL|OpenGL|X11|X11-xcb|xcb|wayland-\w+|fontconfig|freetype|g(lib|thread|object|io)-2\.0"
    r"|dbus-1|cups|stdc\+\+|gcc_s|z|zstd)\.so"
)


def linked_libraries(binary: str) -> list[str]:
    """What a binary names itself. `ldd` would add everything that the host's libraries need."""
    headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True, check=True).stdout
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)


def slim(entries: list[Entry], links_of: Callable[[str], Iterable[str]] = linked_libraries) -> list[Entry]:
    libraries = {_name(path): source for path, source, kind in entries if kind == "BINARY"}
    needed: set[str] = set()
    pending = [source for path, source, kind in entries if _is_loaded_by_name(path, kind)]
    while pending:
        for name in links_of(pending.pop()):
            if name in libraries and name not in needed and not HOST_LIBRARIES.match(name):
                needed.add(name)
                pending.append(libraries[name])

    def is_kept(path: str, kind: str) -> bool:
        if kind == "DATA":
            return "Qt/translations/" not in path
        return _is_loaded_by_name(path, kind) or _name(path) in needed

    return [(path, source, kind) for path, source, kind in entries if is_kept(path, kind)]


def _is_loaded_by_name(path: str, kind: str) -> bool:
    """Python, its extension modules and Qt's plugins: nothing links to them, yet they are used."""
    if kind == "EXTENSION" or path.startswith("libpython"):
        return True
    return any(fnmatch(path, f"*/Qt/plugins/{plugin}") for plugin in QT_PLUGINS)


def _name(path: str) -> str:
    return PurePosixPath(path).name
