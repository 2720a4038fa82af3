"""Digit and letter shortcuts on keyboard layouts that put other characters on those keys."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_KEYS = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM,"
# The system's code for each of those keys, by its place on the keyboard.
_SCAN_CODES = (*range(2, 12), *range(16, 26), *range(30, 39), *range(44, 52))
_CODES = {
    "win32": _SCAN_CODES,
    "darwin": (
        *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
        *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
        *(0, 1, 2, 3, 5, 4, 38, 40, 37),
        *(6, 7, 8, 9, 11, 45, 46, 43),
    ),
}.get(sys.platform, tuple(code + 8 for code in _SCAN_CODES))  # X11 and Wayland
NATIVE_CODES = dict(zip(_KEYS, _CODES, strict=True))


def _us_key(event: QKeyEvent) -> str:
    """The character that a US keyboard has in the key's place, or else ""."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return next((key for key, each in NATIVE_CODES.items() if each == code), "")


def digit_of(event: QKeyEvent) -> int | None:
    """The digit that was typed, or the one on a key of the top row, which on AZERTY would need Shift."""
    on_the_key = _us_key(event) if event.modifiers() == Qt.KeyboardModifier.NoModifier else ""
    return next((int(text) for text in (event.text(), on_the_key) if text.isdecimal()), None)


def types_text(event: QKeyEvent) -> bool:
    """Windows reports AltGr, which types letters, as Ctrl with Alt."""
    control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    text = event.text()
    return bool(text) and text[0] >= " " and text != "\x7f" and event.modifiers() & (control | alt) != control


def latin_key(event: QKeyEvent) -> int:
    """The event's key, except that a letter of another alphabet is the Latin one that shares its key."""
    is_other_letter = Qt.Key.Key_ydiaeresis < event.key() <= sys.maxunicode and chr(event.key()).isalpha()
    return ord(latin) if is_other_letter and (latin := _us_key(event)) else event.key()


def resend_in_latin(event: QKeyEvent) -> bool:
    """Press an unanswered Ctrl shortcut again by its Latin letter, and say whether it had one.

    Qt does this by itself only where a Latin layout is set up beside the one in use.
    """
    key, focused = latin_key(event), QApplication.focusWidget()
    if focused and key != event.key() and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        QApplication.sendEvent(focused, QKeyEvent(event.type(), key, event.modifiers()))
        return True
    return False
