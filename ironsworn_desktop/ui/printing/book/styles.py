"""The book's paragraph styles."""

from dataclasses import replace

from PySide6.QtCore import Qt

from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.printing.book.paragraph import ParagraphStyle

_CENTRE = Qt.AlignmentFlag.AlignHCenter
INDENT = 30

BODY = ParagraphStyle(align=Qt.AlignmentFlag.AlignJustify)
INDENTED = replace(BODY, indent=INDENT)  # a paragraph that follows another
HEADING = ParagraphStyle(face=Type.HEADING, size=25, line_height=32, before=26, after=4, keep_with_next=True)
QUOTATION = ParagraphStyle(before=10, after=10, right=INDENT, is_italic=True)
LISTED = ParagraphStyle(before=6, after=6)
BREAK = ParagraphStyle(before=14, after=14, keep_with_next=True)
MECHANIC = ParagraphStyle(before=9, after=9)

FIGURE = ParagraphStyle(align=Qt.AlignmentFlag.AlignHCenter, before=18, after=18)
SMALL_FIGURE = ParagraphStyle(before=4, after=10)
CAPTION = ParagraphStyle(
    size=18, line_height=26, align=Qt.AlignmentFlag.AlignHCenter, after=18, is_italic=True, is_muted=True
)
PORTRAIT = ParagraphStyle(
    align=Qt.AlignmentFlag.AlignHCenter, line_height=190, before=50, after=14, keep_with_next=True
)
NAME = ParagraphStyle(face=Type.TITLE, size=30, line_height=38, before=50, align=_CENTRE, keep_with_next=True)
LABEL = ParagraphStyle(
    face=Type.LABEL, size=15, line_height=24, align=_CENTRE, is_muted=True, keep_with_next=True
)
DATELINE = replace(LABEL, size=14, before=22, after=8)
DESCRIPTION = ParagraphStyle(
    align=_CENTRE, before=6, left=2 * INDENT, right=2 * INDENT, is_italic=True, is_muted=True
)
WHEREABOUTS = ParagraphStyle(is_italic=True, is_muted=True)
VOW = ParagraphStyle(align=_CENTRE, before=2)

KICKER = replace(LABEL, size=18, after=6)
TITLE = ParagraphStyle(face=Type.TITLE, size=44, line_height=54, align=_CENTRE, keep_with_next=True)
UNDER_TITLE = ParagraphStyle(before=12, after=36, keep_with_next=True)
CONTENTS = ParagraphStyle(before=6, left=INDENT + 10, right=2 * INDENT)

BOOK_TITLE = ParagraphStyle(face=Type.NAME, size=76, line_height=88, align=_CENTRE)
SUBTITLE = ParagraphStyle(size=28, line_height=38, align=_CENTRE, is_italic=True)
RUNNING_HEAD = replace(LABEL, size=14)
PAGE_NUMBER = ParagraphStyle(size=18, align=_CENTRE)
CREDIT = ParagraphStyle(face=Type.SMALL, size=11, line_height=15, align=_CENTRE, is_muted=True)
