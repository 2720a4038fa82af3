"""The window and the printed page. Only this package imports Qt."""

from ironsworn_desktop.ui.qt.guard import guard_event_handlers

guard_event_handlers()
