"""What the words on classic's sheet mean."""

from ironsworn_desktop.engine.teaching.terms import SHARED_TERMS
from ironsworn_desktop.i18n import tr

TERMS = SHARED_TERMS | {
    "trait/supply": tr("Supply is the food, arrows and gear that you have left, shared with your allies."),
    "momentum_limits": tr(
        "Max is as high as it can climb, and reset is where it lands after a burn; debilities lower both."
    ),
    "burn": tr("Burning spends your momentum to beat each challenge die that is lower than it."),
    "debility": tr(
        "Each debility that you mark takes 1 from your highest momentum, and can lower its reset."
    ),
    "group/Conditions": tr("A condition passes, given care or time in a settlement."),
    "group/Banes": tr("A bane is for life."),
    "trait/unprepared": tr(
        "Unprepared means that the packs are empty: supply cannot rise until you restock among people."
    ),
    "trait/encumbered": tr("Encumbered means that you are hauling more than you should."),
    "trait/maimed": tr("Maimed means that a wound has changed your body for good."),
    "trait/corrupted": tr("Corrupted means that what you have lived through has left a darkness in you."),
    "trait/cursed": tr("Cursed means that death let you go, in return for a quest."),
    "track/vow": tr(
        "A vow is a quest sworn on iron: milestones advance it, and fulfilling it earns experience."
    ),
    "track/journey": tr("A journey is a long or perilous way, marked off one waypoint at a time."),
    "track/foe": tr("A foe's track fills with the harm that you deal, until you dare to end the fight."),
    "track/challenge": tr("A scene challenge is a struggle without blows, run against a countdown."),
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
    "category/Combat Talent": tr("A combat talent is skill with one weapon or one way of fighting."),
    "category/Ritual": tr("A ritual is a small, chancy magic, made as a move of its own."),
    "initiative": tr(
        "Initiative is who has the upper hand in a fight: with it you Strike, and without it you Clash."
    ),
}
