"""Small vaults of our own making, and an imported campaign to look at."""

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.text.wording import plain_text
from ironsworn_desktop.campaign.track import Track
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.exchange.importing.readers import import_campaign
from ironsworn_desktop.ui.look.picture_intake import take_picture


def note(kind, properties, body=""):
    return f"---\niron-vault-kind: {kind}\n{properties}\n---\n{body}"


def campaign(name="Saga", key="classic"):
    return note("campaign", f"name: {name}\nironvault:\n  playset:\n    type: registry\n    key: {key}")


def mechanics(source):
    return f"```iron-vault-mechanics\n{source}\n```\n"


KIRA = """name: Kira
edge: 3
heart: 2
iron: 1
shadow: 1
wits: 2
health: 4
spirit: 3
supply: 2
momentum: -1
wounded: true
shaken: false
xp_added: 5
xp_spent: 3
Bonds_Progress: 6
Bonds_XPEarned: 2
assets:
  - id: asset:classic/companion/kindred
    abilities: [true, false, true]
    controls: {health: 2}
    options: {name: Björn, 0/expertise: Herbs}"""

STRIKE = """move "[Strike](datasworn:move:classic\\/combat\\/strike)" {
    add 1 "Hound"
    roll "Iron" action=5 stat=3 adds=1 vs1=4 vs2=10
    progress name="[[Saga\\/Progress\\/Bear.md|Bear]]" from=8 rank="formidable" steps=2
    meter "Momentum" from=2 to=3
}"""

SAGA = {
    "Saga.md": campaign(),
    "Cast/Kira.md": note("character", KIRA, "```iron-vault-character-info\n```\n"),
    "Vows/Oath.md": note(
        "progress",
        "name: Oath\nrank: Epic\nprogress: 3\ntags: incomplete\ntrack-type: Vow\n"
        'character: "[[Old/Place/Kira.md|Kira]]"',
    ),
    "Storm.md": note("clock", "name: Storm\nsegments: 5\nprogress: 2\ntags: [incomplete]"),
    "Places/Greyfen.md": "---\naliases: [The Fen]\n---\nReeds, and [[Kira]].\n",
    "Play/One.md": f"To [[Greyfen]].\n{mechanics(STRIKE)}Then `iv-meter:Health|5|4` home.\n",
}

_CUTTER = {
    "_id": "asset:fen/path/reed_cutter",
    "name": "Reed Cutter",
    "category": "Path",
    "abilities": [{"text": "Cut."}, {"text": "Weave."}],
}
PACK = {
    "_id": "fen",
    "datasworn_version": "0.1.0",
    "type": "expansion",
    "ruleset": "classic",
    "title": "Fen Lore",
    "assets": {
        "path": {"_id": "asset_collection:fen/path", "name": "Paths", "contents": {"reed_cutter": _CUTTER}}
    },
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


class Arrival:
    def __init__(self, *sources, pick=None):
        made = import_campaign(sources, pick, take_picture=take_picture)
        self.records, self.report = made.records, made.report
        self.state = State(made.records)
        self.journal = [each for each in made.records if isinstance(each, Entry)]
        self.told = [plain_text(entry, named=False) for entry in self.journal]
        self.tracks = sorted(self.state.all(Track).values(), key=lambda track: track.order)
        self.pages = {page.name: page for page in self.state.all(Page).values()}
        self.remarks = "\n".join((*self.report.changed, *self.report.left))
