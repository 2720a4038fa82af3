"""Words for harm, stress and loss."""

from ironsworn_desktop.engine.intents.phrases.word_sets import ALLY, ANIMAL, ME
from ironsworn_desktop.engine.intents.vocabulary import Phrases

BEING_HURT = Phrases(
    f"""
    be|get hit|hurt|wound|injure|stab|cut|bite|burn|shoot|strike|poison,
    be|get maul|gore|slash|crush|claw|sting|beat|bruise|knock,
    take|suffer|endure|receive harm|damage|hit|wound|blow|injury|arrow|beating,
    hit|hurt|wound|stab|cut|bite|shoot|strike|maul|gore|slash|claw {ME},
    knock|throw|slam|crush|kick|punch|burn|catch|graze|pierce {ME}, =wounded, =injured, ^hurt, bleed,
    fall, lose health|blood, be|get =scalded|=trampled|=impaled|=pierced|=battered|=mangled|=slammed,
    arrow|blade|spear|claw|blow find|land|connect, break|twist|sprain my leg|arm|ankle|rib|wrist|bone,
    shrug off, grit teeth, ouch, frostbite, it hurt, bite|cut|sink|tear|slash into my,
    """,
    hints="damage, pain, harm, injury, wound, blood",
)
DYING = Phrases(
    f"""
    die, death, perish, drown, bleed out, bleed|freeze|starve to death, brink|edge|verge|door of death,
    death door, mortally|fatally wound, mortal|fatal wound|injury, be|get kill|slay,
    near|face|cheat death, cling to life, last breath, life slip|fade|ebb, kill {ME}, be dead,
    """,
    hints="afterlife",
)
COMPANION_HURT = Phrases(
    f"""
    {ANIMAL} be|get|take|suffer hit|hurt|wound|injure|harm|damage,
    {ANIMAL} be|get bite|shoot|stab|strike|maul|cut|burn|kick|blow|arrow,
    {ANIMAL} =hurt|=wounded|=injured|bleed|fall|yelp|harm|damage|limp,
    hit|hurt|wound|bite|shoot|stab|strike|maul|injure|kick my {ANIMAL},
    hit|hurt|wound|bite|shoot|stab|strike|maul|injure @companion,
    """,
    hints="@companion, companion",
)
DESPAIRING = Phrases(
    f"""
    bury dead|friend|brother|sister|father|mother|child, scream, sob, shudder,
    be =overwhelmed|=sickened|=appalled|=devastated|=crushed, lose courage|faith,
    {ALLY}|brother|sister|father|mother|child die|dead, panic, despair, grieve, mourn, weep, cry, tremble,
    dread, =terrified, =horrified, =frightened, =scared, =afraid, =shaken, =shocked, =heartbroken,
    =demoralized, =disheartened, =unnerved, =traumatized, =haunted, =ashamed, =rattled,
    take|suffer|endure stress|shock, lose spirit|heart|nerve,
    feel fear|guilt|shame|hopeless|alone|lonely|sad|sick|grief|sorrow,
    terrify|horrify|frighten|scare|shake|shock|haunt|unnerve|overwhelm|grip {ME},
    witness|see horror|horrible|terrible|awful|gruesome, have nightmare, break down in tear, freak out,
    heart sink|break,
    """,
    hints="""
    fear, terror, horror, grief, sorrow, guilt, shame, stress, nightmare, shock, trauma, loneliness,
    morale,
    """,
)
BREAKING = Phrases(
    """
    desolation, lose mind|sanity|hope|myself, lose will to, go mad|insane,
    give up on life|hope|everything, spirit|mind|will be =broken|=shattered|=gone,
    mind|spirit break|shatter|snap, brink|edge|verge of madness|despair|desolation, no hope|spirit,
    give in|way to despair|darkness|madness, succumb, can t go on, cannot go on, breaking point,
    hope be lost|gone,
    """,
    hints="madness, insanity, hopeless",
)
RUNNING_OUT = Phrases(
    """
    starve, out of food|supply|water|ration|provision|arrow, no food|supply|water|ration|provision,
    food|supply|water|ration|provision|pack run|be out|gone|empty|exhausted, nothing left eat|drink,
    nothing to eat, last of food|supply|ration|water, lose all food|supply,
    """,
)
SETBACK = Phrases(
    """
    setback, lose momentum|ground|progress, momentum minimum|lowest|bottom, out of momentum, rock bottom,
    suffer|face setback, be set back,
    """,
)
FAILING = Phrases(
    """
    fail, miss, fumble, botch, backfire, consequence, complication, go wrong|badly|awry,
    something bad|terrible, bad thing|luck|outcome, pay price|cost, what cost|price|consequence,
    what go wrong, suffer|face|accept consequence|outcome, mess|screw up, worst happen, thing get worse,
    mishap,
    """,
    hints="penalty, cost, failure, misfortune",
)
