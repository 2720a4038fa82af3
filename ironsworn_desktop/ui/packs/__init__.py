"""Homebrew packs in the window."""
