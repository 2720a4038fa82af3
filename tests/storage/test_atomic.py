import errno
import os

import pytest

from ironsworn_desktop.errors import FileError
from ironsworn_desktop.storage.atomic import written_whole


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.txt").write_text("old")
    return tmp_path / "old.txt"


def write(path, *, overwrite=True, then=lambda: None):
    with written_whole(path, overwrite=overwrite) as scratch:
        scratch.write_text("new")
        then()


def test_a_failed_write_leaves_the_old_file_and_no_litter(old):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(FileError, match="no space left"):
        write(old, then=fill_the_disk)
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


def test_a_name_taken_meanwhile_is_not_overwritten(tmp_path):
    path = tmp_path / "new.txt"
    with pytest.raises(FileError, match="already there"):
        write(path, overwrite=False, then=lambda: path.write_text("theirs"))
    assert path.read_text() == "theirs"


def test_a_read_only_file_a_folder_and_a_missing_folder_are_refused(old):
    old.chmod(0o444)
    for path, cause in ((old, "read-only"), (old.parent, "a folder"), (old.parent / "a/b", "does not exist")):
        with pytest.raises(FileError, match=cause):
            write(path)
    assert old.read_text() == "old"


@pytest.mark.posix
def test_a_private_file_stays_private_and_a_link_stays_a_link(old):
    old.chmod(0o600)
    link = old.with_name("link.txt")
    link.symlink_to(old)
    write(link)
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.posix
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="not an ordinary file"):
        write(tmp_path / "pipe")
