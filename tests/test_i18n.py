"""Every marked string can be extracted, every widget's literal text is marked, and no label is recased."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import ironsworn_desktop
from ironsworn_desktop.i18n import worded

LITERALS = {"tr": 1, "trn": 2}
SHOWS_TEXT = re.compile(
    r"label|Button|CheckMark|Segments|\w+Field|empty_state|CloseButton|add_item|add(Menu|Action|Tab)|set_t(ip|ext)"
    r"|set(Text|ToolTip|PlaceholderText|WindowTitle|Accessible\w+)"
)
RECASES = ("lower", "capitalize", "title")
PACKAGE = Path(ironsworn_desktop.__file__).parent


@pytest.fixture(scope="module")
def calls_by_file():
    return {path: calls_in(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}


def calls_in(source):
    """Each call, and whether it is a whole statement."""
    nodes = list(ast.walk(ast.parse(source)))
    statements = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return {node: node in statements for node in nodes if isinstance(node, ast.Call)}


def faults(calls):
    for call in calls:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name in LITERALS:
            texts = call.args[: LITERALS[name]]
            given = {"n"} if name == "trn" else set()
            given |= {keyword.arg for keyword in call.keywords}
            if not all(isinstance(text, ast.Constant) for text in texts):
                yield call.lineno, "no literal"
            elif None not in given and not given >= {
                field for text in texts for field in _fields(text.value)
            }:
                yield call.lineno, "a field is not filled"
        elif SHOWS_TEXT.fullmatch(name) and call.args:
            is_second = name in ("add_item", "set_tip")
            if not (isinstance(call.func, ast.Attribute) and name == "label") and _has_words(
                call.args[is_second]
            ):
                yield call.lineno, "unmarked"


def _fields(text):
    return {re.split(r"[.\[]", field)[0] for _, field, _, _ in Formatter().parse(text) if field}


def _has_words(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return any(
        isinstance(part, ast.Constant) and re.search(r"[A-Za-z]{2}", str(part.value)) for part in parts
    )


def test_all_text_can_be_extracted(calls_by_file):
    assert [(str(path), *fault) for path, calls in calls_by_file.items() for fault in faults(calls)] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("tr(name)", "no literal"),
        ("tr(f'Roll {name}')", "no literal"),
        ("trn('One', many, 2)", "no literal"),
        ("tr('Roll {name}')", "a field is not filled"),
        ("Button('Back')", "unmarked"),
        ("set_tip(box, f'Mark {name}')", "unmarked"),
    ],
)
def test_the_check_sees(source, fault):
    assert list(faults(calls_in(source))) == [(1, fault)]


def recased(calls, *, reads_files=False):
    """The lines that change the case of shown text. Code that reads files may change that of other text."""
    for call in (call for call, is_statement in calls.items() if not is_statement):  # such as QWidget.lower
        if isinstance(call.func, ast.Attribute) and call.func.attr in RECASES and not call.args:
            text = ast.unparse(call.func.value)
            if re.search(r"\.label\b|\btrn?\(", text) if reads_files else not text.endswith("suffix"):
                yield call.lineno


def test_no_label_is_put_in_lower_case(calls_by_file):
    """A sentence takes `in_sentence(name)`, or text that is marked for it. Matching takes `casefold`."""
    found = [
        (str(path), line)
        for path, calls in calls_by_file.items()
        for line in recased(
            calls,
            reads_files=path.relative_to(PACKAGE).parts[0] not in ("rules", "campaign", "engine", "ui"),
        )
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "reads_files", "lines"),
    [
        ("name.lower()", False, [1]),
        ("name.capitalize()", False, [1]),
        ("path.suffix.lower()", False, []),
        ("kind.label.lower()", True, [1]),
        ("ruleset.label(key).lower()", True, [1]),
        ("tr('Vow').lower()", True, [1]),
        ("key.lower()", True, []),
    ],
)
def test_the_check_of_case_sees(source, reads_files, lines):
    assert list(recased(calls_in(f"shown = {source}"), reads_files=reads_files)) == lines


def test_every_template_that_a_journal_may_store_is_worded_again_as_it_was(calls_by_file):
    """A stored template has plain fields, each used once."""
    paths = (path for part in ("rules", "campaign", "engine") for path in (PACKAGE / part).rglob("*.py"))
    templates = [
        text.value
        for path in paths
        for node in calls_by_file[path]
        for text in node.args[: LITERALS.get(getattr(node.func, "id", ""), 0)]
    ]
    assert len(templates) > 500
    for template in templates:
        arguments = dict.fromkeys(_fields(template), 1200)
        assert worded(template, arguments) == template.format(**arguments)
