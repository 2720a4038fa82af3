"""Controls. Each shows a value and reports what the player wants; none knows a rule."""

from ironsworn_desktop.ui.qt.guard import guard_event_handlers

guard_event_handlers()
