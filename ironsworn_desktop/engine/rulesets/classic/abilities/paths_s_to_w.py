"""The paths from Shadow-Kin to Wright."""

from dataclasses import replace

from ironsworn_desktop.engine.play import fight
from ironsworn_desktop.engine.play.fight import inflict
from ironsworn_desktop.engine.play.modifier import Lasting, Lasts
from ironsworn_desktop.engine.play.offers import (
    choose_one,
    earn,
    follow_with,
    hold,
    later,
    mark_progress,
    only_if,
    suffer,
    take,
    together,
)
from ironsworn_desktop.engine.play.questions import Option, Question
from ironsworn_desktop.engine.play.script import Offer, Refusal
from ironsworn_desktop.engine.play.turn import Turn
from ironsworn_desktop.engine.rulesets.classic.abilities.page import Page, spend, unless_spent
from ironsworn_desktop.engine.rulesets.classic.abilities.paths_a_to_f import SECOND_BOND
from ironsworn_desktop.engine.rulesets.classic.abilities.words import (
    BEARER,
    also,
    always,
    bonus,
    burned,
    change_stats,
    dice_show,
    either,
    endure_stress,
    give,
    in_combat,
    is_ritual,
    more_experience,
    on_option,
    one_of,
    reward,
    roll,
    scored,
    sworn_quest,
    tag_vow,
    ticked,
    weak_is_miss,
)
from ironsworn_desktop.engine.rulesets.classic.ids import (
    ADVANCE,
    COMPEL,
    ENTER_THE_FRAY,
    FACE_DANGER,
    FACE_DEATH,
    FORGE_A_BOND,
    FULFILL_YOUR_VOW,
    GATHER_INFORMATION,
    MAKE_CAMP,
    RESUPPLY,
    SECURE_AN_ADVANTAGE,
    SOJOURN,
    STRIKE,
    SWEAR_AN_IRON_VOW,
    TEST_YOUR_BOND,
    UNDERTAKE_A_JOURNEY,
)
from ironsworn_desktop.engine.rulesets.classic.moves.combat import TIDE
from ironsworn_desktop.engine.rulesets.classic.moves.shared_rules import BOND
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank
from ironsworn_desktop.rules.rolls import Outcome

ability = Page("path")


@ability.deed("shadow_kin.0", tr("Harden your heart"), once=True)
def harden_your_heart(_turn: Turn) -> Offer:
    gains = {str(n): Option(tr("Add +{n} to shadow", n=n), change_stats(4, shadow=n)) for n in (2, 1)}
    return together(change_stats(heart=-1), choose_one(**gains))


ability("shadow_kin.1", always(when=is_ritual, add=1))
ability(
    "shadow_kin.2",
    bonus(FACE_DEATH, roll_with=roll("shadow")),
    also(
        "quest",
        "",
        always(
            SWEAR_AN_IRON_VOW,
            when=lambda turn: turn.fact("burden") == "cursed",
            roll_with=roll("shadow", "heart"),
            rerolls=True,
            then=tag_vow("shadow_kin"),
        ),
    ),
    reward("shadow_kin", tr("+2 experience"), more_experience(2)),
)

ability("sighted.0", bonus(FACE_DANGER, GATHER_INFORMATION, add=1, momentum=1))
ability("sighted.1", bonus(COMPEL, FORGE_A_BOND, TEST_YOUR_BOND, add=1, momentum=1))
ability(
    "sighted.2",
    *either(
        ("study", tr("study them"), bonus(SECURE_AN_ADVANTAGE, add=1, momentum=1)),
        (
            "veil",
            tr("pierce the veil"),
            bonus(
                SECURE_AN_ADVANTAGE, add=1, momentum=1, rerolls=True, shift=weak_is_miss, before_rolling=True
            ),
        ),
    ),
)

