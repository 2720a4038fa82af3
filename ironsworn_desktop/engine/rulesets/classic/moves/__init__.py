"""The classic moves' outcomes, a file for each kind."""
