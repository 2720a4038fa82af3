"""Large homebrew packs: start-up with one, and the window's longest pause while one is added or changed."""

from functools import partial
from random import Random
from statistics import median
from string import ascii_lowercase

from PySide6.QtTest import QTest

from ironsworn_desktop.engine.edits.characters import set_option
from ironsworn_desktop.engine.edits.packs import add_pack, remove_pack, set_replacing
from ironsworn_desktop.engine.oracles.actions import roll_table
from ironsworn_desktop.exchange.homebrew.reader import pack_from, read_pack
from ironsworn_desktop.game import Game
from ironsworn_desktop.ui.packs.adding import add_packs
from tests.benchmarks.framework import SEEN_PAUSE, Comparison, benchmark
from tests.benchmarks.outside import APP, compare_starts
from tests.benchmarks.pauses import longest_pause
from tests.exchange.homebrew.brewing import SAMPLES, bare, collection, replacing_secure, table, written
from tests.stage import sample_campaign, window_on

IRONSMITH = SAMPLES / "0.2.0-ironsmith.json"


def generated(tables, words_in_a_row):
    """A pack with 87 assets and tables of 100 rows, in words that compress no better than real ones."""
    generator = Random(1)
    vocabulary = ["".join(generator.choices(ascii_lowercase, k=6)) for _ in range(3000)]

    def words(count):
        return " ".join(generator.choices(vocabulary, k=count))

    assets = {
        f"a{n}": {"name": words(2), "abilities": [{"text": words(35)} for _ in range(3)]} for n in range(87)
    }
    oracles = {f"t{n}": table(words(2), *(words(words_in_a_row) for _ in range(100))) for n in range(tables)}
    return bare(assets={"all": collection("All", **assets)}, oracles={"all": collection("All", **oracles)})


def stand_in():
    """A pack of Ironsmith's size."""
    return pack_from(generated(76, 3), "generated")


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


def pause_in(call):
    return longest_pause(lambda done: done(call()))


@benchmark
def large_pack(folder):
    path = written(folder, generated(2480, 20) | {"moves": replacing_secure()["moves"]})
    with window_on(campaign := sample_campaign(folder)) as window:

        def roll(table_id):
            assert window.controller.perform(roll_table, table_id)

        def switch_delve(on):
            change(set_option, key="delve", on=on)

        def change(action, **options):
            assert window.controller.change_rules(partial(action, **options))

        roll("oracle_rollable:classic/action_and_theme/action")
        QTest.qWait(1500)  # The dictionary loads at the first pause.
        rebuild = median(pause_in(partial(switch_delve, on)) for on in (True, False, True, False))
        # A small version comes first, so that the large one replaces a move without asking.
        window.controller.perform(add_pack, pack_from(replacing_secure(), "small").replace(replaces=True))
        adding = longest_pause(lambda done: add_packs(window, window.current, [path], done, window))
        yield Comparison("Adding a 46 MB pack: the longest pause", adding, rebuild, 2)
        rolling = pause_in(partial(roll, "oracle_rollable:fenlore/all/t5"))
        yield Comparison("The first roll on it", rolling, SEEN_PAUSE, 1)
        for title, call in (
            (
                "Switching its replacements off",
                partial(change, set_replacing, pack_id="fenlore", replaces=False),
            ),
            ("Removing it", partial(change, remove_pack, pack_id="fenlore")),
            ("Undoing that", lambda: window.controller.undo()),
        ):
            yield Comparison(title, pause_in(call), rebuild, 2)
        assert window.current.close()
        window.show_welcome()
        QTest.qWait(3000)  # Closing makes a backup.
        yield Comparison("Opening its campaign", pause_in(partial(window.current.open, campaign)), rebuild, 2)
