"""Campaign clocks, which the oracle advances."""

from ironsworn_desktop.campaign.world import Clock
from ironsworn_desktop.engine.edits.clocks import fill_clock
from ironsworn_desktop.engine.oracles.actions import ask
from ironsworn_desktop.engine.oracles.book import Odds
from ironsworn_desktop.engine.rulesets.starforged.yes_or_no import is_yes
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import is_double


def odds_of(clock: Clock) -> Odds | None:
    """A tension clock has none."""
    return next((odds for odds in Odds if odds == clock.odds), None)


def segments_for(face: int, odds: Odds) -> int:
    """A yes fills one, and a yes on doubles two."""
    return is_yes(face, odds) * (1 + is_double(face))


def set_odds(scene: Scene, clock_id: str, odds: Odds | None) -> str:
    clock = scene.put(scene.all(Clock)[clock_id].replace(odds=odds or ""))
    return tr("Set the odds of {name}", name=clock.title)


def check_clock(scene: Scene, clock_id: str) -> str:
    clock = scene.all(Clock)[clock_id]
    odds = odds_of(clock) or Odds.LIKELY
    ask(scene, odds, tr("Does {name} advance?", name=clock.title))
    if (asked := scene.last_entry) and asked.answer:
        fill_clock(scene, clock_id, clock.filled + segments_for(asked.answer.draws[0].face, odds))
    return tr("Check the clock {name}", name=clock.title)
