"""Plays a campaign, or reads it back, in a process of its own: gettext fixes the language at the start."""

import ast
import codecs
import json
import os
import random
import re
import struct
import subprocess
import sys
from pathlib import Path

from ironsworn_desktop import paths

LANGUAGE = "rot"
ACTIONS = 250


def rotated(template):
    """The made-up language: each letter outside a field is moved by 13, so no English word is left."""
    return re.sub(r"\{.*?\}|([^{]+)", lambda m: codecs.encode(m[1], "rot13") if m[1] else m[0], template)


def write_catalogue(resources):
    """A compiled catalogue of all the app's text. Like German, it keeps a name's capital in a sentence."""
    messages = {"": "Content-Type: text/plain; charset=UTF-8\n", "{name:lower}": "{name}"}
    for path in Path(paths.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (
                count := {"tr": 1, "trn": 2}.get(getattr(node.func, "id", ""))
            ):
                key = "\0".join(text.value for text in node.args[:count])
                messages[key] = rotated(key)
    texts = [text.encode() for column in zip(*sorted(messages.items()), strict=True) for text in column]
    head = struct.pack("<7I", 0x950412DE, 0, len(messages), 28, 28 + 8 * len(messages), 0, 0)
    table, offset = b"", len(head) + 8 * len(texts)
    for text in texts:
        table += struct.pack("<2I", len(text), offset)
        offset += len(text) + 1
    folder = resources / "locale" / LANGUAGE / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "ironsworn-desktop.mo").write_bytes(head + table + b"\0".join(texts) + b"\0")


def run(resources, language, task, *arguments):
    """What `task`, a function below, gives in that language."""
    done = subprocess.run(
        [sys.executable, "-m", __name__, resources, task.__name__, *map(str, arguments)],
        env=os.environ | {"LANGUAGE": language, "PYTHONHASHSEED": "0"},
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def play(path, seed):
    """The same game in any language, down to the ids."""
    os.urandom = random.Random(seed).randbytes
    from ironsworn_desktop.game import Game
    from tests.engine.random_player import RandomPlayer

    Game.new(Path(path), "Saga").close()
    player = RandomPlayer(Path(path), int(seed))
    for _ in range(ACTIONS):
        player.act()
    player.game.close()


def read(path, *queries):
    """Each entry as it is shown, and the entries that each query finds. The file must be sound."""
    from ironsworn_desktop.campaign.text.search import JournalFilter, phrases_in
    from ironsworn_desktop.campaign.text.wording import plain_text
    from ironsworn_desktop.game import Game

    with Game(Path(path)) as game:
        journal = game.file.journal
        found = {
            each: journal.page_after("", len(journal), JournalFilter(phrases_in(each))) for each in queries
        }
        game.file.verify()
        return {name: [*map(plain_text, entries)] for name, entries in {"": journal, **found}.items()}


def export(path, folder):
    from ironsworn_desktop.cli import main

    for name, what in (
        ("out.json", ""),
        ("out.md", "chronicle"),
        ("out.html", "chronicle"),
        ("vault", "iron-vault"),
    ):
        assert not main(["export", path, str(Path(folder, name)), *(("--what", what) if what else ())])
    assert not main(["check", path])


if __name__ == "__main__":
    from contextlib import redirect_stdout

    shipped, paths.RESOURCES = paths.RESOURCES, Path(sys.argv[1])
    import ironsworn_desktop.i18n  # noqa: F401 - it finds its catalogue as it is imported

    paths.RESOURCES = shipped
    with redirect_stdout(sys.stderr):
        result = globals()[sys.argv[2]](*sys.argv[3:])
    json.dump(result, sys.stdout)
