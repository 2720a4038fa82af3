"""Pack the Linux bundle in dist/ as a .tar.gz and a .deb, and refuse one that has grown too large."""

import hashlib
import platform
import runpy
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from string import Template

from ironsworn_desktop import __version__

NAME = "ironsworn-desktop"
HERE = Path(__file__).parent
LINUX = HERE / "linux"
MOST_MB_UNPACKED = 125
MOST_MB_AS_DEB = 45


def main() -> None:
    bundle = HERE.parent / "dist" / NAME
    check_size(bundle, MOST_MB_UNPACKED)
    with tempfile.TemporaryDirectory() as scratch:
        deb = build_deb(bundle, Path(scratch))
        check_size(deb, MOST_MB_AS_DEB)
        shutil.move(deb, bundle.with_name(deb.name))
    build_archive(bundle)


def check_size(path: Path, most_mb: int) -> None:
    megabytes = _size(path) / 1e6
    line = f"{path.name}: {megabytes:.1f} MB, of at most {most_mb}"
    if megabytes > most_mb:
        raise SystemExit(f"{line}. It is too large.")
    print(line)


def build_archive(bundle: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    path = bundle.with_name(f"{NAME}-{__version__}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, NAME, filter=anonymous)


def build_deb(bundle: Path, scratch: Path) -> Path:
    root = scratch / "debian" / NAME  # where dpkg-shlibdeps takes libraries for the package's own
    shutil.copytree(bundle, root / "usr/lib" / NAME, symlinks=True)
    command = _place(root / "usr/bin" / NAME)
    command.symlink_to(f"../lib/{NAME}/{NAME}")
    _add_to_desktop(root / "usr/share")
    _add_control(root)
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == command.resolve() else 0o644)
    _run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, scratch)
    return next(scratch.glob("*.deb"))


def _add_to_desktop(share: Path) -> None:
    for folder, name in (
        ("applications", f"{NAME}.desktop"),
        ("metainfo", f"{NAME}.metainfo.xml"),
        ("mime/packages", f"{NAME}.xml"),
    ):
        shutil.copy(LINUX / name, _place(share / folder / name))
    icons = runpy.run_path(str(HERE / "icons.py"))
    shutil.copy(icons["SVG"], _place(share / f"icons/hicolor/scalable/apps/{NAME}.svg"))
    for size in icons["SIZES"]:
        _place(share / f"icons/hicolor/{size}x{size}/apps/{NAME}.png").write_bytes(icons["png"](size))
    notices = (LINUX / "copyright", HERE / "NOTICE.txt", HERE.parent / "LICENSE")
    _place(share / "doc" / NAME / "copyright").write_bytes(b"\n".join(map(Path.read_bytes, notices)))


def _add_control(root: Path) -> None:
    sums = "".join(
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in _files(root)
    )
    _place(root / "DEBIAN/md5sums").write_text(sums, encoding="utf-8")
    control = Template((LINUX / "control").read_text(encoding="utf-8")).substitute(
        version=__version__,
        architecture=_run("dpkg", "--print-architecture"),
        kilobytes=_size(root) // 1024,
        libraries=_needed_packages(root),
    )
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")


def _needed_packages(root: Path) -> str:
    """The packages, with versions, of every library that the bundle links to and does not hold."""
    app = root / "usr/lib" / NAME
    binaries = [app / NAME, *(file for file in _files(app) if ".so" in file.suffixes)]
    (root.parent / "control").touch()  # It insists on one.
    held = (file.name.partition(".so.") for file in binaries)
    needing_nothing = "".join(f"{name} {version}\n" for name, _, version in held if version)
    (root.parent / "shlibs.local").write_text(needing_nothing, encoding="utf-8")
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-l{app / '_internal'}")
    return _run("dpkg-shlibdeps", *options, *binaries, folder=root.parents[1]).partition("=")[2]


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _files(path: Path) -> list[Path]:
    return sorted(each for each in (path, *path.rglob("*")) if each.is_file() and not each.is_symlink())


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in _files(path))


def _run(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=folder, encoding="utf-8").strip()


if __name__ == "__main__":
    main()
