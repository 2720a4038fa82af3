"""What the palette finds of classic Ironsworn besides moves and oracles: `new bond Kira`."""

from collections.abc import Iterator

from ironsworn_desktop.engine.rulesets.classic.bonds import add_bond
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.ui.palette.matching import fit, words_in
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, performing


def new_bond(query: Query, _scene: Scene) -> Iterator[Result]:
    score, rest = query.after_new
    if score and (name := " ".join(rest[1:])):
        does, bond = tr("Add this bond, and mark a tick of bonds"), tr("Bond")
        yield Result(name, does, bond, score * fit(words_in(rest[0]), bond), performing(add_bond, name))


EXTENSION = (new_bond,)
