"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.playbook import AbilityBook


def isles_abilities() -> AbilityBook:
    return AbilityBook.joined(())
