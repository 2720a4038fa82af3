"""Takes the manual's pictures of the sample campaigns from the real window: `make screenshots`.

None may show the rules text. So the move's text is hidden, and where cards show, they are the player's own.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from ironsworn_desktop.campaign.asset import OwnAbility, OwnCard, OwnMeter
from ironsworn_desktop.engine.assets.held import fresh, own_card
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.storage import campaign_file
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.taught import Taught
from tests.sample.saga import SAMPLE
from tests.stage import application, window_on

IMAGES = Path(__file__).parents[1] / "docs" / "images"

CARDS = (
    OwnCard(
        name="Burr",
        category="Companion",
        meters={"health": OwnMeter(label="Health", maximum=4)},
        abilities=(
            OwnAbility(name="Good nose", text="Once he has the scent, add +1 to follow it."),
            OwnAbility(name="Warm", text="On a cold night, he is worth +1 spirit."),
            OwnAbility(name="Stubborn", text="He does not leave you, whatever you tell him."),
        ),
    ),
    OwnCard(
        name="Bell-bearer",
        category="Path",
        abilities=(
            OwnAbility(text="No door in the hills is shut to the bell. Add +1 to ask for shelter."),
            OwnAbility(text="Ring it, and all who owe Greyfen a debt will hear."),
            OwnAbility(text="The dead keep their distance from it."),
        ),
    ),
    OwnCard(
        name="Yew bow",
        category="Combat Talent",
        abilities=(
            OwnAbility(text="With a steady place to stand, add +1.", moves=(ids.FACE_DANGER,), add=1),
            OwnAbility(text="A grey-fletched arrow does +1 harm."),
            OwnAbility(text="You always have one arrow left."),
        ),
    ),
)


def take(window, name, width, height, colours):
    style.apply_theme(application(), colours)
    window.resize(width, height)
    QCursor.setPos(window.screen().geometry().bottomRight())
    QTest.qWait(2000)
    assert window.grab().save(str(IMAGES / f"{name}.png"))


def hold_our_own_cards(scene):
    cards = (fresh(own_card(f"asset:own/{place}", card), card) for place, card in enumerate(CARDS))
    scene.put(scene.character.replace(assets=[card.replace(abilities=(True, True, False)) for card in cards]))
    return "Change the cards"


def face_danger(controller):
    controller.game.dice = QueuedDice([77, 3, 2, 6])
    controller.perform(oracles.ask, "likely", "Will the ropes hold?")
    controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")


def print_the_sheet(campaign, folder):
    pdf = folder / "sheet.pdf"
    subprocess.run(
        [sys.executable, "-m", "ironsworn_desktop", "export", campaign, pdf, "--paper", "a4"], check=True
    )
    subprocess.run(["pdftoppm", "-png", "-r", "70", "-singlefile", pdf, IMAGES / "paper"], check=True)


def show_another_game(folder, key, tab, colours):
    campaign = folder / f"{key}.ironsworn"
    campaign_file.create(campaign, read_json(game_extension(key).sample))
    with window_on(campaign) as window:
        window.campaign_view.play.open(tab)
        take(window, key.replace("_", "-"), 1280, 800, colours)


def main():
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        campaign = Path(home) / "Greyfen.ironsworn"
        campaign_file.create(campaign, read_json(SAMPLE))
        with window_on(campaign) as window:
            controller = window.controller
            for hint in controller.game.ruleset.hints():
                Taught().see_hint(hint.key)
            controller.preferences.set(Switch.HIDE_MOVE_TEXT, True)
            window.campaign_view.play.open("map")
            take(window, "map", 1280, 800, theme.LIGHT)
            window.campaign_view.play.open("journal")
            face_danger(controller)
            take(window, "fight", 1280, 800, theme.DARK)
            controller.undo()
            controller.undo()
            controller.perform(hold_our_own_cards)
            face_danger(controller)
            take(window, "window", 1920, 1080, theme.LIGHT)
            print_the_sheet(campaign, Path(home))
        show_another_game(Path(home), "starforged", "journal", theme.DARK)
        show_another_game(Path(home), "sundered_isles", "map", theme.LIGHT)


if __name__ == "__main__":
    main()
