"""What the player does to sites, threats and rarities outside any move."""
