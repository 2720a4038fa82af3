"""Changes made by hand. They check structure only: the player has the last word."""
