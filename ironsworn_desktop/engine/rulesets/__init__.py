"""One folder for each game. Only the registry names them."""
