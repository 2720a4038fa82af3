import pytest

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.exchange import lenient_json

TEXT = '{\r\n"name": "Ása’s // vow, ]"\r\n}'


@pytest.fixture
def read(tmp_path):
    def read(raw):
        (tmp_path / "a.json").write_bytes(raw)
        return lenient_json.read(tmp_path / "a.json")

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_usual_encodings_read_alike(read, encoding):
    assert read(TEXT.encode(encoding)) == {"name": "Ása’s // vow, ]"}


@pytest.mark.parametrize(
    "text",
    ['// mine\n{"a": ["b // c, ]\\" /*", /* why */ 2,],}', '```json\n{"a": ["b // c, ]\\" /*", 2]}\n```\n'],
)
def test_comments_last_commas_and_fences_go_and_text_stays(read, text):
    assert read(text.encode()) == {"a": ['b // c, ]" /*', 2]}


def test_a_line_break_typed_into_a_string_is_kept(read):
    assert read(b'["one\r\ntwo"]') == ["one\ntwo"]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (b"name,rank\n", "not a JSON file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b'["\x81\0\0"]', "its text is damaged"),
        (b'{"a": [1, ', "cut short"),
        ('{"a": "é'.encode()[:-1], "cut short"),
        (b'/* a\nb */ {"a": 1\n "b": 2}', "line 3, column 2"),
        (b'{"a": 1, "a": 2}', "“a” is given twice"),
        (b"[" * 101 + b"]" * 101, "nested more than 100"),
        (b"[" * 200_000, "nested more than 100"),
        (b"9" * 5000, "far too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why(read, raw, cause):
    with pytest.raises(FileError, match=cause):
        read(raw)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(lenient_json.MAX_MEGABYTES * 2**20 + 1)
    with pytest.raises(FileError, match="too large"):
        lenient_json.read(tmp_path / "huge.json")
