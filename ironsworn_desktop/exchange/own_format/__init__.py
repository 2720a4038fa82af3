"""Our own JSON: its shape, its reader and writer, and its copy in a sheet's PDF."""
