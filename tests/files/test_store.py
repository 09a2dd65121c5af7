"""The snapshot store: whose settings act on it, who can read it, and how it keeps its limits."""

import math
import os
import shutil
import sqlite3
import subprocess
import sys
import time

import pytest

from opencode_ext._files import contents, pruning, snapshots
from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing, moving_in
from opencode_ext._files.place import FilesError, checkout_folder, store_folder
from opencode_ext._files.records import TurnKey
from opencode_ext._files.store import DISCARDED
from opencode_ext._turn.work import Act, Work
from tests.support import ROOT, git, make_repository
from tests.support.disk import as_git_sees, build, git_state, patched, walk


@pytest.fixture
def root(own_store, tmp_path):
    (tmp_path / "work").mkdir()
    return make_repository(tmp_path / "work")


def turn(root, command, name="turn", session="ses"):
    checkout = Checkout(root)
    record, start = checkout.open(TurnKey(session, name), time.time(), False), time.time()
    subprocess.run(command, shell=True, check=True, cwd=root)
    work = Work(math.inf, time.time(), [Act(start, time.time())])
    checkout.close(record.with_work(work), time.time())
    return Checkout.holding(session, str(root))[1][name]


def paths_of(root, record):
    return [change.path for change in Checkout(root).diff([record])]


def test_only_the_users_ignore_settings_act(root, tmp_path, monkeypatch):
    mark, script = tmp_path / "mark", tmp_path / "hooks/post-index-change"
    build(tmp_path, {"hooks/post-index-change": (0o755, f"#!/bin/sh\ntouch {mark}\n".encode())})
    build(tmp_path, {"ignore": (0o644, b"global\n")})
    build(root, {".git/info/exclude": (0o644, b"local\n")})
    build(root, {".gitattributes": (0o644, b"* filter=f diff=d\n")})
    settings = {"core.fsmonitor": script, "core.hooksPath": script.parent, "filter.f.clean": script}
    settings |= {"diff.d.textconv": script, "diff.external": script, "diff.context": "0"}
    settings |= {"core.excludesFile": tmp_path / "ignore", "core.autocrlf": "true"}
    git(root, "update-index", "--split-index")
    for name, value in settings.items():
        git(root, "config", name, value)
        git(root, "config", "--file", tmp_path / ".gitconfig", name, value)
    git(root, "config", "--unset", "core.excludesFile")
    with monkeypatch.context() as patch:
        patch.setenv("HOME", str(tmp_path))
        for name in ("GIT_INDEX_FILE", "GIT_TRACE", "GIT_DIR", "GIT_OBJECT_DIRECTORY"):
            patch.setenv(name, str(mark))
        before, state = walk(root), git_state(root)
        record = turn(root, r"touch global local; printf 'one\ntwo\r\n' > a.txt")
        [change] = Checkout(root).undo([record], Undoing("ses", [], []))
    assert change.patch.endswith("@@ -1,2 +1,2 @@\n one\n-two\n+two\r\n")
    assert walk(root).keys() - before.keys() == {"global", "local"}
    assert (mark.exists(), git_state(root)) == (False, state)
    git(root, "status")  # The control.
    assert mark.exists()


def test_a_repository_of_another_hash_takes_the_patch(own_store, tmp_path):
    git(tmp_path, "init", "--object-format=sha256")
    (tmp_path / "b").write_bytes(b"\0a")
    record = turn(tmp_path, r"printf '\0b' > b")
    [change] = Checkout(tmp_path).undo([record], Undoing("ses", [], []))
    git(tmp_path, "apply", input=change.patch.encode())
    assert (tmp_path / "b").read_bytes() == b"\0b"


def test_a_turn_may_remove_the_repository_or_make_many_files(root):
    before = walk(root)
    record = turn(root, "rm -rf .git; for n in $(seq 150); do echo $n > f$n; done")
    assert patched(before, Checkout(root).diff([record])) == as_git_sees(walk(root))
    Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root) == before


def test_the_store_is_private_and_in_no_snapshot(root, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(root / "data"))
    assert paths_of(root, turn(root, "touch n")) == ["n"]
    inside = [root / "data/opencode-ext", *(root / "data/opencode-ext").rglob("*")]
    assert [path for path in inside if path.stat().st_mode & 0o077] == []


