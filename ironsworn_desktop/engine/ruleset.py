"""A game's rules: its Datasworn content, and all that the content leaves to prose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ironsworn_desktop.campaign.campaign import Campaign
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.journal import Delta
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.assets import AssetCard
from ironsworn_desktop.content.datasworn import Json, capitalised
from ironsworn_desktop.content.library import Library
from ironsworn_desktop.content.moves import MoveCard
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.limits import Limits, limits_of
from ironsworn_desktop.frozen import Frozen
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import BOXES, Rank, in_boxes
from ironsworn_desktop.rules.rolls import Roll

if TYPE_CHECKING:
    from ironsworn_desktop.campaign.guide import Stage
    from ironsworn_desktop.campaign.terrain import Drawing
    from ironsworn_desktop.engine.edits.first_assets import Archetype
    from ironsworn_desktop.engine.intents.index import PhraseIndex
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary
    from ironsworn_desktop.engine.maps.charting import Charting
    from ironsworn_desktop.engine.oracles.book import OracleBook
    from ironsworn_desktop.engine.play.modifier import Lasting
    from ironsworn_desktop.engine.play.playbook import Playbook
    from ironsworn_desktop.engine.play.script import Script
    from ironsworn_desktop.engine.scene import Scene
    from ironsworn_desktop.engine.sheet import Sheet
    from ironsworn_desktop.engine.teaching.lessons import Adventure, Hint
    from ironsworn_desktop.rules.dice import Dice


class Words(Frozen, kw_only=True):
    """A game's own wording for what every game has. Each is translated whole."""

    title: str  # over a character's name on paper
    debilities: str  # a heading
    counts_as_debility: str  # on a card
    card_counts_as_debility: Callable[[str], str]  # the same, with the card's name
    has_initiative: str
    lacks_initiative: str
    will_have_initiative: str  # once the open outcome is accepted
    will_lack_initiative: str
    ally_has_initiative: str  # last in a list that follows their name
    ally_lacks_initiative: str
    take_initiative: str  # as a command, and as an outcome
    lose_initiative: str
    take_initiative_step: str  # after "Undo"
    lose_initiative_step: str
    no_tracks: str  # what to do about an empty list of tracks
    no_assets: str  # and of assets
    chronicle: str  # the subtitle of a book that names no characters
    credit: str  # on all that is printed or exported as text
    palette_prompt: str = tr("What do you do? Try “climb the cliff”")


class TrackRules(Frozen, kw_only=True):
    """A game's rules for one kind of progress track."""

    label: str
    in_sentence: str
    button: str = ""  # the word on the button that adds one, if the player adds them there
    button_in_sentence: str = ""  # that word inside a sentence, if it is not the label
    emblem: str = ""  # in place of the one that its kind has in every game
    is_personal: bool = False  # a new one is the character's, not the party's
    opening_move: str = ""  # made when one is begun from the World tab
    progress_move: str = ""
    progress_button: str = ""  # a word or two for that move, on the track
    move_buttons: Mapping[str, str] = field(default_factory=dict)  # the same for its other moves, by id
    # What its history calls its beginning, a mark made by hand, and its two ends.
    begun: str = tr("Begun")
    marked: str = tr("Progress")
    done: str = tr("Done")
    failed: str = tr("Failed")
    words_prompt: str = tr("What happened?")  # in the field that takes a few words for a mark
    has_countdown: bool = False
    countdown: str = tr("Countdown")  # the game's word for it
    on_countdown: Callable[[str], str] = lambda name: tr(
        "on the countdown of {name}", name=name
    )  # after "+1"
    takes_harm: bool = False  # a mark is a point of harm, and it inflicts as much as its rank
    marks: Callable[[Character], int] = lambda _: 1  # how many one click makes
    rank_hints: Mapping[Rank, str] = field(default_factory=dict)  # what is typical of each rank
    # Where one track can stand for several: a label for each count, and the rank that they have together.
    group_sizes: Callable[[Rank], Mapping[int, str]] = lambda _: {}
    group_rank: Callable[[Rank, int], Rank] = lambda rank, _: rank


def vow_rules(*, swear: str, milestone: str, fulfill: str) -> TrackRules:
    """Vows are alike in every game but for the ids of their moves."""
    return TrackRules(
        label=tr("Vow"),
        in_sentence=tr("vow"),
        button=tr("Vow"),
        is_personal=True,
        opening_move=swear,
        progress_move=fulfill,
        progress_button=tr("Fulfill"),
        move_buttons={milestone: tr("Milestone")},
        begun=tr("Sworn"),
        marked=tr("Milestone"),
        done=tr("Fulfilled"),
        failed=tr("Forsaken"),
        words_prompt=tr("What was the milestone?"),
    )


