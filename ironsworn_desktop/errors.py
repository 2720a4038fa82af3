"""The errors that a player is meant to read."""

from pathlib import Path


class PlainError(Exception):
    """An error whose message is a whole sentence, fit to show without a traceback."""


class FileError(PlainError):
    """A file cannot be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class RuleError(PlainError):
    """The rules do not allow this. `code` names the rule; the player may still overrule it."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code
