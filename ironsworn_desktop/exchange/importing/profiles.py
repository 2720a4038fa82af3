"""Makes another tool's planets, people and the like into pages such as our generators make."""

from collections.abc import Iterable, Mapping

from ironsworn_desktop.campaign.journal import Entry
from ironsworn_desktop.campaign.state import State
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.engine.oracles.generators import generator_named
from ironsworn_desktop.engine.oracles.subject import Subject
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.exchange.importing.builder import Builder, facts
from ironsworn_desktop.exchange.importing.loose import Loose, bare
from ironsworn_desktop.rules.dice import QueuedDice


class _NoJournal:
    def entry(self, _entry_id: str, /) -> Entry | None:
        return None

    def entry_before(self, _position: str | None, /) -> Entry | None:
        return None

    def page_before(self, _position: str | None, _size: int, /) -> list[Entry]:
        return []

    def mentioning(self, _keys: Iterable[str], _most: int, /) -> list[Entry]:
        return []


def add_profiled(
    builder: Builder, kind: str, name: str, known: Mapping[str, str], notes: str = "", **fields: object
) -> Page:
    """`kind` is a generator's, such as "planet". What is `known` under none of its keys goes in the notes.

    Nothing is rolled, and what is not known can be revealed later.
    """
    generator = generator_named(builder.ruleset.oracles(), kind)
    subject = Subject.new(Scene(State(), _NoJournal(), builder.ruleset, QueuedDice()), generator)
    for key in subject.aspects:
        if text := " ".join(Loose(known).text(key).split()):
            # "Ice" is the oracle's "Ice World". Any other words stay as they were written.
            (subject.give if key == "class" else subject.write)(key, text)
    taken = set(map(bare, subject.aspects))
    others = {capitalised(k.replace("_", " ")): text for k, text in known.items() if bare(k) not in taken}
    text = f"{facts(others)}\n\n{notes}"
    return builder.page(name, generator.kind, text, profile=subject.profile(name), **fields)
