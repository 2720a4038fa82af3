"""Words for facing danger, and for gaining an advantage."""

from ironsworn_desktop.engine.intents.phrases.word_sets import FOE
from ironsworn_desktop.engine.intents.vocabulary import Phrases

CLIMBING = Phrases(
    """
    cross, climb, scale, clamber, scramble, ascend, descend, rappel, abseil, shimmy, swim, dive, wade,
    ford, haul|pull|lower|hoist myself, swing across|over|from,
    cross river|stream|chasm|ravine|gorge|bridge|ice|gap|torrent|rapids|ledge|pit, get across|over|up,
    find way up|down|across|over, hang on|from,
    """,
    hints="cliff, wall, rope, ledge, river, chasm, ravine, rapids, crevasse, current, bridge, roof",
)
LEAPING = Phrases(
    """
    throw|toss rope|hook|line, dart, scurry, skid, outpace, jump, leap, vault, hop, balance, tumble,
    slide, squeeze, wriggle, crawl, tightrope, edge|inch along|across, catch, grab, snatch, juggle,
    keep footing|balance, steer, gallop, slip free|bond|rope,
    walk across|along log|beam|ledge|ice|rope|bridge,
    """,
    hints="quickly, nimbly, agility, acrobatic, slippery, narrow",
)
DODGING = Phrases(
    """
    dodge, duck, evade, sidestep, avoid, weave, swerve,
    roll|dive|jump|leap|step away|aside|clear|back|under, get|jump|dive|leap|roll out way,
    take|find|seek cover, dive|duck|run for|behind cover, get|dive|duck|crouch behind, throw myself,
    drop flat|prone, keep distance|away,
    """,
    hints="avalanche, rockslide, landslide, boulder, collapse",
)
RUNNING = Phrases(
    """
    run, flee, escape, sprint, dash, bolt, retreat, withdraw, disengage, outrun, race, chase, pursue,
    run away|off|after, get away|out, fall back, make break|run for, break away|off, catch up,
    back away|off, shake|lose pursuer, leg it,
    """,
)
SNEAKING = Phrases(
    """
    sneak, creep, hide, skulk, slink, prowl, tiptoe, lurk, infiltrate, stealth, conceal,
    slip past|by|in|into|away|through|out|inside, steal past|away|into, get past unseen|unnoticed,
    without =seen|=noticed|=heard|=spotted, follow|tail without|unseen|secretly|quietly,
    move|walk|go|approach|tread quietly|silently|unseen, stay|keep|remain hidden|quiet|low|still|unseen,
    blend in, lie|lay low, avoid notice|detection|patrol|guard|sentry, out of sight, cover track|trail,
    play dead, smuggle, tail, break in|into, stick|keep to shadow,
    """,
    hints="quietly, silently, unseen, unnoticed, stealthily, secretly, sentry, undetected",
)
STEALING = Phrases(
    """
    steal, pickpocket, pilfer, filch, swipe, rob, burgle, palm, cheat, pick pocket|lock, lockpick,
    sleight of hand, lift|cut purse|key, poison food|drink|cup|ale|well, sabotage,
    forge letter|seal|message,
    """,
    hints="lock, purse, thief",
)
FORCING = Phrases(
    """
    open door|gate|lid|tomb|sarcophagus, move boulder|rock|stone|log|beam, force, lift, heave, pry, push,
    pull, drag, carry, haul, bend, break, shatter, topple, dig, row, cling, hold, hold on|shut|up|breath,
    break|kick|smash|bash|batter|knock|force|chop|ram|shoulder door|gate|open|wall|chest|lock|barricade,
    break|struggle|tear|pull|wrench free|loose, arm wrestle, restrain, overpower,
    """,
    hints="strength, heavy, door, gate, brute",
)
HOLDING_OUT = Phrases(
    """
    endure, withstand, weather, survive,
    resist|endure|withstand|fight|brave poison|cold|venom|heat|storm|sickness,
    resist|endure|withstand|fight|brave disease|hunger|exhaustion|fatigue|blizzard|sleep,
    stay awake|warm|afloat, tough out, push|press|struggle through storm|blizzard|snow|cold|wind,
    """,
    hints="storm, blizzard, cold, fire, flame, smoke, flood",
)
KEEPING_NERVE = Phrases(
    """
    resist, brave, dare, defy, steel|steady|compose|calm myself|nerve,
    keep|hold nerve|calm|cool|composure|head, stay calm|strong|loyal, stand firm|fast|tall, stand up to,
    face|overcome|conquer|fight|master|swallow fear|terror, muster|summon|gather|find courage, shake off,
    refuse,
    """,
    hints="courage, temptation, willpower, spell, enchantment",
)
IMPROVISING = Phrases(
    """
    disarm|disable|avoid|spot|bypass|dismantle|jam|defuse trap|snare|tripwire|mechanism, solve, outwit,
    outsmart, outthink, untie, unlock, repair, fix, improvise, react, see through, pick way, gamble,
    play dice|game, put out fire|flame, rescue, save, risk, face danger, do something risky|dangerous,
    """,
    hints="trap, puzzle, riddle, danger, dangerous, risky, hazard, carefully",
)
PREPARING = Phrases(
    f"""
    prepare, plan, ready, assess, scout, reconnoiter, survey, strategize, scheme, fortify, barricade,
    sharpen, craft, build, rig, size up, get ready, make plan|preparation|torch|raft,
    set|lay|build|dig|prepare|plan trap|ambush|pit|defense, set up, keep|stand|take watch|lookout,
    stand guard, gain|get|take|find|seek|secure|press advantage|edge|leverage|position, upper hand,
    high|higher ground, vantage, get|find better|good view|look|position|angle, lie in wait, bide time,
    case, concentrate, focus, meditate, study|watch|read|observe {FOE}|stance|movement|pattern|terrain,
    lay of land, take stock, plot course|route, study|consult|check map, light torch|lantern,
    """,
    hints="advantage, tactic, strategy, position, leverage",
)
AIMING = Phrases("aim, take aim, line up, nock, draw bow|bead, steady shot|aim|bow, ready bow|arrow")
DISTRACTING = Phrases(
    """
    distract, lure, bait, divert, decoy, disguise, camouflage, misdirect,
    create|cause|make distraction|diversion, sneak|creep up|behind|closer|around, draw away|off|attention,
    hide and wait,
    """,
)
RALLYING = Phrases(
    """
    rally, inspire, encourage, taunt, goad, provoke, mock, insult, boast, pray, embolden, roar,
    war|battle cry, give|make speech, psych up, raise|boost morale, make offering, ask|seek blessing,
    wait until|for dark|night|nightfall|moment|chance|dawn, create|make opening|advantage, get lay,
    climb view|look|see, arm myself, set watch, impress, perform, sing, tell story|tale,
    """,
)
ENDING_A_SCENE = Phrases(
    """
    end|finish|resolve|conclude|close|win scene|challenge|chase|contest|race|debate|negotiation, wrap up,
    time be|run up|out, out of time, countdown full, see how end|turn|go,
    """,
)
PRESSING_ON = Phrases(
    """
    continue, proceed, make progress, keep going|trying, press|carry|push on, argue, debate, negotiate,
    persuade, convince, search,
    """,
)
