"""The subject of a generated page: which table each of its facts comes from, given the others."""

import re
from collections.abc import Collection, Iterator, Mapping
from zlib import crc32

from ironsworn_desktop.campaign.answer import Finding
from ironsworn_desktop.campaign.world import Fact, Profile
from ironsworn_desktop.content.datasworn import capitalised
from ironsworn_desktop.content.oracles import Table
from ironsworn_desktop.engine.oracles.actions import answer_of, region_of
from ironsworn_desktop.engine.oracles.book import REGION, Aspect, By, Combination, Generator
from ironsworn_desktop.engine.oracles.resolver import tables_in
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.i18n import tr

_MOST_CHOICES = 25  # A longer table is no use as a menu.


class Subject:
    """A page's facts while they are worked on. If its generator has left the campaign, it has no aspects."""

    def __init__(self, scene: Scene, profile: Profile) -> None:
        self._scene, self._book, self._profile = scene, scene.ruleset.oracles(), profile
        self.generator = self._book.generators.get(profile.generator)
        self.aspects = {each.key: each for each in self.generator.aspects} if self.generator else {}
        self.facts = {each.key: each for each in profile.facts}
        self.findings: list[Finding] = []  # all that has been rolled, for the journal
        self._templates = {key: self.template(key) for key in self.aspects}  # before any change

    @classmethod
    def new(cls, scene: Scene, generator: Generator) -> "Subject":
        return cls(scene, Profile(generator=generator.id, label=generator.label))

    @property
    def unrevealed(self) -> list[Aspect]:
        return [each for key, each in self.aspects.items() if key not in self.facts and self.template(key)]

    def template(self, key: str) -> str:
        """What the fact would be rolled from as things stand, or ""."""
        return self._chosen(self.aspects[key].oracle) if key in self.aspects else ""

    def table(self, key: str) -> Table | None:
        """The fact's table, if it has just the one."""
        tables = tables_in(self.template(key))
        return self._book.tables.get(tables[0]) if len(set(tables)) == 1 else None

    def choices(self, key: str) -> list[str]:
        """The answers that the player might pick from, where there are few."""
        if key == REGION:
            return self._regions
        rows = table.rows if (table := self.table(key)) else ()
        texts = list(dict.fromkeys(row.cells[0] for row in rows if not (row.rolls or row.is_rethrown)))
        return texts if len(texts) <= _MOST_CHOICES else []

    def roll(self, key: str, *, adds: bool = False) -> None:
        """With `adds`, the result goes after what is known."""
        aspect, template, table = self.aspects[key], self.template(key), self.table(key)
        times = table.usual_rolls.start if table and not adds else 1
        finding = self._ask(aspect.label, "; ".join([template] * times), takes_offers=aspect.takes_offers)
        fact = Fact(
            key=key,
            label=aspect.label,
            text=finding.text,
            note=" ".join(self._notes_on(finding)),
            oracle=template,
            is_cursed=finding.is_cursed,
        )
        if adds and (known := self.facts.get(key)) and known.text.strip():
            fact = known.replace(
                text=f"{known.text}; {fact.text}",
                note=f"{known.note} {fact.note}".strip(),
                is_cursed=known.is_cursed or fact.is_cursed,
            )
        self.facts[key] = fact

    def write(self, key: str, text: str) -> None:
        table = self.table(key)
        note = next(
            (" ".join(row.cells[1:]) for row in (table.rows if table else ()) if row.cells[0] == text), ""
        )
        self.facts[key] = Fact(
            key=key, label=(self.facts.get(key) or self.aspects[key]).label, text=text, note=note
        )

    def give(self, key: str, value: str) -> None:
        """`value` may be a key, such as "ice" for "Ice World"."""
        self.write(key, next((each for each in self.choices(key) if _found(value, each) is not None), value))

    def follow_up(self) -> None:
        """Roll again, or drop, each rolled fact whose table went by a fact that has just changed."""
        for key, template in self._templates.items():
            if (
                (fact := self.facts.get(key))
                and fact.oracle
                and self.template(key) not in (template, fact.oracle)
            ):
                del self.facts[key]
                if self.template(key):
                    self.roll(key)

    def reveal(self, keys: Collection[str]) -> None:
        for key in self.aspects:
            if key in keys and key not in self.facts and self.template(key):
                self.roll(key)

    def look(self, given: Mapping[str, str]) -> None:
        """Take what is given, and roll the rest of the first look."""
        first_look = {each.key for each in self.generator.first_look} if self.generator else set()
        for key in self.aspects:
            if key in given:
                self.give(key, given[key])
            elif key == REGION:
                self.give(key, self._home_region)
            elif key in first_look:
                self.reveal([key])

    def roll_name(self) -> str:
        template = self._chosen(self.generator.name) if self.generator else ""
        return self._ask(tr("Name"), template).text if template else ""

    @property
    def has_names(self) -> bool:
        return bool(self.generator and self._chosen(self.generator.name))

    def profile(self, name: str) -> Profile:
        """The picture stays while it still suits the facts, and while they suit none."""
        profile, order = self._profile, list(self.aspects)
        facts = sorted(self.facts.values(), key=lambda fact: [*order, fact.key].index(fact.key))
        if not self.generator:
            return profile.replace(facts=facts)
        art = self._chosen(self.generator.art)
        variants = [art.format(variant=number) for number in (1, 2)]
        art = (
            variants[crc32(name.encode(errors="replace")) % 2]
            if art and profile.art not in variants
            else profile.art
        )
        return profile.replace(facts=facts, art=art, emblem=self._chosen(self.generator.emblem))

    @property
    def _regions(self) -> list[str]:
        """Those of the generator's game, which in a mixed campaign may not be the campaign's."""
        by_region = (each.oracle for each in self.aspects.values() if each.key == REGION)
        return [capitalised(key) for oracle in by_region if isinstance(oracle, By) for key in oracle.choices]

    @property
    def _home_region(self) -> str:
        """The campaign's region, or the one that is as far out in the generator's game."""
        return self._regions[list(self._book.regions).index(region_of(self._scene))]

    def _chosen(self, choice: str | By) -> str:
        """Of the keys that a fact's words hold, the first counts, and then the longest."""
        while isinstance(choice, By):
            text = fact.text if (fact := self.facts.get(choice.fact)) else ""
            found = [(at, -len(key), key) for key in choice.choices if (at := _found(key, text)) is not None]
            choice = choice.choices[min(found)[2]] if found else choice.otherwise
        return choice

    def _ask(self, label: str, template: str, *, takes_offers: bool = False) -> Finding:
        oracle = Combination(self._profile.generator, label, "", {label: template})
        (finding,) = answer_of(self._scene, oracle, takes_offers=takes_offers).findings
        self.findings.append(finding)
        return finding

    def _notes_on(self, finding: Finding) -> Iterator[str]:
        for draw in finding.draws:
            if row := self._book.tables[draw.table].row_for(draw.face):
                why_twice = row.note if any(each.table is None for each in row.rolls) else ""
                yield from filter(None, (why_twice, *row.cells[1:]))


def _found(key: str, text: str) -> int | None:
    """Where the key's words stand in the text."""
    found = re.search(rf"\b{re.escape(key.replace('_', ' '))}\b", text, re.IGNORECASE)
    return found.start() if found else None
