"""Coming to a site, for the first time or again."""

from collections.abc import Mapping

from ironsworn_desktop.campaign.delve import Site
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.content.sites import SiteCard
from ironsworn_desktop.engine.edits.tracks import new_track
from ironsworn_desktop.engine.play.offers import change_track, together
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.delve import ids, oracles
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules import progress
from ironsworn_desktop.rules.dice import CHALLENGE_DIE, ORACLE_DIE

scripts = Scripts()

_ASK = "oracle"


def _known(turn: Situation) -> Site:
    return (turn.track and turn.track.site) or Site()


def _cards(turn: Situation, key: str) -> Mapping[str, SiteCard]:
    library = turn.scene.ruleset.library
    return library.themes if key == "theme" else library.domains


def _nature(key: str, label: str) -> Fact:
    def options(turn: Situation) -> dict[str, str]:
        if getattr(_known(turn), key):
            return {}
        return {_ASK: tr("Ask the oracle")} | {card.id: card.name for card in _cards(turn, key).values()}

    return Fact(key, label, options, is_long=True)


def _chosen_card(turn: Turn, key: str) -> str:
    if turn.fact(key) != _ASK:
        return turn.fact(key)
    table = turn.scene.ruleset.library.tables[oracles.NATURE[key]]
    face = turn.throw(ORACLE_DIE, table.name)
    row = table.row_for(face or 0)
    if card := _cards(turn, key).get(oracles.linked(row) if row else ""):
        turn.quote(table.name, face or 0, f"{card.name}. {card.summary}")
    return card.id if card else ""


def _enter(turn: Turn) -> None:
    """A site that is on the sheet already gains only what it lacks, and a new objective."""
    known, plan = _known(turn), turn.move.plan
    site = known.replace(
        theme=known.theme or _chosen_card(turn, "theme"),
        domain=known.domain or _chosen_card(turn, "domain"),
        objective=turn.fact("objective").strip() or known.objective,
    )
    track = turn.track or new_track(turn.scene, turn.character, TrackKind.SITE, plan.name.strip(), plan.rank)
    turn.scene.put(track.replace(site=site))
    turn.sheet.owe(ids.DELVE_THE_DEPTHS, track=track.id)


def _come_back(turn: Turn) -> None:
    faces = turn.throw_together(2, CHALLENGE_DIE)
    if turn.track and faces:
        turn.remark(tr("The challenge dice show {first} and {second}.", first=faces[0], second=faces[1]))
        change_track(ticks=progress.bounded(turn.track.ticks - min(faces) * progress.TICKS_PER_BOX))(turn)
    else:
        turn.remark(tr("The lower of two challenge dice is how many boxes are cleared."))


@scripts(
    ids.DISCOVER_A_SITE,
    tracks=(TrackKind.SITE,),
    usual_track=lambda _: None,
    facts=(
        Fact("objective", tr("Your objective")),
        _nature("theme", tr("Theme")),
        _nature("domain", tr("Domain")),
    ),
)
def discover_a_site(turn: Turn) -> Offer:
    return together(_come_back if turn.track and turn.track.ticks else nothing, _enter)
