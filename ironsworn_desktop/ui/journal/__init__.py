"""The journal: reading, writing, searching."""
