"""Datasworn files, read into our own typed cards."""
