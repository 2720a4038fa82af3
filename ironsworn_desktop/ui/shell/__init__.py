"""The app, its window and its menus: the only code that knows every pane."""