def test_a_forged_time_hides_no_change_and_a_lost_index_is_made_anew(root, monkeypatch):
    forge = "cp -p a.txt .git/was; printf 'ONE\\nTWO\\n' > a.txt; touch -r .git/was a.txt"
    os.utime(root / "a.txt", (0, 0))
    assert paths_of(root, turn(root, forge)) == ["a.txt"]
    monkeypatch.setattr(snapshots, "SETTLED", -1)
    turn(root, "true")
    [index] = checkout_folder(store_folder(), root).glob("index-*")
    index.write_bytes(b"rubbish")
    assert paths_of(root, turn(root, "rm a.txt")) == ["a.txt"]


def test_several_processes_share_the_store(root):
    program = """
import sys, pathlib
from tests.files.test_store import Checkout, turn
root, name = pathlib.Path(sys.argv[1]), sys.argv[2]
for n in range(4):
    record = turn(root, f"echo {n} > {name}-{n}", str(n), name)
    assert f"{name}-{n}" in [each.path for each in Checkout(root).diff([record])]
"""
    command = [sys.executable, "-c", program, root]
    processes = [subprocess.Popen([*command, name], cwd=ROOT) for name in "abc"]
    assert [process.wait() for process in processes] == [0, 0, 0]


def test_a_store_that_is_emptied_during_a_turn_gives_no_diff(root):
    checkout = Checkout(root)
    record = checkout.open(TurnKey("ses", "cut"), time.time(), False)
    shutil.rmtree(store_folder())
    turn(root, "touch other", session="another")
    with pytest.raises(FilesError, match="first snapshot of the turn is gone"):
        checkout.close(record.with_work(Work(math.inf, 0, [Act(0, math.inf)])), time.time())


def test_a_full_disk_is_named(root, monkeypatch):
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        (database := connect(*arguments, **options)).execute("PRAGMA max_page_count = 2")
        return database

    monkeypatch.setattr(sqlite3, "connect", cramped)
    with pytest.raises(FilesError, match=r"the disk of the snapshot store in .* is full"):
        turn(root, "true")


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("limit", ["age", "size"])
def test_the_oldest_turns_are_pruned(root, tmp_path, monkeypatch, limit):
    (tmp_path / "unused").mkdir()
    turn(make_repository(tmp_path / "unused"), "touch n")
    for name in "abc":
        turn(root, "head -c 1000000 /dev/urandom > large", name)
    middle, before = time.time(), walk(root)
    kept = turn(root, "echo small > large", "kept")
    monkeypatch.setattr(pruning, "INTERVAL", 0)
    if limit == "age":
        monkeypatch.setattr(pruning, "MAX_AGE", time.time() - middle)
        monkeypatch.setattr(pruning.time, "time", lambda now=time.time(): now)  # noqa: B008
    else:
        monkeypatch.setattr(snapshots, "MAX_STORE_BYTES", 1_500_000)
    pruning.prune_if_due(Checkout(root)._store)
    assert Checkout.holding("ses", str(root))[1].keys() == {"kept"}
    assert not checkout_folder(store_folder(), tmp_path / "unused").exists()
    assert 1_000_000 < size_of(store_folder()) < 1_500_000
    Checkout(root).undo([kept], Undoing("ses", [], []))
    assert walk(root) == before


def test_pruning_removes_what_killed_processes_have_left(root, monkeypatch):
    record, store = turn(root, "touch n"), Checkout(root)._store
    monkeypatch.setattr(pruning, "MAX_LOOSE_FILES", 0)
    old = [store.folder / "scratch-old", store_folder() / "sessions/old"]
    old.append(store.folder.with_name(f"other{DISCARDED}"))
    for path in (*old, in_use := store.folder / "scratch-new"):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    for path in (*old, store_folder() / "pruned"):
        path.touch()
        os.utime(path, (0, 0))
    pruning.prune_if_due(store)
    assert [path for path in (*old, in_use) if path.exists()] == [in_use]
    assert paths_of(root, record) == ["n"]


def test_a_store_is_not_pruned_while_an_undo_moves_its_files(root, monkeypatch):
    turn(root, "touch n")
    store = Checkout(root)._store
    monkeypatch.setattr(snapshots, "MAX_STORE_BYTES", 0)
    monkeypatch.setattr(pruning, "INTERVAL", 0)

    def turns_after_pruning():
        pruning.prune_if_due(store)
        with store.database() as database:
            return database.execute("SELECT count(*) FROM turns").fetchone()[0]

    moving_in(store.folder).touch()
    assert turns_after_pruning() == 1
    moving_in(store.folder).unlink()
    assert turns_after_pruning() == 0


