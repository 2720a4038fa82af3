"""The sheet's everyday edits: `momentum 5`, `health -1`, `wounded`, `xp +2`, `switch kira`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ironsworn_desktop.campaign.character import MAX_EXPERIENCE
from ironsworn_desktop.engine.edits import characters, sheet
from ironsworn_desktop.engine.play import fight, resolving
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import in_sentence, signed, tr
from ironsworn_desktop.ui.palette.matching import fit
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, performing


def meters(query: Query, scene: Scene) -> Iterator[Result]:
    """A number sets the meter. With a sign, it is a gain or a loss by the rules."""
    for key in _meter_keys(scene):
        name = in_sentence(scene.ruleset.label(key))
        if not (score := fit(query.words, name, also=tr("set"))):
            continue
        value = query.number
        if (change := query.signed) and not query.numbers:
            if query.words[0] != tr("set"):
                action = sheet.take if change > 0 else sheet.suffer
                yield _tried(scene, f"{signed(change)} {name}", score, action, key, abs(change))
            value = change if key == "momentum" else None
        if value is not None:
            title = tr("Set {meter} to {n}", meter=name, n=_shown(key, value))
            yield _tried(scene, title, score, sheet.set_meter, key, value)
        elif query.is_plain:
            yield _tried(scene, f"{signed(1)} {name}", 0.89 * score, sheet.take, key, 1)
            yield _tried(scene, f"{signed(-1)} {name}", 0.89 * score, sheet.suffer, key, 1)


def debilities(query: Query, scene: Scene) -> Iterator[Result]:
    for key, debility in scene.ruleset.library.sheet.debilities.items() if query.is_plain else ():
        marked = key not in scene.character.debilities
        if score := fit(query.words, debility.label, also=tr("mark") if marked else tr("clear")):
            yield _tried(scene, debility.label, score, sheet.set_debility, key, marked=marked)


def experience(query: Query, scene: Scene) -> Iterator[Result]:
    score = max(fit(query.words, name) for name in (tr("Experience"), tr("XP")))
    if not query.signed or query.numbers:
        return
    held, title = scene.character.experience, tr("{n} experience", n=signed(query.signed))
    if query.signed > 0:
        points = min(held.earned + query.signed, MAX_EXPERIENCE)
        does = tr("Earned: {before} to {after}", before=held.earned, after=points)
        yield Result(title, does, tr("Sheet"), score, performing(sheet.set_experience, "earned", points))
        return
    points = held.spent - query.signed
    does = tr("Spent: {before} to {after}", before=held.spent, after=points)
    result = Result(title, does, tr("Sheet"), score, performing(sheet.set_experience, "spent", points))
    unspent = tr("Only {n} is unspent.", n=held.earned - held.spent)
    yield result if points <= held.earned else result.barred(unspent)


def party(query: Query, scene: Scene) -> Iterator[Result]:
    for character in scene.characters if query.is_plain else ():
        is_showing, verb = character.id == scene.character.id, tr("switch")
        score = max(fit(query.words, character.title, also=verb), 0 if is_showing else fit(query.words, verb))
        does = tr("Stay on this character's sheet") if is_showing else tr("Switch to this character")
        command = performing(characters.switch_character, character.id)
        yield Result(character.title, does, tr("Character"), score, command)


def fighting(query: Query, scene: Scene) -> Iterator[Result]:
    """Like the fight's banner, these look past an outcome that waits on the card."""
    if not query.is_plain:
        return
    scene = scene.fork()
    resolving.accept_outcome(scene)
    if not scene.fight:
        return
    held = not scene.fight.initiative.get(scene.character.id)
    title = scene.ruleset.words.take_initiative if held else scene.ruleset.words.lose_initiative
    command = performing(_by_hand, partial(fight.set_initiative, held=held))
    yield Result(title, tr("Change it by hand"), tr("Fight"), fit(query.words, title), command)
    title, does = tr("Leave the fight"), tr("Stop fighting, without a roll")
    yield Result(title, does, tr("Fight"), 0.95 * fit(query.words, title), performing(_by_hand, fight.leave))


def _by_hand(scene: Scene, change: Callable[[Scene], str]) -> str:
    """An outcome that was accepted after the change would undo it."""
    resolving.accept_outcome(scene)
    return change(scene)


def _tried(
    scene: Scene, title: str, score: float, action: Callable[..., str], *args: Any, **kwargs: Any
) -> Result:
    """A result that says what the edit comes to: a loss may spill over, and a gain may be blocked."""
    trial = scene.fork()
    try:
        action(trial, *args, **kwargs)
    except PlainError as error:
        return Result(title, str(error), tr("Sheet"), score, None)
    does = " · ".join((*_changes(scene, trial), *trial.remarks)) or tr("Nothing changes")
    return Result(title, does, tr("Sheet"), score, performing(action, *args, **kwargs))


def _changes(before: Scene, after: Scene) -> Iterator[str]:
    ruleset = before.ruleset
    for key in sorted(set(before.character.debilities) ^ set(after.character.debilities)):
        name = in_sentence(ruleset.label(key))
        yield (
            tr("Mark {name}", name=name)
            if key in after.character.debilities
            else tr("Clear {name}", name=name)
        )
    for key in _meter_keys(before):
        old, new = (_shown(key, scene.meter(scene.character, key)) for scene in (before, after))
        if old != new:
            yield tr("{meter}: {before} to {after}", meter=ruleset.label(key), before=old, after=new)
    for move in after.play.moves:
        if move not in before.play.moves:
            yield tr("Then {move}", move=ruleset.card(move.move).name)


def _meter_keys(scene: Scene) -> tuple[str, ...]:
    return (*scene.ruleset.library.sheet.meters, "momentum")


def _shown(key: str, value: int) -> str:
    return signed(value) if key == "momentum" else str(value)
