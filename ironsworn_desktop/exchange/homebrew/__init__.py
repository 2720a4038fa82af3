"""Reads Datasworn packs."""
