"""What the words on classic's sheet mean."""

from ironsworn_desktop.i18n import tr

TERMS = {
    "trait/edge": tr("Edge is how fast and nimble you are, and how true you shoot."),
    "trait/heart": tr("Heart is your nerve, and your way with people."),
    "trait/iron": tr("Iron is how strong and hardy you are, and how you fight hand to hand."),
    "trait/shadow": tr("Shadow is how well you hide, lie and trick."),
    "trait/wits": tr("Wits is what you know, and what you notice."),
    "stat": tr("A move names a stat to add to your action die."),
    "trait/health": tr(
        "Health is how much more your body can take: harm lowers it, and rest or care restores it."
    ),
    "trait/spirit": tr(
        "Spirit is how much more your mind can take: fear and grief lower it, and comfort restores it."
    ),
    "trait/supply": tr("Supply is the food, arrows and gear that you have left, shared with your allies."),
    "trait/momentum": tr(
        "Momentum is how well things are going: build it up, then burn it to rescue a bad roll."
    ),
    "momentum_limits": tr(
        "Max is as high as it can climb, and reset is where it lands after a burn; debilities lower both."
    ),
    "burn": tr("Burning spends your momentum to beat each challenge die that is lower than it."),
    "debility": tr(
        "Each debility that you mark takes 1 from your highest momentum, and can lower its reset."
    ),
    "group/Conditions": tr("A condition passes, given care or time in a settlement."),
    "group/Banes": tr("A bane is for life."),
    "group/Burdens": tr("A burden lifts only when you fulfill the vow that came with it."),
    "trait/wounded": tr("Wounded means hurt so badly that your health cannot rise until you are treated."),
    "trait/shaken": tr("Shaken means so low in heart that your spirit cannot rise until you find solace."),
    "trait/unprepared": tr(
        "Unprepared means that the packs are empty: supply cannot rise until you restock among people."
    ),
    "trait/encumbered": tr("Encumbered means that you are hauling more than you should."),
    "trait/maimed": tr("Maimed means that a wound has changed your body for good."),
    "trait/corrupted": tr("Corrupted means that what you have lived through has left a darkness in you."),
    "trait/cursed": tr("Cursed means that death let you go, in return for a quest."),
    "trait/tormented": tr("Tormented means that you have seen a dreadful future, and sworn to stop it."),
    "boxes": tr("Four ticks fill a box, and the full boxes are your score when you roll to finish."),
    "progress_roll": tr("This roll tries to finish it, with your full boxes against the two challenge dice."),
    "rank/troublesome": tr("Troublesome is the lightest of five ranks: each mark fills three boxes."),
    "rank/dangerous": tr("Dangerous is the second of five ranks: each mark fills two boxes."),
    "rank/formidable": tr("Formidable is the third of five ranks: each mark fills one box."),
    "rank/extreme": tr("Extreme is the fourth of five ranks: each mark is two ticks."),
    "rank/epic": tr("Epic is the hardest of five ranks: each mark is a single tick."),
    "track/vow": tr(
        "A vow is a quest sworn on iron: milestones advance it, and fulfilling it earns experience."
    ),
    "track/journey": tr("A journey is a long or perilous way, marked off one waypoint at a time."),
    "track/foe": tr("A foe's track fills with the harm that you deal, until you dare to end the fight."),
    "track/challenge": tr("A scene challenge is a struggle without blows, run against a countdown."),
    "track/other": tr("This track measures any long effort that you want to keep count of."),
    "countdown": tr(
        "The countdown fills as things go wrong, and when it is full you must roll to end the scene."
    ),
    "trait/bonds": tr(
        "Bonds are the people and places that you belong to: each is a tick, helps on moves with them, "
        "and counts towards how your story ends."
    ),
    "experience": tr(
        "Experience comes from fulfilling vows: 3 points buy an asset, and 2 a further ability."
    ),
    "category/Companion": tr("A companion is a creature that helps you, and has health of its own to lose."),
    "category/Path": tr("A path is a calling or a past that sets you apart."),
    "category/Combat Talent": tr("A combat talent is skill with one weapon or one way of fighting."),
    "category/Ritual": tr("A ritual is a small, chancy magic, made as a move of its own."),
    "asset": tr("An asset gives you the abilities that are marked on its card."),
    "initiative": tr(
        "Initiative is who has the upper hand in a fight: with it you Strike, and without it you Clash."
    ),
    "odds": tr(
        "The odds are your chances of a strong hit, a weak hit and a miss; either hit gets you there."
    ),
    "adds": tr(
        "Adds are bonuses to your score: the ticked ones count by themselves, and any other goes here."
    ),
    "action_die": tr("The action die is on your side: with a stat and any adds, it makes your score."),
    "challenge_die": tr(
        "The two challenge dice stand against you: beat both for a strong hit, or one for a weak hit."
    ),
}
