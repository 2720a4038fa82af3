"""Words for travel, for what it costs, and for recovering."""

from ironsworn_desktop.engine.intents.phrases import people, suffering, wilds
from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent, hurt, on_a_journey
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.intents.fits import CRAFT
from ironsworn_desktop.i18n import tr

_PRESS_ON = Fit(ids.UNDERTAKE_AN_EXPEDITION, tr("to press on to the next waypoint"), when=on_a_journey)
KNOWN_WAY = Fit(ids.SET_A_COURSE, tr("to follow a route that you know"))
UNKNOWN_WAY = Fit(ids.UNDERTAKE_AN_EXPEDITION, tr("to find a way through the unknown"))
IN_PORT = Fit(ids.SOJOURN, tr("to recover in a community"))
REPAIR = Fit(ids.REPAIR, tr("to mend a vehicle, a module or a machine"))
DAMAGE = Fit(ids.WITHSTAND_DAMAGE, tr("when your vehicle is damaged"))
_TREAT = Fit(ids.HEAL, tr("to treat your wounds"), when=hurt)
_HEARTEN = Fit(ids.HEARTEN, tr("to lift your spirit"))
_RESUPPLY = Fit(ids.RESUPPLY, tr("to buy, scavenge or make what you need"))
_SPEND = Fit(ids.SACRIFICE_RESOURCES, tr("when you lose or use up supplies"))
_STORES = "fuel|ammo|ammunition|supply|cargo|ration|oxygen|air|power|gear|resource"

INTENTS = (
    wilds.TRAVELLING.mean(
        _PRESS_ON, KNOWN_WAY, UNKNOWN_WAY, also="fly|jump|drift to|toward|back|home, take|lift off, undock"
    ),
    wilds.GOING_ON.mean(_PRESS_ON, UNKNOWN_WAY, also="go|push|head|venture deeper|further"),
    Intent(
        "set|plot|lay course, follow|take known|charted|usual|familiar route|path, follow|take passage",
        KNOWN_WAY,
        UNKNOWN_WAY,
    ),
    Intent(
        """
        expedition, trailblaze, uncharted, unexplored, into unknown|void, chart|blaze|find new route|path,
        explore|survey|delve|enter derelict|vault|ruin|cave|planet|sector|nebula|site|wreck,
        """,
        UNKNOWN_WAY,
    ),
    Intent(
        "detour, side trip, closer look, explore, examine|explore|investigate waypoint|location|anomaly",
        Fit(ids.EXPLORE_A_WAYPOINT, tr("to turn aside and look at a place"), when=on_a_journey),
    ),
    Intent("explore waypoint", Fit(ids.EXPLORE_A_WAYPOINT, tr("to turn aside and look at a place"))),
    Intent(
        "discovery, marvel, find|discover|uncover wondrous|amazing|wonder|incredible",
        Fit(ids.MAKE_A_DISCOVERY, tr("when a waypoint holds something wondrous")),
    ),
    Intent(
        "chaos, find|discover|uncover dreadful|monstrous|nightmarish|horror",
        Fit(ids.CONFRONT_CHAOS, tr("when a waypoint holds something dreadful")),
    ),
    Intent(
        "claim|engage discovery|tick, confront aspect, familiar ground",
        Fit(ids.CLAIM_A_DISCOVERY, tr("to mark the ticks that you put off")),
    ),
    wilds.ARRIVING.mean(
        Fit(ids.FINISH_AN_EXPEDITION, tr("when the expedition comes to an end"), when=on_a_journey),
        KNOWN_WAY,
        IN_PORT,
        also="end|finish|complete expedition|survey",
    ),
    people.VISITING.mean(
        IN_PORT, _RESUPPLY, also="dock, shore leave, rest|stay|recover at|on|in station|outpost|colony|port"
    ),
    wilds.RESTING.mean(
        _HEARTEN,
        _TREAT,
        IN_PORT,
        also="stargaze, watch|gaze star|sunset, find|moment peace|comfort, play music|card, cheer up",
        but=("take break|breather",),
    ),
    wilds.RECOVERING.mean(_TREAT, IN_PORT, _HEARTEN),
    wilds.HEALING.mean(
        Fit(ids.HEAL, tr("to treat an injury or a sickness")),
        also="medkit, medbay, med kit|bay, see doctor|medic",
    ),
    wilds.FORAGING.mean(_RESUPPLY, also=f"refuel, rearm, buy|find|get|mine|barter|need {_STORES}|part"),
    Intent(
        f"""
        repair, fix, weld, overhaul, rewire, jury rig, damage control, get running|working,
        repair|fix|patch|mend|seal|rebuild {CRAFT}|module|bot|robot|breach|reactor|device,
        """,
        REPAIR,
        hints="broken, battered, mechanic, wrench",
    ),
    Intent(
        """
        check|search|rummage|dig|look gear|pack|kit|pocket|locker|inventory|equipment,
        ^do|^did i|we have|bring|pack, have right tool, =packed, =brought,
        """,
        Fit(ids.CHECK_YOUR_GEAR, tr("to see whether you have it with you")),
    ),
    suffering.BEING_HURT.mean(
        Fit(ids.ENDURE_HARM, tr("when you are hurt")), _TREAT, also="be|get =irradiated|=electrocuted"
    ),
    suffering.DESPAIRING.mean(Fit(ids.ENDURE_STRESS, tr("when you face shock or despair"))),
    suffering.COMPANION_HURT.mean(
        Fit(ids.COMPANION_TAKES_A_HIT, tr("when your companion is hurt")),
        Fit(ids.HEAL, tr("to treat your companion")),
        also="bot|robot|drone|sidekick be|get|take hit|hurt|damage|shoot",
    ),
    Intent(
        f"""
        hull breach, collide, collision, crash, {CRAFT} be|get|take hit|damage|strike|shoot,
        hit|strike|slam|rock|tear|damage|pound our|my|the {CRAFT}, lose integrity,
        """,
        DAMAGE,
        REPAIR,
    ),
    Intent(
        f"{CRAFT} explode|=destroyed|=wrecked|=lost, lose|abandon ship|starship, {CRAFT} blow|break up|apart",
        Fit(ids.OVERCOME_DESTRUCTION, tr("when your command vehicle is lost")),
    ),
    Intent(f"lose|burn|waste|spend|use|leak|vent|drop {_STORES}, jettison", _SPEND),
    suffering.RUNNING_OUT.mean(_SPEND, _RESUPPLY, also=f"out of {_STORES}"),
    suffering.SETBACK.mean(
        Fit(ids.LOSE_MOMENTUM, tr("when you are delayed, or put at a disadvantage")),
        also="delay, lose|waste|cost time|hour|day, be =slowed|=stalled",
    ),
    suffering.DYING.mean(Fit(ids.FACE_DEATH, tr("when you are at the brink of death")), also="suffocate"),
    suffering.BREAKING.mean(
        Fit(ids.FACE_DESOLATION, tr("when your spirit is at its end")),
        Fit(ids.ENDURE_STRESS, tr("when you face shock or despair")),
    ),
    suffering.FAILING.mean(Fit(ids.PAY_THE_PRICE, tr("to learn what it costs you"))),
)
