"""The Moves tab."""
