import json
import zipfile

import pytest

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange.importing import sources
from tests.exchange.importing.saves import Arrival, foundry_character, saved, zipped

ACTOR = json.dumps(foundry_character())


def test_a_zip_is_read_in_place_whatever_it_is_called_and_whatever_it_names(tmp_path):
    members = {"../../Köln\\torvi.json": ACTOR, "__MACOSX/._torvi.json": "\0", "Köln/cut.json": ACTOR[:90]}
    path = zipped(tmp_path / "download.bin", members)
    before = path.read_bytes()
    came = Arrival(path)
    assert came.character.name == "Torvi"
    assert came.report.left[1:] == (
        "Köln/cut.json was not read: this file is cut short: its JSON stops before the end.",
    )
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.posix
def test_links_and_hidden_folders_are_not_read(tmp_path):
    outside = saved(tmp_path / "outside" / "other.json", foundry_character("Other"))
    folder = saved(tmp_path / "world" / "deep" / "torvi.json", foundry_character()).parents[1]
    saved(folder / ".trash" / "old.json", foundry_character("Old"))
    (folder / "file.json").symlink_to(outside)
    (folder / "folder").symlink_to(outside.parent)
    report = Arrival(folder).report
    assert report.characters == ("Torvi",)
    assert "file.json is a link, and links are not followed." in report.left


def test_a_zip_that_unpacks_past_the_limit_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in "ab":
            archive.writestr(name, bytes(101 * 2**20))
    with pytest.raises(FileError, match=r"big\.zip: it comes to over 200 MB"):
        Arrival(path)


def test_a_folder_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(sources.MAX_MEGABYTES * 2**20 + 1)
    with pytest.raises(FileError, match="over 200 MB"):
        Arrival(tmp_path)


@pytest.mark.parametrize(
    ("members", "method", "cause"),
    [
        (dict.fromkeys(map(str, range(20_001)), ""), zipfile.ZIP_STORED, "over 20,000 files"),
        ({"a/" * 101 + "torvi.json": ACTOR}, zipfile.ZIP_STORED, "nested more than 100 deep"),
        ({"torvi.json": ACTOR}, zipfile.ZIP_BZIP2, "Unpack it first"),
        ({}, zipfile.ZIP_STORED, "there are no files in it"),
    ],
)
def test_an_unusable_zip_says_why(tmp_path, members, method, cause):
    with pytest.raises(FileError, match=cause):
        Arrival(zipped(tmp_path / "a.zip", members, method))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"datasworn_version": "0.1.0"}, "a Datasworn pack, not a campaign"),
        ([{"title": "A", "type": "Path", "items": []}], "custom assets"),
        ([{"$id": "A", "Table": []}], "custom oracles"),
        ({"name": "A", "type": "character", "system": {"hp": 3}, "items": []}, "other than Ironsworn"),
        ({"name": "A", "pages": [], "_stats": {}}, "is not an actor"),
        (json.dumps({"players": []}), "IronswornCompanion"),
        ({"characters": []}, "its format must be “ironsworn-desktop”"),
        ({"a": 1}, "not a campaign from Ironsworn Desktop, Iron Vault"),
        (b'{"_id":"a"}\n{"_id":"b"}\n', "part of a Foundry VTT world"),
        (b"\x89PNG\r\n\x1a\n\0", "a picture"),
        (b"7z\xbc\xaf\x27\x1c\0", "Unpack it first"),
        (b"PK\x03\x04 cut", "this zip is damaged or cut short"),
        (b"", "this file is empty"),
        (ACTOR[:200].encode(), "cut short"),
        pytest.param(b"[" * 101 + b"]" * 101, "nested more than 100", id="deep"),
    ],
)
def test_a_file_that_is_no_campaign_is_called_what_it_is(tmp_path, content, cause):
    path = tmp_path / "thing.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(FileError, match=cause) as refusal:
        Arrival(path)
    assert refusal.value.path == path
