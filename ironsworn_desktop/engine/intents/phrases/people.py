"""Words for dealing with people, and for finding things out."""

from ironsworn_desktop.engine.intents.phrases.word_sets import ALLY, HOME, ME, SEEK, WEAPON
from ironsworn_desktop.engine.intents.vocabulary import Phrases

PERSUADING = Phrases(
    """
    persuade, convince, charm, coax, cajole, plead, beg, implore, entreat, urge, appeal, flatter, seduce,
    flirt, woo, sway, pacify, placate, appease, soothe, calm, reassure, tame, reason with,
    talk into|round|out, talk way, win over, sweet talk, request, petition, recruit, enlist,
    ask|call for help|aid|favor|passage|permission|support, ask to,
    get|make him|her|them|@person to|help|talk, get to lend|give|let|agree|join|open|tell|help, ask for,
    ask let|lend|join|spare, win|gain support|favor, tell truth, explain, insist, lobby, wheedle, beseech,
    talk sense, argue, debate, mediate, defuse, compel, influence, invite, propose, make case|peace,
    calm down, diplomacy,
    """,
    hints="please, favor",
)
BARGAINING = Phrases(
    """
    barter, bargain, haggle, negotiate, bribe, offer, hire, borrow,
    make|strike|cut|broker deal|bargain|offer, pay off|toll|guard|ransom, sell,
    """,
    hints="price, coin, silver, merchant, trader",
)
THREATENING = Phrases(
    f"""
    threaten, intimidate, coerce, bully, menacing, scare, frighten, cow, browbeat, demand, order, command,
    extort, blackmail, torture, warn, incite, pressure, strong arm, stare down, scare|drive|warn off|away,
    force him|her|them|@person|@foe to, lean on, shout|yell|growl|snarl at, {WEAPON} to|at throat,
    rough up, make threat, tell to,
    """,
    hints="threat",
)
LYING = Phrases(
    """
    lie, bluff, deceive, trick, fool, con, swindle, mislead, dupe, manipulate, pretend, feign, fake,
    impersonate, hoodwink, fib, pose as, pass myself off, tell|spin lie, make up story|excuse, fast talk,
    claim to be, bluff|lie way, spread rumor,
    """,
    hints="deception, false",
)
SEARCHING = Phrases(
    f"""
    search, investigate, examine, inspect, study, research, analyze, scan, probe, explore, look, seek,
    check, observe, watch, listen, eavesdrop, overhear, spy, peek, peer, read, decipher, translate,
    decode, identify, recall, remember, deduce, rummage, sniff, smell, notice,
    look|poke|snoop|nose around|about, look for|at|into|inside|over, find|figure|work out,
    {SEEK} clue|sign|evidence|answer|information|track|trail|footprint,
    gather|get|collect information|intel|news|clue|rumor, piece together, make sense,
    learn about|more|what|who|where|why, dig into, go through, sense motive, keep eye on,
    take|have|get look, see what|if|whether|who|where, try recall|remember, ransack, scour, comb, discern,
    appraise, recognize, interpret, uncover, discover, open chest|box|book|letter|drawer, tell if|whether,
    {SEEK} trap|body|room|house|area, know about, what do i know,
    """,
    hints="""
    find, clue, evidence, information, rune, corpse, body, inscription, mystery, lore, secret, learn,
    """,
)
TRACKING = Phrases(
    """
    track, trail, trace, follow, stalk, follow|read|pick track|trail|footprint|print|spoor|scent|blood,
    hunt|track down, hunt @foe|@person|killer|murderer|raider|bandit|thief|beast|monster,
    """,
    hints="footprint, spoor, scent",
)
ASKING = Phrases(
    """
    ask, talk, speak, chat, greet, question, inquire, enquire, interview, interrogate, consult, quiz,
    gossip, ask about|around|where|who|what|why|how|if|whether|direction, talk|speak|chat to|with|about,
    listen|ask|fish for rumor|news|gossip|direction, press|pump for information|answer|detail,
    seek advice|counsel,
    """,
    hints="rumor, news, witness, @person",
)
VISITING = Phrases(
    f"""
    sojourn, resupply|rest|stay|recover|recuperate in|at|with|among {HOME}|@place|home,
    sleep|relax|heal|stop|lodge|winter in|at|with|among {HOME}|@place|home,
    seek|ask|find|get|accept|request|take hospitality|lodging|refuge|sanctuary|room|bed,
    spend time|night|day|week|winter in|at {HOME}|@place, visit, feast, carouse, celebrate, socialize,
    shop, buy, purchase, trade, drink, have drink|ale,
    buy|trade|barter supply|provision|food|gear|equipment, see|find|seek|visit healer|herbalist,
    seek|ask help|aid|shelter {HOME}, ask|beg for shelter|lodging|hospitality|bed|room, stay night|with,
    rent room|bed, enjoy hospitality|feast|company, get|have =repaired|=mended, recover|rest among,
    go shopping, go to inn|tavern|market, downtime, clear condition|debility,
    """,
    hints=f"{HOME}, hospitality, ale, mead, hearth, healer",
)
BEFRIENDING = Phrases(
    """
    befriend, bond, marry, wed, adopt,
    forge|form|make|build|create|deepen|strengthen bond|friendship|alliance|relationship|friend|pact,
    become friend|ally|close|family|kin|lover, blood brother|sister,
    earn|gain|win trust|friendship|respect, fall in love, grow|get close|closer, confide,
    open up|heart to, join clan|circle|community|tribe|family,
    swear|pledge friendship|brotherhood|kinship|loyalty, spend time with, declare|confess love,
    be accepted|welcomed,
    """,
    hints="friendship, love, kinship, trust",
)
FALLING_OUT = Phrases(
    f"""
    test|strain|break|mend|repair|question|doubt|prove bond|friendship|loyalty|relationship|trust,
    bond|friendship|loyalty|trust =tested|=strained|=broken|=questioned, betray, betrayal, reconcile,
    apologize, forgive, quarrel, fall out with, make amends, ask|beg|seek forgiveness,
    argue|fight|quarrel with {ALLY}|brother|sister|father|mother|wife|husband|kin|family, let {ALLY} down,
    turn on|against {ME}, disappoint,
    """,
    hints="loyalty",
)
HELPING = Phrases("aid, assist, help, support, protect")
HELPING_AN_ALLY = Phrases(
    f"""
    help|aid|assist|support|cover|protect|defend|shield|guard|boost|encourage|back {ALLY}, back up,
    lend|give hand|boost, covering fire, team up, work together, watch {ALLY} back,
    opening|distraction|advantage for {ALLY}, distract|flank for {ALLY}, set up {ALLY},
    throw|toss|hand|pass to {ALLY}, give {ALLY} boost|hand|opening|edge|advantage,
    draw attention|fire from {ALLY},
    """,
    hints=f"{ALLY}",
)
RETIRING = Phrases(
    f"""
    retire, retirement, epilogue, settle down, hang up {WEAPON}|shield,
    end|finish|conclude story|campaign|saga|career|adventure|tale, live out day|life,
    lay down {WEAPON} good|forever, grow old, give up|quit adventuring, home for good, happily ever after,
    """,
)
