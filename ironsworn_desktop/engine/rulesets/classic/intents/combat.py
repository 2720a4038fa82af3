"""Words for starting, waging and ending a fight."""

from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    Intent,
    in_a_fight,
    no_fight,
    not_yet_fighting,
    with_initiative,
    without_initiative,
)
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.intents.terms import (
    FOE,
    HOME,
    ME,
    SEEK,
    WEAPON,
    can_end_the_fight,
)
from ironsworn_desktop.i18n import tr

INTENTS = (
    Intent(
        f"""
        attack, fight, hit, strike, assault, assail, engage, harm {FOE}, hurt|wound|injure {FOE},
        deal|do|inflict damage|harm, go for {FOE}|throat|head|leg|eye|heart, press attack|advantage,
        take on {FOE}, lash out, let {FOE} have it, keep attacking|fighting, go on offensive,
        """,
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), "iron edge", when=with_initiative),
        Fit(
            ids.CLASH,
            tr("to fight back while your foe has the initiative"),
            "iron edge",
            when=without_initiative,
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll"), when=no_fight),
        hints="@foe, enemy, foe, violence, combat",
    ),
    Intent(
        f"""
        stab, slash, swing, hack, chop, cleave, smash, bash, punch, kick, thrust, lunge, slice, skewer,
        impale, pummel, bludgeon, batter, smite, hew, jab, headbutt, clobber, maul, gut, strangle, choke,
        throttle, grapple, wrestle, tackle, slam, charge, whack, slap, knee, elbow, stomp, beat, pierce,
        spear, cut {FOE}, cut at|down|into, run|rush|leap|fly at, rush {FOE}, run {FOE} through,
        drive|plunge|bury|sink|ram {WEAPON}, bring {WEAPON} down, shield bash, swing at, knock {FOE} out,
        lay|tear into,
        """,
        Fit(
            ids.STRIKE,
            tr("to attack up close while you have the initiative"),
            "iron",
            when=with_initiative,
        ),
        Fit(
            ids.CLASH,
            tr("to fight up close while your foe has the initiative"),
            "iron",
            when=without_initiative,
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight, face to face"), "heart", when=not_yet_fighting),
        hints=f"{WEAPON}, fist, melee",
    ),
    Intent(
        """
        shoot, snipe, ^fire, fire at|on|upon|back|again, loose, let fly, take shot, return fire,
        fire|loose|send|put|release|launch arrow|bolt|volley|bow,
        throw|hurl|fling|sling|cast spear|axe|knife|dagger|javelin|stone|rock, throw|hurl at, pick off,
        """,
        Fit(ids.STRIKE, tr("to attack at range while you have the initiative"), "edge", when=with_initiative),
        Fit(
            ids.CLASH, tr("to shoot back while your foe has the initiative"), "edge", when=without_initiative
        ),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight from afar"), when=not_yet_fighting),
        hints="bow, arrow, sling, javelin, volley, ranged, archery",
    ),
    Intent(
        """
        parry|block|dodge|duck|deflect and counter|riposte|strike|stab|swing|attack|hit|slash, counter,
        counterattack, riposte, retaliate, fight|hit|strike|swing|stab|push back, trade|exchange blow,
        cross|lock sword|blade, meet charge|attack|blow|blade, stand|hold ground, fend|fight|hold|beat off,
        clash,
        """,
        Fit(
            ids.CLASH, tr("to fight back while your foe has the initiative"), "iron", when=without_initiative
        ),
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), "iron", when=with_initiative),
        Fit(ids.ENTER_THE_FRAY, tr("to meet an attack"), "heart", when=not_yet_fighting),
        Fit(ids.FACE_DANGER, tr("to defend yourself without striking back"), "iron"),
    ),
    Intent(
        """
        parry, block, deflect, defend, guard, ward off, raise|lift shield, shield myself, brace,
        protect myself, turn aside, catch|absorb blow, behind shield, hold line,
        """,
        Fit(ids.FACE_DANGER, tr("to defend yourself without striking back"), "iron edge"),
        Fit(ids.CLASH, tr("to defend yourself and strike back"), "iron", when=without_initiative),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to take a strong stance"), "iron"),
        hints="shield",
    ),
    Intent(
        f"""
        kill, slay, behead, decapitate, execute, dispatch, vanquish, defeat, murder, slaughter, destroy {FOE},
        take|put|bring {FOE} down,
        """,
        Fit(ids.END_THE_FIGHT, tr("to finish your foe"), when=can_end_the_fight),
        Fit(ids.STRIKE, tr("to wear your foe down"), when=with_initiative),
        Fit(ids.CLASH, tr("to fight back while your foe has the initiative"), when=without_initiative),
        Fit(ids.END_THE_FIGHT, tr("to finish your foe, after a strong hit"), when=in_a_fight),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll"), when=no_fight),
    ),
    Intent(
        f"""
        finish {FOE}|this, finish off,
        strike|deal|land|deliver killing|final|finishing|decisive|last blow|strike, end this, put end to,
        put out misery, killing|final|finishing|decisive|death|last|mortal blow|strike|shot|thrust, end {FOE},
        end|finish|win|stop fight|combat|battle|duel, coup de grace, cut|slit throat, subdue,
        take decisive action, go|move for kill, cut|chop|take off head, deathblow,
        """,
        Fit(ids.END_THE_FIGHT, tr("to finish your foe, after a strong hit"), when=in_a_fight),
        Fit(ids.STRIKE, tr("to wear your foe down first"), when=with_initiative),
        Fit(ids.CLASH, tr("to win back the initiative first"), when=without_initiative),
        Fit(ids.ENTER_THE_FRAY, tr("to start a fight"), when=not_yet_fighting),
    ),
    Intent(
        f"""
        draw|unsheathe|ready|brandish|raise|grab|pull {WEAPON},
        start|begin|pick|enter|join|initiate fight|combat|battle|fray|brawl, face|square off, square up,
        confront, roll initiative, stand and fight, take up arms, come to blows, fight break out,
        charge in|into, wade into fight|battle|fray,
        """,
        Fit(ids.ENTER_THE_FRAY, tr("to face off against a foe"), "heart", when=not_yet_fighting),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to ready yourself for the next blow")),
    ),
    Intent(
        f"""
        ambush, waylay, backstab, assassinate, pounce, sneak|surprise attack,
        catch|take unaware|unawares|surprise, catch off guard,
        strike|attack|shoot|stab from shadow|hiding|behind|cover, get drop|jump on, spring ambush|trap,
        jump {FOE}, surprise {FOE},
        """,
        Fit(ids.ENTER_THE_FRAY, tr("to strike without warning"), "shadow", when=not_yet_fighting),
        Fit(ids.STRIKE, tr("to attack while you have the initiative"), when=with_initiative),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to catch your foe unawares"), "shadow"),
    ),
    Intent(
        f"""
        be|get =ambushed|=attacked|=jumped|=surprised|=surrounded, =ambushed,
        ambush|attack|jump|surprise|charge|rush {ME}, walk|stumble into ambush, under attack,
        come|leap|lunge|swing at {ME},
        """,
        Fit(ids.ENTER_THE_FRAY, tr("when a fight comes to you"), "wits", when=not_yet_fighting),
        Fit(ids.CLASH, tr("to meet the attack with your own"), when=without_initiative),
        Fit(ids.FACE_DANGER, tr("to get out of the way"), "edge"),
    ),
    Intent(
        """
        risk|gamble|stake|bet all|everything, all or nothing, last ditch|stand|chance|resort, turn tide|table,
        go all in|out, go for broke, seize|steal|regain|take|win|get initiative,
        desperate gamble|attack|move|effort|lunge|charge|bid|attempt, second wind, do or die, give everything,
        comeback, regain|seize|take control, turn fight|this|it|thing around,
        """,
        Fit(ids.TURN_THE_TIDE, tr("to risk it all for the initiative, once in a fight"), when=in_a_fight),
        Fit(ids.FACE_DANGER, tr("to take a great risk")),
        hints="desperate, reckless",
    ),
    Intent(
        f"""
        battle, skirmish, brawl, raid, siege, besiege, storm gate|wall|camp|fort|keep|hall,
        quick|whole|entire|short fight|combat, fight|cut|hack way through|out,
        lead charge|attack|assault|raid|warband|army|warrior, defend|protect {HOME}|wall|gate, go to war,
        resolve|skip fight|combat, shield wall, fight one|single roll, mop up, wipe out,
        """,
        Fit(ids.BATTLE, tr("to settle a whole fight in one roll")),
        Fit(ids.ENTER_THE_FRAY, tr("to play the fight blow by blow"), "heart", when=not_yet_fighting),
        hints="army, war, warband, horde",
    ),
    Intent(
        f"""
        duel, challenge, single combat, call {FOE}|@person out, accept|issue challenge, throw down gauntlet,
        trial by combat, demand satisfaction, fight for honor, one on one, draw|enter circle, holmgang,
        formal fight,
        """,
        Fit(ids.DRAW_THE_CIRCLE, tr("to offer or accept a formal duel")),
        hints="honor, champion",
    ),
    Intent(
        f"""
        feint, flank, outflank, disarm, trip, shove, unbalance, maneuver, outmaneuver, circle, reposition,
        corner, pin, blind, stagger, knock down|over|prone|back|aside|ground|off, knock {WEAPON}|shield,
        look for opening|weakness, throw|kick|fling sand|dirt|dust|snow|mud, off balance, sweep leg,
        get|move|slip behind {FOE}, {SEEK}|wait|create|make|watch opening|weakness|gap, weak spot|point,
        push {FOE},
        """,
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to set up your next blow"), when=in_a_fight),
        Fit(ids.FACE_DANGER, tr("to outmanoeuvre someone")),
        Fit(ids.SECURE_AN_ADVANTAGE, tr("to gain the upper hand")),
    ),
    Intent(
        f"""
        surrender, yield, parley, beg|plead|ask mercy|quarter|life,
        offer|call|propose truce|peace|mercy|quarter|terms, demand surrender, lay|put|drop down {WEAPON}|arms,
        stand down, sue for peace, talk down,
        """,
        Fit(ids.COMPEL, tr("to end it with words"), "heart iron"),
    ),
)
