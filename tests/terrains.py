"""Maps for tests. Drawing one takes a second or two, so each is drawn once."""

from functools import cache

from ironsworn_desktop.engine.rulesets.classic.ironlands.drawing import draw_ironlands

ironlands = cache(draw_ironlands)
