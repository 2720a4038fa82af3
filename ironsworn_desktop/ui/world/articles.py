"""The atlas and the bestiary: a list by collection, and one article to read."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from ironsworn_desktop.campaign.text.search import has_words
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.content.world import Article
from ironsworn_desktop.engine.edits import world
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import edition_extension
from ironsworn_desktop.ui.look.paint.emblems import setting_emblem, track_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.targets import SettingTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    column,
    holding,
    label,
    row,
    rule,
    section_heading,
    set_tip,
)
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.scroll import Scroll
from ironsworn_desktop.ui.widgets.search import filter_field
from ironsworn_desktop.ui.world.pieces import (
    back_button,
    caption,
    credit,
    open_move,
    quest_starter,
    setting_text,
)

_NARROWEST_NAME = 24


def _add_foe_buttons(layout: QLayout, controller: Controller, foe: Article, *, is_in_list: bool) -> None:
    if TrackKind.CHALLENGE in controller.game.ruleset.track_kinds:
        start = partial(open_move, controller, world.start_scene_challenge, foe.name, foe.rank)
        challenge = Button(tr("Challenge"), start, "link" if is_in_list else "")
        challenge.setAccessibleName(tr("Scene challenge against {name}", name=foe.name))
        set_tip(challenge, tr("A scene challenge: outwit, outrun or win them over before a countdown fills."))
        layout.addWidget(challenge)
    start = partial(open_move, controller, world.start_fight, foe.name, foe.rank)
    fight = Button(tr("Fight"), start, "link" if is_in_list else "primary")
    fight.setAccessibleName(tr("Fight {name}", name=foe.name))
    layout.addWidget(fight)


def _emblem(article: Article, side: int) -> Emblem:
    if article.rank:
        return Emblem(track_emblem(TrackKind.FOE, article.id), side, lambda theme: theme.miss)
    return Emblem(setting_emblem(article.id), side, lambda theme: theme.muted)


def _line(controller: Controller, article: Article) -> QWidget:
    face, role = (Type.SECTION, "quiet") if article.is_collection else (Type.HEADING, "entry")
    name = Button(article.name, partial(controller.go_to, SettingTarget(article.id)), role, face)
    name.setMinimumWidth(_NARROWEST_NAME)  # or the longest name pushes every line's buttons out of view
    if article.is_collection:
        divider = rule()
        parts = row(name, divider, margins=(0, GAP, 0, 2), grow=divider)
    else:
        parts = row(_emblem(article, 24), name, "stretch", gap=TIGHT, margins=(TIGHT, 1, 0, 1))
    if article.rank:
        parts.addWidget(caption(article.rank.label))
        _add_foe_buttons(parts, controller, article, is_in_list=True)
    line = holding(parts)
    line.setFocusProxy(name)
    return line


def _in_order(articles: Mapping[str, Article], parent: str | None = None) -> Iterator[Article]:
    for article in articles.values():
        if article.parent == parent:
            yield article
            yield from _in_order(articles, article.id)


def listed_foes(controller: Controller) -> dict[str, Article]:
    """The edition's foes, and the articles that those stand under, since a pack can add to any."""
    bestiary = controller.game.ruleset.library.bestiary
    listed = set(filter(edition_extension(controller.state.campaign).lists_foe, bestiary))
    while above := (bestiary.keys() & {bestiary[key].parent for key in listed}) - listed:
        listed |= above
    return {key: article for key, article in bestiary.items() if key in listed}


class ArticleList(QWidget):
    def __init__(self, controller: Controller, articles: Mapping[str, Article], filter_name: str) -> None:
        super().__init__()
        self._articles = articles
        self._lines = {article.id: _line(controller, article) for article in _in_order(articles)}
        self._filter = filter_field(filter_name)
        self._filter.textChanged.connect(self._apply_filter)
        self._filter.entered.connect(self._enter)
        self._nothing = label(tr("Nothing here has those words."), Type.ASIDE, "muted")
        self._nothing.hide()
        credits_ = credit(article.source for article in articles.values())
        parts = column(
            self._nothing, *self._lines.values(), GAP, credits_, "stretch", gap=0, margins=(0, 0, TIGHT, 0)
        )
        self.setLayout(column(self._filter, Scroll(parts), gap=0))
        self.setFocusProxy(self._filter)

    def _apply_filter(self, typed: str) -> None:
        found = [each for each in self._articles.values() if has_words(self._searched_text(each), typed)]
        shown = {each.id for each in found} | {each.parent for each in found}
        for article_id, line in self._lines.items():
            line.setVisible(article_id in shown)
        self._nothing.setVisible(not found)

    def _searched_text(self, article: Article) -> str:
        parent = self._articles[article.parent].name if article.parent else ""
        return " ".join((article.name, parent, article.rank.label if article.rank else "", *article.features))

    def _enter(self) -> None:
        for article_id, line in self._lines.items():
            if line.isVisible() and not self._articles[article_id].is_collection:
                line.setFocus()
                return


class ArticleReader(QWidget):
    def __init__(
        self,
        controller: Controller,
        articles: Mapping[str, Article],
        article_id: str,
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._controller, article = controller, articles[article_id]
        name = label(article.name, Type.TITLE, wrap=True)
        heading = row(back_button(back), name, grow=name)
        if not article.is_collection:
            heading.insertWidget(1, _emblem(article, 40))
        if article.rank:
            _add_foe_buttons(heading, controller, article, is_in_list=False)
        members = [_line(controller, each) for each in articles.values() if each.parent == article.id]
        title = [section_heading(tr("Variants"))] if members and not article.is_collection else []
        ending = column(*title, *members, GAP, credit([article.source]), gap=0)
        text = column(*self._parts(article), ending, "stretch", margins=(TIGHT, 0, GAP, 0))
        scroll = Scroll(text, tr("About {name}", name=article.name))
        self.setLayout(column(heading, scroll, gap=TIGHT))
        self.setFocusProxy(scroll)

    def _parts(self, article: Article) -> Iterator[QWidget]:
        controller, rank = self._controller, article.rank
        if rank:
            harm = ""
            if controller.game.ruleset.track(TrackKind.FOE).takes_harm:
                harm = tr("{size} per harm · inflicts {harm}", size=rank.mark_label, harm=rank.number)
            yield caption(" · ".join(filter(None, (rank.label, article.nature, harm))))
        if article.summary and plain_words(article.summary) not in plain_words(article.description):
            yield setting_text(controller, article.summary)
        traits = {
            tr("Features"): article.features,
            tr("Drives"): article.drives,
            tr("Tactics"): article.tactics,
        }
        for name, items in traits.items():
            if items:
                title = caption(name)
                title.setFixedWidth(60)
                line = row(title, setting_text(controller, "\n".join(f"* {item}" for item in items)), gap=0)
                line.setAlignment(title, Qt.AlignmentFlag.AlignTop)
                title.setContentsMargins(0, 3, 0, 0)
                yield holding(line)
        if article.description:
            yield setting_text(controller, article.description)
        if article.your_truth:
            yield holding(
                column(section_heading(tr("Your truth")), setting_text(controller, article.your_truth), gap=0)
            )
        if starter := article.quest_starter:
            on_swear = partial(open_move, controller, world.take_up_quest, article.name, starter)
            yield quest_starter(controller, article.name, starter, on_swear)
