"""A character, with their assets, vows, other tracks and clocks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ironsworn_desktop.campaign.asset import OwnAbility
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.text.markdown import literal
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.limits import limits_of
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.cards import GivenCard
from ironsworn_desktop.exchange.importing.games import earned_by
from ironsworn_desktop.exchange.importing.html_text import markdown_of
from ironsworn_desktop.exchange.importing.loose import Loose, bare, flag_of, number_of, text_of
from ironsworn_desktop.exchange.importing.party import vehicle_troubles
from ironsworn_desktop.exchange.iron_journal.maps import CELL
from ironsworn_desktop.i18n import in_sentence, tr
from ironsworn_desktop.rules.progress import MAX_TICKS, TICKS_PER_BOX, score


def characters_of(campaign: Loose) -> list[Loose]:
    """There is at least a blank one. Late versions of Stargazer's source have a list of them."""
    several = campaign.parts("character") if isinstance(campaign.get("character"), list) else []
    return several or [campaign.part("character")]


def add_sheets(builder: Builder, campaign: Loose, bonds: Sequence[str]) -> None:
    sheets = characters_of(campaign)
    clocks = [clock for holder in (campaign, *sheets) for clock in holder.parts("clocks")]
    names = {clock.text("id"): clock.text("name") for clock in clocks}

    def add(track: Loose, kind: TrackKind, **fields: Any) -> None:
        own = (names.get(text_of(key)) for key in track.values("clocks"))
        about = [tr("Clock: {name}", name=name) for name in own if name]
        add_track(builder, track, track.text("name"), kind, about, **fields)

    for sheet in sheets:
        character = _add_character(builder, sheet, bonds)
        for vow in sheet.parts("vows"):
            add(vow, TrackKind.VOW, character=character.id)
    for track in campaign.parts("progressTracks"):
        add(track, TrackKind.OTHER)
    for given in clocks:
        clock = builder.clock(
            given.get("name"), given.get("segments"), given.get("filled"), given.get("advance")
        )
        if given.flag("complete") and clock.filled < clock.segments:
            builder.left.append(tr("That the clock {name} was stopped before it filled.", name=clock.title))


def _add_character(builder: Builder, sheet: Loose, bonds: Sequence[str]) -> Character:
    values = dict(sheet.part("stats").items())
    for key, meter in sheet.part("tracks").items():
        values[key] = meter if number_of(meter) is not None else Loose(meter).get("value")
    for group in sheet.parts("debilities"):
        values |= group.items()
    impacts = [each for key in sheet.part("impacts").data for each in sheet.parts("impacts", str(key))]
    marked = [each.text("name") for each in impacts if each.flag("marked")]
    values |= dict.fromkeys(marked, True)
    if builder.ruleset.legacies:
        values |= _legacies(builder, sheet)
    else:
        values |= {"earned": sheet.get("xp"), "bonds": _ticks_of(builder, sheet.part("bonds"), tr("Bonds"))}
    location = "" if CELL.fullmatch(sheet.text("location")) else sheet.text("location")
    character = builder.character(
        sheet.get("name"),
        Loose(values),
        cards=map(_card, sheet.parts("assets")),
        bonds=bonds,
        description=", ".join(filter(None, map(sheet.text, ("callsign", "pronouns", "characteristics")))),
        gear=sheet.text("gear"),
        notes=location and tr("Location: {place}", place=location),
    )
    if not builder.ruleset.legacies:
        builder.remark_on_lone_experience(character)
    troubles = [name for name in marked if bare(name) in vehicle_troubles(builder.library)]
    known = set(map(bare, (*character.debilities, *troubles)))
    others = ", ".join(name for name in marked if bare(name) not in known)
    builder.keep(character.title, tr("Other impacts"), literal(others))
    _remark_on_limits(builder, character, sheet.part("tracks", "momentum"), len(troubles))
    return character