_RITUAL_TROPHY = ability.boon(
    "trophy_ritual",
    tr("reroll any dice in a ritual, once"),
    bonus(when=is_ritual, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
_SOJOURN_TROPHY = ability.boon(
    "trophy_sojourn",
    tr("reroll any dice to Sojourn, once"),
    bonus(SOJOURN, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
ability("slayer.0", bonus(GATHER_INFORMATION, SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("slayer.1", *sworn_quest("slayer"))


@ability.deed("slayer.2", tr("Take a trophy"), facts=(BEARER,))
def take_a_trophy(_turn: Turn) -> Offer:
    return choose_one(
        ritual=Option(tr("Power a ritual"), give(_RITUAL_TROPHY)),
        worth=Option(tr("Prove your worth"), hold(_SOJOURN_TROPHY)),
    )


def _haunting(turn: Turn) -> int:
    return 1 + turn.sheet.hand.is_flagged("spirit_bound", "deepened")


def _lay_to_rest(turn: Turn) -> Offer:
    hand = turn.sheet.hand
    marked = len(held.marked) if (held := hand.get("spirit_bound")) else 0
    deepen = together(spend("spirit_bound.2"), lambda _: hand.flag("spirit_bound", "deepened"))
    return choose_one(
        let_go=Option(tr("Let them go"), together(earn(2 * marked), lambda _: hand.discard("spirit_bound"))),
        deepen=Option(
            tr("Deepen your connection"), deepen, promise=tr("Add +1 more with this asset from now on")
        ),
    )


def _needs_a_worthy_vow(turn: Turn) -> Refusal | None:
    is_lesser = turn.track is not None and turn.track.rank.number < Rank.FORMIDABLE.number
    lesser = Refusal("wrong_rank", tr("The vow must be at least formidable.")) if is_lesser else None
    return unless_spent("spirit_bound.2")(turn) or lesser


ability(
    "spirit_bound.0",
    bonus(
        SECURE_AN_ADVANTAGE,
        GATHER_INFORMATION,
        add=_haunting,
        momentum=2,
        then=only_if(scored(Outcome.WEAK_HIT), endure_stress(1)),
    ),
)
ability("spirit_bound.1", bonus(FACE_DEATH, add=_haunting, strong=earn(1)))
ability(
    "spirit_bound.2",
    bonus(FULFILL_YOUR_VOW, refusal=_needs_a_worthy_vow, hit=later(_lay_to_rest), is_last=True),
)


def _share_a_story(turn: Turn, question: Question) -> Question:
    is_told = turn.sheet.id == turn.move.character or turn.has_chosen("relax")
    return on_option(relax=one_of(spirit=1, momentum=1))(turn, question) if is_told else question


ability("storyweaver.0", bonus(SECURE_AN_ADVANTAGE, COMPEL, FORGE_A_BOND, add=1, momentum=1))
ability("storyweaver.1", always(MAKE_CAMP, amend=_share_a_story))
ability("storyweaver.2", always(SOJOURN, when=ticked(BOND.key), add=lambda turn: int(turn.uses(BOND.key))))

ability("trickster.0", bonus(FACE_DANGER, SECURE_AN_ADVANTAGE, COMPEL, add=1))
ability("trickster.1", bonus(GATHER_INFORMATION, roll_with=roll("shadow"), momentum=2))
ability(
    "trickster.2",
    *either(
        ("secret", tr("keep your secret"), bonus(FORGE_A_BOND, roll_with=roll("shadow"))),
        (
            "truth",
            tr("reveal the truth"),
            bonus(FORGE_A_BOND, strong=SECOND_BOND, shift=weak_is_miss, before_rolling=True),
        ),
    ),
)


def _seize_the_moment(turn: Turn) -> None:
    was_a_miss = replace(turn.roll, burned=None).outcome is Outcome.MISS
    ongoing = turn.scene.fight
    if (
        was_a_miss
        and turn.outcome is Outcome.WEAK_HIT
        and ongoing
        and not ongoing.has_used(turn.sheet.id, "veteran")
    ):
        fight.use(turn, "veteran")
        fight.take_initiative(turn)


_UPPER_HAND = ability.boon(
    "upper_hand", tr("add +1 on your next move"), always(add=1), Lasts.NEXT_MOVE, source="Veteran"
)
ability(
    "veteran.0",
    bonus(
        when=burned,
        is_default=in_combat,
        then=together(take(momentum=1), hold(_UPPER_HAND), _seize_the_moment),
    ),
)
ability("veteran.1", bonus(SWEAR_AN_IRON_VOW, FORGE_A_BOND, add=2, momentum=2))
ability("veteran.2", bonus(RESUPPLY, add=1, momentum=1))


def _fair_waters(key: str, move: str) -> Lasting:
    return ability.boon(
        key, tr("reroll any dice"), always(move, rerolls=True), Lasts.NEXT_MOVE, source="Waterborn"
    )


_LANDFALL = choose_one(
    wind=Option(tr("The wind is at your back"), mark_progress()),
    anchor=Option(
        tr("Find safe anchor"), together(hold(_fair_waters("anchorage", MAKE_CAMP)), follow_with(MAKE_CAMP))
    ),
    bounty=Option(
        tr("Reap the bounty"), together(hold(_fair_waters("bounty", RESUPPLY)), follow_with(RESUPPLY))
    ),
)
ability("waterborn.0", bonus(FACE_DANGER, GATHER_INFORMATION, SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("waterborn.1", bonus(UNDERTAKE_A_JOURNEY, add=1, strong=_LANDFALL))
ability("waterborn.2", bonus(ENTER_THE_FRAY, rerolls=True))

ability(
    "wayfinder.0",
    always(UNDERTAKE_A_JOURNEY, strong=take(momentum=1), then=only_if(burned, take(momentum=1))),
)
ability("wayfinder.1", bonus(SECURE_AN_ADVANTAGE, GATHER_INFORMATION, add=1, momentum=1))
ability("wayfinder.2", *sworn_quest("wayfinder"))

ability("weaponmaster.0", bonus(SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("weaponmaster.1", bonus(ADVANCE, discount=lambda card: card.category == "Combat Talent"))
ability("weaponmaster.2", bonus(STRIKE, when=ticked(TIDE.key), add=1, strong=inflict(2)))


def _one_more_comfort(_turn: Turn, question: Question) -> Question:
    if "recuperate" not in question.options:
        return question
    prompt = tr("{prompt}, and one more", prompt=question.prompt)
    return replace(
        question, prompt=prompt, most=question.most + 1, least=question.least and question.least + 1
    )


ability("wildblood.0", bonus(FACE_DANGER, SECURE_AN_ADVANTAGE, GATHER_INFORMATION, add=1))
ability("wildblood.1", bonus(FACE_DANGER, SECURE_AN_ADVANTAGE, add=1, momentum=1))
ability("wildblood.2", bonus(MAKE_CAMP, roll_with=roll("wits"), amend=_one_more_comfort))

_GIFT = ability.boon(
    "gift",
    tr("reroll any dice with them, once"),
    bonus(COMPEL, FORGE_A_BOND, TEST_YOUR_BOND, rerolls=True),
    Lasts.ONE_USE,
    stacks=True,
)
ability("wright.0", bonus(SECURE_AN_ADVANTAGE, FACE_DANGER, add=1, momentum=1))
ability(
    "wright.1",
    bonus(when=lambda turn: dice_show()(turn) and ticked("wright.0")(turn), add=1, then=suffer(supply=1)),
)


@ability.deed("wright.2", tr("Give your work as a gift"))
def give_a_gift(_turn: Turn) -> Offer:
    return hold(_GIFT)
