"""Words for travelling, resting, healing and finding supplies."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent, no_fight
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.intents.terms import HOME, SEEK, WOUND, hurt, on_a_journey
from ironsworn_desktop.i18n import tr

INTENTS = (
    Intent(
        f"""
        travel, journey, trek, hike, march, voyage, sail, ride, wander, roam, trudge, traverse, navigate,
        embark, depart, set out|off|sail|forth,
        head|go|walk|continue|ride|row|strike|push|turn north|south|east|west|home,
        head|go|walk|continue|ride|row|strike|push|turn inland|upriver|downriver|onward|toward|towards,
        head to|for|out|into|back|off, make way, make for, hit|take|follow road|path|coast|river,
        cross|through mountain|hill|forest|wood|wild|wilderness|waste|moor|marsh,
        cross|through swamp|sea|plain|tundra|land|pass|valley|fen|bog, leave {HOME}|@place|home|camp,
        break camp, go|return|walk to @place|{HOME}, find route|path|trail|road again|through,
        find|lose my|our way, next waypoint|leg, begin|start journey|trip|expedition,
        """,
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to travel on to the next waypoint"), when=on_a_journey),
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to set out across perilous lands")),
        hints="""
        road, waypoint, wilderness, north, south, east, west, walk, go to, leave, boat, ship, mountain,
        forest, @place,
        """,
    ),
    Intent(
        """
        continue, proceed, onward, onwards, walk,
        press|push|move|carry|go|walk|forge|travel|ride|march on|ahead|forward,
        keep going|moving|walking|riding|travelling, follow trail|track|star, another day,
        """,
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to travel on to the next waypoint"), when=on_a_journey),
        Fit(ids.UNDERTAKE_A_JOURNEY, tr("to set out across perilous lands")),
    ),
    Intent(
        f"""
        arrive, arrival, reach, get there, make it there|to|home,
        reach|near|approach destination|{HOME}|@place, come in|into sight|view, finally see|reach|arrive,
        at last, see|sight destination, end|finish|complete|conclude journey|trip|voyage|trek|travel,
        journey|trip|voyage end|over, be there|here at last, come|get to end|destination|@place|{HOME},
        make landfall, finally there|here, be we there,
        """,
        Fit(ids.REACH_YOUR_DESTINATION, tr("when the journey comes to an end"), when=on_a_journey),
        Fit(ids.SOJOURN, tr("to rest and get help in a community"), when=no_fight),
        hints="destination",
    ),
    Intent(
        """
        camp, rest, sleep, nap, relax, unwind, bivouac, cook, eat, encamp, make|set|pitch camp|tent,
        set up camp|tent|shelter, build|light|start|make|kindle fire|campfire|shelter,
        bed|lie|hunker|settle|sit down|in night|fire|sleep, bed down, take|find|seek shelter,
        take break|breather, catch breath, stop|halt|shelter for night, spend|pass night, call it day|night,
        wait out, warm up|myself, share meal, sit by|around fire,
        """,
        Fit(ids.MAKE_CAMP, tr("to rest in the wild")),
        Fit(ids.HEAL, tr("to treat your wounds first"), when=hurt),
        Fit(ids.SOJOURN, tr("to rest in a community")),
        hints="campfire, tent, night, shelter, tired, exhausted, weary, bedroll",
    ),
    Intent(
        """
        recover, recuperate, convalesce, get better|well, regain|restore|recover health|strength|spirit,
        lick wound,
        """,
        Fit(ids.HEAL, tr("to treat your wounds"), when=hurt),
        Fit(ids.MAKE_CAMP, tr("to rest in the wild")),
        Fit(ids.SOJOURN, tr("to rest in a community")),
    ),
    Intent(
        f"""
        heal, bandage, treat, cure, mend, stitch, suture, splint, cauterize, nurse, tend, patch, medicate,
        revive, stabilize, first aid, patch|stitch|sew|fix up,
        bind|dress|clean|wash|wrap|tend|treat|close|set|fix|sew|check {WOUND},
        stop|staunch|stanch|stem bleeding|blood,
        apply|make|use poultice|salve|herb|bandage|ointment|tourniquet|medicine, see to {WOUND}, care for,
        draw|suck out poison|venom|arrow, pull|remove arrow out|from, help =wounded|=injured|sick|dying,
        look after,
        """,
        Fit(ids.HEAL, tr("to treat your wounds, or another's"), when=hurt),
        Fit(ids.HEAL, tr("to treat an injury or a sickness")),
        hints=f"medicine, poultice, salve, herb, antidote, sick, remedy, {WOUND}",
    ),
    Intent(
        f"""
        hunt, forage, scavenge, fish, resupply, restock, replenish, harvest, salvage, loot, scrounge,
        provision, butcher, skin, stock up,
        {SEEK}|gather|get|collect|need food|water|supply|game|berry|provision|firewood|wood,
        {SEEK}|gather|pick|collect herb|mushroom|root|berry|nut|meat|dinner, set|lay|check snare|net,
        trap|snare|catch|shoot|track|stalk|kill rabbit|deer|game|fish|elk|hare|dinner|bird,
        fill|refill waterskin|flask|skin|canteen, live off land, something to eat, go hunting|fishing,
        low on food|supply|water,
        """,
        Fit(ids.RESUPPLY, tr("to hunt, forage or scavenge")),
        Fit(ids.SOJOURN, tr("to get provisions in a community")),
        hints="food, supply, ration, water, hungry, berry, deer, rabbit, meat",
    ),
)
