"""Marks interface text for translation. It is gettext, because the engine speaks too and knows no Qt."""

import gettext

from ironsworn_desktop.paths import RESOURCES

_catalogue = gettext.translation("ironsworn-desktop", RESOURCES / "locale", fallback=True)


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its `{fields}`. A player's words go in `values`, never in `text`."""
    return _catalogue.gettext(text).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for text that depends on the count `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def signed(number: int) -> str:
    """+2, 0 or −1, with a real minus sign."""
    return f"{number:+d}".replace("-", "−") if number else "0"


def in_sentence(name: str) -> str:
    """A name from the rules data, such as "Health", as it is written inside a sentence."""
    # Translators: answer "{name}" if your language keeps a noun's capital inside a sentence.
    return tr("{lower_case_name}", name=name, lower_case_name=name.lower())
