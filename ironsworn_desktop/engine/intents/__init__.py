"""Finds the moves that a player means by plain English. A ruleset brings the vocabulary."""
