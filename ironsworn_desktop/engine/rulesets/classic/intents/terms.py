"""The circumstances, and the sets of words, that several parts of the vocabulary share."""

from ironsworn_desktop.campaign.character import Character
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.intents.vocabulary import during
from ironsworn_desktop.engine.rulesets.classic import ids
from ironsworn_desktop.engine.rulesets.classic.suggestions import moves_for

ALLY = "@ally|ally|friend|comrade|partner|teammate"
ANIMAL = "@companion|companion|pet|dog|hound|horse|hawk|owl|raven|mount|steed"
FOE = "@foe|foe|enemy|opponent|attacker|him|her|them|it"
HOME = "village|town|settlement|community|steading|hamlet|inn|tavern|longhouse|hall|market|villager|local"
ME = "=me|=us"
SEEK = "look|search|find|seek|scour|check"
VOW = "vow|oath|quest|promise|pledge|mission"
WEAPON = "sword|axe|blade|spear|weapon|knife|dagger|steel|hammer|mace|club|staff"
WOUND = "wound|injury|cut|gash|bleeding|burn|bite|arm|leg|bone|fever|rib|shoulder"

on_a_journey = during(TrackKind.JOURNEY)
in_a_scene = during(TrackKind.CHALLENGE)


def hurt(state: State) -> bool:
    return state.meter(state.character, "health") <= 3 or "wounded" in state.character.debilities


def with_an_ally(state: State) -> bool:
    return len(state.all(Character)) > 1


def can_end_the_fight(state: State) -> bool:
    return any(ids.END_THE_FIGHT in moves_for(state, foe) for foe in state.foes[:1])
