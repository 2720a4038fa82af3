"""Takes PySide's hook off `import`."""

import builtins


def restore() -> None:
    """The hook reads every module's source, in search of a `__feature__` line.

    We have none, and the search would cost time at each start and keep all that source in memory.
    """
    import PySide6.QtCore  # noqa: F401 - This is what installs it.

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
