"""The Greyfen Oath: the sample campaign's words, and the moves and dice that go with them."""

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.map import Map, Pin
from ironsworn_desktop.campaign.text.links import page_named
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import assets, characters, creation, sheet, tracks, world
from ironsworn_desktop.engine.maps import journeys, pins, sheets
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.oracles import ACTION_AND_THEME
from ironsworn_desktop.rules.progress import Rank
from tests.sample.seat import new
from tests.terrains import ironlands

NAME = "The Greyfen Oath"
YSOLDE, HAKON = "Ysolde of Greyfen", "Hakon"
VALLEY, LONGHALL = "Free the valley", "Find who burned the longhall"
HERD, BELL = "Bring the herd home", "Carry the iron bell to Stonetower"
HILLS, WOLF, RAIDER = "Across the Tempest Hills", "Causeway wolf", "Bridge raider"
BURR = "asset:classic/companion/hound"

SEED = 7
PLACES = {
    "Greyfen": (0.645, 0.655),
    "Heron Holm": (0.7, 0.73),
    "The Weir": (0.62, 0.575),
    "Stonetower": (0.69, 0.25),
}
WAYPOINTS = (0.74, 0.48), (0.67, 0.4), (0.65, 0.315)

# Each truth's option, counted from 0, and what is particular to this world.
TRUTHS = {
    "old_world": (1, "The bell came over on the second ship. It was rung most days of that voyage."),
    "iron": (1, ""),
    "legacies": (2, "Nobody knows who raised the cairns on the high road."),
    "communities": (1, ""),
    "leaders": (2, "Ours is Orm of the Weir, who takes one eel in three."),
    "defense": (0, ""),
    "mysticism": (1, ""),
    "religion": (0, ""),
    "firstborn": (1, ""),
    "beasts": (1, ""),
    "horrors": (2, "In the fen they lie down when a bell is rung for them: one stroke each, by name."),
}


def play(seat):
    for part in (ysolde, ash, the_herd, one_stroke, the_high_pass, people_and_places, homes, the_map):
        part(seat)


def ysolde(seat):
    seat.make_character(
        YSOLDE,
        "Bell-bearer, last of her house",
        Shield(pattern="quarters", colour="woad", emblem="bell"),
        {"edge": 2, "heart": 3, "iron": 1, "shadow": 1, "wits": 2},
        ("classic/companion/hound", "classic/combat_talent/archer", "classic/path/wayfinder"),
        ("Greyfen", "Old Tamsk", "Kira"),
    )
    seat.do(assets.fill_blank, BURR, "name", "Burr")
    seat.do(assets.set_ability, BURR, 0, marked=True)
    seat.do(creation.set_background_vow, VALLEY, Rank.EPIC)
    for truth, (option, words) in TRUTHS.items():
        seat.do(world.set_truth, f"truth:classic/{truth}", option)
        seat.do(world.write_truth, f"truth:classic/{truth}", words)
    seat.close_the_guide("""I am **Ysolde of Greyfen**. I can shoot, and I can find my way in a fog, and I
        have a dog. I was to have the ringing of our bell after my mother, in thirty years or so.

        When I was twelve I swore on a fish hook to free the valley from the man who taxes it. Everyone
        laughed but my brother.""")


