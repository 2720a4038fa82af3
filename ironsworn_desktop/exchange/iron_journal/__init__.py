"""Reads the saves of Iron Journal, a web app."""
