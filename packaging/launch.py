"""The standalone app's entry point: PyInstaller starts from a script, not a function."""

import os
import sys

from ironsworn_desktop.cli import main

if sys.platform == "linux":
    # The loader has read this already. A file manager that we open must not load our libraries too.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if players_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = players_own

sys.exit(main())
