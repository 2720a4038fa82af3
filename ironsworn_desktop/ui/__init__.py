"""The window and the printed page. Only this package imports Qt."""
