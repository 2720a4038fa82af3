"""What the palette finds of Sundered Isles."""

EXTENSION = ()
