"""One site, with all that it takes to play it."""

from functools import partial
from operator import attrgetter
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from ironsworn_desktop.campaign.delve import Denizen, Site
from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.step import Step
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.edits import tracks
from ironsworn_desktop.engine.oracles.pasted import span
from ironsworn_desktop.engine.rulesets.delve import denizens, ids
from ironsworn_desktop.engine.rulesets.delve.edits import sites
from ironsworn_desktop.i18n import shortened, tr
from ironsworn_desktop.rules.odds import progress_odds
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.extension import MenuItems
from ironsworn_desktop.ui.glossary import explain
from ironsworn_desktop.ui.look.paint.emblems import track_emblem
from ironsworn_desktop.ui.look.theme import GAP, TIGHT, Type
from ironsworn_desktop.ui.move_commands import begin_move, roll_progress
from ironsworn_desktop.ui.rulesets.delve.marks import Marks
from ironsworn_desktop.ui.sheet.track_title import TitleButton, tint_of
from ironsworn_desktop.ui.targets import OtherRulesTarget, SettingTarget
from ironsworn_desktop.ui.widgets.basic import (
    Button,
    add_item,
    column,
    holding,
    label,
    no_mnemonic,
    row,
    section_heading,
    set_tip,
    table,
)
from ironsworn_desktop.ui.widgets.emblem import Emblem
from ironsworn_desktop.ui.widgets.flow import Flow
from ironsworn_desktop.ui.widgets.segments import Picker
from ironsworn_desktop.ui.widgets.text import InlineField, TextField


class _DenizenMatrix(QWidget):
    """A site's twelve denizens, typed or chosen from the bestiary."""

    def __init__(self, controller: Controller, track_id: str) -> None:
        super().__init__()
        self._controller, self._id = controller, track_id
        self._library = controller.game.ruleset.library
        self._shown: list[Denizen] = []
        self._slots: list[tuple[Emblem, InlineField, Button]] = []
        grid = table(GAP, 0)
        grid.setContentsMargins(2, 0, 0, 0)
        self.setLayout(grid)
        for place, slot in enumerate(denizens.SLOTS):
            blank = tr("Blank ({frequency})", frequency=slot.in_sentence)
            name = InlineField(tr("Denizen {faces}", faces=span(slot.faces)), blank, Type.ASIDE, 2)
            name.edited.connect(partial(self._rename, place))
            foe = Button.with_menu("", partial(self._fill_menu, place), "quiet", Type.LABEL)
            foe.setAccessibleName(tr("Foe for {faces}", faces=span(slot.faces)))
            emblem = Emblem(track_emblem(TrackKind.FOE), 20)
            grid.addWidget(label(span(slot.faces), Type.LABEL, "muted"), place, 0)
            grid.addLayout(row(emblem, name, gap=TIGHT, grow=name), place, 1)
            grid.addWidget(foe, place, 2, Qt.AlignmentFlag.AlignRight)
            self._slots.append((emblem, name, foe))

    def show_site(self, site: Site) -> None:
        self._shown = denizens.matrix(site)
        for (emblem, name, button), denizen in zip(self._slots, self._shown, strict=True):
            foe = self._library.bestiary.get(denizen.foe)
            name.set_text(denizen.name or (foe.name if foe else ""))
            tint = attrgetter("miss" if name.text() else "hairline")
            emblem.set_emblem(track_emblem(TrackKind.FOE, denizen.foe), tint)
            button.set_text(foe.rank.label if foe and foe.rank else tr("Bestiary"))

    def _rename(self, place: int, name: str) -> None:
        self._controller.type(f"{self._id}/{place}", sites.name_denizen, self._id, place, name)

    def _choose(self, place: int, foe_id: str) -> None:
        self._controller.perform(sites.choose_denizen, self._id, place, foe_id)

    def _fill_menu(self, place: int, menu: QMenu) -> None:
        controller, bestiary = self._controller, self._library.bestiary
        controller.flush()
        denizen, choose = self._shown[place], partial(self._choose, place)
        if name := denizens.name_of(denizen, self._library):
            fight = partial(controller.perform, sites.fight_denizen, self._id, place)
            add_item(menu, tr("Fight {name}", name=name), fight)
            if foe := bestiary.get(denizen.foe):
                read = partial(controller.go_to, SettingTarget(foe.id))
                add_item(menu, tr("Read about {name}", name=foe.name), read)
            add_item(menu, tr("Clear the slot"), partial(choose, ""))
            menu.addSeparator()
        groups: dict[str | None, QMenu] = {}
        for article in bestiary.values():
            if article.is_collection:
                groups[article.id] = menu.addMenu(no_mnemonic(article.name))
                continue
            group = groups[article.id] = groups.get(article.parent, menu)  # A variant goes beside its foe.
            if article.rank:
                add_item(group, f"{article.name} · {article.rank.label}", partial(choose, article.id))


