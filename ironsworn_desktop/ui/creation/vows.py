"""The forms for the background vow and the inciting vow."""

from collections.abc import Callable, Sequence

from ironsworn_desktop.campaign.guide import Bookmark
from ironsworn_desktop.engine.edits import creation
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, answer_field, aside, prose
from ironsworn_desktop.ui.widgets.basic import Button, Part, row, show_text
from ironsworn_desktop.ui.widgets.segments import Segments


def _length_of(rank: Rank) -> str:
    return {
        Rank.TROUBLESOME: tr("Troublesome: a quick errand, of three milestones or so."),
        Rank.DANGEROUS: tr("Dangerous: an evening or two of play. A good first vow."),
        Rank.FORMIDABLE: tr("Formidable: a long road, of up to ten milestones."),
        Rank.EXTREME: tr("Extreme: the work of many adventures."),
        Rank.EPIC: tr("Epic: the work of a lifetime."),
    }[rank]


class _VowForm(StageForm):
    def __init__(self, controller: Controller, name: str, ranks: Sequence[Rank]) -> None:
        super().__init__(controller)
        self._choices = {rank.value: rank.label for rank in ranks}
        self._rank = ranks[0]
        self.words = answer_field(name, tr("I swear to…"))
        self.words.edited.connect(lambda words: controller.type(name, self.write, words, self._rank))
        self._ranks = Segments(tr("Rank"))
        self._ranks.chosen.connect(self._set_rank)
        self._length = aside()
        self.setFocusProxy(self.words)

    def write(self, scene: Scene, words: str, rank: Rank) -> str:
        raise NotImplementedError

    def fields(self, idea: Callable[[Scene], str]) -> list[Part]:
        roll = Button(tr("Roll an idea"), lambda: self.save(self.rolled(idea)))
        return [row(self.words, roll), self._ranks, self._length]

    def save(self, words: str) -> None:
        self.controller.perform(self.write, words, self._rank)

    def show_vow(self, words: str, rank: Rank | None) -> None:
        self._rank = rank or self._rank
        self.show_saved(self.words, words)
        self._ranks.show_options(self._choices, self._rank.value)
        self._length.setText(_length_of(self._rank))

    def _set_rank(self, key: str) -> None:
        self.controller.flush()
        self._rank = Rank(key)
        self.save(self.words.text())
        self.refresh()


class BackgroundForm(_VowForm):
    def __init__(self, controller: Controller, *above: Part) -> None:
        super().__init__(
            controller, tr("Background vow"), controller.game.ruleset.creation().background_ranks
        )
        story = tr(
            "Long before this story begins, you swore something that you have not yet made good. It needs no "
            "roll, and may wait for years. It tells you who you are when the road forks."
        )
        self.lay_out(*above, prose(story), *self.fields(self.creation.roll_background_vow))

    def write(self, scene: Scene, words: str, rank: Rank) -> str:
        return creation.set_background_vow(scene, words, rank)

    def refresh(self) -> None:
        vow = creation.background_vow(self.controller.state)
        self.show_vow(vow.name if vow else "", vow.rank if vow else None)


class FirstVowForm(_VowForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("First vow"), (Rank.TROUBLESOME, Rank.DANGEROUS, Rank.FORMIDABLE))
        story = tr(
            "Something has gone wrong, it touches someone you care for, and it will not wait. "
            "Picture the moment you hear of it. What do you swear to do?"
        )
        after = tr("Swearing it is your first move. You roll, and the dice tell how the quest begins.")
        self._starter = aside()
        self.lay_out(prose(story), self._starter, *self.fields(self.creation.roll_first_vow), prose(after))

    def write(self, scene: Scene, words: str, rank: Rank) -> str:
        return creation.plan_first_vow(scene, vow=words, rank=rank)

    def refresh(self) -> None:
        bookmark = self.controller.state.character.guide or Bookmark()
        show_text(self._starter, bookmark.starter)
        self.show_vow(bookmark.vow, bookmark.rank)
