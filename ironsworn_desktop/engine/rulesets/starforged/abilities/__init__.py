"""The scripts of Starforged's asset abilities."""
