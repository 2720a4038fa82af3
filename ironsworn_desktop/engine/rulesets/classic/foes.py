"""Classic's foes: the harm that a weapon does them, and how they fight in packs."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.engine.ruleset import TrackRules
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr
from ironsworn_desktop.rules.progress import Rank

_FORM_PACKS = (Rank.TROUBLESOME, Rank.DANGEROUS)


def weapon_harm(character: Character) -> int:
    return 2 if character.deadly_weapon else 1


def set_weapon(scene: Scene, *, deadly: bool) -> str:
    scene.put(scene.character.replace(deadly_weapon=deadly))
    return tr("Change weapon")


def _pack_sizes(rank: Rank) -> dict[int, str]:
    return {1: tr("One"), 3: tr("Pack of 3–5"), 6: tr("Pack of 6–10")} if rank in _FORM_PACKS else {}


def _pack_rank(rank: Rank, count: int) -> Rank:
    """Three to five lesser foes fight as one of the next rank; six or more, as two ranks higher."""
    return rank.raised((count >= 3) + (count >= 6)) if rank in _FORM_PACKS else rank


FOE = TrackRules(
    label=tr("Foe"),
    in_sentence=tr("foe"),
    button=tr("Foe"),
    opening_move=ids.ENTER_THE_FRAY,
    progress_move=ids.END_THE_FIGHT,
    progress_button=tr("End the fight"),
    move_buttons={ids.ENTER_THE_FRAY: tr("Enter fray")},
    begun=tr("Met"),
    marked=tr("Harm"),
    done=tr("Defeated"),
    failed=tr("Fight lost"),
    takes_harm=True,
    marks=weapon_harm,
    rank_hints={
        Rank.TROUBLESOME: tr("Common enemies"),
        Rank.DANGEROUS: tr("Capable fighters and deadly creatures"),
        Rank.FORMIDABLE: tr("Exceptional fighters and mighty creatures"),
        Rank.EXTREME: tr("Foes of overwhelming skill or power"),
        Rank.EPIC: tr("Legendary foes of mythic power"),
    },
    group_sizes=_pack_sizes,
    group_rank=_pack_rank,
)
