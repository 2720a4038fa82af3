"""Controls. Each shows a value and reports what the player wants; none knows a rule."""
