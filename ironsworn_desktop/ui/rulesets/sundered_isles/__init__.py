"""What Sundered Isles adds to the window."""