def ash(seat):
    seat.write("""# Ash

        I am alive because somebody left a gate open. On the night of the slaughter feast the cattle got
        out, and my mother looked down the table for the person she could best spare. I took the dog and
        a heel of bread. I was two miles into the reeds, cursing her, when the water ahead of me turned
        orange.

        By the time I got back to [[Greyfen]] the roof of the longhall was on the floor. Thirty-one
        people had stayed in their seats when I left mine. The ones who had not been asked, the eel-wives
        and the very old, stood about with buckets they had stopped filling.

        At dawn I found a door hinge in the mud, still too hot to hold. I held it.""")
    seat.move(ids.SWEAR_AN_IRON_VOW, "heart", (3, 4, 9), **new(LONGHALL, Rank.EXTREME))
    seat.write("""Everyone said it was a spark in the thatch. It had rained for nine days. I walked round
        the walls with [[Burr]], and let him take as long as he liked.""")
    seat.move(ids.GATHER_INFORMATION, "wits", (5, 2, 6), boxes=["hound.0"])
    seat.write("""He sneezed at the north corner, and again at the south. Pitch. In front of the doors he
        dug until I pulled him off, and under his feet were two post holes, slanting, a hand deep.
        Someone had propped the doors shut, and waited, and afterwards taken the props away because they
        were good timber.""")
    seat.milestone(LONGHALL, "the doors were propped from outside")
    seat.write("""The mud beside the holes was pressed flat in one place. He had sat down to wait. It had
        not even been hard work.""")
    seat.move(ids.ENDURE_STRESS, None, (2, 3, 8), amount=2)
    seat.write("""[[Old Tamsk]] the ferryman found me sitting there. I told him that we had refused
        [[Orm]]’s toll at harvest, and that I was going up to [[the Weir]] with my bow.

        “Good,” he said. “There are eleven children here and no milk. Will you go before they starve, or
        after?”""")
    seat.move(ids.SWEAR_AN_IRON_VOW, "heart", (4, 1, 5), boxes=["bond"], **new(HERD, Rank.DANGEROUS))
    seat.write("I swore that one on his boat hook. He had brought it along for the purpose.")


def the_herd(seat):
    seat.write("""# The Herd

        Nineteen cows leave a road that a child could follow, until they come to water. I went back to
        the pen to start from the beginning. The gate had always been bad, and I expected to find it
        broken.""")
    seat.ask("likely", "Did the cattle break out by themselves?", 12)
    seat.write("""The rope had been untied, coiled the wrong way round, and hung on the post. I looked at
        it for some time. Then I gave it to Burr to smell, and he wagged his tail, and I did not think
        about that until much later.""")
    seat.move(ids.GATHER_INFORMATION, "wits", (2, 3, 7), boxes=["hound.0"])
    seat.write("""He lost them twice in the black water, and found them again by a tuft of red hair on a
        thorn. They had not wandered. They had been driven, by someone who knew which ground would bear a
        cow, and then left to go on by themselves.""")
    seat.milestone(HERD, "hoofprints on the old causeway")
    seat.write("""We heard them on the second evening, out on [[Heron Holm]]. There is one way on to the
        holm, a causeway as wide as a cart, and a wolf was lying across it. She had a calf’s leg between
        her paws. She had found a larder with one door.""")
    seat.move(ids.ENTER_THE_FRAY, "heart", (3, 2, 8), "prepare", **new(WOLF, Rank.DANGEROUS))
    seat.write("""I shouted. She looked at me the way Orm’s men look at a full net, and got up, back legs
        first, in no hurry. Thirty paces. I have never missed at thirty paces.""")
    seat.move(ids.STRIKE, "edge", (1, 5, 7))
    seat.pay("companion_hound")
    seat.write("""My string was wet. The arrow went into the fen like something I had thrown away, and
        Burr, who weighs half what she did, went in after my mistake. I heard his shoulder go.""")
    seat.move(ids.COMPANION_ENDURE_HARM, None, (5, 2, 4))
    seat.write("""He did not let go. She dragged him round in a circle, and there was no shot that would
        not be through him, so I walked in with the second arrow in my fist. I thought of the doors, and
        of everyone I knew pushing on the other side of them, and I pushed.""")
    seat.move(ids.STRIKE, "iron", (2, 6, 9), burn=True)
    seat.write("""It went in behind the foreleg, as far as my knuckles. She lay down on my feet. I got
        the knife out and finished it properly, and said sorry, because she was the first thing I had met
        that week with a good reason.""")
    seat.move(ids.END_THE_FIGHT, None, (2, 5))
    seat.milestone(HERD, "killed the wolf on the causeway")
    seat.write("""The cows were in a hollow, and they had been milked. A big man sat among them with the
        toll badge of the Weir on his coat and an axe beside him that he did not reach for.""")
    seat.consult(ACTION_AND_THEME, 46, 48)
    seat.write("""He had been crying for so long that he had stopped noticing. I nocked an arrow, and
        then, because I was tired, I sat down and asked his name.""")
    seat.move(ids.COMPEL, "heart", (4, 3, 5))
    seat.write("""“[[Hakon]]. I drove the cart,” he said. “Six barrels. They told me it was for boats.”
        He had been sent home before dark, and had seen the light from the road, and had walked into the
        fen meaning not to walk out. But there were the cows, bawling to be milked.

        I asked who had shown them the way through the reeds. He said a lad in a hood, who knew it well.""")
    seat.milestone(LONGHALL, "Orm’s pitch, and a guide who knew the fen")
    _hakon(seat)
    seat.write("""The tide was over the causeway by morning. Hakon put Burr across his shoulders, took
        the lead cow by the horn, and walked in up to his chest.""")
    seat.move(ids.FACE_DANGER, "iron", (4, 3, 6), boxes=["animal_kin.0"])
    seat.play_as(YSOLDE)
    seat.milestone(HERD, "eighteen head through the tide")
    seat.write("""We came into Greyfen at noon on the fifth day, stinking, with the cows in front so that
        they would be seen before he was.""")
    seat.move(ids.FULFILL_YOUR_VOW, None, (1, 4), track=seat.track(HERD))
    seat.write("""Nobody cheered. They went and got the buckets. An eel-wife called Hild looked for a
        long time at the badge on Hakon’s coat, and then gave him one to carry.""")


