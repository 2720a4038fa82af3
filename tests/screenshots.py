"""Takes the manual's pictures from the real window: `make screenshots`. None shows the rules text."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.engine.edits import journal, sheet
from ironsworn_desktop.engine.oracles import actions as oracles
from ironsworn_desktop.engine.play import resolving, rolling
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.rules.dice import QueuedDice
from ironsworn_desktop.ui.look import style, theme
from ironsworn_desktop.ui.preferences import Switch
from ironsworn_desktop.ui.taught import Taught
from tests.stage import application, sample_campaign, window_on

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def take(window, name):
    QCursor.setPos(0, 0)
    QTest.qWait(300)
    assert window.grab().save(str(IMAGES / f"{name}.png"))


def cross_the_bridge(controller):
    controller.game.dice = QueuedDice([72, 3, 2, 6])
    controller.perform(sheet.set_text, "description", "A ferryman's ward, sworn to a burned hall")
    controller.perform(oracles.ask, "likely", "Is the bridge watched?")
    controller.perform(journal.write, "I tested the first plank, and ran.")
    controller.perform(rolling.start_and_roll, ids.FACE_DANGER, "edge")


def meet_the_raider(controller):
    controller.game.dice = QueuedDice([5, 3, 4, 6, 2, 5])
    controller.perform(resolving.pick, "momentum")
    controller.perform(journal.write, "He was waiting on the far side, with the rope's end in his fist.")
    controller.perform(
        rolling.start_and_roll, ids.ENTER_THE_FRAY, "heart", plan=TrackPlan(name="Raider chief")
    )
    controller.perform(rolling.start_and_roll, ids.STRIKE, "iron")


def print_the_sheet(campaign, folder):
    pdf = folder / "sheet.pdf"
    subprocess.run(
        [sys.executable, "-m", "ironsworn_desktop", "export", campaign, pdf, "--paper", "a4"], check=True
    )
    subprocess.run(
        ["pdftoppm", "-png", "-gray", "-r", "70", "-singlefile", pdf, IMAGES / "paper"], check=True
    )


def main():
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        campaign = sample_campaign(Path(home))
        with window_on(campaign) as window:
            for hint in window.controller.game.ruleset.hints():
                Taught().see_hint(hint.key)
            window.resize(1280, 800)
            window.controller.preferences.set(Switch.HIDE_MOVE_TEXT, True)
            cross_the_bridge(window.controller)
            take(window, "window")
            print_the_sheet(campaign, Path(home))
            style.apply_theme(application(), theme.DARK)
            meet_the_raider(window.controller)
            take(window, "fight")


if __name__ == "__main__":
    main()
