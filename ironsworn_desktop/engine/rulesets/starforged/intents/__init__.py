"""Which of Starforged's moves the player's words mean."""
