"""Words for starting, waging and ending a fight."""

from ironsworn_desktop.engine.intents.phrases.word_sets import FOE, HOME, ME, SEEK, WEAPON
from ironsworn_desktop.engine.intents.vocabulary import Phrases

ATTACKING = Phrases(
    f"""
    attack, fight, hit, strike, assault, assail, engage, harm {FOE}, hurt|wound|injure {FOE},
    deal|do|inflict damage|harm, go for {FOE}|throat|head|leg|eye|heart, press attack|advantage,
    take on {FOE}, lash out, let {FOE} have it, keep attacking|fighting, go on offensive,
    """,
    hints="@foe, enemy, foe, violence, combat",
)
MELEE = Phrases(
    f"""
    stab, slash, swing, hack, chop, cleave, smash, bash, punch, kick, thrust, lunge, slice, skewer,
    impale, pummel, bludgeon, batter, smite, hew, jab, headbutt, clobber, maul, gut, strangle, choke,
    throttle, grapple, wrestle, tackle, slam, charge, whack, slap, knee, elbow, stomp, beat, pierce,
    spear, cut {FOE}, cut at|down|into, run|rush|leap|fly at, rush {FOE}, run {FOE} through,
    drive|plunge|bury|sink|ram {WEAPON}, bring {WEAPON} down, shield bash, swing at, knock {FOE} out,
    lay|tear into,
    """,
    hints=f"{WEAPON}, fist, melee",
)
SHOOTING = Phrases(
    """
    shoot, snipe, ^fire, fire at|on|upon|back|again, loose, let fly, take shot, return fire,
    fire|loose|send|put|release|launch arrow|bolt|volley|bow,
    throw|hurl|fling|sling|cast spear|axe|knife|dagger|javelin|stone|rock, throw|hurl at, pick off,
    """,
    hints="bow, arrow, sling, javelin, volley, ranged, archery",
)
COUNTERING = Phrases(
    """
    parry|block|dodge|duck|deflect and counter|riposte|strike|stab|swing|attack|hit|slash, counter,
    counterattack, riposte, retaliate, fight|hit|strike|swing|stab|push back, trade|exchange blow,
    cross|lock sword|blade, meet charge|attack|blow|blade, stand|hold ground, fend|fight|hold|beat off,
    clash,
    """,
)
DEFENDING = Phrases(
    """
    parry, block, deflect, defend, guard, ward off, raise|lift shield, shield myself, brace,
    protect myself, turn aside, catch|absorb blow, behind shield, hold line,
    """,
    hints="shield",
)
KILLING = Phrases(
    f"""
    kill, slay, behead, decapitate, execute, dispatch, vanquish, defeat, murder, slaughter, destroy {FOE},
    take|put|bring {FOE} down,
    """,
)
FINISHING = Phrases(
    f"""
    finish {FOE}|this, finish off,
    strike|deal|land|deliver killing|final|finishing|decisive|last blow|strike, end this, put end to,
    put out misery, killing|final|finishing|decisive|death|last|mortal blow|strike|shot|thrust, end {FOE},
    end|finish|win|stop fight|combat|battle|duel, coup de grace, cut|slit throat, subdue,
    take decisive action, go|move for kill, cut|chop|take off head, deathblow,
    """,
)
SQUARING_UP = Phrases(
    f"""
    draw|unsheathe|ready|brandish|raise|grab|pull {WEAPON},
    start|begin|pick|enter|join|initiate fight|combat|battle|fray|brawl, face|square off, square up,
    confront, roll initiative, stand and fight, take up arms, come to blows, fight break out,
    charge in|into, wade into fight|battle|fray,
    """,
)
AMBUSHING = Phrases(
    f"""
    ambush, waylay, backstab, assassinate, pounce, sneak|surprise attack,
    catch|take unaware|unawares|surprise, catch off guard,
    strike|attack|shoot|stab from shadow|hiding|behind|cover, get drop|jump on, spring ambush|trap,
    jump {FOE}, surprise {FOE},
    """,
)
BEING_ATTACKED = Phrases(
    f"""
    be|get =ambushed|=attacked|=jumped|=surprised|=surrounded, =ambushed,
    ambush|attack|jump|surprise|charge|rush {ME}, walk|stumble into ambush, under attack,
    come|leap|lunge|swing at {ME},
    """,
)
RISKING_ALL = Phrases(
    """
    risk|gamble|stake|bet all|everything, all or nothing, last ditch|stand|chance|resort, turn tide|table,
    go all in|out, go for broke, seize|steal|regain|take|win|get initiative,
    desperate gamble|attack|move|effort|lunge|charge|bid|attempt, second wind, do or die, give everything,
    comeback, regain|seize|take control, turn fight|this|it|thing around,
    """,
    hints="desperate, reckless",
)
BATTLING = Phrases(
    f"""
    battle, skirmish, brawl, raid, siege, besiege, storm gate|wall|camp|fort|keep|hall,
    quick|whole|entire|short fight|combat, fight|cut|hack way through|out,
    lead charge|attack|assault|raid|warband|army|warrior, defend|protect {HOME}|wall|gate, go to war,
    resolve|skip fight|combat, shield wall, fight one|single roll, mop up, wipe out,
    """,
    hints="army, war, warband, horde",
)
DUELLING = Phrases(
    f"""
    duel, challenge, single combat, call {FOE}|@person out, accept|issue challenge, throw down gauntlet,
    trial by combat, demand satisfaction, fight for honor, one on one, draw|enter circle, holmgang,
    formal fight,
    """,
    hints="honor, champion",
)
OUTMANOEUVRING = Phrases(
    f"""
    feint, flank, outflank, disarm, trip, shove, unbalance, maneuver, outmaneuver, circle, reposition,
    corner, pin, blind, stagger, knock down|over|prone|back|aside|ground|off, knock {WEAPON}|shield,
    look for opening|weakness, throw|kick|fling sand|dirt|dust|snow|mud, off balance, sweep leg,
    get|move|slip behind {FOE}, {SEEK}|wait|create|make|watch opening|weakness|gap, weak spot|point,
    push {FOE},
    """,
)
PARLEYING = Phrases(
    f"""
    surrender, yield, parley, beg|plead|ask mercy|quarter|life,
    offer|call|propose truce|peace|mercy|quarter|terms, demand surrender, lay|put|drop down {WEAPON}|arms,
    stand down, sue for peace, talk down,
    """,
)
