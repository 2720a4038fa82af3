"""The window and the printed page. Only this package imports Qt."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide replaces `import` with one that reads every module's source, in search of a `__feature__` line.
# We have none, and the search would cost time at each start and keep all that source in memory.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
