import errno
import os
from pathlib import Path

import pytest

from memobench.errors import InputError
from memobench.files.writing import write_atomic


def test_a_write_makes_its_folders_and_holds_utf8():
    write_atomic(Path("new/a.txt"), "café\n")
    assert Path("new/a.txt").read_bytes() == b"caf\xc3\xa9\n"


def test_a_full_disk_leaves_the_old_file_and_no_litter(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = Path("a.txt")
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"a\.txt: cannot be written: No space"):
        write_atomic(path, "new")
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"a.txt": "old"}


def test_a_link_and_the_permissions_survive():
    target, link = Path("a.txt"), Path("link.txt")
    target.touch(mode=0o600)
    link.symlink_to(target)
    write_atomic(link, "new")
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
