"""Asset cards: the browser, the sheet's Assets section and the editor for cards of the player's own."""
