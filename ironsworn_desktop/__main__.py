"""`python -m ironsworn_desktop`."""

import sys

from ironsworn_desktop.cli import main

sys.exit(main())
