"""The move card: where a roll is set up, read and resolved."""
