"""Iron Vault, the Obsidian plugin: its campaign folders, in and out."""
