"""The files, links and menu paths that the docs name are there."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A path starts at the repository or at the package. One under any other folder is a player's or a build's.
_STARTS = (ROOT, ROOT / "ironsworn_desktop")
_MADE_BY_A_BUILD = ("build/", "dist/", "resources/locale/")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def missing_paths(text):
    named = re.findall(
        r"(?<=[` ])\.?\w[\w.*-]*(?:/[\w.*-]*)*(?=[`\s])", "".join(re.findall(r"`[^`]+`", text))
    )
    in_repository = (
        path
        for path in named
        if path.endswith(".py")
        or ("/" in path and any((start / path.partition("/")[0]).is_dir() for start in _STARTS))
    )
    return [
        path
        for path in in_repository
        if not path.startswith(_MADE_BY_A_BUILD) and not any(any(start.glob(path)) for start in _STARTS)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_every_source_file_that_a_page_names_exists(page):
    assert missing_paths(page.read_text(encoding="utf-8")) == []


def test_a_file_or_folder_that_has_gone_is_noticed():
    text = "`game.py`, `gone.py`, `ui/gone/`, `ui/look/`, `1/2`\n```sh\npytest tests/gone.py\n```"
    assert missing_paths(text) == ["gone.py", "ui/gone/", "tests/gone.py"]


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    manual = PAGES[0].read_text(encoding="utf-8").partition("\n## Manual\n")[2]
    assert set(re.findall(r"\(docs/([\w-]+\.md)\)", manual)) == {page.name for page in PAGES[1:]}
