"""Renames that change only the spelling of a name, on disks that take both for one."""

import os

import pytest

from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing
from opencode_ext._files.place import FilesError
from opencode_ext._util.spelling import real_path
from tests.files.test_store import paths_of, turn
from tests.support import git, make_repository
from tests.support.disk import build, walk

COMPOSED, DECOMPOSED = "caf\u00e9", "cafe\u0301"
UNDOING = Undoing("ses", ["turn"], [])


@pytest.fixture
def root(disk):
    names = ["button.tsx", "src/a", "src/deep/b", f"{COMPOSED}/{COMPOSED}.txt"]
    build(disk, {name: (0o644, f"{name}\n".encode()) for name in names})
    (disk / ".gitignore").write_text("*.log\n")
    make_repository(disk)
    (disk / "src/deep/build.log").write_text("ignored")
    assert git(disk, "config", "core.ignorecase") == b"true\n"
    return disk


@pytest.mark.parametrize(
    ("command", "changed"),
    [
        ("git mv button.tsx Button.tsx", ["Button.tsx", "button.tsx"]),
        ("mv button.tsx x; mv x Button.tsx; echo new > Button.tsx", ["Button.tsx", "button.tsx"]),
        ("mv src x; mv x Src", ["Src/a", "Src/deep/b", "src/a", "src/deep/b"]),
        ("mv src/deep x; mv x src/DEEP", ["src/DEEP/b", "src/deep/b"]),
        ("rm button.tsx; mkdir BUTTON.TSX; echo > BUTTON.TSX/a", ["BUTTON.TSX/a", "button.tsx"]),
        (
            f"cd {COMPOSED}; mv {COMPOSED}.txt x; mv x {DECOMPOSED}.txt",
            [f"{COMPOSED}/{DECOMPOSED}.txt", f"{COMPOSED}/{COMPOSED}.txt"],
        ),
        (
            f"mv {COMPOSED} x; mv x {DECOMPOSED}",
            [f"{DECOMPOSED}/{COMPOSED}.txt", f"{COMPOSED}/{COMPOSED}.txt"],
        ),
    ],
)
def test_undo_gives_the_old_name_and_content(root, command, changed):
    before = walk(root, folders=True)
    record = turn(root, command)
    after = walk(root, folders=True)
    assert paths_of(root, record) == changed
    Checkout(root).undo([record], UNDOING)
    assert walk(root, folders=True) == before
    Checkout(root).take_back(UNDOING._replace(root=str(root)))
    assert walk(root, folders=True) == after


@pytest.mark.parametrize(
    ("command", "users", "named"),
    [
        ("rm button.tsx", "echo mine > Button.tsx", "Button.tsx"),
        ("rm src/a", "mv src x; mv x SRC", "SRC"),
    ],
)
def test_the_users_own_spelling_is_in_the_way(root, command, users, named):
    record = turn(root, command)
    turn(root, users, session="another")
    after = walk(root)
    with pytest.raises(FilesError, match=rf"{named} \(it is in the way\)"):
        Checkout(root).undo([record], UNDOING)
    assert walk(root) == after


def test_a_tracked_file_counts_in_any_spelling_though_it_is_ignored(root):
    git(root, "add", "--force", "src/deep/build.log")
    turn(root, "mv src x; mv x SRC", "earlier")
    assert paths_of(root, turn(root, "echo new > SRC/deep/build.log")) == ["SRC/deep/build.log"]


def test_rules_see_a_path_as_it_is_stored(root):
    assert real_path(root / "SRC/Deep/B") == os.path.join(root, "src/deep/b")
    assert real_path(root / "SRC/New") == os.path.join(root, "src/New")


def test_an_undo_that_fails_between_the_two_steps_of_a_rename_loses_nothing(root, monkeypatch):
    record, rename = turn(root, "mv src x; mv x SRC"), os.rename

    def fail_once(old, new):
        rename(old, new)
        monkeypatch.setattr(os, "rename", rename)
        raise OSError("cut off")

    after = walk(root)
    monkeypatch.setattr(os, "rename", fail_once)
    with pytest.raises(FilesError, match="nothing was undone"):
        Checkout(root).undo([record], UNDOING)
    assert walk(root) == after
