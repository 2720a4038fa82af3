"""A screen reader's side of AT-SPI, run by Debian's own Python, which has pyatspi.

It takes a request a line and gives an answer a line, both in JSON.
"""

import json
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 60  # seconds; only a failure takes this long
announcements = []


def _wait_for(look):
    deadline = time.monotonic() + PATIENCE
    while (found := look()) is None:
        if time.monotonic() > deadline:
            raise TimeoutError
        while GLib.MainContext.default().iteration(may_block=False):
            pass
        time.sleep(0.05)
    return found


def _showing(parent):
    for child in filter(None, parent):
        if child.getRoleName() == "application" or child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from _showing(child)


def _find(role, name):
    def look():
        showing = _showing(pyatspi.Registry.getDesktop(0))
        return next((each for each in showing if (each.name, each.getRoleName()) == (name, role)), None)

    return _wait_for(look)


def read(role, name):
    control = _find(role, name)
    control.clearCache()
    if role == "slider":
        value = control.queryValue()
        return value.minimumValue, value.currentValue, value.maximumValue
    return control.getState().contains(pyatspi.STATE_CHECKED)


def slide(name, value):
    _find("slider", name).queryValue().currentValue = value


def press(role, name):
    _find(role, name).queryAction().doAction(0)


def write(name, words):
    """Type at the caret."""
    control = _find("text", name)
    control.queryEditableText().insertText(control.queryText().caretOffset, words, len(words))


def lines(name):
    """Each line of a text, as the arrow keys would have it read out."""
    text, found, offset = _find("text", name).queryText(), {}, 0
    while offset < text.characterCount:
        line, start, end = text.getStringAtOffset(offset, pyatspi.TEXT_GRANULARITY_LINE)
        found[start] = line.strip()
        offset = max(end, offset + 1)
    return list(found.values())


def listen():
    return _wait_for(lambda: announcements.pop(0) if announcements else None)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        lambda event: announcements.append(event.any_data), "object:announcement"
    )
    for line in sys.stdin:
        request, *arguments = json.loads(line)
        requests = {each.__name__: each for each in (read, slide, press, write, lines, listen)}
        answer = requests[request](*arguments)
        print(json.dumps(answer), flush=True)
