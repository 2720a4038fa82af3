"""The words of the sea, for Starforged's moves."""

from ironsworn_desktop.engine.intents.vocabulary import Fit, Intent
from ironsworn_desktop.engine.rulesets.starforged import ids
from ironsworn_desktop.engine.rulesets.starforged.intents import voyage
from ironsworn_desktop.engine.rulesets.starforged.intents.action import attack
from ironsworn_desktop.engine.rulesets.starforged.intents.fits import advantage, risk
from ironsworn_desktop.i18n import tr

INTENTS = (
    Intent("broadside, fire|run cannon|musket|gun|swivel, rake, cannonade", *attack("edge")),
    Intent("board ship|enemy|them|her, repel boarder, cutlass, beat to quarter", *attack("iron")),
    Intent(
        "reef|trim|furl sail, go aloft, take helm|wheel, ride|weather|outrun storm|squall|gale, bail, tack",
        *risk(tr("to handle the ship"), "edge wits"),
        hints="rigging, mast, reef, shoal, squall",
    ),
    Intent(
        "weather gage|gauge, come about|alongside, fly false color|colour|flag",
        *advantage(tr("to outsail another ship"), "edge shadow"),
    ),
    Intent("weigh anchor, cast off, make sail, sail to|home|back", voyage.KNOWN_WAY, voyage.UNKNOWN_WAY),
    Intent("make port, put in|into port|harbor|harbour, go ashore, drop anchor", voyage.IN_PORT),
    Intent("careen, caulk, refit, patch|mend|repair|replace sail|mast|plank|rudder|rigging", voyage.REPAIR),
    Intent("run aground, take on water, mast|rudder break|snap|fall, hit|strike reef|rock", voyage.DAMAGE),
    Intent(
        "ship sink|founder, scuttle, go down with ship",
        Fit(ids.OVERCOME_DESTRUCTION, tr("when your command vehicle is lost")),
    ),
    Intent(
        "plunder, fill|stock|load hold, take on store|provision|cargo",
        Fit(ids.RESUPPLY, tr("to fill your packs, or the hold")),
    ),
)
