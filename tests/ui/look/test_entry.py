from ironsworn_desktop.campaign.text.setting import Quotation
from ironsworn_desktop.ui.look.paint.entry import entry_rows
from ironsworn_desktop.ui.look.paint.rows import Compositor
from ironsworn_desktop.ui.look.theme import LIGHT


def test_a_quotations_die_never_has_a_line_to_itself(qapp):
    for width in range(200, 420, 3):
        rows = entry_rows(
            [Quotation("The ford is held by men who will not say why.", "30")], Compositor(LIGHT), width
        )
        layout, last = rows[-1].draw.args[:2]
        assert len(rows) == 1 or layout.text()[layout.lineAt(last).textStart() :].strip() != "30"
