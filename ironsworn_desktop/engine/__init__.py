"""The actions on a campaign: `edits` by hand, and `play` by the rules."""
