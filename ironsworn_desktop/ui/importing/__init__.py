"""Importing in the window: choosing files, choosing a campaign among them, and the report."""