class Legacies(NamedTuple):
    """The special tracks that give experience, and begin again when they are full."""

    tracks: tuple[str, ...]
    experience: Callable[[int], int]  # for one track's ticks in all


class Creation(Frozen, kw_only=True):
    """How a game makes a character."""

    stages: Mapping[Stage, Callable[[Scene], object]]  # in order, each with whether it is answered
    campaign_stages: tuple[Stage, ...] = ()  # those that a later character passes over, once answered
    assets: int
    is_free: Callable[[AssetCard], bool] = lambda _: False  # whether a card is had besides that many
    outfit: Callable[[Scene], object] = lambda _: None  # gives a new character the free cards that they lack
    drawn_assets: int  # how many are laid out when the choice is left to fate
    is_open_to_anyone: Callable[[AssetCard], bool]  # whether a card can be had with nothing earned
    archetypes: Sequence[Archetype]
    background_ranks: tuple[Rank, ...]
    surprise: Callable[[Scene, Dice], str]  # the action that lets the dice make a whole character
    introduction: Callable[[Scene], str]  # the character in their own words, as Markdown
    roll_name: Callable[[Scene], str]
    roll_background_vow: Callable[[Scene], str]
    roll_first_vow: Callable[[Scene], str]


class InChronicle(Enum):
    """Where a section of a sheet stands among the chronicle's cast."""

    WITH_CHARACTER = auto()
    WITH_PARTY = auto()  # once


class SheetSection(Frozen):
    """What a game or an expansion adds to a character's sheet, in words."""

    title: str
    items: Sequence[tuple[str, str]] = ()  # each a name and its detail
    ticks: int | None = None  # if the section is a track
    follows_assets: bool = False  # otherwise it follows the progress tracks
    in_chronicle: InChronicle | None = None


def boxes_text(ticks: int) -> str:
    return tr("{boxes} of {most} boxes", boxes=in_boxes(ticks), most=BOXES)


class Figure(Enum):
    """A picture in the rules summary."""

    OUTCOMES = auto()
    TRACK = auto()
    FOES = auto()


class Steps(Frozen):
    """A numbered list in the rules summary: each step's name, and a line about it."""

    lines: Mapping[str, str]


# By heading: paragraphs, lists, example rolls and pictures.
Summary = Mapping[str, Sequence[str | Steps | Roll | Figure]]


def _no_vocabulary() -> Vocabulary:
    from ironsworn_desktop.engine.intents.vocabulary import Vocabulary

    return Vocabulary()


def _plain_charting() -> Charting:
    from ironsworn_desktop.engine.maps.charting import Charting

    return Charting()


