"""Clearing what a sandboxed command has left in a checkout when it was killed."""

import fcntl
import os

import pytest

from opencode_ext._files import placeholders
from opencode_ext._files.placeholders import FILE_MODE, FOLDER_MODE
from tests.support import make_repository


@pytest.fixture
def left(tmp_path):
    make_repository(tmp_path)
    (file := tmp_path / "opencode.json").touch(FILE_MODE)
    (folder := tmp_path / ".opencode").mkdir()
    folder.chmod(FOLDER_MODE)
    (of_git := tmp_path / ".git" / placeholders.COMMONDIR).write_text(placeholders.NO_OTHER)
    return [file, folder, of_git]


def test_placeholders_go_and_the_users_own_empty_files_stay(tmp_path, left):
    (file := tmp_path / "opencode.jsonc").touch()
    (folder := tmp_path / "empty").mkdir()
    placeholders.clear(tmp_path)
    assert [each for each in (*left, file, folder) if each.exists()] == [file, folder]


def test_those_of_a_running_command_stay(tmp_path, left):
    locks = [os.open(each, os.O_RDONLY) for each in (tmp_path, tmp_path / ".git")]
    for lock in locks:
        fcntl.flock(lock, fcntl.LOCK_SH)
    placeholders.clear(tmp_path)
    for lock in locks:
        os.close(lock)
    assert [each for each in left if each.exists()] == left
