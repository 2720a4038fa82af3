"""Where the isles' terms and rules summary differ from Starforged's."""

from ironsworn_desktop.engine.ruleset import Summary
from ironsworn_desktop.i18n import tr

TERMS = {
    "trait/supply": tr("Supply is the food, powder and gear that you carry, shared with your allies."),
    "trait/unequipped": tr(
        "An empty hold is an impact of its own, and cannot be refilled until you Resupply it."
    ),
    "category/Module": tr("A module is a fitting of your flagship, and gives nothing while it is broken."),
    "category/Support Vehicle": tr(
        "A support vehicle is a boat or other small craft, with integrity of its own to lose."
    ),
    "category/Incidental Vehicle": tr(
        "An incidental vehicle, such as your first ship, has integrity but no abilities."
    ),
}

SUMMARY: Summary = {
    tr("At sea"): [
        tr(
            "A ship has a hold: a second supply, for what the whole crew needs. You can roll it to Set a "
            "Course, let a cost fall on it, or draw on it to Resupply or to Repair. An empty hold is an "
            "impact of its own."
        ),
        tr(
            "A fight between ships uses the same moves as any other, with objectives such as closing the "
            "range or taking the deck. Repairs go best at a shipyard, then at anchor, then underway."
        ),
        tr(
            "With the cursed die switched on, a ten-sided die is thrown beside some oracles. On a 10, the "
            "answer comes from a darker table."
        ),
    ]
}
