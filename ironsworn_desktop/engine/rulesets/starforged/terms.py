"""What the words on Starforged's sheet mean."""

from ironsworn_desktop.engine.teaching.terms import SHARED_TERMS
from ironsworn_desktop.i18n import tr

TERMS = SHARED_TERMS | {
    "trait/supply": tr(
        "Supply is the fuel, food, ammunition and gear that you have left, shared with your allies."
    ),
    "momentum_limits": tr(
        "Max is as high as it can climb, and reset is where it lands after a burn; impacts lower both."
    ),
    "burn": tr("Burning spends your momentum, and makes it your score in place of the one that you rolled."),
    "debility": tr("Each impact that you mark takes 1 from your highest momentum, and can lower its reset."),
    "group/Misfortunes": tr("A misfortune passes with the right recover move."),
    "group/Lasting effects": tr("A lasting effect is for life."),
    "group/Vehicle": tr("A vehicle's trouble counts as your impact while you are aboard."),
    "trait/unprepared": tr(
        "Unprepared means that the stores are empty: supply cannot rise until you Resupply."
    ),
    "trait/permanently_harmed": tr("Permanently harmed means that a wound has changed your body for good."),
    "trait/traumatized": tr("Traumatized means that what you have lived through will never quite leave you."),
    "trait/doomed": tr("Doomed means that death let you go, in return for a quest."),
    "trait/indebted": tr("Indebted means that someone replaced your ship, and you have sworn to repay them."),
    "trait/integrity": tr(
        "Integrity is how much more a vehicle can take: damage lowers it, and Repair restores it."
    ),
    "trait/battered": tr(
        "Battered means so badly damaged that integrity cannot rise until you clear it by Repair."
    ),
    "trait/cursed": tr(
        "Cursed means that something has taken hold of your ship, and no repair will shift it."
    ),
    "trait/hold": tr("The hold is the ship's own supply, for what the whole crew needs."),
    "aboard": tr("The vehicle that you are aboard is the one whose troubles weigh on you."),
    "legacy": tr(
        "Each box of a legacy earns 2 experience. A full track is cleared, and then earns 1 for each box."
    ),
    "trait/quests_legacy": tr("Your quests legacy grows when you fulfill a vow."),
    "trait/bonds_legacy": tr("Your bonds legacy grows when you forge a bond, or deepen one."),
    "trait/discoveries_legacy": tr(
        "Your discoveries legacy grows when you finish an expedition, or find a marvel."
    ),
    "experience": tr(
        "Experience comes from filling legacy boxes: 3 points buy an asset, and 2 a further ability."
    ),
    "track/vow": tr(
        "A vow is a quest sworn on iron: milestones advance it, and fulfilling it adds to your legacy."
    ),
    "track/journey": tr("An expedition is a way through the unknown, marked off one waypoint at a time."),
    "track/foe": tr(
        "An objective is what you are fighting for. It fills as you press on, until you dare to seize it."
    ),
    "track/connection": tr(
        "A connection is someone who matters to you: they help within their role, and may become a bond."
    ),
    "track/challenge": tr("A scene challenge is a struggle without blows, run against a tension clock."),
    "countdown": tr(
        "The tension clock fills as things go wrong, and when it is full you must Finish the Scene."
    ),
    "category/Command Vehicle": tr(
        "The command vehicle is your home and the party's, and it carries the modules."
    ),
    "category/Module": tr("A module is fitted to the command vehicle, and gives nothing while it is broken."),
    "category/Support Vehicle": tr(
        "A support vehicle is a smaller craft, with integrity of its own to lose."
    ),
    "category/Incidental Vehicle": tr(
        "An incidental vehicle is one that the story lends you: it has no abilities."
    ),
    "category/Companion": tr(
        "A companion is a creature, machine or person who helps you, and has health to lose."
    ),
    "category/Deed": tr("A deed is an asset that you can take only once you have earned it in play."),
    "initiative": tr(
        "Your position in a fight: in control you Strike or Gain Ground, and in a bad spot you Clash or "
        "React Under Fire."
    ),
}
