"""The form for the local connection."""

from ironsworn_desktop.engine.rulesets.starforged.creation import contact
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.creation.form import StageForm, answer_field, aside, prose, summary_of
from ironsworn_desktop.ui.look.theme import Type
from ironsworn_desktop.ui.widgets.basic import Button, row, show_text
from ironsworn_desktop.ui.widgets.segments import Segments


class ContactForm(StageForm):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._rank = Rank.DANGEROUS
        self._name = answer_field(tr("Their name"), tr("Their name"))
        self._role = answer_field(
            tr("Their role"), tr("Their role: a smuggler, a healer, a harbour master"), Type.PROSE
        )
        for field in (self._name, self._role):
            field.edited.connect(lambda: controller.type("contact", contact.set_contact, *self._answers()))
        self._ranks, self._about = Segments(tr("Rank")), aside()
        self._ranks.chosen.connect(self._set_rank)
        roll = Button(tr("Roll one"), lambda: self.roll(contact.roll_contact))
        story = tr(
            "One person here is glad to see you, or owes you. It needs no roll. When they help you in their "
            "role, you add +1."
        )
        ranks = aside(tr("The higher their rank, the longer a bond takes, and the more it is worth."))
        self.lay_out(prose(story), row(self._name, roll), self._role, self._about, self._ranks, ranks)
        self.setFocusProxy(self._name)

    def refresh(self) -> None:
        scene = self.controller.game.scene()
        track, page = contact.contact_of(scene), contact.contact_page(scene)
        self._rank = track.rank if track else self._rank
        self.show_saved(self._name, track.name if track else "")
        self.show_saved(self._role, next(iter(track.connection.roles), "") if track else "")
        self._ranks.show_options({rank.value: rank.label for rank in contact.RANKS}, self._rank.value)
        show_text(self._about, summary_of(page, without="role") if page else "")

    def _answers(self) -> tuple[str, str, Rank]:
        return self._name.text(), self._role.text(), self._rank

    def _set_rank(self, key: str) -> None:
        self.controller.flush()
        self._rank = Rank(key)
        self.controller.perform(contact.set_contact, *self._answers())
