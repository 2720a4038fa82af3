"""Gathers the abilities' scripts."""

from ironsworn_desktop.engine.play.playbook import AbilityBook


def starforged_abilities() -> AbilityBook:
    return AbilityBook.joined(())
