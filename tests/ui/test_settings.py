import pytest

from ironsworn_desktop.paths import APP_ID
from ironsworn_desktop.ui.settings import Settings


@pytest.mark.parametrize(
    ("text", "same", "other"),
    [("false", False, True), ("0", 0, 7), ("dark", "dark", "Dark"), ("one", ["one"], ["one", "two"])],
)
def test_a_setting_from_the_last_launch_is_written_only_if_it_changes(qapp, home, text, same, other):
    (file := home / "config" / APP_ID / "settings.ini").parent.mkdir(parents=True)
    file.write_text(written := f"; Qt would drop this line.\n[General]\nkey={text}\n", encoding="utf-8")
    Settings().put("key", same)
    assert file.read_text(encoding="utf-8") == written
    Settings().put("key", other)
    assert file.read_text(encoding="utf-8") != written