def _hakon(seat):
    seat.do(characters.add_character)
    seat.make_character(
        HAKON,
        "He drove the cart",
        Shield(pattern="chevron", colour="madder", emblem="axe"),
        {"edge": 1, "heart": 2, "iron": 3, "shadow": 1, "wits": 2},
        ("classic/combat_talent/sunderer", "classic/path/animal_kin", "classic/path/loyalist"),
        ("The Weir",),
    )
    seat.do(creation.set_background_vow, "Pay for six barrels of pitch", Rank.EXTREME)
    seat.close_the_guide("")
    seat.do(sheet.set_text, "notes", "Owes thirty lives, by his own count. Good with cows.")


def one_stroke(seat):
    seat.write("""# One Stroke

        In the fen we cannot dig graves, so we have [[the bell]]. One stroke for each of the dead, with
        the name spoken, and they lie down and stay down. My mother rang it, and her father. We raked it
        out from under the roof beam, black, about the size of a child’s head, and at dusk I carried it
        to the water’s edge. I ought to have washed it first. I would have seen the crack.""")
    seat.move(ids.FACE_DANGER, "heart", (2, 8, 8))
    seat.pay("stress")
    seat.write("""I said my mother’s name and struck. It made a flat, sidelong sound, like a question.

        They came up out of the reeds with the water running off them. They did not do anything. They
        stood in the order they had sat in, and looked at the bell, as people do when they have been
        called in from work and want to know what for.""")
    seat.move(ids.ENDURE_STRESS, None, (6, 3, 7), "embrace")
    seat.write("""I made myself go along the row. I was looking for [[Eirik]], who had come late to the
        feast, with wet boots, and eaten nothing.""")
    seat.ask("almost_certain", "Is my brother among them?", 4)
    seat.write("""Thirty. I counted again from the other end. I thought of a rope coiled left-handed on a
        gatepost, and a dog wagging his tail.""")
    seat.milestone(LONGHALL, "Eirik is not among the dead")
    seat.write("""Tamsk stuffed his cap into the bell’s mouth. “They’ll follow that now,” he said. “Ring
        it again and they’ll come closer. I don’t know what they do when they get there.” Only one smith
        living could mend it, and that was [[Kira|my mother’s sister]], at [[Stonetower]], on the wrong
        side of the hills with winter coming.""")
    seat.move(ids.SWEAR_AN_IRON_VOW, "heart", (2, 4, 10), boxes=["bond"], **new(BELL, Rank.DANGEROUS))
    seat.write("""I swore it with my palm flat on the bell, to keep it quiet. When I looked up Hakon had
        both our packs on. Nobody had asked him, and nobody else was going to offer.""")
    seat.write("""The only road out runs under Orm’s wall. Tamsk took us through at night, flat in the
        bottom of the ferry beneath a load of eels.""")
    seat.move(ids.FACE_DANGER, "shadow", (5, 3, 9), "supply")
    seat.write("""It cost us a cheese, to a guard who did not care to lift the eels. Hakon put his mouth
        to my ear as we slid under the sluice. “That chain,” he said. “It’s been rusted through since
        spring. One man could drain the whole moat.”""")
    seat.milestone(BELL, "past the Weir, under the eels")
    seat.milestone(VALLEY, "the sluice chain is rotten")


