"""A request to import: the files, the player's choice among campaigns, and a progress callback."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from ironsworn_desktop.campaign.pack import InlinePack
from ironsworn_desktop.campaign.picture import NewPicture
from ironsworn_desktop.engine.edits.packs import check_game
from ironsworn_desktop.errors import FileError, PlainError
from ironsworn_desktop.exchange.importing.loose import bare
from ironsworn_desktop.exchange.importing.sources import Sources
from ironsworn_desktop.exchange.progress import Progress
from ironsworn_desktop.i18n import tr

T = TypeVar("T")

# Given a picture file's bytes, its path and the longest side wanted. It needs Qt, so it comes from above.
TakePicture = Callable[[bytes, Path, int], NewPicture]


class Choice(NamedTuple):
    name: str
    detail: str = ""  # what tells it from others of its name, such as its character


class SeveralCampaignsError(FileError):
    """Import again, with `pick_for` one of the choices."""

    def __init__(self, path: Path, lead: str, choices: Sequence[Choice]) -> None:
        listed = "; ".join(
            f"{number}. {name} ({detail})" if detail else f"{number}. {name}"
            for number, (name, detail) in enumerate(choices, 1)
        )
        advice = tr("Choose one with --pick, by name or number: {listed}.", listed=listed)
        super().__init__(path, f"{lead} {advice}")
        self.choices = tuple(choices)

    @staticmethod
    def pick_for(index: int) -> str:
        return f"#{index + 1}"


@dataclass(frozen=True)
class Request:
    sources: Sources
    pick: str | None = None
    progress: Progress | None = None
    packs: Mapping[Path, InlinePack] = field(default_factory=dict)  # to add to the campaign, by their files
    take_picture: TakePicture | None = None

    def packs_for(self, game: str) -> list[InlinePack]:
        """Refuses a pack that is for another game."""
        for path, pack in self.packs.items():
            try:
                check_game(pack.title, pack.package()["ruleset"], game)
            except PlainError as error:
                raise FileError(path, str(error)) from error
        return list(self.packs.values())

    def each(self, items: Sequence[T]) -> Iterator[T]:
        """For a reader's long loop, which can then be watched and cancelled."""
        for done, item in enumerate(items):
            if self.progress:
                self.progress(done, len(items))
            yield item

    def choose(self, path: Path, choices: Sequence[Choice]) -> int:
        """The index of the campaign that is meant: by name, by number, or by words that only one has."""
        if self.pick is None:
            if len(choices) == 1:
                return 0
            raise SeveralCampaignsError(path, tr("it holds {n} campaigns.", n=len(choices)), choices)
        pick, numbered = self.pick.strip(), list(enumerate(choices))
        found = (
            [n for n, _ in numbered if pick == SeveralCampaignsError.pick_for(n)]
            or [n for n, each in numbered if pick.casefold() == each.name.casefold()]
            or [n for n, _ in numbered if pick == str(n + 1)]
            or [n for n, each in numbered if bare(pick) and bare(pick) in bare(" ".join(each))]
        )
        if len(found) == 1:
            return found[0]
        if found:
            lead = tr("“{pick}” fits more than one of its campaigns.", pick=pick)
        else:
            lead = tr("none of its campaigns is called “{pick}”.", pick=pick)
        raise SeveralCampaignsError(path, lead, choices)
