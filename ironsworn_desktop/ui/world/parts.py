"""The names of the World tab's parts, which the palette knows without loading them."""

from ironsworn_desktop.i18n import tr


def part_names() -> dict[str, str]:
    return {
        "pages": tr("People and places"),
        "clocks": tr("Clocks"),
        "truths": tr("Truths"),
        "atlas": tr("Atlas"),
        "bestiary": tr("Bestiary"),
    }
