import os
import random

import pytest

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.iron_vault.write.writer import write_vault
from ironsworn_desktop.exchange.own_format.native import read_json, write_json
from tests.exchange.iron_vault.read import test_vault_journal
from tests.exchange.iron_vault.vaults import SAGA, Arrival, mechanics, write
from tests.exchange.iron_vault.write import test_vault_export

ROUNDS = int(os.environ.get("DAMAGED_VAULTS", "30"))
LITTER = (
    *(b"", b"null", b"[]", b"{}", b"[[a]]", b"{a: [b]}", b"-7", b"9" * 5000, b"1e999", b"nan", b"true", b"0"),
    *(b'"\\0"', b'"\\u{d800}"', b'"\\ud800"', b"\0", b"\xff", "²".encode(), b"!!binary x", b"*a", b"(t)1"),
    *(b"\n---\n", b"\n```\n", b"|", b'"', b"`"),
)


def damaged(content, chance):
    lines = content.split(b"\n")
    for _ in range(chance.randint(1, 3)):
        at, litter = chance.randrange(len(lines)), chance.choice(LITTER)
        line, mark = (
            lines[at],
            chance.choice([mark for mark in (b": ", b"=", b"|", b" ") if mark in lines[at]] or [b" "]),
        )
        parts = line.split(mark)
        parts[chance.randrange(min(1, len(parts) - 1), len(parts))] = litter
        cut = chance.randint(0, len(line))
        lines[at] = chance.choice([*[mark.join(parts)] * 4, b"", line[:cut], chance.choice(lines)])
    return b"\n".join(lines)


@pytest.mark.parametrize("is_ours", [False, True])
def test_a_damaged_vault_gives_a_clear_error_or_a_sound_campaign(tmp_path, is_ours):
    vault = tmp_path / "vault"
    if is_ours:
        write_vault(vault, test_vault_export.SAGA, [])
    else:
        journal = "\n".join((*map(mechanics, test_vault_journal.BLOCKS), *test_vault_journal.SPANS))
        write(vault, SAGA | {"Play/Two.md": journal})
    files = {path: path.read_bytes() for path in sorted(vault.rglob("*.*"))}
    sound = 0
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        for path, content in files.items():
            path.write_bytes(damaged(content, chance) if chance.random() < 0.5 else content)
        try:
            arrival = Arrival(vault)
        except FileError as error:
            assert error.path.is_relative_to(vault), seed  # noqa: PT017
            continue
        write_json(tmp_path / "check.json", arrival.state, arrival.journal)
        assert any(isinstance(each, Character) for each in read_json(tmp_path / "check.json")), seed
        sound += 1
    assert sound > ROUNDS / 4
