"""An Iron Journal character, with their assets, vows and other tracks."""

from collections.abc import Sequence
from typing import Any

from ironsworn_desktop.campaign.asset import OwnAbility
from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.limits import limits_of
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.cards import GivenCard
from ironsworn_desktop.exchange.importing.html_text import markdown_of
from ironsworn_desktop.exchange.importing.loose import Loose, flag_of, number_of
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import TICKS_PER_BOX, score


def add_sheet(builder: Builder, campaign: Loose, bonds: Sequence[str]) -> None:
    sheet = campaign.part("character")
    values = dict(sheet.part("stats").items())
    for key, meter in sheet.part("tracks").items():
        values[key] = meter if number_of(meter) is not None else Loose(meter).get("value")
    for group in sheet.parts("debilities"):
        values |= group.items()
    values |= {"earned": sheet.get("xp"), "bonds": _ticks_of(builder, sheet.part("bonds"), tr("Bonds"))}
    location = sheet.text("location")
    character = builder.character(
        sheet.get("name"),
        Loose(values),
        cards=map(_card, sheet.parts("assets")),
        bonds=bonds,
        gear=sheet.text("gear"),
        notes=location and tr("Location: {place}", place=location),
    )
    builder.remark_on_lone_experience(character)
    _remark_on_limits(builder, character, sheet.part("tracks", "momentum"))
    for vow in sheet.parts("vows"):
        add_track(builder, vow, vow.text("name"), TrackKind.VOW, character=character.id)
    for track in campaign.parts("progressTracks"):
        add_track(builder, track, track.text("name"), TrackKind.OTHER)


def add_track(builder: Builder, track: Loose, name: str, kind: TrackKind, **fields: Any) -> Track | None:
    """A new campaign starts with blank tracks, which are passed over."""
    title, menace = name or kind.label, track.part("menace")
    ticks, boxes = _ticks_of(builder, track, title), sum(map(flag_of, menace.values("boxes")))
    has_menace = boxes or menace.text("name")
    notes = track.text("notes")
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
        values={each.text("label") or tr("Name"): each.text("text") for each in inputs if each},
        meter=asset.get("track", "value"),
        meter_maximum=asset.get("track", "max"),
    )


def _remark_on_limits(builder: Builder, character: Character, momentum: Loose) -> None:
    limits = limits_of(character, builder.library)
    if (was := momentum.number("max")) not in (None, now := limits.maximum("momentum")):
        remark = tr(
            "Momentum's maximum was {was}. Here it follows from debilities, and is {now}.", was=was, now=now
        )
        builder.changed.append(remark)
    if (was := momentum.number("reset")) not in (None, now := limits.momentum_reset):
        remark = tr(
            "Momentum's reset was {was}. Here it follows from debilities, and is {now}.", was=was, now=now
        )
        builder.changed.append(remark)
    builder.changed += (
        tr("{name} has 0 health, which Iron Journal also shows if it was never set.", name=held.title)
        for held in held_assets(character, builder.library)
        if held.is_out
    )
