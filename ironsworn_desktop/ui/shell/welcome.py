"""The welcome page, which shows while no campaign is open."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from ironsworn_desktop.engine.rulesets.registry import EDITIONS, Edition
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.extension import game_extension
from ironsworn_desktop.ui.look.style import use_game_theme
from ironsworn_desktop.ui.look.theme import GAP, MARGIN, Type
from ironsworn_desktop.ui.settings import Settings
from ironsworn_desktop.ui.shell.file_commands import FileCommands
from ironsworn_desktop.ui.shell.game_card import GameCard
from ironsworn_desktop.ui.shell.masthead import Masthead
from ironsworn_desktop.ui.shell.recent_card import RecentCard
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    holding,
    label,
    row,
    rule,
    section_heading,
    set_role,
)
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.scroll import Scroll

_ACROSS = 3
_NARROWEST_CARD, _WIDEST_CARD = 270, 360
_MOST_RECENT, _LOWEST_WITH_ALL_RECENT = 6, 740
_ROOMY_HEIGHT, _RECENT_ROW = 660, 110  # In a lower window, the games' pictures are lower too.


class _Cards(QGridLayout):
    def __init__(self, cards: Sequence[QWidget]) -> None:
        super().__init__()
        self._cards = cards
        self.setSpacing(12)
        self.arrange(1)

    def arrange(self, across: int) -> None:
        for place, card in enumerate(self._cards):
            self.removeWidget(card)
            self.addWidget(card, *divmod(place, across))
        for each in range(_ACROSS):
            self.setColumnStretch(each, int(each < across))


class Welcome(QFrame):
    def __init__(self, files: FileCommands, show_preferences: Callable[[], object]) -> None:
        super().__init__()
        set_role(self, "sheet")
        self.masthead = Masthead(tr("Swear your vows. The sheet keeps the count."), 48)
        self._files = files
        self._games = {each: GameCard(each) for each in EDITIONS.values()}
        for edition, game in self._games.items():
            game.clicked.connect(partial(self._choose, edition))
        recent = []
        for path in Settings().recent[:_MOST_RECENT]:
            recent.append(card := RecentCard(path))
            card.clicked.connect(partial(files.open, path))
        self._recent = recent
        self._roomy_height = _ROOMY_HEIGHT + _RECENT_ROW * ceil(len(recent) / _ACROSS)
        new = Button(tr("New character"), files.new, "primary")
        sample = Button(tr("Sample campaign"), files.open_sample)
        surprise = Button(tr("Surprise me"), files.surprise)
        blank = Button(tr("Blank sheet"), lambda: files.new(guided=False))
        guided = _words(tr("A few questions make a character. You need not know the rules."))
        by_hand = _words(tr("You have a character already. Type them straight into the sheet."))
        self._teaser = _words("")
        options = (
            _option("track/vow", tr("Begin your saga"), guided, new, surprise),
            _option("sheet/notes", tr("Move from paper"), by_hand, blank),
            _option("move/adventure", tr("Look around first"), self._teaser, sample),
        )
        self._body = body = column()
        self._grids: list[_Cards] = []
        self._start = label("", Type.SECTION, "muted")
        start = row(self._start, line := rule(), grow=line)
        sections = (
            (section_heading(tr("Carry on")) if recent else None, recent),
            (section_heading(tr("Choose a game")), [*self._games.values()]),
            (start, options),
        )
        for heading, cards in sections:
            if heading:
                body.addLayout(heading)
                self._grids.append(_Cards(cards))
                body.addLayout(self._grids[-1])
                body.addSpacing(GAP)
        other = row(
            "stretch",
            Button(tr("Open a campaign…"), files.ask_and_open, "link"),
            Button(tr("Import from another app…"), files.ask_and_import, "link"),
            Button(tr("Preferences…"), show_preferences, "link"),
            "stretch",
            gap=MARGIN,
        )
        saving = tr("Everything is saved as you play, in the Ironsworn folder of your documents.")
        body.addLayout(other)
        self._saving = label(saving, Type.SMALL, "muted", centred=True)
        body.addWidget(self._saving)
        page = column(self.masthead, "stretch", body, "stretch", gap=0)
        page.setStretch(0, 100)  # The masthead takes spare height first, up to its maximum.
        self.setLayout(column(Scroll(page)))
        self.setMinimumSize(560, 280)
        self.setFocusProxy(new)
        self._choose(files.edition)

    def _choose(self, chosen: Edition, _checked: bool = False) -> None:
        game, self._files.last_edition = game_extension(chosen.key), chosen
        for edition, card in self._games.items():
            card.setChecked(edition == chosen)
        self._start.setText(tr("Start afresh in {game}", game=chosen.title))
        self._teaser.setText(game.sample_teaser)
        self.masthead.show_game(game)
        use_game_theme(game.theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = _ACROSS if self.width() >= _ACROSS * (_NARROWEST_CARD + 2 * MARGIN) else 1
        for grid in self._grids:
            grid.arrange(across)
        is_low = self.height() < self._roomy_height
        for game in self._games.values():
            game.set_low(is_low)
        is_crowded = bool(self._recent) and self.height() < self._roomy_height - _RECENT_ROW // 2
        self.masthead.set_low(is_crowded)
        self._saving.setHidden(is_crowded)
        for card in self._recent[_ACROSS:]:  # The File menu has them too.
            card.setHidden(self.height() < _LOWEST_WITH_ALL_RECENT)
        side = max(2 * MARGIN, (self.width() - _ACROSS * _WIDEST_CARD) // 2)
        self._body.setContentsMargins(side, MARGIN, side, GAP if is_crowded else MARGIN)
        self.masthead.setMaximumHeight(max(self.height() * 2 // 3, self.masthead.minimumSizeHint().height()))


def _words(text: str) -> QLabel:
    return label(text, Type.ASIDE, "muted", wrap=True)


def _option(emblem: str, title: str, words: QLabel, *buttons: Button) -> QFrame:
    for button in buttons:
        button.setMinimumHeight(34)
    heading = row(Emblem(emblem, 26, lambda theme: theme.accent), label(title, Type.TITLE), "stretch")
    return holding(
        column(heading, words, "stretch", row(*buttons), gap=6, margins=(MARGIN, 12, MARGIN, 14)), "card"
    )
