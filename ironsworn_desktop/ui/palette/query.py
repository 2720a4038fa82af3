"""The palette's text, taken apart into words, a bonus and bare numbers."""

import re
from dataclasses import dataclass

from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import Words, fit, words_in

_SIGNED = re.compile(r"[+-]\d{1,4}", re.ASCII)
_BARE = re.compile(r"\d{1,4}", re.ASCII)
_SIGN_AND_NUMBER = re.compile(r"\s*\+\s*(?=\d)|(?:\s+[-−–]\s*|(?<=[^\W\d])[-−–])(?=\d)")
_COMMA = re.compile(r"(?<=\d),")


@dataclass(frozen=True, slots=True)
class Query:
    text: str  # as typed, for a question or a name
    words: Words
    signed: int | None = None  # all that had a + or a −, added up
    numbers: tuple[str, ...] = ()  # dice or an amount; text, since `00` is not `0`

    @property
    def is_plain(self) -> bool:
        return self.signed is None and not self.numbers

    @property
    def number(self) -> int | None:
        """The number, if one alone was typed."""
        return int(self.numbers[0]) if len(self.numbers) == 1 and self.signed is None else None

    @property
    def after_new(self) -> tuple[float, list[str]]:
        """How well the first word fits `new` or `add`, and the words after it as they were typed."""
        verb, *rest = self.text.split() or [""]
        return fit(words_in(verb), tr("new")) or fit(words_in(verb), tr("add")), rest


def readings(text: str) -> list[Query]:
    """A number may belong to a name, as in `strike wolf 2 iron`, so there can be several."""
    text = " ".join(text.split())
    spaced = _SIGN_AND_NUMBER.sub(lambda sign: " +" if "+" in sign[0] else " -", _COMMA.sub(" ", text))
    signed = [int(token) for token in spaced.split() if _SIGNED.fullmatch(token)]
    tokens = [token for token in spaced.split() if not _SIGNED.fullmatch(token)]
    places = [place for place, token in enumerate(tokens) if _BARE.fullmatch(token)]
    return [
        Query(
            text,
            words_in(" ".join(token for place, token in enumerate(tokens) if place not in numbers)),
            sum(signed) if signed else None,
            tuple(tokens[place] for place in numbers),
        )
        for numbers in ([places, places[1:]] if places else [places])
    ]
