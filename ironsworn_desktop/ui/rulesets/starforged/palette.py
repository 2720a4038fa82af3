"""What the palette finds of Starforged."""

EXTENSION = ()
