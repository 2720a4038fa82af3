"""The check command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ironsworn_desktop.cli.terminal import PROGRAM, say
from ironsworn_desktop.i18n import tr, trn

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.pack import Pack
    from ironsworn_desktop.campaign.state import State


def parser() -> ArgumentParser:
    command = ArgumentParser(f"{PROGRAM} check", description=tr("Say if a file is sound, and what it holds."))
    command.add_argument(
        "file", type=Path, metavar="FILE", help=tr("a campaign, exported JSON or a Datasworn pack")
    )
    command.set_defaults(run=_check)
    return command


def _check(call: Namespace) -> None:
    from ironsworn_desktop.exchange.homebrew.reader import is_pack, read_pack
    from ironsworn_desktop.storage import faults, schema

    if faults.is_database(call.file) or call.file.suffix.lower() == schema.SUFFIX:
        check_campaign(call.file)
    elif is_pack(call.file):
        pack = read_pack(call.file)
        say(tr("{path} is a pack for classic Ironsworn", path=call.file))
        _describe_pack(pack)
    else:
        _check_json(call.file)


def check_campaign(path: Path) -> None:
    from ironsworn_desktop.game import Game

    with Game(path, read_only=True) as game:
        game.file.verify()
        _describe(path, game.state, len(game.file.journal))


def _check_json(path: Path) -> None:
    from ironsworn_desktop.campaign.journal import Entry
    from ironsworn_desktop.campaign.state import State
    from ironsworn_desktop.exchange.own_format.native import read_json

    state = State(read_json(path))
    _describe(path, state, len(state.all(Entry)))


def _describe(path: Path, state: "State", entries: int) -> None:
    from ironsworn_desktop.campaign.pack import Pack
    from ironsworn_desktop.campaign.track import Track
    from ironsworn_desktop.engine.edits.packs import overlaps

    names, tracks = [each.title for each in state.characters], state.all(Track).values()
    active = sum(track.is_active for track in tracks)
    say(
        tr("{path} is sound: {name}", path=path, name=state.campaign.name),
        trn("  {n} character: {names}", "  {n} characters: {names}", len(names), names=", ".join(names)),
        trn("  {n} track, {active} active", "  {n} tracks, {active} active", len(tracks), active=active),
        trn("  {n} journal entry", "  {n} journal entries", entries),
    )
    for pack in state.all(Pack).values():
        _describe_pack(pack)
    for overlap in overlaps(state):
        say(f"  {overlap}")


def _describe_pack(pack: "Pack") -> None:
    say(
        f"  {pack.title}, {pack.holdings}",
        *(tr("    Skipped {name}: {reason}", name=skip.name, reason=skip.reason) for skip in pack.skipped),
    )
