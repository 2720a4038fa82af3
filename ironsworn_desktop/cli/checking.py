"""The check command."""

from argparse import Namespace
from pathlib import Path

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.pack import Pack, PackSummary
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.cli.terminal import print_lines
from ironsworn_desktop.engine.edits.packs import overlaps
from ironsworn_desktop.engine.rulesets.registry import game_name
from ironsworn_desktop.exchange.homebrew.reader import is_pack, read_pack
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.game import Game
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.storage import faults, schema


def run(args: Namespace) -> None:
    if faults.is_database(args.file) or args.file.suffix.lower() == schema.SUFFIX:
        check_campaign(args.file)
    elif is_pack(args.file):
        pack = read_pack(args.file)
        print_lines(
            tr("{path} is a pack for {game}", path=args.file, game=game_name(pack.package()["ruleset"]))
        )
        _describe_pack(pack)
    else:
        _check_json(args.file)


def check_campaign(path: Path) -> None:
    with Game(path, read_only=True) as game:
        game.file.verify()
        _describe(path, game.state, len(game.file.journal))


def _check_json(path: Path) -> None:
    state = State(read_json(path))
    _describe(path, state, len(state.all(Entry)))


def _describe(path: Path, state: State, entries: int) -> None:
    names, tracks = [each.title for each in state.characters], state.all(Track).values()
    active = sum(track.is_active for track in tracks)
    print_lines(
        tr("{path} is sound: {name}", path=path, name=state.campaign.name),
        trn("  {n} character: {names}", "  {n} characters: {names}", len(names), names=", ".join(names)),
        trn("  {n} track, {active} active", "  {n} tracks, {active} active", len(tracks), active=active),
        trn("  {n} journal entry", "  {n} journal entries", entries),
    )
    for pack in state.all(Pack).values():
        _describe_pack(pack)
    for overlap in overlaps(state):
        print_lines(f"  {overlap}")


def _describe_pack(pack: PackSummary) -> None:
    print_lines(
        f"  {pack.title}, {pack.holdings}",
        *(tr("    Skipped {name}: {reason}", name=skip.name, reason=skip.reason) for skip in pack.skipped),
    )
