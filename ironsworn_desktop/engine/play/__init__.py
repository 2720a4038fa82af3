"""Play by the rules: a move is set up, rolled, and accepted."""
