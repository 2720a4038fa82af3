"""The False Lantern: Starforged's sample, and the moves and dice that go with its words."""

from ironsworn_desktop.campaign.character import Shield
from ironsworn_desktop.campaign.world import PageKind
from ironsworn_desktop.engine.edits import creation, sheet, world
from ironsworn_desktop.engine.maps import passages
from ironsworn_desktop.engine.maps.contents import pins_on
from ironsworn_desktop.engine.oracles.actions import set_region
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.creation import contact, ship
from ironsworn_desktop.rules.progress import Rank
from tests.sample.seat import new

NAME = "The False Lantern"
BROTHER, LANTERN = "Learn what became of the Tern", "Put out the Lantern"
SHOALS, TENDERS, ODILE = "Through the Cinder Shoals", "Reach the lamp room", "Odile Marsh"

SECTOR, SEED = "Harrow Reach", 11
PLACES = {
    "Low Harrow": ((0.45, 0.55), "page/station"),
    "Saint Orrin": ((0.27, 0.3), "page/comet"),
    "Farthing": ((0.3, 0.75), "page/habitat"),
    "Cinder Shoals": ((0.6, 0.42), "page/asteroids"),
    "The Lantern": ((0.73, 0.25), "page/derelict"),
}
PASSAGES = ("Low Harrow", "Saint Orrin"), ("Saint Orrin", "Farthing"), ("Farthing", "Low Harrow")

TRUTHS = {
    "exodus": (0, "My grandmother was born in the ninth year of the crossing, and distrusted weather."),
    "iron": (0, ""),
    "communities": (1, ""),
    "communication_and_data": (1, "News travels as fast as the ship that carries it. That is my living."),
}


def play(seat):
    for part in (ines, dead_letter, the_shoals, the_keeper, people_and_places, the_map):
        part(seat)


def ines(seat):
    seat.make_character(
        "Ines Varga",
        "Mail pilot, never once late",
        Shield(pattern="plain", colour="heather", emblem="star"),
        {"edge": 2, "heart": 2, "iron": 1, "shadow": 1, "wits": 3},
        ("starforged/path/courier", "starforged/path/navigator", "starforged/module/sensor_array"),
    )
    seat.do(set_region, "outlands")
    seat.do(ship.name_ship, "Second Post")
    seat.do(
        ship.write_ship_story,
        "A mail cutter, older than I am. The second seat is still set for [[Teo]]’s legs.",
    )
    seat.do(sheet.set_text, "gear", "Mail key, patched suit, a cutting torch, one undelivered letter.")
    seat.do(contact.set_contact, ODILE, "Harbour master", Rank.DANGEROUS)
    seat.do(creation.set_background_vow, BROTHER, Rank.EPIC)
    for truth, (option, words) in TRUTHS.items():
        seat.do(world.set_truth, f"truth:starforged/{truth}", option)
        seat.do(world.write_truth, f"truth:starforged/{truth}", words)
    seat.close_the_guide("""I am **Ines Varga**, and I carry the mail. Three stations, nineteen days round, in
        a cutter called the [[Second Post]]. I know who is in love and who is in debt, by the weight of the
        envelopes.

        Six years ago my brother [[Teo]] signed on to the survey ship *Tern*, because the pay was better and
        we had quarrelled. She went out past the last light and did not come back. I have a letter for him.
        I wrote it myself, and I do not lose letters.""")


def dead_letter(seat):
    seat.write("""# Dead Letter

        There were four empty berths at [[Low Harrow]], and there are never empty berths. Somebody had
        chalked the names of the ships on the deck where they should have stood, and people were walking
        round the chalk.

        [[Odile Marsh]] signed for the sacks without counting them. In eleven years she had never let me
        off a sack. Then she shut the door of the harbour office and turned up the receiver.

        It was [[the Lantern]]: three long, one short, the same as when I was learning to fly. That beacon
        has been dark since its keeper died. The rocks have drifted since, and the safe channel that it
        marks now runs straight into them.

        “They know it’s wrong,” she said. “I tell every one of them. They nod, and they go out, and they
        turn toward it. Listen underneath.”""")
    seat.move(ids.GATHER_INFORMATION, "wits", (4, 2, 5))
    seat.write("""I took the recording back to the ship and peeled the tone off it. What was left was very
        faint, and had been there all along. It was a man reading out approach numbers, patiently, as you
        would to a frightened pilot. Between one set and the next he said, *Come on in, Nes.*

        One person ever called me that.

        “I get my wife,” said Odile. “She tells me that the kettle is on.” She took the iron mooring pin
        that she uses as a paperweight, and slid it across the desk.""")
    seat.move(ids.SWEAR_AN_IRON_VOW, "heart", (4, 3, 9), **new(LANTERN, Rank.DANGEROUS))
    seat.write("She gave me a pair of earplugs, too, and made me sign for them.")


