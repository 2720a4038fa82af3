"""Makes a new campaign from the files of this app or another. It begins in `readers`."""
