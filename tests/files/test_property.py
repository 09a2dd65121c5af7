"""Random acts on a messy repository, judged by the disk. `make fuzz-files` runs many more."""

import collections
import itertools
import math
import os
import shutil
import time

import pytest
from hypothesis import Phase, event, given, seed, settings
from hypothesis import strategies as st

from opencode_ext._files import moves, snapshots
from opencode_ext._files.authors import LAG, LEAD
from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing
from opencode_ext._files.place import FilesError, store_folder
from opencode_ext._files.records import TurnKey
from opencode_ext._turn.work import Act, Work
from tests.files import messy
from tests.support import wait_for
from tests.support.disk import as_git_sees, git_state, patched, walk

CASES = int(os.environ.get("FUZZ_CASES", 40))
SHARES = 4
pytestmark = pytest.mark.slow
saves = st.tuples(st.just("save"), st.sampled_from(["mine-0", "mine-1", "mine-2"]), messy.contents)
turns = st.lists(st.one_of(messy.acts, messy.acts, messy.acts, saves), min_size=1, max_size=7)


@pytest.fixture
def fresh_copy(tmp_path, own_store):
    """Copies are made ahead, so that their files are old enough to enter the store's index."""
    messy.make_template(tmp_path / "template")
    numbers, ready = itertools.count(), collections.deque()

    def take():
        shutil.rmtree(store_folder(), ignore_errors=True)
        shutil.rmtree(tmp_path / str((number := next(numbers)) - 13), ignore_errors=True)
        ready.append(shutil.copytree(tmp_path / "template", tmp_path / str(number), symlinks=True))
        return ready.popleft() / "work" if len(ready) > 12 else take()

    return take


def pass_time(root, margin):
    """Waits until the file system's own clock has moved on."""
    goal, clock = time.time() + margin, root.parent / "clock"
    wait_for(lambda: clock.touch() or clock.stat().st_ctime > goal)


def play(root, checkout, name, acts):
    record, spans = checkout.open(TurnKey("ses", name), time.time(), False), []
    for act in acts:
        if act[0] == "save":
            pass_time(root, LAG)
            (root / act[1]).write_bytes(act[2])
            pass_time(root, LEAD)
        else:
            start = time.time()
            messy.perform(root, act)
            spans.append(Act(start, time.time()))
    state = git_state(root)
    checkout.close(record.with_work(Work(math.inf, time.time(), spans)), time.time())
    return Checkout.holding("ses", str(root))[1][name], state


def check(root, earlier, acts):
    checkout = Checkout(root)
    play(root, checkout, "earlier", earlier)
    before, ignored, folders = walk(root), messy.ignored_in(root), messy.covered_folders(root)
    record, state = play(root, checkout, "turn", acts)
    after, ignored = walk(root), ignored | messy.ignored_in(root)
    theirs = ignored | {act[1] for act in acts if act[0] == "save"}

    def mixed(agents, others):
        own = {path: each for path, each in agents.items() if path not in theirs}
        return own | {path: each for path, each in others.items() if path in theirs}

    changes = checkout.diff([record])
    assert theirs.isdisjoint(change.path for change in changes)
    assert patched(mixed(before, {}), changes) == as_git_sees(mixed(after, {}))
    assert checkout.changed_files(record) == sorted(f"{root}/{each.path}" for each in changes)

    wanted = mixed(before, after)
    is_possible = not any(f"{a}/" == b[: len(a) + 1] for a in wanted for b in wanted)
    try:
        assert checkout.undo([record], Undoing("ses", ["turn"], [])) == changes
    except FilesError:
        event("refused, since a file that must stay is in the way")
        assert (is_possible, walk(root)) == (False, after)
    else:
        assert walk(root) == wanted
        if not any(act[0] == "init" for act in (*earlier, *acts)) and wanted == before:
            assert walk(root, folders=True).keys() >= folders
    assert git_state(root) == state
    assert walk(root.parent / "outside") == {"a": (0o644, b"outside\n")}


def holds(fresh_copy, share, cases):
    @seed(share)
    # A case is short already, and shrinking one would take minutes.
    @settings(max_examples=cases, phases=[Phase.generate], report_multiple_bugs=False)
    @given(st.lists(messy.acts, max_size=5), turns)
    def run(earlier, acts):
        check(fresh_copy(), earlier, acts)

    run()


def test_a_folder_whose_tracked_files_were_gone_comes_back(fresh_copy):
    check(root := fresh_copy(), [("remove", "src/deep/a.txt")], [("remove", "src")])
    assert (root / "src/deep").is_dir()


@pytest.mark.parametrize("share", range(SHARES))
def test_a_patch_gives_the_tree_after_and_undo_the_tree_before(fresh_copy, share):
    holds(fresh_copy, share, CASES // SHARES)


@pytest.mark.parametrize("fault", ["a lost mode", "a deleted ignored file"])
@pytest.mark.long
def test_the_property_catches(fresh_copy, monkeypatch, fault):
    if fault == "a lost mode":
        write = moves._write
        monkeypatch.setattr(
            moves, "_write", lambda at, path, mode, data: write(at, path, mode & ~0o111, data)
        )
    else:
        monkeypatch.setattr(snapshots, "_is_among", lambda path, ignored: False)
    with pytest.raises(AssertionError):
        holds(fresh_copy, 0, 200)
