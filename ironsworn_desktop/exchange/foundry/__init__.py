"""Reads actors exported from Foundry VTT's Ironsworn system."""
