"""What a new character tells of their past, their assets, their ship and their connection."""

from ironsworn_desktop.campaign.text.links import link_to
from ironsworn_desktop.engine.assets.held import Held, held_assets
from ironsworn_desktop.engine.edits.introduction import company_kept, inline, introduce, listed, paths_walked
from ironsworn_desktop.engine.maps.contents import party_page
from ironsworn_desktop.engine.rulesets.starforged.creation.contact import contact_of
from ironsworn_desktop.engine.rulesets.starforged.creation.ship import ship_name, ship_of
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import in_sentence, tr


def introduction(scene: Scene) -> str:
    assets = held_assets(scene.character, scene.ruleset.library)
    past = inline(scene.character.notes.strip().partition("\n")[0]).rstrip(".")
    return introduce(
        scene,
        past and tr("Of my past, this much is written: *{past}*.", past=past),
        paths_walked(assets),
        company_kept(assets),
        _ship(scene),
        _equipment(scene, assets),
        _whereabouts(scene),
    )


def _ship(scene: Scene) -> str:
    name = inline(ship_name(scene))
    return name and tr("My ship is the *{name}*.", name=name.removeprefix("The "))


def _equipment(scene: Scene, assets: list[Held]) -> str:
    ship = ship_of(scene)
    others = (
        held for held in assets if held != ship and not held.card.is_path and not held.card.is_companion
    )
    cards = listed(tr("the {card}", card=in_sentence(inline(held.card.name))) for held in others)
    return cards and tr("I can also call on {cards}.", cards=cards)


def _whereabouts(scene: Scene) -> str:
    home, contact = party_page(scene), contact_of(scene)
    place = link_to(home.name) if home else ""
    friend = link_to(contact.name.strip()) if contact and contact.name.strip() else ""
    if place and friend:
        return tr("I have put in at {place}, where {person} knows me.", place=place, person=friend)
    if place:
        return tr("I have put in at {place}.", place=place)
    return friend and tr("I can turn to {person}.", person=friend)
