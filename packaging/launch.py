"""The standalone app's entry point: PyInstaller starts from a script, not a function."""

import sys

from ironsworn_desktop.cli import main

sys.exit(main())
