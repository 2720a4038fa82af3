"""The words by which players mean Delve's moves."""

from collections.abc import Collection
from dataclasses import replace

from ironsworn_desktop.campaign.track import TrackKind
from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent, Vocabulary, during
from ironsworn_desktop.engine.rulesets.classic import ids as classic
from ironsworn_desktop.engine.rulesets.delve import ids
from ironsworn_desktop.i18n import tr

_SITE = "site|dungeon|ruin|barrow|cave|cavern|mine|tomb|crypt|lair|stronghold|temple|catacomb|tanglewood"
_AREA = "room|chamber|tunnel|passage|passageway|corridor|hall|hallway|stair|shaft|area|level|doorway"
_TOOL = "rope|torch|lantern|tool|item|flint|crowbar|hook|chalk|oil|shovel|lockpick|candle"
_in_a_site = during(TrackKind.SITE)


def extended(base: Vocabulary, options: Collection[str]) -> Vocabulary:
    return replace(base, intents=(*base.intents, *_intents(ids.danger_move(options))))


def _intents(danger: str) -> tuple[Intent, ...]:
    return (
        Intent(
            f"""
        enter|explore|discover|find|approach|brave|investigate|raid {_SITE},
        go|venture|head|descend|step|delve|climb into|inside|down {_SITE}, start|begin|new delve|site|dungeon,
        come upon|across {_SITE},
        """,
            Fit(ids.DELVE_THE_DEPTHS, tr("to explore the next part of the site"), when=_in_a_site),
            Fit(ids.DISCOVER_A_SITE, tr("to enter a perilous site")),
            hints=f"{_SITE}",
        ),
        Intent(
            f"""
        delve, explore, descend, continue, proceed, advance, onward, deeper, traverse, navigate, venture,
        go|move|press|push|head|walk|carry|forge on|deeper|further|forward|ahead|down|inside|in,
        keep going|moving|exploring|walking, next|another {_AREA}, enter|follow|take|cross|scout|try {_AREA},
        go|move|walk|head|crawl|climb|wade through|down|along|into|up {_AREA}, find|make|feel|pick way,
        """,
            Fit(ids.DELVE_THE_DEPTHS, tr("to explore the next part of the site"), when=_in_a_site),
            hints=f"{_AREA}, depths, darkness",
        ),
        Intent(
            f"""
        sneak|creep|slip|steal|tiptoe deeper|further|onward|on|forward|ahead,
        sneak|creep|slip|tiptoe through|down|along|into {_AREA}|{_SITE},
        explore|move|proceed|advance|delve quietly|silently|stealthily,
        """,
            Fit(ids.DELVE_THE_DEPTHS, tr("to explore without being noticed"), "shadow", when=_in_a_site),
        ),
        Intent(
            f"""
        hurry, rush|run|race|dash|hurry|sprint deeper|onward|on|forward|ahead,
        rush|run|race|dash|hurry|sprint through|down|along {_AREA}|{_SITE},
        explore|move|proceed|advance|delve quickly|fast|haste,
        """,
            Fit(ids.DELVE_THE_DEPTHS, tr("to explore in haste"), "edge", when=_in_a_site),
        ),
        Intent(
            f"explore|move|proceed|advance|delve carefully|cautiously|slowly, map {_AREA}|{_SITE}",
            Fit(ids.DELVE_THE_DEPTHS, tr("to explore with care"), "wits", when=_in_a_site),
        ),
        Intent(
            """
        opportunity, lucky break|find, stroke of luck,
        find|spot|discover|notice something useful|helpful|good,
        find|discover|spot|stumble treasure|shortcut|cache|boon,
        find|discover|spot secret|hidden|safe door|passage|room|place, something good|helpful happen,
        """,
            Fit(ids.FIND_AN_OPPORTUNITY, tr("when the site offers something helpful"), when=_in_a_site),
            Fit(classic.GATHER_INFORMATION, tr("to search for it"), when=_in_a_site),
            hints="treasure, luck",
        ),
        Intent(
            """
        reveal|encounter|meet|find|roll danger|hazard|peril|denizen, trigger|spring|trip|set trap,
        something stir|lurk|move|approach|appear|wait|come|attack, what danger|lurk|wait|threat,
        run|stumble|walk into trouble|danger|trap, danger appear|ahead, wandering monster, random encounter,
        ceiling|floor|roof|tunnel collapse|give|cave,
        """,
            Fit(danger, tr("when the site turns against you"), when=_in_a_site),
            Fit(classic.FACE_DANGER, tr("to get through it"), when=_in_a_site),
            hints="danger, hazard, peril, denizen",
        ),
        Intent(
            f"""
        check|search|rummage|dig|look|reach|root pack|bag|gear|backpack,
        check|search|rummage|dig|look|reach|root kit|pouch|satchel|inventory|equipment,
        ^do|^did|^have i|we have|bring|pack|carry|get, see|check if have|bring|pack,
        have|bring|pack|need {_TOOL}, pull|get|take|dig|fish out {_TOOL}, right tool|item|gear,
        rummage through|in pack|bag|gear,
        """,
            Fit(ids.CHECK_YOUR_GEAR, tr("to see whether you have the right thing")),
            hints="gear, pack, backpack, equipment, inventory, tool",
        ),
        Intent(
            f"""
        locate, find|reach|locate|claim|seize|get objective|goal|prize|target|relic|artifact,
        reach|find|enter|arrive heart|center|centre|end|bottom|sanctum,
        final|last|inner|innermost {_AREA}|sanctum, find|get what come|seek|look,
        finish|end|complete delve|exploration|site|dungeon, arrive,
        """,
            Fit(
                ids.LOCATE_YOUR_OBJECTIVE, tr("when your search of the site comes to an end"), when=_in_a_site
            ),
            hints="objective, goal",
        ),
        Intent(
            f"""
        escape, flee, leave, exit, withdraw, retreat, backtrack,
        get|climb|run|head|go|make|sneak|fight out|outside, find|make|fight|sneak way out|back, retrace step,
        turn|go|head back, back|return to surface|entrance|daylight, run|head|make for exit|entrance|surface,
        escape|flee|leave|exit|abandon {_SITE}|depths|place,
        """,
            Fit(ids.ESCAPE_THE_DEPTHS, tr("to get out of the site"), when=_in_a_site),
            hints="surface, entrance, daylight",
        ),
        Intent(
            "mark|record|note|track|count failure|miss, fail, miss",
            Fit(ids.MARK_YOUR_FAILURE, tr("to mark a miss on your failure track")),
            hints="failure",
        ),
        Intent(
            """
        reflect, learn|reflect|think|dwell|brood|ponder failure|mistake|misstep|hardship|defeat|loss,
        learn lesson, take stock of failure|mistake,
        """,
            Fit(ids.LEARN_FROM_YOUR_FAILURES, tr("to grow from your mistakes")),
            hints="mistake, lesson",
        ),
        Intent(
            """
        threat|menace|enemy|villain advance|grow|worsen|spread|escalate, advance|escalate threat|menace,
        delay, dawdle, procrastinate, waste|lose time, ignore|neglect threat|vow|quest, too late|long|slow,
        """,
            Fit(ids.ADVANCE_A_THREAT, tr("when you give ground to a threat")),
            hints="menace, threat",
        ),
        Intent(
            """
        hiatus, take time off, long|extended rest|break|recovery,
        rest|recover|stay|spend|wait week|month|season|winter, time pass|skip, overwinter,
        """,
            Fit(ids.TAKE_A_HIATUS, tr("to recover for a long while, as threats grow")),
        ),
        Intent(
            """
        wield|use|invoke|activate|unleash rarity|relic|artifact|heirloom,
        call|draw on|upon rarity|relic|artifact, magic|magical|enchanted|legendary item|weapon|sword|blade,
        """,
            Fit(ids.WIELD_A_RARITY, tr("to draw on a rarity's power")),
            hints="rarity, relic, artifact",
        ),
    )
