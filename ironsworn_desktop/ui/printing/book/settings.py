"""The book's type."""

from dataclasses import replace

from PySide6.QtCore import Qt

from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.printing.book.paragraph import Setting

_CENTRE = Qt.AlignmentFlag.AlignHCenter
STEP = 30  # of an indent

BODY = Setting(align=Qt.AlignmentFlag.AlignJustify)
FURTHER = replace(BODY, indent=STEP)  # a paragraph that follows another
HEADING = Setting(face=Type.HEADING, size=25, pitch=32, before=26, after=4, holds_on=True)
QUOTATION = Setting(before=10, after=10, right=STEP, is_italic=True)
LISTED = Setting(before=6, after=6)
BREAK = Setting(before=14, after=14, holds_on=True)
MECHANIC = Setting(face=Type.CONTROL, size=15, pitch=22, before=12, after=12, left=STEP + 16, right=STEP)
MECHANIC = replace(MECHANIC, is_muted=True, has_bar=True, stays_whole=True)

PORTRAIT = Setting(pitch=190, before=50, after=14, holds_on=True)
NAME = Setting(face=Type.TITLE, size=30, pitch=38, before=50, align=_CENTRE, holds_on=True)
LABEL = Setting(face=Type.LABEL, size=15, pitch=24, align=_CENTRE, is_muted=True, holds_on=True)
DESCRIPTION = Setting(align=_CENTRE, before=6, left=2 * STEP, right=2 * STEP, is_italic=True, is_muted=True)
VOW = Setting(align=_CENTRE, before=2)

KICKER = replace(LABEL, size=18, after=6)
TITLE = Setting(face=Type.TITLE, size=44, pitch=54, align=_CENTRE, holds_on=True)
UNDER_TITLE = Setting(before=12, after=36, holds_on=True)
CONTENTS = Setting(before=6, left=STEP + 10, right=2 * STEP)

BOOK_TITLE = Setting(face=Type.NAME, size=76, pitch=88, align=_CENTRE)
SUBTITLE = Setting(size=28, pitch=38, align=_CENTRE, is_italic=True)
RUNNING_HEAD = replace(LABEL, size=14)
FOLIO = Setting(size=18, align=_CENTRE)
CREDIT = Setting(face=Type.SMALL, size=11, pitch=15, align=_CENTRE, is_muted=True)
