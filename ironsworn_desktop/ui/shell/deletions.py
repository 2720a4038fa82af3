"""Says what a deletion took away."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Change, Step
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.widgets.basic import shortened


def what_went(step: Step) -> str:
    """A character goes with their tracks, so the character is looked for first."""
    changes: tuple[Change[Character | Track | Page | Clock], ...] = (
        *step.of(Character),
        *step.of(Track),
        *step.of(Page),
        *step.of(Clock),
    )
    gone = [change.before for change in changes if change.before and not change.after]
    if gone:
        return tr("Deleted “{name}”.", name=shortened(gone[0].title))
    for change in step.of(Character):
        if change.before and change.after:
            for bond in change.before.bonds:
                if bond not in change.after.bonds:
                    return tr("Removed the bond with {name}.", name=shortened(bond.name))
    return tr("Done: {step}.", step=shortened(step.label))
