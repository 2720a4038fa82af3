"""The game's arithmetic: dice, rolls, momentum and progress. It knows nothing of campaigns."""
