"""Words for vows, for growing, and for asking what happens."""

from ironsworn_desktop.engine.intents.phrases.word_sets import ME, VOW
from ironsworn_desktop.engine.intents.vocabulary import Phrases

SWEARING = Phrases(
    f"""
    swear, vow, pledge, promise, oath, swear|make|take|give|start|begin|accept|undertake|new {VOW},
    give word, take on {VOW}|task|job, accept|take task|job, agree to help|find|rescue, commit,
    dedicate myself, touch|grip|hold|kiss iron, swear to|on|upon, swear|vow revenge|vengeance, avenge,
    volunteer,
    """,
    hints="quest, mission, revenge, vengeance",
)
HEADWAY = Phrases(
    f"""
    milestone, breakthrough, make|mark progress|headway, progress|advance|further {VOW},
    progress on|in|toward {VOW}, step closer|forward|nearer, closer to goal|{VOW}, overcome obstacle,
    find|get|gain|acquire|recover|obtain key|crucial|vital|important clue|item|piece|support|ally,
    =solved mystery, major|big|key step|victory|discovery,
    """,
    hints="progress",
)
FULFILLING = Phrases(
    f"""
    fulfill, accomplish,
    fulfill|complete|finish|keep|honor|end|achieve|resolve|conclude {VOW}|word|task|goal,
    {VOW}|task be done|complete|over|fulfill|finish|keep, {VOW} =done|complete|fulfill|accomplish,
    make good on, turn|hand in quest, claim|collect reward, do what swear|promise|vow,
    """,
)
FORSAKING = Phrases(
    f"""
    forsake, forswear, renounce, abandon, renege, give up,
    forsake|abandon|break|renounce|betray|drop|quit|fail|cancel {VOW}|word, give up {VOW},
    walk|turn away|back from|on {VOW}, go back on word|{VOW}, {VOW} be lost|impossible|hopeless,
    cannot|t keep|fulfill|finish|complete {VOW},
    """,
)
TRAINING = Phrases(
    f"""
    train, teach {ME}, take|get lesson, practice, upgrade, improve, level up, spend|use experience|xp,
    buy|add|gain|get|learn|take|unlock|new asset|ability|skill|talent|ritual|companion, hone skill,
    get|grow|become stronger, study under, learn from master|mentor|teacher, apprentice, learn to|how,
    advance,
    """,
    hints="experience, xp, skill, mentor, asset",
)
WONDERING = Phrases(
    """
    oracle, wonder, ask|consult oracle|fate|dice|god, what happen|next|now, yes or no, flip|toss coin,
    leave to fate|chance, let fate|dice decide, need idea|inspiration|prompt|name, random, inspiration,
    plot twist, not sure, don t know, be =stuck,
    ^is|^are|^does|^did|^will|^was|^were|^has|^would|^could|^should,
    ^do|^can|^have|^am i|we|they|you|he|she|it, ^who|^what|^where|^why|^when|^how|^which,
    ^is|^are there|it|he|she|they|anyone|this, ^what|^who|^where|^how do|be,
    """,
    hints="maybe, chance, odds, luck, fate, weather, twist",
)
