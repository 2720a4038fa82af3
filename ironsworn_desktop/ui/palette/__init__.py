"""Ctrl+K: a few typed words find anything, and do it."""
