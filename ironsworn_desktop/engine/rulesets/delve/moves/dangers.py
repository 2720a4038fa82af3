"""A site's opportunities and dangers."""

from ironsworn_desktop.campaign.delve import Site
from ironsworn_desktop.campaign.play import TrackPlan
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.markup import plain_words
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    follow_with,
    for_party,
    hold,
    may_choose,
    on_hit,
    only_if,
    roll_on,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.situation import NEW_TRACK, Situation
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.ids import ENTER_THE_FRAY
from ironsworn_desktop.engine.rulesets.delve import denizens, ids
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.dice import ORACLE_DIE

scripts = Scripts()

MAY_PICK = "may_pick"  # a fact: the opportunity comes from a strong hit
_MOST_ROLLS = 4  # deep; the table can ask for more rolls without end
_TWICE = 95

OPPORTUNITY = Lasting(
    Modifier(
        key="opportunity",
        label=tr("add +1 on your next move, and take +1 momentum on a hit"),
        add=1,
        after=only_if(lambda turn: turn.move.roll, on_hit(take(momentum=1))),  # Only a roll spends it.
        is_default=True,
    ),
    Lasts.NEXT_MOVE,
)


def _opportunities(turn: Situation) -> dict[str, str]:
    if not turn.fact(MAY_PICK):
        return {}
    rows = turn.scene.ruleset.library.tables[ids.table_of(ids.FIND_AN_OPPORTUNITY)].rows
    return {"": tr("Pick one")} | {str(row.faces[0]): plain_words(row.text) for row in rows if row.faces}


@scripts(ids.FIND_AN_OPPORTUNITY, facts=(Fact("picked", tr("Opportunity"), _opportunities, is_long=True),))
def find_an_opportunity(turn: Turn) -> Offer:
    roll = Option(tr("Roll on the table"), roll_on(ids.table_of(ids.FIND_AN_OPPORTUNITY), lambda _: nothing))
    picked = turn.fact("picked")
    return together(
        say(_opportunities(turn)[picked])
        if picked
        else may_choose(tr("What do you find? You may envision it yourself."), table=roll),
        choose_one(
            momentum=Option(tr("Gain insight or prepare"), take(momentum=1)),
            action=Option(tr("Take action now"), for_party(lambda _: hold(OPPORTUNITY))),
        ),
    )


def _sites(turn: Situation) -> dict[str, str]:
    """A delver who has found their objective must still get out, so a finished site counts too."""
    active, finished = (
        [track for track in turn.scene.tracks_of(turn.character, active=each) if track.kind is TrackKind.SITE]
        for each in (True, False)
    )
    named = [track for track in finished if track.id == turn.move.facts.get("site")]
    return {track.id: track.title for track in (*active, *(named or finished[:1]))}


SITE = Fact("site", tr("Site"), _sites)


def _meet_a_denizen(site: Site) -> Offer:
    def meet(turn: Turn) -> None:
        if not (face := turn.throw(ORACLE_DIE, tr("Denizen"))):
            return
        library, place = turn.scene.ruleset.library, denizens.place_of(face)
        turn.quote(tr("Denizen"), face, denizens.slot_text(site, place, library))
        denizen = denizens.matrix(site)[place]
        name, rank = denizens.name_of(denizen, library), denizens.rank_of(denizen, library)
        fray = follow_with(ENTER_THE_FRAY, track=NEW_TRACK, plan=TrackPlan(name=name, rank=rank))
        title = tr("Fight {name}", name=name) if name else tr("Fight it")
        may_choose(tr("Does it come to blows?"), fight=Option(title, fray))(turn)

    return may_choose(tr("Who is it?"), denizen=Option(tr("Roll a denizen"), meet))


def _danger_at(turn: Turn, face: int) -> Offer:
    """The same number is looked up on the site's theme or domain."""
    track, library = turn.scene.all(Track).get(turn.fact(SITE.key)), turn.scene.ruleset.library
    site = (track and track.site) or Site()
    cards = (library.themes.get(site.theme), library.domains.get(site.domain))
    tables = [card.dangers for card in cards if card and turn.is_a(ids.REVEAL_A_DANGER)]
    results = [f"{table.name}: {row.cells[0]}" for table in tables if (row := table.row_for(face))]
    own = library.tables[ids.table_of(turn.move.move)].row_for(face)
    is_denizen = any("denizen" in text.casefold() for text in (*results, own.text if own else ""))
    return together(*map(say, results), _meet_a_denizen(site) if track and is_denizen else nothing)


def _roll_a_danger(turn: Turn, depth: int = 1) -> Offer:
    def result(face: int) -> Offer:
        if face >= _TWICE and depth < _MOST_ROLLS:
            return together(*[_roll_a_danger(turn, depth + 1)] * 2)
        return _danger_at(turn, face)

    return roll_on(ids.table_of(turn.move.move), result)


@scripts(ids.REVEAL_A_DANGER, facts=(SITE,))
@scripts(ids.REVEAL_A_DANGER_ALT, facts=(SITE,))
def reveal_a_danger(turn: Turn) -> Offer:
    if ids.table_of(turn.move.move) not in turn.scene.ruleset.library.tables:
        return nothing  # Its switch was turned off while it was owed.
    roll = Option(tr("Roll on the table"), _roll_a_danger(turn))
    return may_choose(tr("What is the danger? You may envision it yourself."), table=roll)
