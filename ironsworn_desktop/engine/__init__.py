"""What can be done to a campaign: `edits` by hand, and `play` by the rules."""
