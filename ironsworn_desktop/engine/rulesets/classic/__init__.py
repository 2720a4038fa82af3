"""Classic Ironsworn."""
