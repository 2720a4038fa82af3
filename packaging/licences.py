"""Gather the licences of the software in the bundle. The fonts' licences travel beside the fonts."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

# PyInstaller's record of a file: its path in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE")


def licences(contents: list[Entry], fetched: Path, scratch: Path) -> list[Entry]:
    """Data files for the modules and binaries in `contents`, under licences/OWNER/."""
    found = {("Python", _python_licence()), *_of_packages(path for path, _, _ in contents)}
    # The LGPL is a rider to the GPL, so both are needed.
    found |= {("Qt", _as_text(fetched / f"{name}.json", scratch / name)) for name in ("LGPL-3", "GPL-3")}
    libraries = [source for _, source, kind in contents if kind == "BINARY"]
    found |= set(_of_conda_libraries(libraries))
    found.add(("Hunspell", _as_text(fetched / "MPL-1.1.json", scratch / "MPL-1.1")))
    if shutil.which("dpkg-query"):
        found |= set(_of_system_libraries(libraries))
    return sorted((f"licences/{owner}/{path.name}", str(path), "DATA") for owner, path in found)


def _as_text(record: Path, out: Path) -> Path:
    out.write_text(json.loads(record.read_bytes())["licenseText"], encoding="utf-8")
    return out


def _python_licence() -> Path:
    """On Windows it lies beside the program, where conda calls it LICENSE_PYTHON.txt."""
    in_library = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return in_library if in_library.exists() else next(Path(sys.base_prefix).glob("LICENSE*.txt"))


def _of_packages(paths: Iterable[str]) -> Iterator[tuple[str, Path]]:
    owners = packages_distributions()
    modules = {re.split(r"[./\\]", path)[0] for path in paths} - {"ironsworn_desktop"}
    # PyInstaller's own part is the executable.
    for name in {"pyinstaller"}.union(*(owners.get(module, ()) for module in modules)):
        for file in distribution(name).files or ():
            if file.parts[0].endswith(".dist-info") and LICENCE_FILE.match(file.name):
                yield name, Path(file.locate())


def _of_conda_libraries(sources: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """conda leaves a package's licences in its cache, and records where."""
    root, bundled = Path(sys.base_prefix), set(map(Path, sources))
    for record in root.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and any(root / file in bundled for file in package["files"]):
            for file in Path(package["extracted_package_dir"]).glob("info/licenses/*"):
                if file.is_file() and file.suffix.lower() not in (".docx", ".rtf"):
                    yield package["name"], file.absolute()


def _of_system_libraries(sources: Iterable[str]) -> Iterator[tuple[str, Path]]:
    # By name, because dpkg may know a file in /usr/lib as one in /lib.
    patterns = [f"*/{Path(source).name}" for source in sources if source.startswith(("/lib", "/usr/lib"))]
    if patterns:
        command = ["dpkg-query", "--search", *patterns]
        listing = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        for package in re.findall(r"^([^:,\s]+)[:,]", listing, re.MULTILINE):
            yield package, Path("/usr/share/doc", package, "copyright")
