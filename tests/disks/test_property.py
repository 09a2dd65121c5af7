"""The property of snapshots and undo, on a real disk that ignores case."""

import collections
import itertools
import os
import shutil

import pytest
from hypothesis import Phase, event, given, seed, settings
from hypothesis import strategies as st

from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing
from opencode_ext._files.place import FilesError, store_folder
from opencode_ext._util.spelling import Speller
from tests.files import messy
from tests.files.test_property import play
from tests.support import git
from tests.support.disk import as_git_sees, build, patched, walk

CASES = int(os.environ.get("FUZZ_CASES", 200))
SHARES = 4
NAMES = ["a", "A", "a.txt", "A.txt", "b.log", "B.LOG", "src", "SRC", "résumé.txt", "RÉSUMÉ.txt"]
FOLDERS = ["", "", "src/", "Src/", "src/deep/", "SRC/Deep/", "dist/", "a/", "EMPTY/"]

paths = st.builds(str.__add__, st.sampled_from(FOLDERS), st.sampled_from(NAMES))
targets = st.one_of(paths, st.integers(0, 60))
folders = st.sampled_from(["src", "src/deep", "dist", "empty", "a"])
renames = st.tuples(
    st.just("respell"),
    st.one_of(st.integers(0, 60), folders),
    st.sampled_from([str.upper, str.lower, str.title]),
)
acts = st.one_of(
    renames,
    renames.map(tuple),  # Hypothesis would drop a second copy of the same strategy.
    st.tuples(st.just("write"), targets, messy.contents),
    st.tuples(st.just("remove"), st.one_of(targets, folders)),
    st.tuples(st.just("move"), st.one_of(targets, folders), paths),
    st.tuples(st.just("mkdir"), paths),
    st.tuples(st.just("stage"), targets),
)


@pytest.fixture
def fresh_copy(exfat, tmp_path, own_store):
    """Copies are made ahead, so that their files are old enough to enter the store's index."""
    tracked = ["a.txt", "résumé.txt", "src/a", "src/deep/a.txt", "dist/forced"]
    build(template := tmp_path / "template", {name: (0o644, name.encode()) for name in tracked})
    (template / ".gitignore").write_text("*.log\ndist\n")
    git(template, "init", "--quiet", "--template=")
    git(template, "add", "--force", ".")
    git(template, "config", "core.ignorecase", "true")
    git(template, "config", "core.filemode", "false")
    others = ["untracked", "b.log", "src/deep/b.log", "dist/out"]
    build(template, {name: (0o644, name.encode()) for name in others})
    (template / "empty").mkdir()
    numbers, ready, home = itertools.count(), collections.deque(), exfat / tmp_path.name

    def take():
        shutil.rmtree(store_folder(), ignore_errors=True)
        shutil.rmtree(home / str((number := next(numbers)) - 13), ignore_errors=True)
        ready.append(shutil.copytree(template, home / str(number)))
        return ready.popleft() if len(ready) > 12 else take()

    return take


def ignored_in(root):
    output = git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    listed = set(os.fsdecode(output).lower().split("\0"))
    return {path for path in walk(root) if path.lower() not in listed}


def can_be_stored(paths):
    """No file may stand where a folder does, and no name may have two spellings."""
    folders = {path[:at] for path in paths for at, letter in enumerate(path) if letter == "/"}
    return len({each.lower() for each in (*paths, *folders)}) == len(paths) + len(folders)


def check(root, earlier, acts):
    checkout = Checkout(root)
    play(root, checkout, "earlier", earlier)
    before, ignored = walk(root), ignored_in(root)
    record, _ = play(root, checkout, "turn", acts)
    after = walk(root)
    # Whatever comes to lie below an ignored name was ignored when the turn began.
    ignored |= {path for path in after if path.startswith(tuple(f"{each}/" for each in ignored))}
    ignored |= ignored_in(root)

    def own(tree):
        return {path: each for path, each in tree.items() if path not in ignored}

    changes = checkout.diff([record])
    assert patched(own(before), changes) == as_git_sees(own(after))
    staying = {path: each for path, each in after.items() if path in ignored}
    try:
        assert checkout.undo([record], Undoing("ses", ["turn"], [])) == changes
    except FilesError:
        event("refused, since a file that must stay is in the way")
        assert (can_be_stored([*own(before), *staying]), walk(root)) == (False, after)
        return
    event("undone")
    now = walk(root)
    assert {path: now.pop(path, None) for path in own(before)} == own(before)
    # An ignored file goes along when its folder gets the old spelling back.
    assert {path.lower(): each for path, each in now.items()} == {
        path.lower(): each for path, each in staying.items()
    }


def holds(fresh_copy, share, cases):
    @seed(share)
    @settings(max_examples=cases, phases=[Phase.generate], report_multiple_bugs=False)
    @given(st.lists(acts, max_size=4), st.lists(acts, min_size=1, max_size=6))
    def run(earlier, turn):
        check(fresh_copy(), earlier, turn)

    run()


@pytest.mark.parametrize("share", range(SHARES))
def test_a_patch_gives_the_tree_after_and_undo_the_tree_before(fresh_copy, share):
    holds(fresh_copy, share, CASES // SHARES)


def test_the_property_catches_code_that_takes_any_spelling_for_the_stored_one(
    fresh_copy, monkeypatch
):
    monkeypatch.setattr(Speller, "is_stored", lambda self, folder, name: True)
    with pytest.raises(AssertionError):
        holds(fresh_copy, 0, 200)
