"""Translates between targets and the strings of `Controller.sought`, while some panes use either."""

from urllib.parse import quote

from ironsworn_desktop.ui import targets as t

_WHOLE = {"oracles": t.OracleTarget(), "new assets": t.AssetTarget(), "guide": t.GuideTarget()}
_PREFIXED = {
    "world": t.WorldPartTarget,
    "page": t.PageTarget,
    "clock": t.ClockTarget,
    "entry": t.JournalTarget,
}


def from_string(text: str) -> t.Target:
    kind, colon, rest = text.partition(":")
    if text in _WHOLE:
        return _WHOLE[text]
    if kind in _PREFIXED:
        return _PREFIXED[kind](rest)
    if kind == "combined" or not colon:
        return t.OracleTarget(text)
    return t.parse_link(text if kind == "name" else f"datasworn:{text}")


def to_string(target: t.Target) -> str:
    if isinstance(target, t.PageNameTarget):
        return f"name:{quote(target.key.strip(), safe='')}"
    whole = (text for text, each in _WHOLE.items() if each == target)
    prefixed = (f"{kind}:{target.key}" for kind, each in _PREFIXED.items() if type(target) is each)
    return next(whole, "") or next(prefixed, target.key)
