"""Writes an Iron Vault campaign."""