def the_shoals(seat):
    seat.write("""# The Shoals

        The [[Cinder Shoals]] were a moon once. Now they are two days of gravel, with here and there a
        piece as big as a town. I turned the receiver off, taped over the switch, and flew by the old
        method, which is looking.""")
    seat.move(ids.UNDERTAKE_AN_EXPEDITION, "wits", (5, 3, 6), **new(SHOALS, Rank.TROUBLESOME))
    seat.name_the_mark(SHOALS, "the wreck of the Patience")
    seat.write("""I found the first of the four on the second morning. The *Patience* had been an ore barge,
        with a family of five. She lay against a rock with her nose folded in and her landing legs down.
        They had thought that they were docking.""")
    seat.ask("unlikely", "Is anyone alive aboard?", 9)
    seat.write("""Something was knocking on the inside of the ore hatch. It was the youngest, [[Pim]], eight
        years old, in a suit with the sleeves tied in knots. He has been deaf from birth. He wrote on my
        visor in grease pencil, backwards, so that I could read it: THEY WERE ALL SMILING.""")
    seat.milestone(LANTERN, "a witness who cannot hear it")
    seat.write("""I should have turned back with him. But there were two more ships due at Low Harrow that
        week, and I had carried letters from both. I put him in Teo’s seat, and showed him the stick, and
        wrote: IF I SMILE, PULL THIS.""")
    seat.move(ids.UNDERTAKE_AN_EXPEDITION, "edge", (3, 2, 8), "story", track=seat.track(SHOALS))
    seat.name_the_mark(SHOALS, "the narrows")
    seat.write("""In the narrows the hull began to hum. It had not occurred to me that a hull is a kind of
        ear. Three long, one short, up through the seat and into my teeth, and then the numbers, and they
        were such good numbers. He always gave a lovely approach. I remember thinking how wide the channel
        had become.

        Pim pulled the stick. The rock took off the port aerial and a good deal of paint.""")
    seat.move(ids.WITHSTAND_DAMAGE, None, (3, 4, 9), amount=1)
    seat.move(ids.ENDURE_STRESS, None, (1, 6, 7), "more", amount=1)
    seat.write("""My face ached. I flew the rest of the way with the mail key between my teeth, biting down
        whenever I felt happy.""")
    seat.move(ids.FINISH_AN_EXPEDITION, None, (2, 4), track=seat.track(SHOALS))
    seat.milestone(LANTERN, "through the Shoals")


def the_keeper(seat):
    seat.write("""# The Keeper

        The Lantern is a tower three hundred metres long, with nothing to stand on. I had expected to find
        it broken. It had been polished. Every rivet shone, and moored at the foot, on a line as neat as a
        parcel, was a lifeboat with TERN on her bow.

        I sat and looked at that until Pim touched my arm, to see whether I was smiling. I was not. I told
        him to count to three thousand and then go home without me, and he wrote that he could not fly,
        and I wrote that he had been doing well so far.""")
    seat.move(ids.GATHER_INFORMATION, "wits", (3, 1, 8))
    seat.write("""There was nobody in the boat. One couch had been slept in for a long time. The flight
        recorder had been cut out of the panel, and a cable ran from the hole, through the lock and up the
        tower stairs. On the wall, in the capitals that he used for labelling leftovers, my brother had
        written: IT ONLY WANTS TO BRING THEM HOME. DO NOT LET IT LEARN YOUR PEOPLE.

        Under that he had written my name, and tried very hard to scratch it out.""")
    seat.milestone(LANTERN, "Teo’s warning")
    seat.write("""I followed the cable up. On the ninth landing I met the tenders: six of them, the size of
        dogs, made for scraping ice off the lens. They had been keeping house for nobody for twenty years.
        They looked at the torch in my hand, and then all together they put down their cloths.""")
    seat.move(ids.ENTER_THE_FRAY, "wits", (4, 2, 6), **new(TENDERS, Rank.FORMIDABLE))
    seat.write("""They hold on with magnets, and the stair is bolted together in sections. I went for the
        bolts.""")
    seat.move(ids.STRIKE, "edge", (5, 3, 4))
    seat.write("""Two of them sailed off down the well, still climbing. I took the next flight at a jump,
        and had my glove on the hatch of the lamp room when the third came through the wall.""")
    seat.move(ids.STRIKE, "iron", (4, 3, 8))
    seat.write("""I burned it off my leg. But the other three are between me and the hatch now, the torch
        is down to a blue bead, and one of my earplugs is floating away up the stairs, turning over and
        over in the light.

        “Nes,” says the whole tower, warmly. “You’re late.”""")


def people_and_places(seat):
    person, place = PageKind.PERSON, PageKind.PLACE
    seat.page(
        person,
        "Teo",
        "My brother. Navigator of the *Tern*, and alive for some time after she was lost.",
        BROTHER,
    )
    seat.page(
        person,
        "Pim",
        "Eight, deaf, and the last of the *Patience*. He is aboard the [[Second Post]], counting.",
    )
    seat.page(place, "Low Harrow", "Twelve berths and a noodle counter. [[Odile Marsh]] runs both.")
    seat.page(
        place,
        "The Lantern",
        "A beacon beyond the [[Cinder Shoals]]. It speaks in the voice that you miss most.",
        LANTERN,
    )
    seat.page(place, "Cinder Shoals", "What is left of a moon. Keep the big rocks to port.")
    seat.page(place, "Saint Orrin", "An ice mine, and the second stop on my round. Mostly seed catalogues.")
    seat.page(
        place,
        "Farthing",
        "Forty people and a telescope. The *Tern* took on water here, and was last seen.",
        BROTHER,
    )
    seat.describe(
        ODILE, "Counts everything twice. Her wife was lost with the *Tern*, and she has never said so."
    )
    seat.settle(ODILE, "Low Harrow")


def the_map(seat):
    chart = seat.chart(SECTOR, SEED, PLACES, party="The Lantern")
    pins = {page.name: pin.id for pin, page in pins_on(seat.game.state, chart)}
    for start, end in PASSAGES:
        seat.do(passages.add_passage, pins[start], pins[end])
