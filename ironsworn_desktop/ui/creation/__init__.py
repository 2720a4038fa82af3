"""The guide to making a character."""