def _legacies(builder: Builder, sheet: Loose) -> dict[str, object]:
    """Each legacy's ticks in all, and the experience that is marked as spent under their boxes."""
    values: dict[str, object] = {}
    spent = 0
    for key, legacy in builder.library.sheet.special_tracks.items():
        given = sheet.part("legacies", key.removesuffix("_legacy"))
        boxes = given.parts("boxes")
        ticks = _ticks_of(builder, Loose({"boxes": [box.get("ticks") for box in boxes]}), legacy.label)
        values[key] = ticks + MAX_TICKS * given.flag("plus10")
        spent += sum(flag_of(mark) for box in boxes for mark in box.values("xp"))
        if given.flag("plus10"):
            remark = tr(
                "{name}: Stargazer forgets what was spent of the {n} experience from its first ten boxes. "
                "All of it counts as unspent.",
                name=legacy.label,
                n=earned_by([MAX_TICKS], builder.ruleset),
            )
            builder.changed.append(remark)
    return values | {"spent": spent}


def add_track(
    builder: Builder, track: Loose, name: str, kind: TrackKind, about: Sequence[str] = (), **fields: Any
) -> Track | None:
    """A new campaign starts with blank tracks, which are passed over. `about` is added to the notes."""
    title, menace = name or kind.label, track.part("menace")
    ticks, boxes = _ticks_of(builder, track, title), sum(map(flag_of, menace.values("boxes")))
    has_menace = boxes or menace.text("name")
    notes = "\n".join(filter(None, (track.text("notes"), *about)))
    if not (name or ticks or has_menace or notes or kind is TrackKind.SITE):
        return None
    if has_menace and kind is TrackKind.VOW and track.flag("showMenace"):
        fields["threat"] = builder.threat(menace.get("name"), boxes * TICKS_PER_BOX)
    elif has_menace:
        details = {tr("Threat"): menace.text("name"), tr("Boxes"): str(boxes)}
        builder.keep(title, tr("Menace"), facts(details))
    return builder.track(name, kind, track.get("difficulty"), ticks, notes=notes, **fields)


def _ticks_of(builder: Builder, track: Loose, title: str) -> int:
    """There each box is filled by itself, so part-filled boxes can add up to a higher score here."""
    what = tr("{name}: a box", name=title)
    boxes = [builder.number(box, range(TICKS_PER_BOX + 1), 0, what) for box in track.values("boxes")]
    if (was := boxes.count(TICKS_PER_BOX)) != (now := score(sum(boxes))):
        remark = tr(
            "{name}: part-filled boxes were joined. Its score was {was}, and is {now}.",
            name=title,
            was=was,
            now=now,
        )
        builder.changed.append(remark)
    return sum(boxes)


def _card(asset: Loose) -> GivenCard:
    items = asset.parts("items")
    inputs = [part.part("input") for part in (asset, *items)]
    return GivenCard(
        name=asset.text("title"),
        is_custom=bool(asset.text("id")),
        category=asset.text("type"),
        requirement=markdown_of(asset.text("subtitle")),
        abilities=[OwnAbility(text=markdown_of(item.text("text"))) for item in items],
        marks=[item.get("marked") for item in items],
        values={label: text for each in inputs if each for label, text in _blanks(each)}
        | {key: asset.flag(key) for key in ("battered", "cursed") if key in asset},
        meter=asset.get("track", "value"),
        meter_maximum=asset.get("track", "max"),
    )


def _blanks(given: Loose) -> list[tuple[str, str]]:
    """Stargazer merges a card's blanks into one, with slashes in its label."""
    labels = [each.strip() for each in (given.text("label") or tr("Name")).split("/")]
    texts = given.text("text").split("/", len(labels) - 1)
    return list(zip(labels, map(str.strip, texts), strict=False))


def _remark_on_limits(builder: Builder, character: Character, momentum: Loose, troubles: int) -> None:
    """A vehicle's `troubles` are not on its card yet."""
    limits = limits_of(character, builder.library)
    limits = replace(limits, debilities=limits.debilities + troubles)
    marks = in_sentence(builder.ruleset.words.debilities)
    builder.changed += (
        tr(
            "{what} was {was}. Here it follows from {marks}, and is {now}.",
            what=what,
            was=was,
            marks=marks,
            now=now,
        )
        for what, was, now in (
            (tr("Momentum's maximum"), momentum.number("max"), limits.maximum("momentum")),
            (tr("Momentum's reset"), momentum.number("reset"), limits.momentum_reset),
        )
        if was not in (None, now)
    )
    builder.changed += (
        tr("{name} has 0 health, which Iron Journal also shows if it was never set.", name=held.title)
        for held in held_assets(character, builder.library)
        if held.is_out
    )
