"""Starforged's rules in short."""

from dataclasses import replace

from ironsworn_desktop.engine.ruleset import Figure, Steps, Summary
from ironsworn_desktop.engine.rulesets.starforged.legacies import reward_for
from ironsworn_desktop.engine.teaching.summary import BASICS, EXAMPLE_ROLL, ORACLES, PROGRESS_ROLL
from ironsworn_desktop.i18n import tr, trn
from ironsworn_desktop.rules.progress import Rank


def _worth(rank: Rank) -> str:
    reward = trn("{n} tick", "{n} ticks", reward_for(rank))
    return tr(
        "A mark is {size}. Seen through, it gives {reward} of a legacy.", size=rank.mark_label, reward=reward
    )


SUMMARY: Summary = {
    **BASICS,
    tr("Momentum"): [
        tr(
            "Momentum, from −6 to +10, is how well things have been going. Below zero it drags at you: at "
            "−3, an action die that shows 3 counts for nothing. A loss that would take it past −6 falls on "
            "something else."
        ),
        tr(
            "Above zero you can burn it, after you have seen an action roll. Your momentum then becomes "
            "your score, and falls to its reset, usually +2. Here is the first roll again, with +8 burned:"
        ),
        replace(EXAMPLE_ROLL, burned=8, burn_is_score=True),
    ],
    tr("Suffering"): [
        tr(
            "A cost is 1, 2 or 3 points, and a suffer move puts it on your momentum, health, spirit or "
            "supply, or on a companion or a vehicle. You may roll to resist harm, stress or damage, and at "
            "0 you must. Heal, Hearten, Resupply and Repair win it back. A Sojourn can give you two of "
            "them."
        ),
        tr(
            "Each impact that you mark takes 1 from your highest momentum. Your reset is +1 with one "
            "impact, and 0 with more. A misfortune stops its meter from rising until it is cleared, a "
            "burden ends with its quest, and a lasting effect stays. A battered or cursed vehicle counts "
            "against everyone aboard."
        ),
    ],
    tr("Progress"): [
        tr(
            "Vows, expeditions, connections and objectives each have ten boxes, and four ticks fill a box. "
            "The higher the rank, the less one mark is worth."
        ),
        Figure.TRACK,
        PROGRESS_ROLL,
    ],
    tr("Legacies"): [
        tr(
            "A vow that you fulfill adds to your quests legacy, a bond that you forge to bonds, and an "
            "expedition that you finish to discoveries. Each full box earns 2 experience, which Advance "
            "spends on assets."
        ),
        Steps({rank.label: _worth(rank) for rank in Rank}),
    ],
    tr("Fights"): [
        tr(
            "Enter the Fray to begin, with a track for each objective, however many foes there are. In "
            "control, you Strike or Gain Ground. In a bad spot, you Clash or React Under Fire. A strong hit"
            " puts you in control and anything less in a bad spot, unless the move says otherwise."
        ),
        tr(
            "Take Decisive Action whenever you dare, to roll against an objective's boxes. From a bad spot,"
            " a weak hit is then a miss, and a strong hit needs a match to stay strong."
        ),
    ],
    **ORACLES,
}
