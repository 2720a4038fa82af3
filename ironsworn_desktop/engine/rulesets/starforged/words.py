"""Starforged's words for what every game has, and its kinds of progress track."""

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.ruleset import TrackRules, Words, vow_rules
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.i18n import tr

WORDS = Words(
    title=tr("Starforged"),
    debilities=tr("Impacts"),
    counts_as_debility=tr("Counts as an impact"),
    card_counts_as_debility=lambda name: tr("{name} counts as an impact", name=name),
    has_initiative=tr("You are in control"),
    lacks_initiative=tr("You are in a bad spot"),
    will_have_initiative=tr("You will be in control"),
    will_lack_initiative=tr("You will be in a bad spot"),
    ally_has_initiative=tr("is in control"),
    ally_lacks_initiative=tr("is in a bad spot"),
    take_initiative=tr("Take control"),
    lose_initiative=tr("Fall into a bad spot"),
    take_initiative_step=tr("Take control"),
    lose_initiative_step=tr("Lose control"),
    no_tracks=tr("Add a vow, an expedition or an objective, then click its boxes to mark progress."),
    no_assets=tr("A new character takes two paths, a starship, and one more card."),
    chronicle=tr("A chronicle of the Forge"),
    credit=tr("Based on Ironsworn: Starforged by Shawn Tomkin (ironswornrpg.com), licensed under CC BY 4.0."),
    palette_prompt=tr("What do you do? Try “scan the ship”"),
)

TRACK_KINDS = {
    TrackKind.VOW: vow_rules(
        swear=ids.SWEAR_AN_IRON_VOW, milestone=ids.REACH_A_MILESTONE, fulfill=ids.FULFILL_YOUR_VOW
    ),
    TrackKind.JOURNEY: TrackRules(
        label=tr("Expedition"),
        in_sentence=tr("expedition"),
        button=tr("Expedition"),
        emblem="asset/voidborn",
        progress_move=ids.FINISH_AN_EXPEDITION,
        progress_button=tr("Finish"),
        move_buttons={ids.UNDERTAKE_AN_EXPEDITION: tr("Press on"), ids.EXPLORE_A_WAYPOINT: tr("Explore")},
        begun=tr("Set out"),
        marked=tr("Waypoint"),
        done=tr("Finished"),
        failed=tr("Abandoned"),
        words_prompt=tr("What is the waypoint?"),
    ),
    TrackKind.FOE: TrackRules(
        label=tr("Objective"),
        in_sentence=tr("objective"),
        button=tr("Fight"),
        button_in_sentence=tr("fight"),
        opening_move=ids.ENTER_THE_FRAY,
        progress_move=ids.TAKE_DECISIVE_ACTION,
        progress_button=tr("Seize it"),
        move_buttons={ids.ENTER_THE_FRAY: tr("Enter fray")},
        begun=tr("Joined"),
        done=tr("Won"),
        failed=tr("Lost"),
    ),
    TrackKind.CONNECTION: TrackRules(
        label=tr("Connection"),
        in_sentence=tr("connection"),
        progress_move=ids.FORGE_A_BOND,
        progress_button=tr("Forge a bond"),
        move_buttons={ids.DEVELOP_YOUR_RELATIONSHIP: tr("Develop")},
        begun=tr("Met"),
        marked=tr("Grew closer"),
        done=tr("Parted"),
        failed=tr("Lost"),
        words_prompt=tr("What brought you closer?"),
    ),
    TrackKind.CHALLENGE: TrackRules(
        label=tr("Scene challenge"),
        in_sentence=tr("scene challenge"),
        button=tr("Scene"),
        button_in_sentence=tr("scene"),
        opening_move=ids.FACE_DANGER_IN_A_SCENE,
        progress_move=ids.FINISH_THE_SCENE,
        progress_button=tr("Finish"),
        move_buttons={ids.FACE_DANGER_IN_A_SCENE: tr("Act")},
        has_countdown=True,
        countdown=tr("Tension clock"),
        on_countdown=lambda name: tr("on the tension clock of {name}", name=name),
    ),
    TrackKind.OTHER: TrackRules(label=tr("Other"), in_sentence=tr("other")),
}
