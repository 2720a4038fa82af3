"""Filters entries, and finds where their words match, whatever the case, accents or script."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache
from itertools import accumulate

from ironsworn_desktop.campaign.journal import Entry, EntryKind
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.frozen import Frozen

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff"
_COUNTED = rf"[{_HAN_AND_KANA}]|\w[^\s—{_HAN_AND_KANA}]*"  # too slow to compile at start-up
_UNSPACED_SCRIPTS = ("THAI", "LAO", "KHMER", "MYANMAR")


class JournalFilter(Frozen):
    """An entry passes if each phrase starts one of its words. The default lets everything through."""

    phrases: tuple[str, ...] = ()
    prose_only: bool = False
    with_pictures: bool = False  # as well as the prose

    def keeps(self, entry: Entry) -> bool:
        is_kept_picture = self.with_pictures and entry.kind is EntryKind.PICTURE
        if self.prose_only and entry.kind is not EntryKind.PROSE and not is_kept_picture:
            return False
        words = f" {words_of(entry)}" if self.phrases else ""
        return all(f" {phrase}" in words for phrase in self.phrases)


def phrases_in(query: str) -> tuple[str, ...]:
    """`Kira's iron-vow` asks for two: "kira s" and "iron vow"."""
    return tuple(filter(None, map(_words, query.split())))


def words_of(entry: Entry) -> str:
    """An entry's words as the index holds them. Campaign files keep the index, so a change
    to folding needs them indexed anew."""
    return _words(plain_text(entry))


def hits(text: str, phrases: tuple[str, ...]) -> list[tuple[int, int]]:
    """The start and end, in `text`, of each match."""
    folded = f" {_folded_text(text)}"
    patterns = (" " + " +".join(map(re.escape, phrase.split())) for phrase in phrases)
    spans = sorted(
        (match.start(), match.end() - 1) for each in patterns for match in re.finditer(each, folded)
    )
    if not spans or all(len(_folded(character)) == 1 for character in set(text)):
        return spans
    ends = list(accumulate(map(len, map(_folded, text))))
    return sorted((bisect_right(ends, start), bisect_right(ends, end - 1) + 1) for start, end in spans)


def has_words(text: str, query: str) -> bool:
    """Whether `text` holds every phrase of `query`, as a search of the journal would judge it."""
    return all(hits(text, (phrase,)) for phrase in phrases_in(query))


def word_count(text: str) -> int:
    """Markdown's markers are no words. In Chinese and Japanese, each character is one."""
    return len(re.findall(_COUNTED, text))


def occurrences(text: str, words: str) -> list[tuple[int, int]]:
    """Where `words` stand whole in `text`, letter for letter. Case counts only if they have a capital."""
    matches = re.finditer(re.escape(words), text, re.IGNORECASE if words.islower() else 0) if words else ()
    return [match.span() for match in matches if not any(_is_inside_a_word(text, at) for at in match.span())]


def replaced(text: str, words: str, replacement: str) -> str:
    pieces, kept_from = list[str](), 0
    for start, end in occurrences(text, words):
        pieces += text[kept_from:start], in_place_of(text[start:end], words, replacement)
        kept_from = end
    return "".join((*pieces, text[kept_from:]))


def in_place_of(found: str, words: str, replacement: str) -> str:
    """A capital that `words` lacked, as at the start of a sentence, is kept."""
    return replacement[:1].upper() + replacement[1:] if found[0] != words[0] else replacement


def _is_inside_a_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and " " not in _folded(text[at - 1]) + _folded(text[at])


def _words(text: str) -> str:
    return " ".join(_folded_text(text).split())


class _FoldingTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, _folded(chr(code)))


_FOLDING_TABLE = _FoldingTable()


def _folded_text(text: str) -> str:
    return text.translate(_FOLDING_TABLE)


@cache
def _folded(character: str) -> str:
    """Where a script puts no spaces between words, each character counts as a word. So does an emoji."""
    kind = unicodedata.category(character)
    if kind == "So":
        return f" {character} "
    if kind[0] not in "LNM":
        return " "
    parts = unicodedata.normalize("NFKD", character).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(
        part for part in parts if unicodedata.category(part) in ("Ll", "Lo", "Lm", "Nd", "Nl", "Mc")
    )
    if not bare:
        return ""
    is_wide = unicodedata.east_asian_width(bare[0]) == "W"
    return f" {bare} " if is_wide or unicodedata.name(bare[0], "").startswith(_UNSPACED_SCRIPTS) else bare
