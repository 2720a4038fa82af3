"""How Starforged makes a character and begins a campaign. Sundered Isles does it with the same parts."""
