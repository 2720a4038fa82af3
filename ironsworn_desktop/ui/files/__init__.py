"""Campaigns as files: which one a window has open, its lock, and where files are kept and saved."""
