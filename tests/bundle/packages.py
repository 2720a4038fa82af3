"""What `make dist` builds."""

import platform
from pathlib import Path

from ironsworn_desktop import __version__

_DIST = Path(__file__).parents[2] / "dist"
_ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine())  # as Debian names it

BUNDLE = _DIST / "ironsworn-desktop"
EXECUTABLE = BUNDLE / "ironsworn-desktop"
ARCHIVE = _DIST / f"ironsworn-desktop-{__version__}-linux-{platform.machine()}.tar.gz"
DEB = _DIST / f"ironsworn-desktop_{__version__}_{_ARCHITECTURE}.deb"
