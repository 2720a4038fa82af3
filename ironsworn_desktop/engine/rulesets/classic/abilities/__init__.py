"""The scripts of the classic assets' abilities, a file for each kind of asset."""
