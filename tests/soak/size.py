"""`make test` runs these tests for a few seconds. `make soak` sets SOAK, for the whole run."""

import os

IS_WHOLE = bool(os.environ.get("SOAK"))
SEED = int(os.environ.get("SEED", "1"))
