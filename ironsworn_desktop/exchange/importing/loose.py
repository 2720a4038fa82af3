"""Reads another program's data, in which any key may be missing, in another case, or of the wrong type."""

import re
from collections.abc import Iterator, Mapping
from unicodedata import normalize

# Not pydantic's lax mode: it refuses "−2" and 2.5, which an import takes, and reads true as 1.
_NUMBER = re.compile(r"([-+]?\d{1,18})(\.\d*)?")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # a lone surrogate


def bare(word: object) -> str:
    """“Weak hit”, “weakHit” and “weak_hit” are one word."""
    return re.sub(r"[\W_]", "", normalize("NFKC", text_of(word))).casefold()


def text_of(value: object) -> str:
    """A scalar's text. A list or an object has none."""
    if value is None or isinstance(value, Mapping | list | tuple | set | bytes | Loose):
        return ""
    return HALF_A_CHARACTER.sub("\ufffd", str(value)).replace("\0", "").replace("\r\n", "\n").strip()


def number_of(value: object) -> int | None:
    number = _NUMBER.fullmatch(text_of(value).replace("−", "-"))
    return int(number[1]) if number else None


def flag_of(value: object) -> bool:
    return text_of(value).lower() in ("true", "yes", "1")


class Loose:
    """A JSON object. Each method takes a path of keys, and gives something empty where that leads nowhere."""

    def __init__(self, data: object = None) -> None:
        self.data: Mapping[object, object] = data if isinstance(data, Mapping) else {}
        self._by_word: dict[str, object] | None = None

    def __bool__(self) -> bool:
        return bool(self.data)

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def items(self) -> Iterator[tuple[str, object]]:
        return ((text_of(key), value) for key, value in self.data.items())

    def get(self, key: str, *deeper: str) -> object:
        if key in self.data:
            value = self.data[key]
        else:
            if self._by_word is None:
                self._by_word = {bare(word): value for word, value in self.data.items()}
            value = self._by_word.get(bare(key))
        return Loose(value).get(*deeper) if deeper else value

    def text(self, *path: str) -> str:
        return text_of(self.get(*path))

    def number(self, *path: str) -> int | None:
        return number_of(self.get(*path))

    def flag(self, *path: str) -> bool:
        return flag_of(self.get(*path))

    def part(self, *path: str) -> "Loose":
        return Loose(self.get(*path))

    def values(self, *path: str) -> list[object]:
        """A list's items. Some programs write a list as an object with numbers for keys."""
        value = self.get(*path)
        if isinstance(value, Mapping):
            return list(value.values())
        return list(value) if isinstance(value, list) else []

    def parts(self, *path: str) -> list["Loose"]:
        return [Loose(each) for each in self.values(*path) if isinstance(each, Mapping)]
