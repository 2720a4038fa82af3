"""The Salt Debt: the sample of Sundered Isles, and the moves and dice that go with its words."""

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import creation, world
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.creation import contact, ship
from ironsworn_desktop.rules.progress import Rank
from tests.sample.seat import new

NAME = "The Salt Debt"
FATHER, BELL = "Pay all that my father owed", "Give the sea back its bell"
CUTTER, ABBA = "Get past the Assessor", "Mother Quill"
SEED = 5


def play(seat):
    for part in (marisol, high_water, the_reef, people_and_places, the_map):
        part(seat)


def marisol(seat):
    seat.make_character(
        "Marisol Teague",
        "Captain by inheritance, and in debt",
        Shield(pattern="quarters", colour="pine", emblem="wave"),
        {"edge": 2, "heart": 3, "iron": 1, "shadow": 2, "wits": 1},
        ("sundered_isles/path/swashbuckler", "sundered_isles/path/pirate_captain"),
    )
    seat.do(ship.take_ship, "asset:sundered_isles/command_vehicle/flagship")
    seat.do(ship.name_ship, "Fair Excuse")
    seat.do(
        ship.write_ship_story, "A brig, and thirty hands who stay because they are owed too much to leave."
    )
    seat.do(contact.set_contact, ABBA, "Pawnbroker", Rank.DANGEROUS)
    seat.do(creation.set_background_vow, FATHER, Rank.EPIC)
    seat.do(
        world.write_truth,
        "truth:sundered_isles/religion",
        "Nobody worships the sea. We keep accounts with it.",
    )
    seat.close_the_guide("""I am **Marisol Teague**. My father left me a brig called the [[Fair Excuse]], a
        good hat, and a book in which he had written down everyone he had robbed. He meant it as a boast.
        I am going through it from the front, paying them back, and I have got as far as page four.""")


def high_water(seat):
    seat.write("""# High Water

        The tide came in at [[Port Amity]] on a Tuesday, and did not go out. On Wednesday it came in again,
        on top of itself. By the time that we anchored they were selling fish from the upstairs windows,
        and the fish had not had far to come.

        Page five said only: *The sea. One bell.*

        I rowed down the high street to ask [[Mother Quill]], who had bought everything that my father
        ever stole. She was sitting on her roof with the stock around her.""")
    seat.move(ids.COMPEL, "heart", (4, 3, 9))
    seat.write("""“He had it off the drowned chapel on [[Gannet Reef]],” she said. “It rang the ebb. Twice a
        day, all by itself, and the water knew that it was time to go home. The sea has been patient for
        nine years, but he is dead now, and it wants to know who is good for it.”

        I asked who had bought it. She moved her skirts. She was sitting on it.

        “It is yours for page six,” she said. I looked. Page six was her.""")
    seat.move(ids.SWEAR_AN_IRON_VOW, "heart", (5, 2, 7), **new(BELL, Rank.DANGEROUS))
    seat.milestone(BELL, "the bell is out of pawn")
    seat.write("""I swore on the clapper. A small wave came over the gutter and wet my boots, like a clerk
        stamping a receipt.""")


def the_reef(seat):
    seat.write("""# The Reef

        We slung the bell from the main yard and stood out past [[Little Mercy]] under both moons. I have
        never had such a passage. The wind was foul, and we made nine knots straight into it, with the
        whole sea leaning on our stern.""")
    seat.move(ids.SET_A_COURSE, "supply", (4, 2, 6))
    seat.milestone(BELL, "Gannet Reef in sight")
    seat.ask("likely", "Has anyone got there first?", 31)
    seat.write("""There is one gap in the reef, and the revenue cutter *Assessor* was anchored across it.
        [[Lieutenant Crane]] hailed us through a silver trumpet. He understood that we were carrying four
        hundredweight of bronze, and that no duty had been paid on it.

        I said that a town was drowning. He said that there was a form for that.""")
    seat.move(ids.ENTER_THE_FRAY, "heart", (5, 4, 7), **new(CUTTER, Rank.DANGEROUS))
    seat.write("""I had the helm put over as if we meant to run, let him get his anchor half up, and came
        round again inside his guns. We lay so close that our cook passed a remark about their cook.""")
    seat.move(ids.GAIN_GROUND, "shadow", (4, 3, 8), "progress")
    seat.write("""I went across on the bell rope, which I do not recommend, and cut their cable with my
        father’s second-best sword.""")
    seat.move(ids.STRIKE, "iron", (4, 2, 9))
    seat.write("""The cutter is swinging, and the gap is opening. But the rope has gone back without me, I
        am alone on the wrong deck, and Crane turns out to be one of those tidy men who fence every
        morning. Behind him the horizon has begun to rise.

        It is a quarter to high water.""")


def people_and_places(seat):
    place = PageKind.PLACE
    seat.page(
        PageKind.PERSON, "Lieutenant Crane", "Of the revenue. Honest, which makes him hard to deal with."
    )
    seat.page(place, "Port Amity", "Two fathoms deeper than it was last week.", BELL)
    seat.page(
        place,
        "Gannet Reef",
        "A ring of coral with a chapel at the bottom. The belfry shows at low water.",
        BELL,
    )
    seat.page(place, "Little Mercy", "Goats, and a well. They are on page nineteen.", FATHER)
    seat.describe(ABBA, "She lends on anything, and has never been seen to hurry. I owe her page six.")
    seat.settle(ABBA, "Port Amity")


def the_map(seat):
    home, second, third, *_ = seat.game.ruleset.draw_map(SEED).islands
    places = {
        "Port Amity": (home.harbour, "page/port"),
        "Little Mercy": (second.middle, "page/island"),
        "Gannet Reef": (third.harbour, "page/ruin"),
    }
    seat.chart("The Owing Sea", SEED, places, party="Gannet Reef")
