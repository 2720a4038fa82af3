"""An Iron Vault import grows in step with its journal."""

from functools import partial

from ironsworn_desktop.exchange.importing.readers import import_campaign
from tests.benchmarks.framework import benchmark, compare_times
from tests.exchange.iron_vault.vaults import SAGA, write

ENTRIES_IN_A_SCENE = 4


@benchmark
def iron_vault(folder):
    def importing(entries):
        journal = SAGA["Play/One.md"] * (entries // ENTRIES_IN_A_SCENE)
        return partial(import_campaign, [write(folder / str(entries), SAGA | {"Play/One.md": journal})])

    title = "Iron Vault import, 10,000 entries to 1,000"
    yield compare_times(title, importing(10_000), importing(1_000), target=12, runs=5)
