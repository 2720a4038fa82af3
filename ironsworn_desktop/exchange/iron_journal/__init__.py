"""Reads the saves of Iron Journal and of Stargazer, its sister web app for Starforged."""
