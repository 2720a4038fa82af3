"""The moves that take the place of Face Danger and Secure an Advantage, in a fight or a scene challenge."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, in_a_scene, with_initiative, without_initiative
from ironsworn_desktop.engine.rulesets.starforged import ids

CRAFT = "ship|starship|vessel|vehicle|shuttle|rover|fighter|bike|hull|engine|drive|thruster"
CONTACT = "@person|connection|contact|fixer|patron|informant|friend"


def _in_a_fight(why: str, stats: str) -> tuple[Fit, ...]:
    return (
        Fit(ids.REACT_UNDER_FIRE, why, stats, when=without_initiative),
        Fit(ids.GAIN_GROUND, why, stats, when=with_initiative),
    )


def risk(why: str, stats: str = "") -> tuple[Fit, ...]:
    in_scene = Fit(ids.FACE_DANGER_IN_A_SCENE, why, stats, when=in_a_scene)
    return *_in_a_fight(why, stats), in_scene, Fit(ids.FACE_DANGER, why, stats)


def advantage(why: str, stats: str = "") -> tuple[Fit, ...]:
    in_scene = Fit(ids.SECURE_AN_ADVANTAGE_IN_A_SCENE, why, stats, when=in_a_scene)
    return *_in_a_fight(why, stats), in_scene, Fit(ids.SECURE_AN_ADVANTAGE, why, stats)
