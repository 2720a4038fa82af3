"""Hunspell dictionaries: the app's English, those that the player adds, and the player's own words."""

import codecs
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from PySide6.QtCore import QLocale

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.paths import RESOURCES, data_folder
from ironsworn_desktop.storage.atomic import written_whole
from ironsworn_desktop.storage.faults import os_errors
from ironsworn_desktop.ui.settings import Settings

SETTING, OFF = "spelling", "off"  # Any other value is a dictionary's name.

_MOST_MEGABYTES = 64
_SAMPLE = 200  # words
_UTF16 = codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


def available() -> dict[str, Path]:
    """Each dictionary's `.dic` file, by its name."""
    files = (
        path
        for folder in (RESOURCES / "dictionaries", _own_folder())
        for path in sorted(folder.glob("*.dic"))
    )
    return {path.stem: path for path in files if path.with_suffix(".aff").is_file()}


def chosen() -> str:
    """The dictionary in use, or `OFF`. Until one is chosen, it is the English nearer to the system's."""
    stored = Settings().word(SETTING)
    if stored == OFF or stored in available():
        return stored
    system = QLocale.system()
    is_british = system.language() == QLocale.Language.English and system.name() not in (
        "en_US",
        "en_CA",
        "en_PH",
    )
    return "en_GB" if is_british else "en_US"


def title_of(name: str) -> str:
    """A dictionary's language. A name that is no language's code stands as it is."""
    if built_in := {"en_GB": tr("British English"), "en_US": tr("American English")}.get(name):
        return built_in
    locale = QLocale(name)
    return locale.nativeLanguageName() if locale.name() == name.replace("-", "_") else name


def install(path: Path) -> str:
    """Keep a copy of the dictionary that has `path` as one of its two files, and return its name."""
    files = {suffix: _beside(path, suffix) for suffix in (".dic", ".aff")}
    words, affixes = map(_read, files.values())
    if words.startswith(_UTF16) or affixes.startswith(_UTF16):
        suffix = ".dic" if words.startswith(_UTF16) else ".aff"
        raise _not_a_dictionary(files[suffix], tr("it is in UTF-16, not UTF-8"))
    if not re.match(rb"\s*[1-9]\d{0,6}(?!\d)", words.removeprefix(codecs.BOM_UTF8)):
        raise _not_a_dictionary(files[".dic"], tr("it does not begin with its number of words"))
    if b"\0" in affixes:
        raise _not_a_dictionary(files[".aff"], tr("it is not text"))
    words, affixes = _tidied(words), _tidied(affixes)
    try:
        _try_out(words, affixes)
    except FileError as error:
        raise FileError(files.get(error.path.suffix, error.path), error.cause) from error
    # Many are called "index", in a folder that is named for the language.
    name = path.parent.name if path.stem in ("index", OFF) and path.parent.name else path.stem
    _write(_own_folder() / f"{name}.aff", affixes)
    _write(_own_folder() / f"{name}.dic", words)
    loaded.cache_clear()
    return name


def own_words() -> list[str]:
    with suppress(OSError):
        return _own_words_file().read_text(encoding="utf-8-sig", errors="replace").split()
    return []


def add_own_word(word: str) -> None:
    _write(_own_words_file(), "".join(f"{each}\n" for each in sorted({*own_words(), word})).encode())


class Dictionary:
    def __init__(self, path: Path) -> None:
        from hunspell import Hunspell  # type: ignore[import-untyped]

        try:
            self._hunspell = Hunspell(path.stem, str(path.parent), system_encoding="utf-8")
            self.sample = _sample(path)
        except OSError:
            raise _not_a_dictionary(path, tr("it cannot be read")) from None
        self._scripts = set(map(_script_of, self.sample))

    def has_letters_of(self, word: str) -> bool:
        """An English dictionary has no opinion on a word of Hebrew."""
        return _script_of(word) in self._scripts

    def accepts(self, word: str) -> bool:
        with suppress(UnicodeEncodeError):  # An older dictionary's encoding has only its own alphabet.
            return bool(self._hunspell.spell(word))
        return False

    def suggestions(self, word: str) -> list[str]:
        with suppress(UnicodeEncodeError):
            return list(self._hunspell.suggest(word))
        return []


@lru_cache(maxsize=1)
def loaded(path: Path) -> Dictionary:
    """Kept for the next campaign, for reading one holds up the window."""
    return Dictionary(path)


def _sample(path: Path) -> list[str]:
    """Words from all through a dictionary."""
    affixes = path.with_suffix(".aff")
    named = re.search(rb"^(?:\xef\xbb\xbf)?SET\s+([\w-]+)", affixes.read_bytes(), re.MULTILINE)
    encoding = named[1].decode() if named else "latin-1"
    entries = path.read_bytes().splitlines()[1:]
    try:
        lines = [entry.decode(encoding, "replace") for entry in entries[:: len(entries) // _SAMPLE + 1]]
    except LookupError:
        raise _not_a_dictionary(affixes, tr("its encoding, {name}, is unknown", name=encoding)) from None
    return [word for line in lines if (word := re.split(r"[/\s]", line)[0])]


def _script_of(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def _own_folder() -> Path:
    return data_folder() / "dictionaries"


def _own_words_file() -> Path:
    return _own_folder() / "my-words.txt"


def _beside(path: Path, suffix: str) -> Path:
    """One of the dictionary's two files, in whatever letter case it is named."""
    wanted = path.with_suffix(suffix)
    named = (each for each in path.parent.glob("*") if each.name.casefold() == wanted.name.casefold())
    return wanted if wanted.exists() else next(named, wanted)


def _tidied(content: bytes) -> bytes:
    """Hunspell takes a space at a line's end for part of the word, and a lone CR for no end."""
    return re.sub(rb"(?m)(?<![ \t])[ \t]++$", b"", content.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))


def _try_out(words: bytes, affixes: bytes) -> None:
    """Raises a `FileError` about a copy of the file that is at fault."""
    with os_errors(Path(gettempdir())), TemporaryDirectory() as folder:
        (path := Path(folder, "trial.dic")).write_bytes(words)
        path.with_suffix(".aff").write_bytes(affixes)
        dictionary = Dictionary(path)
        if not any(map(dictionary.accepts, dictionary.sample)):
            raise _not_a_dictionary(path, tr("no word in it can be read"))


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise FileError(
            path, tr("this file is missing. A Hunspell dictionary is a .dic file with an .aff beside it.")
        )
    try:
        if path.stat().st_size > _MOST_MEGABYTES * 2**20:
            raise _not_a_dictionary(path, tr("it is over {n} MB", n=_MOST_MEGABYTES))
        return path.read_bytes()
    except OSError:
        raise _not_a_dictionary(path, tr("it cannot be read")) from None


def _write(path: Path, content: bytes) -> None:
    with suppress(OSError):  # The write will say what is wrong.
        path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(path, overwrite=True) as scratch:
        scratch.write_bytes(content)


def _not_a_dictionary(path: Path, reason: str) -> FileError:
    return FileError(path, tr("this cannot be used as a Hunspell dictionary: {reason}.", reason=reason))
