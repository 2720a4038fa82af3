"""What players say in any of the games. Each game decides which of its moves a set of phrases means."""
