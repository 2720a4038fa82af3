"""The scripts of Sundered Isles' asset abilities."""