class Ruleset(Frozen, kw_only=True):
    key: str
    library: Library
    words: Words
    track_kinds: Mapping[TrackKind, TrackRules]  # in the order of menus; `OTHER` is always among them
    advance_move: str
    oracle_move: str
    companion_harm_move: str

    # The sheet is painted without these, so each is read when first asked for.
    read_playbook: Callable[[], Playbook]
    oracles: Callable[[], OracleBook]
    creation: Callable[[], Creation]
    summary: Callable[[], Summary] = dict
    vocabulary: Callable[[], Vocabulary] = _no_vocabulary
    # A sentence for each term on the sheet, by keys like "odds", "trait/edge", "rank/epic" and "track/vow".
    terms: Callable[[], Mapping[str, str]] = dict
    hints: Callable[[], Sequence[Hint]] = tuple
    adventure: Callable[[], Adventure | None] = lambda: None
    draw_map: Callable[[int], Drawing] | None = None  # from a seed; slow, and safe on any thread
    charting: Callable[[], Charting] = _plain_charting

    price_move: str = ""  # the move that a miss leads to
    companion_refund: int = 0  # the experience given back for each ability of a companion who dies
    # meter -> the move owed for a loss that it cannot take
    overflow: Mapping[str, str] = field(default_factory=dict)
    each_pays_overflow: bool = True  # a shared meter's is owed by each of the party
    has_flags: bool = False  # see `Campaign.flags`
    burn_is_score: bool = False  # see `Roll`
    legacies: Legacies | None = None
    # meter -> the debility marked when it runs out
    exhaustion: Mapping[str, str] = field(default_factory=dict)
    # (asset, control, value) -> the debility that it marks
    burdens: Mapping[tuple[str, str, object], str] = field(default_factory=dict)
    # For assets that change the sheet.
    adjust_limits: Callable[[Limits, Character, Library], Limits] = lambda limits, *_: limits
    # A move to make in place of a meter's running out.
    rescue: Callable[[Sheet, str], str | None] = lambda *_: None
    # Why a character plainly does not meet a card's requirement, or "".
    unmet_requirement: Callable[[AssetCard, Character, Library], str] = lambda *_: ""
    next_moves: Callable[[State], Iterable[str]] = lambda _: ()
    moves_for: Callable[[State, Track], Iterable[str]] = lambda *_: ()
    sheet_sections: Callable[[State, Character], Iterable[SheetSection]] = lambda *_: ()
    # What differs before and after, in the parts of a sheet and of a campaign that only this game has.
    sheet_deltas: Callable[[Character, Character], Iterable[Delta]] = lambda *_: ()
    campaign_deltas: Callable[[Campaign, Campaign], Iterable[Delta]] = lambda *_: ()
    tracks_apart: tuple[TrackKind, ...] = ()  # kinds that the game lists by itself, under the others
    is_ship: Callable[[AssetCard], bool] = lambda _: False  # a vehicle that the party lives on
    card_group: Callable[[AssetCard], int] = lambda _: 0  # held cards are listed by this
    card_filters: Mapping[str, Callable[[AssetCard], bool]] = field(default_factory=dict)  # by their labels

    @cached_property
    def playbook(self) -> Playbook:
        return self.read_playbook()

    @cached_property
    def intents(self) -> PhraseIndex:
        """An asset's move, a pack's, and any that the vocabulary leaves out, are found by their triggers."""
        from ironsworn_desktop.engine.intents.index import PhraseIndex

        vocabulary, library = self.vocabulary(), self.library
        listed = {fit.move for intent in vocabulary.intents for fit in intent.fits}
        others = (card for card in library.moves.values() if card.pack or card.id not in listed)
        return PhraseIndex(vocabulary, (*others, *library.asset_moves.values()))

    @property
    def lasting(self) -> Mapping[str, Lasting]:
        return self.playbook.lasting

    def script(self, move_id: str) -> Script:
        return self.playbook.script(move_id)

    def card(self, move_id: str) -> MoveCard:
        return self.playbook.card(move_id)

    def track(self, kind: TrackKind) -> TrackRules:
        """A kind that the game lacks is treated as `OTHER`."""
        return self.track_kinds.get(kind) or self.track_kinds[TrackKind.OTHER]

    def track_moves(self, kind: TrackKind) -> list[MoveCard]:
        """The moves that act on this kind of track and no other."""
        return [self.card(move) for move, each in self.playbook.scripts.items() if each.tracks == (kind,)]

    def progress_move(self, kind: TrackKind) -> MoveCard | None:
        move = self.track(kind).progress_move
        return self.printed_card(move) if move else None

    def printed_card(self, move_id: str) -> MoveCard:
        """The library is asked first, since a script's own card means reading the playbook."""
        return self.library.moves.get(move_id) or self.card(move_id)

    def recommends(self, card: AssetCard) -> bool:
        """Whether the card suits the game, by the first of its filters."""
        return all(keeps(card) for keeps in list(self.card_filters.values())[:1])

    def tracks_listed(self, state: State, character: Character, kind: TrackKind | None = None) -> list[Track]:
        """The active tracks that are listed with those of this kind. With no kind, the main list."""
        tracks = state.tracks_of(character)
        if kind in self.tracks_apart:
            return [track for track in tracks if track.kind is kind]
        return [track for track in tracks if track.kind not in self.tracks_apart]

    def cards_listed(self, character: Character) -> list[Held]:
        """The held cards by their groups, and within a group in the player's order."""
        return sorted(held_assets(character, self.library), key=lambda held: self.card_group(held.card))

    def limits(self, character: Character) -> Limits:
        return self.adjust_limits(limits_of(character, self.library), character, self.library)

    def label(self, key: str) -> str:
        """The name of a stat, a meter, a debility or a special track."""
        sheet = self.library.sheet
        parts = sheet.stats, sheet.meters, sheet.debilities, sheet.special_tracks
        trait = next((part[key] for part in parts if key in part), None)
        return trait.label if trait else capitalised(key.replace("_", " "))


class Expansion(Frozen, kw_only=True):
    """`Campaign.options` holds the expansion's key, and those of its switches."""

    key: str
    label: str
    switches: Mapping[str, str]  # its optional rules: key -> label
    part_of: str = ""  # the key of a larger expansion, which takes this one's place while both are on
    special_tracks: tuple[str, ...] = ()  # which a character keeps while it is off
    package: Callable[[frozenset[str]], Json]  # its content, less that of the rules that are off
    extend: Callable[[Ruleset, frozenset[str]], Ruleset]
