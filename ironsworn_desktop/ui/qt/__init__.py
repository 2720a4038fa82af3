"""Qt's traps and plumbing. Nothing here knows Ironsworn."""
