"""The Oracles tab."""
