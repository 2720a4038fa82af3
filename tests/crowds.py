"""The sample campaigns with an ally, and with hundreds of active tracks or of other records."""

from itertools import cycle
from random import Random

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.track import Track, TrackKind
from ironsworn_desktop.exchange.own_format.native import read_json
from ironsworn_desktop.storage import campaign_file
from tests.fixtures import GREYFEN

KINDS = TrackKind.VOW, TrackKind.JOURNEY, TrackKind.FOE, TrackKind.CHALLENGE, TrackKind.OTHER
_VERBS = "Find", "Guard", "Cross", "Avenge", "Mend", "Hunt", "Follow", "Free"
_THINGS = "ford", "beacon", "herd", "barrow", "smith", "pass", "raiders", "well", "ferry", "long road home"


def name_of(number):
    """One in seven takes more than a line."""
    luck = Random(number)
    more = ", before the first snow closes the way back over the hills" * (number % 7 == 3)
    return f"{luck.choice(_VERBS)} the {luck.choice(_THINGS)} {number}{more}"


def crowded_campaign(path, count, sample=GREYFEN, kinds=KINDS, others=()):
    """The tracks are by turns the hero's, the party's and the hero's again, and a sixth are the ally's."""
    records = list(read_json(sample))
    hero = next(each for each in records if isinstance(each, Character))
    ally = Character(name="Ally", stats=hero.stats, meters=hero.meters, order=9)
    owners = cycle((hero.id, None, hero.id, ally.id, hero.id, hero.id))
    tracks = [
        Track(
            name=name_of(n),
            kind=kinds[n // 6 % len(kinds)],
            ticks=n % 41,
            character=next(owners),
            order=100 + n,
        )
        for n in range(count)
    ]
    campaign_file.create(path, [*records, ally, *tracks, *others])
    return path
