"""Reads an Iron Vault campaign."""
