"""The names of the World tab's parts and buttons, which the palette knows without loading them."""

from ironsworn_desktop.engine.oracles.book import Generator, RolledPage
from ironsworn_desktop.engine.ruleset import Ruleset
from ironsworn_desktop.i18n import in_sentence, tr


def part_names(ruleset: Ruleset) -> dict[str, str]:
    return {
        "pages": tr("People and places"),
        "clocks": tr("Clocks"),
        "truths": tr("Truths"),
        **({"atlas": tr("Atlas")} if ruleset.library.atlas else {}),
        "bestiary": tr("Bestiary"),
        **({"flags": tr("Flags")} if ruleset.has_flags else {}),
    }


def rolling_title(page: RolledPage) -> str:
    kind = in_sentence(page.label)
    return (
        tr("Roll a new {kind}", kind=kind) if isinstance(page, Generator) else tr("Roll a {kind}", kind=kind)
    )
