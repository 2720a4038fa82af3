"""Which words are misspelt, for all the editors of one campaign."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Clock, Page
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.prose.names import campaign_names

if TYPE_CHECKING:
    from ironsworn_desktop.ui.prose.dictionaries import Dictionary

_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W_]))*")
_ADDRESS = re.compile(r"://|\w@\w|^www\.")
_LOAD_AFTER_MS = 700  # without a keystroke
_LONGEST_WORD = 60
_MOST_SUGGESTED = 6


def spelling_of(controller: Controller) -> "Spelling":
    found = controller.findChild(Spelling, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return found or Spelling(controller)


class Spelling(QObject):
    changed = Signal()  # some word may now be judged otherwise

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._dictionary: Dictionary | None = None
        self._name: str | None = None  # of the dictionary that was last loaded
        self._names: dict[str, str] = {}  # the campaign's words, by their `_key`
        self._accepted: set[str] = set()  # the keys of the game's words, and of the player's own
        self._sound: set[str] = set()  # runs of text between spaces that hold no misspelling
        self._pause = QTimer(self, singleShot=True, interval=_LOAD_AFTER_MS)
        self._pause.timeout.connect(self.load)
        controller.changed.connect(self._follow_names)
        controller.preferences.changed.connect(self._follow_preferences)

    def load_at_a_pause(self) -> None:
        """Hunspell holds the interpreter while it reads a dictionary, so a thread would stall typing too."""
        if self._name is None:
            self._pause.start()

    def load(self) -> None:
        """Load the chosen dictionary, unless it is loaded."""
        from ironsworn_desktop.ui.prose import dictionaries

        self._pause.stop()
        if (name := dictionaries.chosen()) == self._name:
            return
        self._name, self._dictionary = name, None
        if path := dictionaries.available().get(name):
            try:
                self._dictionary = dictionaries.loaded(path)
            except PlainError as error:
                self._controller.failed.emit(error)
            library = self._controller.game.ruleset.library
            self._accepted = {*_game_words(library), *_words_in(dictionaries.own_words())}
            self._names = self._campaign_words()
        self._judge_afresh()

    def misspelt(self, text: str) -> list[tuple[int, int]]:
        """The start and end of each misspelt word. A word that has been seen before costs one look-up."""
        if not self._dictionary or self._sound.issuperset(chunks := text.split()):
            return []
        found = []
        for chunk in set(chunks) - self._sound:
            words = () if _ADDRESS.search(chunk) else _WORD.finditer(chunk)
            wrong = [word.span() for word in words if not self._is_word(word[0])]
            if wrong:
                found += [(at + start, at + end) for at in _places(chunk, text) for start, end in wrong]
            else:
                self._sound.add(chunk)
        return sorted(found)

    def suggestions(self, word: str) -> list[str]:
        """The campaign's own names come first."""
        names = [self._names[key] for key in get_close_matches(_key(word), self._names, 2, cutoff=0.75)]
        others = self._dictionary.suggestions(word) if self._dictionary else []
        return list(dict.fromkeys(names + others))[:_MOST_SUGGESTED]

    def add(self, word: str) -> None:
        from ironsworn_desktop.ui.prose.dictionaries import add_own_word

        try:
            add_own_word(word)
        except PlainError as error:
            self._controller.failed.emit(error)
        else:
            self._accepted.add(_key(word))
            self._judge_afresh()

    def _is_word(self, word: str) -> bool:
        if not self._dictionary or not 1 < len(word) <= _LONGEST_WORD or any(map(str.isdigit, word)):
            return True
        key = _key(word)
        if any(each in self._names or each in self._accepted for each in (key, key.removesuffix("s"))):
            return True
        return self._dictionary.accepts(
            unicodedata.normalize("NFC", word).replace("’", "'")
        ) or not self._dictionary.has_letters_of(word)

    def _campaign_words(self) -> dict[str, str]:
        return _words_in(campaign_names(self._controller.state))

    def _follow_names(self, step: Step) -> None:
        if self._dictionary and step.touches(Character, Page, Track, Clock):
            known, self._names = self._names, self._campaign_words()
            if known.keys() != self._names.keys():
                self._judge_afresh()

    def _follow_preferences(self) -> None:
        if self._name is not None:
            self.load()

    def _judge_afresh(self) -> None:
        self._sound.clear()
        self.changed.emit()


def _key(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("’", "'").removesuffix("'s")


def _words_in(texts: Iterable[str]) -> dict[str, str]:
    """The words of the texts, by their keys."""
    chunks = " ".join(set(" ".join(texts).split()))
    return {_key(word): word for word in sorted(set(_WORD.findall(chunks)), reverse=True)}


@lru_cache(maxsize=1)
def _game_words(library: Library) -> frozenset[str]:
    return frozenset(_words_in(library.texts()))


def _places(chunk: str, text: str) -> Iterator[int]:
    """Where `chunk` stands between spaces."""
    at = text.find(chunk)
    while at >= 0:
        end = at + len(chunk)
        if not text[max(at - 1, 0) : at].strip() and not text[end : end + 1].strip():
            yield at
        at = text.find(chunk, end)
