"""What a site holds in store: opportunities and dangers."""

from ironsworn_desktop.campaign.delve import Site
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.content.oracles import plain_words
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts, Modifier
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    for_party,
    hold,
    may_choose,
    on_hit,
    roll_on,
    say,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option
from ironsworn_desktop.engine.play.script import Fact, Offer, Scripts, nothing
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr

scripts = Scripts()

MAY_PICK = "may_pick"  # a fact: the opportunity comes from a strong hit
_MOST_ROLLS = 4  # deep; the table can ask for more rolls without end
_TWICE = 95

OPPORTUNITY = Lasting(
    Modifier(
        key="opportunity",
        label=tr("add +1 on your next move, and take +1 momentum on a hit"),
        add=1,
        after=on_hit(take(momentum=1)),
        is_default=True,
    ),
    Lasts.NEXT_MOVE,
)


@scripts(ids.FIND_AN_OPPORTUNITY)
def find_an_opportunity(turn: Turn) -> Offer:
    table = ids.table_of(ids.FIND_AN_OPPORTUNITY)
    rows = turn.scene.ruleset.library.tables[table].rows if turn.fact(MAY_PICK) else ()
    return together(
        may_choose(
            tr("What do you find? You may envision it yourself."),
            table=Option(tr("Roll on the table"), roll_on(table, lambda _: nothing)),
            **{f"row_{place}": Option(plain_words(row.text), nothing) for place, row in enumerate(rows)},
        ),
        choose_one(
            momentum=Option(tr("Gain insight or prepare"), take(momentum=1)),
            action=Option(tr("Take action now"), for_party(lambda _: hold(OPPORTUNITY))),
        ),
    )


def _sites(turn: Turn) -> dict[str, str]:
    """One who has found their objective must still get out, so the last finished site counts too."""
    active, finished = (turn.scene.tracks_of(turn.character, active=each) for each in (True, False))
    sites = [[track for track in tracks if track.kind is TrackKind.SITE] for tracks in (active, finished)]
    return {track.id: track.title for track in (*sites[0], *sites[1][:1])}


SITE = Fact("site", tr("Site"), _sites)


def _from_the_cards(turn: Turn, face: int) -> Offer:
    """The same number is looked up on the site's theme or domain."""
    track, library = turn.scene.all(Track).get(turn.fact(SITE.key)), turn.scene.ruleset.library
    site = (track and track.site) or Site()
    cards = filter(None, (library.themes.get(site.theme), library.domains.get(site.domain)))
    rows = ((card, card.dangers.row_for(face)) for card in cards)
    return together(*(say(f"{card.name}: {plain_words(row.text)}") for card, row in rows if row))


def _roll_a_danger(turn: Turn, depth: int = 1) -> Offer:
    def result(face: int) -> Offer:
        if face >= _TWICE and depth < _MOST_ROLLS:
            return together(*[_roll_a_danger(turn, depth + 1)] * 2)
        return _from_the_cards(turn, face) if turn.is_a(ids.REVEAL_A_DANGER) else nothing

    return roll_on(ids.table_of(turn.move.move), result)


@scripts(ids.REVEAL_A_DANGER, facts=(SITE,))
@scripts(ids.REVEAL_A_DANGER_ALT)
def reveal_a_danger(turn: Turn) -> Offer:
    if ids.table_of(turn.move.move) not in turn.scene.ruleset.library.tables:
        return nothing  # Its switch was turned off while it was owed.
    roll = Option(tr("Roll on the table"), _roll_a_danger(turn))
    return may_choose(tr("What is the danger? You may envision it yourself."), table=roll)
