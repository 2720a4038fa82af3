"""Finds the rules that a campaign is played by."""

from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.engine.rulesets.classic.ruleset import classic
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr

_RULESETS = {"classic": classic}


def ruleset_named(key: str) -> Ruleset:
    if key not in _RULESETS:
        raise PlainError(
            tr("it is for the ruleset “{name}”, and this app plays classic Ironsworn.", name=key)
        )
    return _RULESETS[key]()


def ruleset_for(state: State) -> Ruleset:
    return ruleset_named(state.campaign.ruleset)
