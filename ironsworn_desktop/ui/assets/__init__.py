"""Asset cards: the browser, the sheet's Assets tab and the editor for cards of the player's own."""