class _Nature(QWidget):
    """The site's theme or its domain."""

    def __init__(self, controller: Controller, track_id: str, nature: sites.Nature) -> None:
        super().__init__()
        library, self._nature, self._card = controller.game.ruleset.library, nature, ""
        name, self._cards = (
            (tr("Theme"), library.themes) if nature == "theme" else (tr("Domain"), library.domains)
        )
        self._picker = Picker(name, roll=partial(controller.perform, sites.roll_nature, track_id, nature))
        self._picker.chosen.connect(lambda card: controller.perform(sites.set_nature, track_id, nature, card))
        self._read = Button(
            tr("Read"), lambda: controller.go_to(OtherRulesTarget(self._card)), "link", Type.SMALL
        )
        self._read.setAccessibleName(tr("Read the theme") if nature == "theme" else tr("Read the domain"))
        self.setLayout(row(self._picker, self._read, gap=0, margins=(2, 0, 0, 0)))

    def show_track(self, track: Track) -> None:
        self._card = getattr(sites.site_of(track), self._nature)
        self._picker.show_options({card.id: card.name for card in self._cards.values()}, self._card)
        self._read.setVisible(self._card in self._cards)


class SiteView(QWidget):
    def __init__(self, controller: Controller, track: Track) -> None:
        super().__init__()
        self._controller, self.track, self._denizen_place = controller, track, 0
        perform, own = controller.perform, track.id
        self.name = InlineField(tr("Name of the site"), tr("Name this site"), Type.TITLE)
        self.name.edited.connect(lambda text: controller.type(own, tracks.rename_track, own, text))
        roll_name = Button(tr("Roll a name"), partial(perform, sites.roll_name, own), "link", Type.SMALL)
        self._rank = TitleButton.with_menu("", self._fill_ranks, "quiet", Type.LABEL)
        self._rank.set_tint(tint_of(track))
        emblem = Emblem(track_emblem(track.kind), 28, tint_of(track))
        self.objective = InlineField(tr("Objective"), tr("What is your objective?"), Type.ASIDE)
        self.objective.edited.connect(
            lambda text: controller.type(f"{own}/aim", sites.write, own, "objective", text)
        )
        self._natures = [_Nature(controller, own, nature) for nature in get_args(sites.Nature)]
        self._delve = Button(
            tr("Delve"), partial(begin_move, controller, ids.DELVE_THE_DEPTHS, track=own), "compact"
        )
        self._locate = Button(tr("Locate"), lambda: roll_progress(controller, self.track), "compact")
        for button, move in ((self._delve, ids.DELVE_THE_DEPTHS), (self._locate, ids.LOCATE_YOUR_OBJECTIVE)):
            button.setAccessibleName(controller.game.ruleset.card(move).name)
            set_tip(button, button.accessibleName())
        self._marks = Marks(
            lambda ticks: perform(tracks.set_ticks, own, ticks), tint_of(track), self._delve, self._locate
        )
        explain(controller, self._marks.boxes, "track/site", "boxes")
        self._found = label("", Type.ASIDE, wrap=True)
        self._fight = Button("", lambda: perform(sites.fight_denizen, own, self._denizen_place), "link")
        finding = row(self._found, self._fight, margins=(GAP, TIGHT, TIGHT, TIGHT), grow=self._found)
        self._finding = holding(finding, "card")
        self._matrix = _DenizenMatrix(controller, own)
        self._suggest = Button(
            tr("Suggest denizens"), partial(perform, sites.suggest_denizens, own), "link", Type.SMALL
        )
        set_tip(self._suggest, tr("Fill the blank slots with foes that suit the theme and the domain."))
        self._notes = TextField(tr("Notes on the site"), tr("What do you know of it?"), Type.ASIDE, lines=200)
        self._notes.edited.connect(
            lambda text: controller.type(f"{own}/notes", sites.write, own, "notes", text)
        )
        parts = (
            column(row(emblem, TIGHT, self.name, roll_name, self._rank, gap=0), self.objective, gap=0),
            holding(Flow(*self._natures)),
            self._marks,
            holding(Flow(*self._actions())),
            self._finding,
            *(TIGHT, section_heading(tr("Denizens"), self._suggest), self._matrix),
            *(TIGHT, section_heading(tr("Notes")), self._notes),
        )
        self.setLayout(column(*parts, gap=TIGHT))
        self._finding.hide()
        controller.changed.connect(self._show_finding)

    def show_track(self, track: Track) -> None:
        self.track, site = track, sites.site_of(track)
        self.name.set_text(track.name)
        self._rank.set_text(
            track.rank.label if track.is_active else f"{track.rank.label} · {track.status.label}"
        )
        self._rank.setAccessibleName(tr("Rank of the site: {rank}", rank=track.rank.label))
        explain(self._controller, self._rank, f"rank/{track.rank.value}")
        self.objective.set_text(site.objective)
        for nature in self._natures:
            nature.show_track(track)
        self._marks.show_ticks(track.ticks)
        self._marks.boxes.setAccessibleName(track.title)
        self._marks.boxes.setPageStep(track.rank.ticks_per_mark)
        self._delve.setEnabled(track.is_active)
        self._locate.setEnabled(track.is_active and progress_odds(track.score).hit > 0)
        self._matrix.show_site(site)
        library = self._controller.game.ruleset.library
        self._suggest.setVisible(not all(denizens.name_of(each, library) for each in denizens.matrix(site)))
        self._notes.set_text(site.notes)

    def _actions(self) -> list[Button]:
        controller, own = self._controller, self.track.id
        here = {"site": own}
        danger = ids.danger_move(controller.state.campaign.options)
        actions: MenuItems = {
            tr("Roll a feature"): partial(controller.perform, sites.roll_feature, own),
            tr("Roll a denizen"): partial(controller.perform, sites.roll_denizen, own),
            tr("Reveal a Danger"): partial(begin_move, controller, danger, facts=here),
            tr("Find an Opportunity"): partial(begin_move, controller, ids.FIND_AN_OPPORTUNITY),
            tr("Escape the Depths"): partial(begin_move, controller, ids.ESCAPE_THE_DEPTHS, facts=here),
            tr("Return to it"): partial(controller.perform, sites.come_back, own),
        }
        return [Button(text, action, "chip", Type.SMALL) for text, action in actions.items()]

    def _show_finding(self, step: Step) -> None:
        """A feature or a denizen stays in view until the next one, or until it is undone."""
        own = {sites.features_id(self.track.id), sites.denizens_id(self.track.id)}
        for change in step.of(Entry):
            entry = change.after or change.before
            if not (entry and entry.answer and entry.answer.oracle in own):
                continue
            self._finding.setVisible(change.after is not None)
            self._found.setText(entry.answer.text)
            self._denizen_place = denizens.place_of(entry.answer.draws[0].face) if entry.answer.draws else 0
            denizen = denizens.matrix(sites.site_of(self.track))[self._denizen_place]
            name = denizens.name_of(denizen, self._controller.game.ruleset.library)
            self._fight.set_text(tr("Fight {name}", name=shortened(name, 20)) if name else tr("Fight it"))
            self._fight.setVisible(entry.answer.oracle == sites.denizens_id(self.track.id))

    def _fill_ranks(self, menu: QMenu) -> None:
        for rank in Rank:
            choose = partial(self._controller.perform, tracks.set_rank, self.track.id, rank)
            add_item(menu, f"{rank.label} · {rank.mark_label}", choose, checked=rank is self.track.rank)
