"""Start-up with Delve and a large homebrew pack, against the same campaign without them."""

from random import Random
from string import ascii_lowercase

from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.edits.packs import add_pack
from ironsworn_desktop.exchange.homebrew.reader import pack_from, read_pack
from ironsworn_desktop.game import Game
from tests.benchmarks.framework import Comparison, benchmark
from tests.benchmarks.outside import APP, compare_starts
from tests.exchange.homebrew.brewing import SAMPLES, bare, collection, table
from tests.stage import sample_campaign

IRONSMITH = SAMPLES / "0.2.0-ironsmith.json"


def stand_in():
    """Ironsmith's shape: 87 assets and 76 tables, in words that compress no better."""
    generator = Random(1)
    vocabulary = ["".join(generator.choices(ascii_lowercase, k=6)) for _ in range(3000)]

    def words(count):
        return " ".join(generator.choices(vocabulary, k=count))

    assets = {
        f"a{n}": {"name": words(2), "abilities": [{"text": words(35)} for _ in range(3)]} for n in range(87)
    }
    tables = {f"t{n}": table(words(2), *(words(3) for _ in range(100))) for n in range(76)}
    data = bare(assets={"all": collection("All", **assets)}, oracles={"all": collection("All", **tables)})
    return pack_from(data, "generated")


@benchmark
def start_up_with_packs(folder):
    (folder / "plain").mkdir()
    plain, laden = sample_campaign(folder / "plain"), sample_campaign(folder)
    with Game(laden) as game:
        game.perform(set_option, "delve", on=True)
        game.perform(add_pack, read_pack(IRONSMITH) if IRONSMITH.exists() else stand_in())
    times = (each.sheet for each in compare_starts((*APP, laden), (*APP, plain), runs=21))
    pack = "Ironsmith" if IRONSMITH.exists() else "a generated pack"
    yield Comparison(f"Start-up with Delve and {pack}", *times, target=1.15)
