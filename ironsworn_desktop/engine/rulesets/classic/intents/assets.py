"""Words for the moves that assets give, beyond those of their triggers."""

from ironsworn_desktop.engine.intents.phrases.word_sets import (
    ANIMAL,
    WEAPON,
)
from ironsworn_desktop.engine.intents.vocabulary import (
    Fit,
    Intent,
)
from ironsworn_desktop.i18n import tr

_MAGIC = "ritual, magic, spell, rite, cast spell|ritual|magic, perform|work ritual|rite|magic"


def _move(path: str) -> str:
    return f"asset.ability.move:classic/{path}"


def _deed(ability: str) -> str:
    return f"deed:classic/{ability}"


INTENTS = (
    Intent(
        "fletch, make|craft|carve|whittle arrow",
        Fit(_move("combat_talent/fletcher.2.craft_arrow"), tr("to make an arrow for one foe")),
    ),
    Intent(
        "carve|etch|notch|mark rune|axe|haft, honor|commemorate fallen|foe|enemy",
        Fit(_move("combat_talent/sunderer.2.carve_rune"), tr("to honour a fallen foe")),
    ),
    Intent(
        "brew, distill, concoct, alchemy, make|mix|brew|craft|prepare potion|elixir|tonic|draught|poison",
        Fit(_move("path/alchemist.0.create_elixir"), tr("to brew an elixir")),
    ),
    Intent(
        "dance, celebrate, victory dance",
        Fit(_move("path/dancer.2.commemorate"), tr("to mark a triumph with a dance")),
    ),
    Intent(
        "make do, get|scrape by, go hungry|without, out of food|supply, tighten belt",
        Fit(_move("path/outcast.0.scrape_by"), tr("to get by with no supply")),
    ),
    Intent(
        """
        disguise, impersonate, alias, pose as, pretend to be, go undercover,
        false|fake|new name|identity|persona,
        """,
        Fit(_move("path/pretender.0.establish_false_identity"), tr("to become someone else")),
    ),
    Intent(
        "omen, portent, augury, ask|call|summon|consult|read crow|bird|omen",
        Fit(_move("ritual/augur.0.augur"), tr("to ask the crows")),
        hints=_MAGIC,
    ),
    Intent(
        "animate, golem, make|build|raise|create|wake effigy|construct|golem|servant",
        Fit(_move("ritual/awakening.0.awaken_simulacrum"), tr("to give life to a simulacrum")),
        hints=_MAGIC,
    ),
    Intent(
        "shapeshift, wear|don pelt|fur|skin|hide, channel animal|beast|bear|wolf",
        Fit(_move("ritual/bind.0.bind"), tr("to take on an animal's nature")),
        hints=_MAGIC,
    ),
    Intent(
        """
        seance, necromancy, speak|talk|commune to|with dead|ghost|spirit|corpse,
        ask|question|summon|raise|call dead|ghost|spirit|corpse,
        """,
        Fit(_move("ritual/communion.0.commune"), tr("to speak with the dead")),
        hints=_MAGIC,
    ),
    Intent(
        "divine, foretell, prophesy, read|tell|see fortune|future|fate, cast|throw|read rune|stone|bone",
        Fit(_move("ritual/divination.0.cast_runes"), tr("to read someone's future")),
        hints=_MAGIC,
    ),
    Intent(
        "conjure, illusion, draw|gather|channel|absorb essence|power|energy|magic",
        Fit(_move("ritual/invoke.0.invoke"), tr("to gather mystic essence")),
        hints=_MAGIC,
    ),
    Intent(
        f"lament, dirge, sing to|over|for {WEAPON}|dead|fallen",
        Fit(_move("ritual/keen.0.keen"), tr("to sing for those whom your weapon has killed")),
        hints=_MAGIC,
    ),
    Intent(
        "leech, siphon, drain|steal life|health|vitality, blood magic|rune",
        Fit(_move("ritual/leech.0.draw_blood_rune"), tr("to feed on the harm that you inflict")),
        hints=_MAGIC,
    ),
    Intent(
        "illuminate, make|create|summon|gather|shine|store light, light way|dark|darkness",
        Fit(_move("ritual/lightbearer.0.capture_light"), tr("to carry light with you")),
        hints=_MAGIC,
    ),
    Intent(
        """
        clairvoyance, gaze|stare|look|peer into fire|flame, see|watch|spy afar|far|distant, seek|have vision,
        """,
        Fit(_move("ritual/scry.0.scry"), tr("to see what is far away")),
        hints=_MAGIC,
    ),
    Intent(
        "vanish, disappear, turn|become|go invisible, melt|step|fade|walk into|through shadow",
        Fit(_move("ritual/shadow_walk.0.shadow_walk"), tr("to pass through the shadows")),
        hints=_MAGIC,
    ),
    Intent(
        "bewitch, enchant, whisper|speak|say name, read mind|thought",
        Fit(_move("ritual/sway.0.sway"), tr("to learn what moves someone")),
        hints=_MAGIC,
    ),
    Intent(
        "amulet, make|craft|carve|fashion charm|amulet|talisman",
        Fit(_move("ritual/talisman.0.fashion_talisman"), tr("to make a protective charm")),
        hints=_MAGIC,
    ),
    Intent(
        "attune, anchor|bind|tie myself|spirit place|land, speak|talk land|place",
        Fit(_move("ritual/tether.0.tether"), tr("to tie yourself to a place")),
        hints=_MAGIC,
    ),
    Intent(
        f"link|connect|bond with {ANIMAL}, see through eye, hold|use totem",
        Fit(_move("ritual/totem.0.focus_totem"), tr("to draw close to your companion")),
        hints=_MAGIC,
    ),
    Intent(
        "warpaint, war paint, paint|smear|daub face|myself|body",
        Fit(_move("ritual/visage.0.paint_visage"), tr("to make yourself fearsome")),
        hints=_MAGIC,
    ),
    Intent(
        """
        protective circle, salt circle, circle|ring|line of salt, protect|ward|secure camp,
        set|cast|lay|raise ward|barrier,
        """,
        Fit(_move("ritual/ward.0.ward"), tr("to guard a place")),
        hints=_MAGIC,
    ),
    Intent(
        "gift, give|present gift|work|present",
        Fit(_deed("wright.2"), tr("to give what you have made")),
    ),
    Intent(
        "spend|trade|sell wealth|treasure|silver|loot, buy supply|provision|food",
        Fit(_deed("fortune_hunter.1"), tr("to turn wealth into supply")),
    ),
    Intent(
        "reflect|think|learn bond|friend|relationship",
        Fit(_deed("bonded.1"), tr("to learn from those you love")),
    ),
    Intent(
        "embrace|accept|approach|meet fate|destiny|doom",
        Fit(_deed("fated.2"), tr("to draw nearer to your fate")),
    ),
    Intent(
        "read|browse|study|open forbidden, forbidden lore|knowledge|book",
        Fit(_deed("lorekeeper.2"), tr("to read what is forbidden")),
    ),
    Intent(
        "harden heart, embrace shadow|darkness",
        Fit(_deed("shadow_kin.0"), tr("to trade heart for shadow")),
    ),
    Intent(
        "focus energy, adapt to injury|scar|wound",
        Fit(_deed("battle_scarred.0"), tr("to make up for your scars")),
    ),
    Intent(
        "trophy, take|claim|cut trophy|head|pelt|claw|fang|horn",
        Fit(_deed("slayer.2"), tr("to take a trophy from your kill")),
    ),
)
