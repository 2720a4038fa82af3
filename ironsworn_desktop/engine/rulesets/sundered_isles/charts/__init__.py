"""Sea charts: their archipelagos, their first islands, and what is found on them."""
