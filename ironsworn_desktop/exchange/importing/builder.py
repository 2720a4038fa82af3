"""Puts a sound campaign together from loose values, and reports each value that it changes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ironsworn_desktop.campaign.asset import Asset
from ironsworn_desktop.campaign.blob import Blob
from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import MAX_EXPERIENCE, STAT_RANGE, Bond, Character, Experience
from ironsworn_desktop.campaign.delve import Denizen, Site, Threat
from ironsworn_desktop.campaign.pack import InlinePack, Pack
from ironsworn_desktop.campaign.play import Fight, Play
from ironsworn_desktop.campaign.record import Record
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.campaign.world import SEGMENTS, Clock, Page, PageKind, Truth
from ironsworn_desktop.content.datasworn import key_of, package_of
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.engine.edits.characters import blank_character, untitled
from ironsworn_desktop.engine.rulesets.delve import ids as delve
from ironsworn_desktop.exchange.importing.cards import GivenCard, asset_of, known_card, like_its_category
from ironsworn_desktop.exchange.importing.games import (
    ISLES,
    ISLES_CARDS,
    earned_by,
    most_ticks,
    odds_of,
    special_tracks_at,
    with_all_cards,
)
from ironsworn_desktop.exchange.importing.loose import Loose, bare, number_of, text_of
from ironsworn_desktop.exchange.importing.party import Party, vehicle_troubles
from ironsworn_desktop.exchange.importing.report import Imported, report_on
from ironsworn_desktop.exchange.importing.request import Request
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import momentum
from ironsworn_desktop.rules.progress import MAX_TICKS, Rank, in_boxes

R = TypeVar("R", bound=Record)

_TICKS = range(MAX_TICKS + 1)
POINTS = range(MAX_EXPERIENCE + 1)
_MOMENTUM = range(momentum.LOWEST, momentum.HIGHEST + 1)
_RANKS = {word: rank for rank in Rank for word in (rank.value, str(rank.number))}
_RANKS["formidible"] = Rank.FORMIDABLE  # as Foundry long spelled it


class Builder:
    """An argument typed `object` may be anything that a file holds. Records keep the order of adding."""

    def __init__(self, request: Request, tool: str, game: str, options: Collection[str] = ()) -> None:
        self.ruleset = with_all_cards(game, options)
        self.name = ""
        self.options = set(options)
        self.meters: dict[str, int] = {}  # the party's
        self.campaign: dict[str, Any] = {}  # further fields of `Campaign`, such as `ledger`
        self.initiative: dict[str, bool] = {}  # by a character's id
        self.ship: dict[str, bool | int] = {}  # controls of the party's ship that were kept off its card
        self.changed: list[str] = []  # sentences for the report: what came across in another form,
        self.left: list[str] = [  # and what did not
            tr("{name} is a link, and links are not followed.", name=link) for link in request.sources.links
        ]
        self._tool = tool
        self._packs = request.packs_for(game)
        self._packages = list(self.ruleset.library.given)
        self._packages += (pack.package() for pack in self._packs)
        self.library = Library(*self._packages)
        self._records: list[Record] = []
        self._blobs: set[str] = set()
        self._party_sheets: list[Character] = []
        # Both go by a character's `order`, since a reader may yet change their id.
        self._troubles: dict[int, list[str]] = {}
        self._boarding: set[int] = set()
        self._leftovers: list[str] = []
        self._leftovers_page = tr("Notes from {tool}", tool=tool)

    @property
    def has_sites(self) -> bool:
        """Whether the game has Delve, and so sites, threats and the failure track."""
        return TrackKind.SITE in self.ruleset.track_kinds

    def add_pack(self, pack: InlinePack) -> None:
        """A homebrew pack that came among the files. Assets are then found in it too."""
        self._records += pack.split()
        self._packages.append(pack.package())
        self.library = Library(*self._packages)

    def add(self, record: R) -> R:
        """For entries, and any other record that needs no fitting."""
        if "order" in record.__dataclass_fields__:
            record = record.replace(order=len(self._records))
        self._records.append(record)
        return record

    def replace_last(self, record: R) -> R:
        """Puts `record` in the place of the one that was added last."""
        self._records[-1] = record
        return record

    def keep(self, subject: str, label: str, text: str) -> None:
        """Adds Markdown that has no other place to the page of leftovers."""
        if text:
            heading = f"{subject}: {label}"
            self._leftovers.append(f"## {literal(' '.join(heading.split()))}\n{text}")
            self.changed.append(tr("{what} is kept in “{page}”.", what=heading, page=self._leftovers_page))

    def number(self, value: object, allowed: range, default: int, what: str) -> int:
        number = number_of(value)
        fitted = default if number is None else max(allowed[0], min(number, allowed[-1]))
        if fitted != number and (text := text_of(value)):
            self.changed.append(tr("{what} was “{was}”, and is now {n}.", what=what, was=text[:40], n=fitted))
        return fitted

    def rank(self, value: object, subject: str) -> Rank:
        if rank := rank_of(value):
            return rank
        self.changed.append(tr("{name} had no rank that is known here, and is dangerous.", name=subject))
        return Rank.DANGEROUS

    def share_meters(self, values: Loose, subject: str) -> None:
        """Supply is the party's here. The first to give it is believed."""
        for key, meter in self.library.sheet.meters.items():
            if meter.shared and key in values:
                what = f"{subject}: {meter.label}"
                given = self.number(values.get(key), range(meter.maximum + 1), meter.start, what)
                if (shared := self.meters.setdefault(key, given)) != given:
                    remark = tr("{what} was {was}. The party shares {n}.", what=what, was=given, n=shared)
                    self.changed.append(remark)

    def character(
        self,
        name: object,
        values: Loose,
        *,
        cards: Iterable[GivenCard] = (),
        bonds: Sequence[str] = (),
        boards: bool = True,
        **fields: Any,
    ) -> Character:
        """`values` is flat: stats, meters, `momentum`, a flag for each debility and each trouble of a
        vehicle, each special track's ticks in all, and experience `spent` and `earned`, which is what the
        legacies give if it is missing. `fields` are `Character`'s own, such as `gear`.

        One who `boards` starts aboard the party's ship, unless that would cost them momentum.
        """
        sheet = self.library.sheet
        blank = blank_character(sheet).replace(name=text_of(name))

        def number(key: str, allowed: range, default: int) -> int:
            return self.number(values.get(key), allowed, default, f"{blank.title}: {key}")

        self.share_meters(values, blank.title)
        missing = {key: start for key, start in blank.stats.items() if not values.text(key)}
        if missing != blank.stats:  # A sheet with no stats at all is plainly a blank one.
            self.changed += (
                tr("{name}: {stat} was missing, and is now {n}.", name=blank.title, stat=key, n=start)
                for key, start in missing.items()
            )
        usual, allowed = {"bonds": min(len(bonds), MAX_TICKS)}, range(most_ticks(self.ruleset) + 1)
        ticks = {key: number(key, allowed, usual.get(key, 0)) for key in sheet.special_tracks}
        earned = number("earned", POINTS, earned_by(ticks.values(), self.ruleset))
        if self.has_sites and (failure := number(delve.FAILURE_TRACK, _TICKS, 0)):
            ticks[delve.FAILURE_TRACK] = failure
            self.options |= {delve.DELVE, delve.FAILURE}
        levels = {key: range(meter.maximum + 1) for key, meter in sheet.meters.items()}
        character = self.add(
            blank.replace(
                stats={key: number(key, STAT_RANGE, start) for key, start in blank.stats.items()},
                meters={key: number(key, levels[key], start) for key, start in blank.meters.items()},
                momentum=number("momentum", _MOMENTUM, blank.momentum),
                debilities=[key for key in sheet.debilities if values.flag(key)],
                experience=Experience(earned=earned, spent=number("spent", POINTS, 0)),
                bonds=[Bond(name=each) for each in bonds],
                assets=self._assets(cards, blank.title),
                **special_tracks_at(ticks, self.ruleset),
                **fields,
            )
        )
        self._troubles[character.order] = list(filter(values.flag, vehicle_troubles(self.library)))
        self._boarding |= {character.order} if boards else set()
        return character

    def share_cards(self, holder: str, cards: Iterable[GivenCard]) -> None:
        """For shared cards on a sheet of the party's. They are believed before a character's copies."""
        self._party_sheets.append(Character(name=holder, assets=tuple(self._assets(cards, holder))))

    def remark_on_lone_experience(self, character: Character) -> None:
        """For a tool that does not tell what was earned from what was spent."""
        if points := character.experience.earned:
            remark = tr("The {n} experience of {name} counts as unspent.", n=points, name=character.title)
            self.changed.append(remark)

    def _assets(self, cards: Iterable[GivenCard], holder: str) -> list[Asset]:
        assets: dict[str, Asset] = {}
        for given in cards:
            card = known_card(given, self.library)
            asset, unplaced = asset_of(given if card else like_its_category(given, self.library), card)
            if asset.id in assets:  # A character holds each id once.
                asset, unplaced = asset_of(like_its_category(given.as_second_copy(card), self.library), None)
            assets[asset.id] = asset
            if asset.own:
                self.changed.append(tr("The asset {name} is now a card of your own.", name=given.title))
            self.keep(holder, given.title, facts(unplaced))
        return list(assets.values())

    def track(self, name: object, kind: TrackKind, rank: object, ticks: object, **fields: Any) -> Track:
        """`fields` are `Track`'s own, such as `character`, `status`, `site` and `threat`."""
        track = Track(name=text_of(name), kind=kind, **fields)
        if not track.name and (noun := self.ruleset.track(kind).in_sentence) != kind.in_sentence:
            track = track.replace(noun=noun)
        if kind is TrackKind.SITE and self.has_sites:
            self.options.add(delve.DELVE)
            track = track.replace(site=track.site or Site())
        if track.threat and self.has_sites:
            self.options |= {delve.DELVE, delve.THREATS}
        elif track.threat:
            menace = {tr("Threat"): track.threat.name, tr("Boxes"): in_boxes(track.threat.menace)}
            self.keep(track.title, tr("Menace"), facts(menace))
            track = track.replace(threat=None)
        progress = self.number(ticks, _TICKS, 0, tr("{name}: progress in ticks", name=track.title))
        return self.add(track.replace(rank=self.rank(rank, track.title), ticks=progress))

    def remark_on_completion(self, track: Track) -> None:
        """For a tool that has no field for a bond, where players complete the connection instead."""
        if track.kind is TrackKind.CONNECTION and not track.is_active:
            remark = tr("{name} was complete. If that meant a bond, reopen it and mark it.", name=track.title)
            self.changed.append(remark)

    def threat(self, name: object, menace_ticks: object) -> Threat:
        what = tr("{name}: menace in ticks", name=text_of(name))
        return Threat(name=text_of(name), menace=self.number(menace_ticks, _TICKS, 0, what))

    def site(self, subject: str, theme: str, domain: str, denizens: Sequence[str], **fields: str) -> Site:
        """The theme and the domain go by name or id. `fields` are `objective` and `notes`."""
        chosen = {}
        for part, label, given, cards in (
            ("theme", tr("Theme"), theme, self.library.themes),
            ("domain", tr("Domain"), domain, self.library.domains),
        ):
            known = (key for key, card in cards.items() if given == key or bare(given) == bare(card.name))
            chosen[part] = next(known, "")
            if not chosen[part]:
                self.keep(subject, label, literal(given))
        foes = {bare(each.name): key for key, each in self.library.bestiary.items() if not each.is_collection}
        slots = tuple(Denizen(name=name, foe=foes.get(bare(name), "")) for name in denizens)
        return Site(denizens=slots if any(denizens) else (), **chosen, **fields)

    def page(self, name: object, kind: PageKind, notes: str = "", **fields: Any) -> Page:
        return self.add(Page(name=text_of(name), kind=kind, notes=notes.strip(), **fields))

    def blob(self, data: bytes) -> Blob:
        """The same bytes are kept once."""
        blob = Blob.of(data)
        if blob.id not in self._blobs:
            self._blobs.add(self.add(blob).id)
        return blob

    def clock(self, name: object, segments: object, filled: object, odds: object = None) -> Clock:
        clock = Clock(name=text_of(name), odds=odds_of(odds) or "")
        size = self.number(segments, SEGMENTS, clock.segments, tr("{name}: segments", name=clock.title))
        done = self.number(filled, range(size + 1), 0, tr("{name}: filled segments", name=clock.title))
        return self.add(clock.replace(segments=size, filled=done))

    def truths(self, texts: Mapping[str, str]) -> None:
        """`texts` go by each truth's name or key."""
        unclaimed = {bare(name): (name, text) for name, text in texts.items() if text}
        for order, card in enumerate(self.library.truths.values()):
            if given := unclaimed.pop(bare(card.name), None) or unclaimed.pop(bare(key_of(card.id)), None):
                self._records.append(Truth(id=card.id, text=given[1], order=order))
        for name, text in unclaimed.values():
            self.keep(tr("Truths"), name, literal(text))

    def finish(self) -> Imported:
        sheet = self.library.sheet
        if not any(isinstance(each, Character) for each in self._records):
            self.add(blank_character(sheet))
            self.left.append(tr("The files hold no character, so the sheet is blank."))
        self._gather_the_party()
        play = Play(fight=self._fight())
        if self._leftovers:
            self.page(self._leftovers_page, PageKind.NOTE, "\n\n".join(self._leftovers))
        campaign = Campaign(
            name=" ".join(self.name.split()) or untitled(),
            ruleset=self.ruleset.key,
            options=tuple(sorted(self.options)),
            meters={key: meter.start for key, meter in sheet.meters.items() if meter.shared} | self.meters,
            **self.campaign,
        )
        self._records += (part for pack in self._packs for part in pack.split())
        packs = (each for each in self._records if isinstance(each, Pack))
        self.left += (
            tr("{pack} can replace built-in rules. Switch that on under Play › Homebrew packs.", pack=title)
            for title in (pack.title for pack in packs if pack.replaceable and not pack.replaces)
        )
        report = report_on([campaign, *self._records], self._tool, self.changed, self.left)
        self.page(report.title, PageKind.NOTE, report.markdown)
        state = State((campaign, play, *self._records))
        return Imported(list(state), replace(report, is_kept=True))

    def _gather_the_party(self) -> None:
        characters = [each for each in self._records if isinstance(each, Character)]
        party = Party([*self._party_sheets, *characters], self.library, self.options)
        for sheet in self._party_sheets:
            party.hand_over(sheet.id, characters[0].id)
        if self.ship:
            party.fit_out(characters[0].id, self.ship)
        for each in characters:
            party.suffer(each.id, self._troubles.get(each.order, ()))
        for each in characters:
            if each.order in self._boarding:
                party.board_the_ship(each.id, if_harmless=True)
        for place, record in enumerate(self._records):
            if isinstance(record, Character):
                self._records[place] = party.characters[record.id]
        self.changed += party.remarks
        held = (asset for each in party.characters.values() for asset in each.assets if not asset.own)
        if ISLES not in self.options and any(package_of(asset.id) == ISLES for asset in held):
            self.options.add(ISLES_CARDS)

    def _fight(self) -> Fight | None:
        tracks = (each for each in self._records if isinstance(each, Track))
        foes = tuple(track.id for track in tracks if track.kind is TrackKind.FOE and track.is_active)
        if foes and self.initiative:
            return Fight(foes=foes, initiative=self.initiative)
        words = self.ruleset.words
        self.left += (
            tr(
                "{name} {standing}, but no fight is under way.",
                name=each.title,
                standing=words.ally_has_initiative
                if self.initiative[each.id]
                else words.ally_lacks_initiative,
            )
            for each in self._records
            if isinstance(each, Character) and each.id in self.initiative
        )
        return None


def rank_of(value: object) -> Rank | None:
    """A rank, by its word or its number from 1."""
    return _RANKS.get(str(number_of(value) or bare(value)))


def facts(labelled: Mapping[str, str]) -> str:
    """Plain values as lines of Markdown. Empty ones are left out."""
    return "\n".join(f"**{literal(label)}:** {literal(text)}" for label, text in labelled.items() if text)
