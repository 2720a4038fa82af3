"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel or a bundle holds them inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