def the_high_pass(seat):
    seat.write("""# The High Pass

        Four days of heather, then stone. Burr went on three legs and would not be carried. Each morning
        there was a patch of wet ground a bowshot behind our camp, with fen weed lying in it.""")
    seat.move(ids.UNDERTAKE_A_JOURNEY, "wits", (5, 2, 4), "resources", **new(HILLS, Rank.DANGEROUS))
    seat.name_the_mark(HILLS, "the drovers’ road")
    seat.write("""I had never been anywhere that water ran downhill. It kept me awake. Hakon knew the
        drovers’ road from his carting days, and which farms would sell to a fenwoman, and we did well
        until the sleet came and got into the oatmeal.""")
    seat.move(ids.UNDERTAKE_A_JOURNEY, "wits", (3, 1, 8))
    seat.name_the_mark(HILLS, "a night in a sheepfold")
    seat.write("""In the sheepfold I woke and found Hakon sitting in the gap in the wall, facing
        downhill. He was saying their names. He had got them from Tamsk, and he had two of them wrong, so
        I sat down by him and we went through it until he had them right.""")
    seat.move(ids.FORGE_A_BOND, "heart", (4, 2, 6), "momentum", facts={"with": HAKON})
    seat.write("I have not forgiven him. But after that I slept when it was his watch.")
    seat.write("""Snow had filled the cairn road by dusk. I wrapped the bell in my cloak so that it would
        not ring, and went on by the line of the ridge. From the last cairn we could see the forge fire
        at Stonetower, small as a seed.""")
    seat.move(ids.UNDERTAKE_A_JOURNEY, "wits", (6, 3, 5), "resources")
    seat.name_the_mark(HILLS, "the cairn road")
    seat.milestone(BELL, "over the pass without a sound")
    seat.write("Someone had cut the rope bridge and tied it again, badly. They wanted it to look safe.")
    seat.ask("likely", "Are they still watching?", 77)
    seat.write("The first arrow took the lantern out of my hand, and some of the hand.")
    seat.move(ids.ENDURE_HARM, None, (1, 6, 9), amount=1)
    seat.write("""I dropped behind the anchor stone and counted my fingers. Hakon had Burr by the scruff.
        The wind had fallen, and I could hear my own blood tapping on the snow.""")
    seat.write("""The shaft stood in the bridge post, in the last of the burning oil. Grey goose, bound
        left-handed. I had a dozen like it in my own quiver. He made them for my name day.""")
    seat.milestone(LONGHALL, "an arrow with grey fletching")
    seat.move(ids.ENDURE_STRESS, None, (1, 5, 7), "shaken", amount=1)
    seat.write("""All the way up that mountain I had been telling it to myself another way. He had gone
        out for air, and seen them, and run. He was lying hurt somewhere. It is surprising how much
        weight a story like that will bear, and how it goes all at once.""")
    seat.move(ids.ENTER_THE_FRAY, "wits", (4, 3, 8), "prepare", **new(RAIDER, Rank.DANGEROUS))
    seat.write("""There was a hood among the rocks across the gorge. Anyone can steal an arrow. Anyone
        can wear a hood. I shrugged off the pack, stood up, and shot.""")
    seat.move(ids.STRIKE, "edge", (4, 1, 9))
    seat.name_the_mark(RAIDER, "an arrow in the thigh")
    seat.write("""He cried out, and Burr’s tail began to wag.

        Behind me Hakon said my name, very quietly. The pack had fallen open. The bell had come out of
        the cloak and was rolling, not fast, down the ice towards the edge, and with each turn Tamsk’s
        cap worked a little further out of its mouth. Below us on the road stood thirty people, waiting.

        Across the gorge the hood came up again, and the bow with it. I had time to do one thing.""")
    seat.do(sheet.set_text, "gear", "Yew bow, eleven grey arrows, a door hinge.")
    seat.do(sheet.set_text, "notes", "The bell must not ring before Stonetower.")
    seat.do(tracks.move_track, seat.track(VALLEY), 4)
    seat.do(
        tracks.write_notes, seat.track(RAIDER), "It may be [[Eirik]]. He could have killed me, and did not."
    )
    seat.do(tracks.write_notes, seat.track(LONGHALL), "[[Orm]] paid for it. Who set the props?")


