"""Draws the Ironlands from a seed, with the regions where the atlas puts them."""
