"""The scripts of Starforged's moves."""
