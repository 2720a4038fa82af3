"""What Starforged adds to the window."""
