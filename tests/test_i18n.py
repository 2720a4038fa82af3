"""Every marked string can be extracted, and every widget's literal text is marked."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import ironsworn_desktop

LITERALS = {"tr": 1, "trn": 2}
SHOWS_TEXT = re.compile(
    r"label|Button|CheckMark|Segments|\w+Field|empty_state|close_button|add_item|add(Menu|Action|Tab)|set_t(ip|ext)"
    r"|set(Text|ToolTip|PlaceholderText|WindowTitle|Accessible\w+)"
)


def faults(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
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


def test_all_text_can_be_extracted():
    paths = Path(ironsworn_desktop.__file__).parent.rglob("*.py")
    assert [(str(path), *fault) for path in paths for fault in faults(path.read_text(encoding="utf-8"))] == []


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
    assert list(faults(source)) == [(1, fault)]
