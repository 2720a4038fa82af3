"""Sectors of the Forge: their star maps, their first settlements, and what is sighted in them."""
