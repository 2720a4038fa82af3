"""What classic Ironsworn adds to the window and to paper."""
