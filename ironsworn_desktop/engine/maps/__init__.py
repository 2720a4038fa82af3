"""Maps: the actions on them, and the journeys that draw themselves."""
