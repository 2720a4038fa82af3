"""The edits behind Ctrl+B, Ctrl+I and Enter, which write Markdown's markers for the player."""

import re

from PySide6.QtGui import QTextCursor

from ironsworn_desktop.campaign.text.links import links_in
from ironsworn_desktop.campaign.text.spans import Span, Style, markup_spans
from ironsworn_desktop.ui.prose.blocks import LINE_BREAK, Paragraph, paragraph_at

_MARKERS = {Style.BOLD: "**", Style.ITALIC: "*"}
_PREFIX = r"[ \t]*(?:>[ \t]?)*(?:(?:#{1,6}|[-+*]|\d+[.)])[ \t]+)?"
_LINE = re.compile(rf"^{_PREFIX}(.*)$", re.MULTILINE)
_ITEM = re.compile(r"([ \t]*)(?:[-+*]|(\d{1,8})[.)])[ \t]+")
_CLOSING_STARS = re.compile(r"\*{1,3}(?![\w*])")


def toggle_emphasis(cursor: QTextCursor, style: int) -> QTextCursor:
    """Embolden or italicise the selection, or the word at the caret, or undo that. Returns the new caret."""
    edit = QTextCursor(cursor)
    edit.beginEditBlock()
    try:
        return _toggle_selection(cursor, style) if cursor.hasSelection() else _toggle_at_caret(cursor, style)
    finally:
        edit.endEditBlock()


def leave_emphasis(cursor: QTextCursor) -> None:
    """Step over the stars that close the words being typed, which a new paragraph would strand."""
    paragraph, at = paragraph_at(cursor)
    if not cursor.hasSelection() and at and paragraph.text[at:] in ("*", "**", "***"):
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)


def continue_list(cursor: QTextCursor) -> bool:
    """In a list, start the next item and return True. An empty item ends the list, and is removed."""
    paragraph, at = paragraph_at(cursor)
    start = paragraph.text.rfind("\n", 0, at) + 1
    item = _ITEM.match(paragraph.text, start, at)
    if not item or any(
        span.style == Style.RULE and span.start == start for span in markup_spans(paragraph.text)
    ):
        return False
    if item.end() == len(paragraph.text):
        paragraph.cursor(max(start - 1, 0), at).removeSelectedText()
        return not start
    marker = item[0].replace(item[2], str(int(item[2]) + 1)) if item[2] else item[0]
    cursor.insertText(LINE_BREAK + marker)
    return True


def _toggle_at_caret(cursor: QTextCursor, style: int) -> QTextCursor:
    paragraph, at = paragraph_at(cursor)
    marker, before, after = _MARKERS[style], paragraph.text[:at], paragraph.text[at:]
    size, stars = len(marker), len(before) - len(before.rstrip("*"))
    closing = _CLOSING_STARS.match(after)
    if closing and stars == len(closing[0]) and stars in (size, 3):  # Nothing was typed between the markers.
        paragraph.cursor(at - size, at + size).removeSelectedText()
        return cursor
    words = before.rstrip(" ")
    if closing and _span_around(words + after, len(words), len(words), style):
        # The end of the emphasis. Its marker may not follow a space.
        typed = paragraph.cursor(len(words), at + size)
        typed.insertText(marker + before[len(words) :])
        return typed
    start, end = _whole_words(paragraph.text, at, at)
    if span := _span_around(paragraph.text, at, at, style):
        _remove(paragraph, span, span.start, span.end)
        return cursor
    position = cursor.position()
    _wrap(paragraph, start, end, marker)
    cursor.setPosition(position + size)
    return cursor


def _toggle_selection(cursor: QTextCursor, style: int) -> QTextCursor:
    """Emphasis cannot cross a line, so each line has its own. It comes off only if all have it."""
    pieces = _selected_lines(cursor)
    if not pieces:
        return cursor
    size = len(_MARKERS[style])
    is_on = all(_span_around(paragraph.text, start, end, style) for paragraph, start, end in pieces)
    first, last = pieces[0][0].cursor(pieces[0][1]), pieces[-1][0].cursor(pieces[-1][2])
    last.setKeepPositionOnInsert(True)
    for paragraph, start, end in reversed(pieces):
        span = _span_around(paragraph.text, start, end, style)
        if span and is_on:
            _remove(paragraph, span, start, end)
        elif not span:
            touched = [
                each
                for each in markup_spans(paragraph.text)
                if each.style == style and each.start < end and start < each.end
            ]
            outer_start = min([start, *(each.start for each in touched)])
            outer_end = max([end, *(each.end for each in touched)])
            for edge in sorted(
                (edge for each in touched for edge in (each.start, each.end - size)), reverse=True
            ):
                paragraph.cursor(edge, edge + size).removeSelectedText()
            _wrap(
                Paragraph(paragraph.block), outer_start, outer_end - 2 * size * len(touched), _MARKERS[style]
            )
    first.setPosition(last.position(), QTextCursor.MoveMode.KeepAnchor)
    return first


def _selected_lines(cursor: QTextCursor) -> list[tuple[Paragraph, int, int]]:
    """The selected part of each line, without the line's own marker, and grown to whole words and links."""
    pieces = []
    block = cursor.document().findBlock(cursor.selectionStart())
    while block.isValid() and block.position() < cursor.selectionEnd():
        paragraph = Paragraph(block)
        first, last = paragraph.index(cursor.selectionStart()), paragraph.index(cursor.selectionEnd())
        for line in _LINE.finditer(paragraph.text):
            start, end = _trimmed(paragraph.text, max(line.start(1), first), min(line.end(), last))
            if paragraph.text[start:end].strip("*-_ "):
                pieces.append((paragraph, *_whole_words(paragraph.text, start, end)))
        block = block.next()
    return pieces


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """Stars inside a word are not emphasis, and those inside a link are part of its name."""
    for link in links_in(text):
        start = link.start if link.start < start < link.end else start
        end = link.end if link.start < end < link.end else end
    while start and text[start - 1].isalnum() and (start == end or text[start].isalnum()):
        start -= 1
    while text[end : end + 1].isalnum() and (start == end or text[end - 1].isalnum()):
        end += 1
    return start, end


def _span_around(text: str, start: int, end: int, style: int) -> Span | None:
    spans = (span for span in markup_spans(text) if span.style == style)
    return next(
        (span for span in spans if span.start <= start < span.end and span.start < end <= span.end), None
    )


def _wrap(paragraph: Paragraph, start: int, end: int, marker: str) -> None:
    paragraph.cursor(end).insertText(marker)
    paragraph.cursor(start).insertText(marker)


def _remove(paragraph: Paragraph, span: Span, start: int, end: int) -> None:
    """Take a span's emphasis off the part from `start` to `end`. The words on either side keep theirs."""
    text, size = paragraph.text, len(_MARKERS[span.style])
    marker = text[span.start : span.start + size]
    if re.search(r"[^\W_]", text[end : span.end]):
        paragraph.cursor(
            end + next(n for n, each in enumerate(text[end:]) if each not in " ,.;:!?*")
        ).insertText(marker)
    else:
        paragraph.cursor(span.end - size, span.end).removeSelectedText()
    if re.search(r"[^\W_]", text[span.start : start]):
        paragraph.cursor(len(text[:start].rstrip("* "))).insertText(marker)
    else:
        paragraph.cursor(span.start, span.start + size).removeSelectedText()
