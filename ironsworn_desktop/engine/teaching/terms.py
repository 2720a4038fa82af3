"""The terms that mean the same in every game."""

from ironsworn_desktop.i18n import tr

SHARED_TERMS = {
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
    "trait/momentum": tr(
        "Momentum is how well things are going: build it up, then burn it to rescue a bad roll."
    ),
    "group/Burdens": tr("A burden lifts only when you fulfill the vow that came with it."),
    "trait/wounded": tr("Wounded means hurt so badly that your health cannot rise until you are treated."),
    "trait/shaken": tr("Shaken means so low in heart that your spirit cannot rise until you find solace."),
    "trait/tormented": tr("Tormented means that you have seen a dreadful future, and sworn to stop it."),
    "boxes": tr("Four ticks fill a box, and the full boxes are your score when you roll to finish."),
    "progress_roll": tr("This roll tries to finish it, with your full boxes against the two challenge dice."),
    "rank/troublesome": tr("Troublesome is the lightest of five ranks: each mark fills three boxes."),
    "rank/dangerous": tr("Dangerous is the second of five ranks: each mark fills two boxes."),
    "rank/formidable": tr("Formidable is the third of five ranks: each mark fills one box."),
    "rank/extreme": tr("Extreme is the fourth of five ranks: each mark is two ticks."),
    "rank/epic": tr("Epic is the hardest of five ranks: each mark is a single tick."),
    "track/other": tr("This track measures any long effort that you want to keep count of."),
    "category/Path": tr("A path is a calling or a past that sets you apart."),
    "asset": tr("An asset gives you the abilities that are marked on its card."),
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
