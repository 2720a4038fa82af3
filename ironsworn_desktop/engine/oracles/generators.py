"""Generated pages: making one, and revealing, rolling again or writing each of its facts."""

from collections.abc import Collection, Mapping

from ironsworn_desktop.campaign.answer import Answer, Finding
from ironsworn_desktop.campaign.text.links import unused_name
from ironsworn_desktop.campaign.text.wording import DOT
from ironsworn_desktop.campaign.world import Page
from ironsworn_desktop.engine.oracles.actions import log_answer
from ironsworn_desktop.engine.oracles.book import By, Generator, OracleBook
from ironsworn_desktop.engine.oracles.leads import Way, leads_of
from ironsworn_desktop.engine.oracles.subject import Subject
from ironsworn_desktop.engine.scene import Scene
from ironsworn_desktop.errors import PlainError
from ironsworn_desktop.i18n import tr


def generator_named(book: OracleBook, kind: str) -> Generator:
    """`kind` is an id, or its last word. Of two generators with that word, the game's own is meant."""
    for generator in book.generators.values():
        if kind in (generator.id, generator.id.rpartition("/")[2]):
            return generator
    raise PlainError(tr("This campaign has no oracle “{name}”.", name=kind))


# These three write nothing in the journal.


def generate(
    scene: Scene,
    kind: str,
    given: Mapping[str, str] | None = None,
    name: str = "",
    also: Collection[str] = (),
) -> Page:
    """Put a new page in the scene, with its first look and the facts in `also`."""
    return _generate(scene, kind, given or {}, name, also)[0]


def reveal(scene: Scene, page: Page, *keys: str) -> Page:
    subject = subject_of(scene, page.id)
    subject.reveal(keys)
    return _save(scene, page.id, subject)


def roll_name(scene: Scene, kind: str, given: Mapping[str, str] | None = None) -> str:
    """Where the name goes by a fact, such as a planet's class, the first look is rolled before it."""
    generator = generator_named(scene.ruleset.oracles(), kind)
    subject = Subject.new(scene, generator)
    if isinstance(generator.name, By):
        subject.look(given or {})
    return subject.roll_name()


def page_for(scene: Scene, answer: Answer) -> Page | None:
    """Generate the page that an answer leads to, such as the planet of a sighting."""
    leads = (each for each in leads_of(scene.ruleset.oracles(), answer) if each.way is Way.MAKE)
    return generate(scene, lead.id, dict(lead.given)) if (lead := next(leads, None)) else None


# Actions


def make_page(scene: Scene, kind: str, given: Mapping[str, str] | None = None) -> str:
    """The journal gets the name, and the first look in one line."""
    page, subject = _generate(scene, kind, given or {}, "", ())
    *facts, name = subject.findings
    whole = Finding(
        text=page.name,
        notes=(DOT.join(map(_in_brief, facts)),) if facts else (),
        draws=tuple(draw for each in (name, *facts) for draw in each.draws),
        is_cursed=name.is_cursed,
    )
    _log(scene, page.label, page, [whole])
    return tr("Roll {name}", name=page.title)


def _in_brief(fact: Finding) -> str:
    """A bare "None" says nothing without its label."""
    return f"{fact.label}: {fact.verdict}" if fact.text == "None" else fact.verdict


def roll_fact(scene: Scene, page_id: str, key: str, *, adds: bool = False) -> str:
    """Reveal a fact, or roll it again."""
    subject = subject_of(scene, page_id)
    subject.roll(key, adds=adds)
    subject.follow_up()
    page = _save(scene, page_id, subject)
    first, *others = (each.replace(notes=()) for each in subject.findings)
    title = tr("{name}: {fact}", name=page.title, fact=first.label)
    _log(scene, title, page, [first if others else first.replace(label=""), *others])
    return tr("Roll {name}", name=subject.facts[key].label)


def choose_fact(scene: Scene, page_id: str, key: str, text: str) -> str:
    """As `write_fact`, but the facts that go by this one are rolled again."""
    subject = subject_of(scene, page_id)
    subject.write(key, text)
    subject.follow_up()
    return tr("Edit {name}", name=_save(scene, page_id, subject).title)


def write_fact(scene: Scene, page_id: str, key: str, text: str) -> str:
    subject = subject_of(scene, page_id)
    subject.write(key, text)
    scene.field = f"{page_id}/fact/{key}"
    return tr("Edit {name}", name=_save(scene, page_id, subject).title)


def forget_fact(scene: Scene, page_id: str, key: str) -> str:
    subject = subject_of(scene, page_id)
    subject.facts.pop(key, None)
    return tr("Edit {name}", name=_save(scene, page_id, subject).title)


def subject_of(scene: Scene, page_id: str) -> Subject:
    page = scene.all(Page)[page_id]
    if page.profile is None:
        raise PlainError(tr("No oracle made the page of {name}.", name=page.title))
    return Subject(scene, page.profile)


def _generate(
    scene: Scene, kind: str, given: Mapping[str, str], name: str, also: Collection[str]
) -> tuple[Page, Subject]:
    generator = generator_named(scene.ruleset.oracles(), kind)
    subject = Subject.new(scene, generator)
    subject.look(given)
    subject.reveal(also)
    name = name or unused_name(scene, subject.roll_name() or generator.label)
    page = Page(name=name, kind=generator.kind, profile=subject.profile(name), order=scene.next_order(Page))
    return scene.put(page), subject


def _save(scene: Scene, page_id: str, subject: Subject) -> Page:
    page = scene.all(Page)[page_id]
    return scene.put(page.replace(profile=subject.profile(page.name)))


def _log(scene: Scene, title: str, page: Page, findings: list[Finding]) -> None:
    generator = page.profile.generator if page.profile else ""
    log_answer(scene, title, Answer(oracle=generator, findings=tuple(findings)))