def people_and_places(seat):
    person, place = PageKind.PERSON, PageKind.PLACE
    seat.page(
        person,
        "Eirik",
        """My brother, younger by a year. Left-handed, and the best fletcher in [[Greyfen]]. He sold arrows
        at [[the Weir]] all summer and came home with less money than he should have.

        He let the cattle out, and he knew who would be sent after them.""",
    )
    seat.page(person, HAKON, "Nine years a carter for [[Orm]]. He still wears the badge, turned inwards.")
    seat.page(person, "Burr", "Brindled, seven years old, afraid of geese. [[Eirik]] raised him from a pup.")
    seat.page(
        person,
        "Old Tamsk",
        "The ferryman of [[Greyfen]]. Not asked to the feast, on account of the last. Wants his cap back.",
        HERD,
    )
    seat.page(
        person,
        "Kira",
        """My mother’s sister, and smith at [[Stonetower]]. She was the elder, and [[the bell]] should have
        gone to her. Nobody has ever told me why she left instead.""",
        BELL,
    )
    seat.page(
        person,
        "Orm",
        "Lord of [[the Weir]]. A small, tidy man who remembers the names of your children.",
    )
    seat.page(
        place,
        "Greyfen",
        "Fourteen houses on stilts, and a black place where the longhall was. [[Old Tamsk]] is in charge.",
    )
    seat.page(
        place, "Heron Holm", "An acre of dry grass, two days out from [[Greyfen]]. Mind the tide.", HERD
    )
    seat.page(
        place,
        "The Weir",
        """[[Orm]]’s fort, built across the only river out of the valley. Forty spears, a moat, and a sluice
        chain that [[Hakon]] says is rusted through.""",
    )
    seat.page(
        place,
        "Stonetower",
        "A mining circle beyond the Tempest Hills. [[Kira]]’s forge there has not gone out in twenty years.",
        BELL,
    )
    seat.page(
        PageKind.NOTE,
        "The bell",
        """Iron, unmarked, and always cold. Whole, it sends the dead of [[Greyfen]] to sleep. Cracked, it
        calls them.

        **Rung so far:** once.""",
        BELL,
    )


def homes(seat):
    kin, household = "Ysolde’s kin", "Orm’s men"
    seat.settle("Eirik", "Greyfen", kin)
    seat.settle("Burr", "Greyfen")
    seat.settle("Old Tamsk", "Greyfen")
    seat.settle("Kira", "Stonetower", kin)
    seat.settle("Orm", "The Weir", household)
    seat.settle(HAKON, "The Weir", household)


def the_map(seat):
    seat.do(sheets.add_map, sheets.Drawn(SEED, ironlands(SEED)))
    (chart,) = seat.game.state.all(Map)
    for name, spot in PLACES.items():
        seat.do(pins.pin_page, chart, spot, page_named(seat.game.state, name).id)
    seat.do(journeys.move_party, chart, PLACES["Greyfen"])
    goal = next(pin for pin in seat.game.state.all(Pin).values() if pin.spot == PLACES["Stonetower"])
    seat.do(journeys.set_destination, seat.track(HILLS), chart, goal.spot, goal.id)
    for index, spot in enumerate(WAYPOINTS):
        seat.do(journeys.place_waypoint, seat.track(HILLS), index, spot)
