"""Audit the Windows bundle, and pack it in dist/ as an installer and a zip. It runs on Linux and Windows."""

import re
import runpy
import shutil
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from ironsworn_desktop import __version__

HERE = Path(__file__).parent
DIST = HERE.parents[1] / "dist"
MOST_MB_AS_INSTALLER = 35

# packaging/ cannot be imported: its name belongs to the `packaging` library.
check_size = runpy.run_path(str(HERE.parent / "dist.py"))["check_size"]
write_icon = runpy.run_path(str(HERE.parent / "icons.py"))["write_icon"]
faults = runpy.run_path(str(HERE / "audit.py"))["faults"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="the folder that PyInstaller made")
    parser.add_argument("makensis", nargs="*", default=["makensis"], help="the command of NSIS's compiler")
    args = parser.parse_args()
    bundle = args.bundle.resolve()
    if found := faults(bundle):
        raise SystemExit("\n".join(found))
    DIST.mkdir(exist_ok=True)
    stem = f"{bundle.name}-{__version__}"
    with TemporaryDirectory(dir=bundle.parent) as scratch:
        installer = Path(scratch, f"{stem}-setup.exe")
        build_installer(bundle, installer, args.makensis)
        check_size(installer, MOST_MB_AS_INSTALLER)
        shutil.move(installer, DIST / installer.name)
    shutil.make_archive(str(DIST / f"{stem}-windows-x64"), "zip", bundle.parent, bundle.name)


def build_installer(bundle: Path, out: Path, makensis: list[str]) -> None:
    icon = write_icon(out.with_suffix(".ico"))
    numbers = ".".join(re.findall(r"\d+", __version__)[:3])
    symbols = {"VERSION": __version__, "NUMBERS": numbers, "FILES": bundle / "*", "ICON": icon, "OUT": out}
    defines = [f"-D{name}={value}" for name, value in symbols.items()]
    subprocess.run([*makensis, "-V2", "-WX", *defines, HERE / "installer.nsi"], check=True)


if __name__ == "__main__":
    main()
