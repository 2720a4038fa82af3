"""The values on the sheet that is showing."""

from typing import Literal

from ironsworn_desktop.engine.edits.logged import logged
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.engine.sheet import Sheet
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import in_sentence, tr

TextField = Literal["name", "description", "gear", "notes"]


def set_text(scene: Scene, field: TextField, text: str) -> str:
    Sheet.showing(scene).update(**{field: text})
    scene.field = f"{scene.character.id}/{field}"
    return {
        "name": tr("Edit name"),
        "description": tr("Edit description"),
        "gear": tr("Edit gear"),
        "notes": tr("Edit notes"),
    }[field]


@logged
def set_stat(scene: Scene, key: str, value: int) -> str:
    Sheet.showing(scene).update(stats=scene.character.stats | {key: value})
    return tr("Set {name}", name=in_sentence(scene.ruleset.label(key)))


@logged
def set_meter(scene: Scene, key: str, value: int) -> str:
    """Momentum too. Supply that is set to 0 has run out, as it would in play."""
    meter = scene.ruleset.library.sheet.meters.get(key)
    values = range(meter.maximum + 1) if meter else scene.limits(scene.character).momentum_track
    least, most = values[0], values[-1]
    if not least <= value <= most:
        raise PlainError(
            tr("{meter} goes from {least} to {most}.", meter=scene.ruleset.label(key), least=least, most=most)
        )
    if value != scene.meter(scene.character, key):
        Sheet.showing(scene).set_meter(key, value)
    return tr("Set {name}", name=in_sentence(scene.ruleset.label(key)))


@logged
def take(scene: Scene, key: str, amount: int) -> str:
    """Gain by the rules, outside any move."""
    Sheet.showing(scene).take(key, amount)
    return tr("Take {name}", name=in_sentence(scene.ruleset.label(key)))


@logged
def suffer(scene: Scene, key: str, amount: int) -> str:
    """Lose by the rules, outside any move. A pack's meter spills into nothing: it stops at 0."""
    sheet, meter = Sheet.showing(scene), scene.ruleset.library.sheet.meters.get(key)
    sheet.suffer(key, min(amount, sheet.room_to_lose(key)) if meter and meter.is_homebrew else amount)
    return tr("Lose {name}", name=in_sentence(scene.ruleset.label(key)))


@logged
def set_debility(scene: Scene, key: str, *, marked: bool) -> str:
    Sheet.showing(scene).mark(key, marked=marked)
    name = in_sentence(scene.ruleset.library.sheet.debilities[key].label)
    return tr("Mark {name}", name=name) if marked else tr("Clear {name}", name=name)


@logged
def set_experience(scene: Scene, side: Literal["earned", "spent", "reserved"], points: int) -> str:
    Sheet.showing(scene).update(experience=scene.character.experience.replace(**{side: points}))
    scene.field = f"{scene.character.id}/{side}"
    return tr("Set experience")


@logged
def set_special_track(scene: Scene, key: str, ticks: int) -> str:
    Sheet.showing(scene).update(special_tracks=scene.character.special_tracks | {key: ticks})
    return tr("Set {name}", name=in_sentence(scene.ruleset.label(key)))
