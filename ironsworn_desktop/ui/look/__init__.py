"""The theme, the style of Qt's widgets, and the painters for screen and paper."""
