"""What the palette finds of Delve besides moves and oracles: `denizen`, `new site`, `menace`, `rarity`."""

from collections.abc import Iterator
from functools import partial

from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.engine.assets.held import held_assets
from ironsworn_desktop.engine.edits.sheet import set_special_track
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.engine.rulesets.delve.edits import sites as site_edits
from ironsworn_desktop.engine.rulesets.delve.edits import threats as threat_edits
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.dice import ORACLE_DIE
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.ui.controller import Controller
from ironsworn_desktop.ui.palette.matching import fit, shortlist
from ironsworn_desktop.ui.palette.query import Query
from ironsworn_desktop.ui.palette.results import Result, going_to, performing
from ironsworn_desktop.ui.palette.tracks import adding, likely_tracks
from ironsworn_desktop.ui.rulesets.delve.targets import NewSiteTarget, RarityTarget, SiteTarget
from ironsworn_desktop.ui.targets import AssetTarget, OtherRulesTarget, SheetTabTarget, TrackTarget


def sites(query: Query, scene: Scene) -> Iterator[Result]:
    tag, words, throw = TrackKind.SITE.label, query.words, " ".join(query.numbers)
    rolls = {tr("Feature"): site_edits.roll_feature, tr("Denizen"): site_edits.roll_denizen}
    for track in likely_tracks(words, scene, site_edits.all_sites(scene)):
        if query.is_plain:
            score = 0.95 * fit(words, track.title, also=tr("open site"))
            yield Result(track.title, tr("Open the site"), tag, score, going_to(SiteTarget(track.id)))
        for name, roll in rolls.items() if track.is_active and query.signed is None else ():
            score = fit(words, name, also=f"{tr('roll')} {track.title}")
            command = performing(roll, track.id, throw=throw)
            title = tr("{what} of {site}", what=name, site=track.title)
            yield Result(title, tr("Roll it"), tag, score, command).with_dice(throw, (ORACLE_DIE,))
    if not query.is_plain:
        return
    library = scene.ruleset.library
    for site in library.ready_sites.values():
        score = 0.85 * fit(words, site.name, also=tr("read site"))
        yield Result(
            site.name, tr("Read about this ready-made site"), tag, score, going_to(OtherRulesTarget(site.id))
        )
        score = fit(words, site.name, tr("new add"), also=tag)
        yield Result(site.name, tr("Add this ready-made site"), tag, score, partial(_add_ready_made, site.id))
    for kind, cards in ((tr("Theme"), library.themes), (tr("Domain"), library.domains)):
        for card in cards.values():
            score = 0.85 * fit(words, card.name, also=f"{tr('read')} {kind}")
            yield Result(card.name, tr("Read its card"), kind, score, going_to(OtherRulesTarget(card.id)))


def new_site(query: Query, scene: Scene) -> Iterator[Result]:
    return adding(query, scene.ruleset.track(TrackKind.SITE), _add_site)


def failure(query: Query, scene: Scene) -> Iterator[Result]:
    if ids.FAILURE not in scene.campaign.options or (query.numbers and query.number is None):
        return
    before = scene.character.special_tracks.get(ids.FAILURE_TRACK, 0)
    after = progress.bounded(before + (query.signed or 1) if query.number is None else query.number)
    does = tr("From {before} to {after} ticks", before=before, after=after)
    command = performing(set_special_track, ids.FAILURE_TRACK, after)
    yield Result(
        tr("Failure"), does, tr("Track"), fit(query.words, tr("Failure"), also=tr("mark set")), command
    )


def threats(query: Query, scene: Scene) -> Iterator[Result]:
    if ids.THREATS not in scene.campaign.options or query.numbers:
        return
    vows = [track for track in scene.tracks_of(scene.character) if track.kind is TrackKind.VOW]
    threatened = [vow for vow in vows if vow.threat]
    others = [vow for vow in vows if not vow.threat]
    for vow in (*shortlist(query.words, threatened, _names_of), *shortlist(query.words, others, _names_of)):
        if vow.threat:
            name, times = vow.threat.name or vow.title, query.signed or 1
            score = fit(query.words, tr("Menace"), also=f"{tr('mark')} {name} {vow.title}")
            does = tr("Take back menace") if times < 0 else tr("Mark menace")
            yield Result(name, does, tr("Threat"), score, performing(threat_edits.mark_menace, vow.id, times))
        elif query.is_plain:
            score = 0.9 * fit(query.words, tr("Threat"), tr("new add"), also=vow.title)
            yield Result(
                vow.title, tr("Add a threat to this vow"), tr("Threat"), score, partial(_add_threat, vow.id)
            )


def rarities(query: Query, scene: Scene) -> Iterator[Result]:
    if ids.RARITIES not in scene.campaign.options or not query.is_plain:
        return
    for held in held_assets(scene.character, scene.ruleset.library):
        rarity = held.asset.rarity
        if rarity or not held.card.is_companion:
            title, does = (
                (rarity.name, tr("Open it")) if rarity else (held.card.name, tr("Add a rarity to it"))
            )
            score = 0.95 * fit(
                query.words, tr("Rarity"), also=f"{tr('buy add new')} {held.card.name} {title}"
            )
            yield Result(title, does, tr("Rarity"), score, partial(_open_rarity, held.id))


def _names_of(vow: Track) -> tuple[str, str]:
    return vow.title, vow.threat.name if vow.threat else ""


def _add_site(name: str, rank: Rank, controller: Controller) -> None:
    controller.go_to(NewSiteTarget(name, rank))


def _add_ready_made(site_id: str, controller: Controller) -> None:
    controller.go_to(SheetTabTarget("sites"))
    controller.perform(site_edits.add_ready_made, site_id)


def _add_threat(vow_id: str, controller: Controller) -> None:
    controller.perform(threat_edits.add_threat, vow_id)
    controller.go_to(TrackTarget(vow_id, focus=False))


def _open_rarity(asset_id: str, controller: Controller) -> None:
    controller.go_to(AssetTarget(asset_id))
    controller.go_to(RarityTarget(asset_id))


EXTENSION = (sites, new_site, failure, threats, rarities)