def test_packing_the_same_copies_twice_keeps_them(root):
    before, record, store = walk(root), turn(root, "rm a.txt"), Checkout(root)._store
    for _ in range(2):
        pruning._drop_unused_copies(store)
    Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root) == before


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM snapshots WHERE number = 1",
        "DELETE FROM snapshots WHERE number = 2",
        "UPDATE changes SET change = '[]'",
        "UPDATE changes SET change = replace(change, 'a.txt', '../a.txt')",
    ],
    ids=["no first snapshot", "no last snapshot", "a change is cut off", "a path leads outside"],
)
def test_a_damaged_database_undoes_nothing(root, statement):
    record, after = turn(root, "rm a.txt"), walk(root.parent)
    with Checkout(root)._store.database() as database:
        database.execute(statement)
    with pytest.raises(FilesError, match="damaged"):
        Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root.parent) == after


def test_a_store_that_has_lost_its_database_undoes_nothing(root):
    record, after = turn(root, "rm a.txt"), walk(root)
    Checkout(root)._store.database_path.unlink()
    with pytest.raises(FilesError, match="damaged"):
        Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root) == after


def test_a_file_comes_back_in_place_of_empty_folders(root):
    before, record = walk(root), turn(root, "rm a.txt")
    (root / "a.txt/inner").mkdir(parents=True)
    Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root) == before


@pytest.mark.parametrize(
    ("program", "cause"),
    [(None, "it is not on PATH"), (b"#!/bin/sh\n", "does not tell its version")],
)
def test_a_git_that_cannot_be_used_is_named(root, tmp_path, monkeypatch, program, cause):
    build(tmp_path, {"bin/git": (0o755, program)} if program else {})
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(FilesError, match=cause):
        turn(root, "true")


def test_the_manual_states_the_limits():
    page = " ".join((ROOT / "docs/undo.md").read_text(encoding="utf-8").split())
    limits = [f"{contents.MAX_FILE_BYTES >> 20} MiB", f"{snapshots.MAX_STORE_BYTES >> 30} GiB"]
    for said in (
        *limits,
        f"{pruning.MAX_AGE / 86400:.0f} days",
        f"snapshots/{store_folder().name}",
    ):
        assert said in page


def test_a_rename_of_case_is_exact_whatever_git_believes_of_the_disk(root):
    git(root, "config", "core.ignorecase", "true")
    before, record = walk(root), turn(root, "mv a.txt A.txt")
    assert paths_of(root, record) == ["A.txt", "a.txt"]
    Checkout(root).undo([record], Undoing("ses", [], []))
    assert walk(root) == before


@pytest.fixture
def windows_deleting(monkeypatch):
    """Windows refuses to delete a read-only file."""
    unlink = os.unlink

    def refusing(path, *, dir_fd=None):
        if not os.lstat(path, dir_fd=dir_fd).st_mode & 0o200:
            raise PermissionError(path)
        unlink(path, dir_fd=dir_fd)

    monkeypatch.setattr(os, "unlink", refusing)


def test_read_only_objects_are_pruned(root, monkeypatch, windows_deleting):
    turn(root, "touch n")
    store = Checkout(root)._store
    store.contents.keep_only([])
    assert [*store.contents.git_folder.glob("objects/??/*")] == []
    monkeypatch.setattr(pruning, "INTERVAL", 0)
    monkeypatch.setattr(pruning, "MAX_AGE", -1)
    pruning.prune_if_due(store)
    assert [*store.folder.parent.iterdir()] == []


def test_a_half_removed_store_is_never_used(root):
    build(root, {".gitattributes": (0o644, b"* text\n"), "a.txt": (0o644, b"a\r\n")})
    old = turn(root, "touch n", "old")
    (Checkout(root)._store.contents.git_folder / "info/attributes").unlink()
    with pytest.raises(FilesError, match="damaged"):
        Checkout(root).undo([old], Undoing("ses", [], []))
    (root / "a.txt").write_bytes(b"b\r\n")
    Checkout(root).undo([turn(root, "rm a.txt")], Undoing("ses", [], []))
    assert (root / "a.txt").read_bytes() == b"b\r\n"
