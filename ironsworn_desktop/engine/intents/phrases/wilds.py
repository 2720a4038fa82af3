"""Words for travelling, resting, healing and finding supplies."""

from ironsworn_desktop.engine.intents.phrases.word_sets import HOME, SEEK, WOUND
from ironsworn_desktop.engine.intents.vocabulary import Phrases

TRAVELLING = Phrases(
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
    hints="""
    road, waypoint, wilderness, north, south, east, west, walk, go to, leave, boat, ship, mountain,
    forest, @place,
    """,
)
GOING_ON = Phrases(
    """
    continue, proceed, onward, onwards, walk,
    press|push|move|carry|go|walk|forge|travel|ride|march on|ahead|forward,
    keep going|moving|walking|riding|travelling, follow trail|track|star, another day,
    """,
)
ARRIVING = Phrases(
    f"""
    arrive, arrival, reach, get there, make it there|to|home,
    reach|near|approach destination|{HOME}|@place, come in|into sight|view, finally see|reach|arrive,
    at last, see|sight destination, end|finish|complete|conclude journey|trip|voyage|trek|travel,
    journey|trip|voyage end|over, be there|here at last, come|get to end|destination|@place|{HOME},
    make landfall, finally there|here, be we there,
    """,
    hints="destination",
)
RESTING = Phrases(
    """
    camp, rest, sleep, nap, relax, unwind, bivouac, cook, eat, encamp, make|set|pitch camp|tent,
    set up camp|tent|shelter, build|light|start|make|kindle fire|campfire|shelter,
    bed|lie|hunker|settle|sit down|in night|fire|sleep, bed down, take|find|seek shelter,
    take break|breather, catch breath, stop|halt|shelter for night, spend|pass night, call it day|night,
    wait out, warm up|myself, share meal, sit by|around fire,
    """,
    hints="campfire, tent, night, shelter, tired, exhausted, weary, bedroll",
)
RECOVERING = Phrases(
    """
    recover, recuperate, convalesce, get better|well, regain|restore|recover health|strength|spirit,
    lick wound,
    """,
)
HEALING = Phrases(
    f"""
    heal, bandage, treat, cure, mend, stitch, suture, splint, cauterize, nurse, tend, patch, medicate,
    revive, stabilize, first aid, patch|stitch|sew|fix up,
    bind|dress|clean|wash|wrap|tend|treat|close|set|fix|sew|check {WOUND},
    stop|staunch|stanch|stem bleeding|blood,
    apply|make|use poultice|salve|herb|bandage|ointment|tourniquet|medicine, see to {WOUND}, care for,
    draw|suck out poison|venom|arrow, pull|remove arrow out|from, help =wounded|=injured|sick|dying,
    look after,
    """,
    hints=f"medicine, poultice, salve, herb, antidote, sick, remedy, {WOUND}",
)
FORAGING = Phrases(
    f"""
    hunt, forage, scavenge, fish, resupply, restock, replenish, harvest, salvage, loot, scrounge,
    provision, butcher, skin, stock up,
    {SEEK}|gather|get|collect|need food|water|supply|game|berry|provision|firewood|wood,
    {SEEK}|gather|pick|collect herb|mushroom|root|berry|nut|meat|dinner, set|lay|check snare|net,
    trap|snare|catch|shoot|track|stalk|kill rabbit|deer|game|fish|elk|hare|dinner|bird,
    fill|refill waterskin|flask|skin|canteen, live off land, something to eat, go hunting|fishing,
    low on food|supply|water,
    """,
    hints="food, supply, ration, water, hungry, berry, deer, rabbit, meat",
)
