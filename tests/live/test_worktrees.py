"""A worktree is removed only if nothing is lost with it, on this machine and on a remote server."""

import asyncio
import os
import threading
from pathlib import Path

import pytest

from opencode_ext import RunError
from opencode_ext._files.git import GitError
from opencode_ext._files.git_worktrees import Worktree
from opencode_ext.testing import Reply
from tests.support import bash, call, git, make_repository, read_to, until
from tests.support.disk import walk

pytestmark = pytest.mark.both_versions
WORK = ["edit", "new file", "commit", "detached commit", "turn", "ignored edit", "ignored output"]


@pytest.fixture
def repository(tmp_path):
    (tmp_path / "main").mkdir()
    (tmp_path / "main/.gitignore").write_text("out\n__pycache__\n")
    return make_repository(tmp_path / "main")


def worktrees_of(repository):
    return git(repository, "worktree", "list", "--porcelain").count(b"\nHEAD ")


async def do(work, oc, script, directory):
    if work in ("edit", "new file", "commit"):
        Path(directory, "n" if work == "new file" else "a.txt").write_text("changed")
    if work == "commit":
        git(directory, "commit", "-am", "Change")
    elif work == "detached commit":
        base = git(directory, "branch", "--show-current").strip() or git(
            directory, "rev-parse", "@"
        )
        git(directory, "checkout", "--detach")
        git(directory, "commit", "--allow-empty", "-m", "Change")
        git(directory, "checkout", base.strip())
    elif work == "broken":
        (Path(git(directory, "rev-parse", "--git-dir").decode().strip()) / "index").write_text("no")
    elif work == "ignored edit":
        await oc.run(
            script(call("write", filePath="out/report.md", content="x"), "done"),
            directory=directory,
        )
    elif work == "ignored output":
        await oc.run(script(bash("mkdir out; echo x > out/report.md"), "done"), directory=directory)
    elif work == "turn":
        Path(directory, "inner").mkdir()
        chat = await oc.conversation(directory=Path(directory, "inner"))
        async with chat.stream(script(Reply(["a", threading.Event()]))) as run:
            await read_to(run, "text")
            await run.detach()
        return chat
    return None


@pytest.mark.parametrize("is_remote", [False, True])
@pytest.mark.unguarded
@pytest.mark.long
async def test_a_worktree_is_removed_unless_it_holds_work(
    flaky, proxy, repository, script, is_remote
):
    proxy.is_remote = is_remote
    git(repository, "worktree", "add", "--detach", repository.parent / "fix-12")
    for work in ["nothing", "keep", "broken", *WORK]:
        async with flaky.worktree(
            "Fix #12", directory=repository, keep=work == "keep"
        ) as directory:
            assert walk(directory) == walk(repository)
            busy = await do(work, flaky, script, directory)
        assert Path(directory).exists() == (work != "nothing"), work
        if busy:
            await busy.abort()
    assert worktrees_of(repository) == 4 + len(WORK)


@pytest.mark.unguarded
async def test_a_remote_server_makes_no_worktree_from_another_base(flaky, proxy, repository):
    proxy.is_remote = True
    with pytest.raises(RunError, match="need a managed server"):
        async with flaky.worktree("x", directory=repository, base="HEAD"):
            pass
    assert worktrees_of(repository) == 1


async def test_a_local_worktree_has_a_branch_and_leaves_nothing(oc, repository, script):
    git(repository, "worktree", "add", "--detach", linked := repository.parent / "linked")
    branches = git(repository, "branch")
    async with oc.worktree("Fix_typo", directory=linked) as directory:
        assert b"Fix_typo" in git(directory, "branch", "--show-current")
        assert not Path(directory).is_relative_to(repository.parent)
        chat = await oc.conversation(directory=directory)
        turn = await chat.run(
            script(bash("mkdir __pycache__; touch __pycache__/a; rm a.txt"), "done")
        )
        changes = await chat.undo(turn)
    assert (Path(directory).exists(), git(repository, "branch")) == (False, branches)
    assert await chat.diff(turn) == changes


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_cancelling_as_it_is_entered_leaves_none(oc, repository, monkeypatch, moment):
    reached, go, create = threading.Event(), threading.Event(), Worktree.create

    def slow(*arguments, **options):
        create(*arguments, **options) if moment == "after" else None
        reached.set()
        go.wait()
        create(*arguments, **options) if moment == "before" else None

    monkeypatch.setattr(Worktree, "create", slow)
    entering = asyncio.create_task(oc.worktree("x", directory=repository).__aenter__())
    await until(reached.is_set)
    entering.cancel()
    go.set()
    with pytest.raises(asyncio.CancelledError):
        await entering
    assert (worktrees_of(repository), git(repository, "branch").count(b"\n")) == (1, 1)


def test_a_worktree_needs_a_repository_and_a_name(sync_oc, repository, tmp_path):
    for name in ("../x", "a/b", "/tmp", "", "完"):
        with pytest.raises(ValueError, match="a worktree's name"):
            sync_oc.worktree(name)
    with pytest.raises(RunError, match="needs a git repository"), sync_oc.worktree("x"):
        pass
    git(tmp_path, "init", "new")
    with (
        pytest.raises(RunError, match="needs a commit"),
        sync_oc.worktree("x", directory=tmp_path / "new"),
    ):
        pass
    with (
        sync_oc.worktree("x", directory=repository) as one,
        sync_oc.worktree("x", directory=repository) as two,
    ):
        assert one != two


async def test_a_worktree_can_begin_anywhere_and_leave_only_its_branch(oc, repository):
    git(repository, "tag", "first")
    git(repository, "rm", "a.txt")
    git(repository, "commit", "-m", "Remove")
    commit = (
        "echo x > out; git -c user.name=a -c user.email=a@b commit -q --allow-empty -m Work -m $$"
    )
    lines = {commit: False, "echo x > out": False, f"{commit}; touch new": True}
    lines[f"git checkout -q --detach; {commit}"] = True
    for line, is_kept in lines.items():
        async with oc.worktree("a", directory=repository, base="first", keep="branch") as folder:
            assert (await oc.shell(f"cat a.txt && {line}", directory=folder)).exit_code == 0
        assert Path(folder).exists() == is_kept, line
        branch = git(repository, "branch", "--list", "--format=%(subject)", f"*{Path(folder).name}")
        assert (branch == b"Work\n", bool(branch)) == (line.startswith(commit), commit in line)

    for base in ("absent", "--all"):
        with pytest.raises(RunError, match=f"needs the commit '{base}'"):
            await oc.worktree("a", directory=repository, base=base).__aenter__()
    with pytest.raises(ValueError, match="keep must be"):
        oc.worktree("a", keep="commits")


@pytest.mark.parametrize("is_hostile", [False, True])
def test_a_checkout_fetches_and_obeys_the_variables_as_git_does(repository, tmp_path, is_hostile):
    (repository / ".gitattributes").write_text("a.txt filter=mark\n")
    git(repository, "add", ".")
    git(repository, "commit", "-m", "Filter")
    git(repository, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--filter=blob:none", "--no-checkout", repository.as_uri(), "clone")
    (config := tmp_path / "config").write_text(
        '[filter "mark"]\nsmudge = echo $GIT_LFS_SKIP_SMUDGE'
    )
    env = {**os.environ, "GIT_CONFIG_GLOBAL": str(config), "GIT_LFS_SKIP_SMUDGE": "1"}
    env["GIT_INDEX_FILE"] = str(mark := tmp_path / "mark")
    worktree = Worktree.planned(tmp_path / "clone", "a", None)
    if is_hostile:
        git(tmp_path / "clone", "config", "remote.origin.uploadpack", f"touch {mark}; false")
        with pytest.raises(GitError, match=r"not allowed|could not fetch"):
            worktree.create(env, is_trusted=False)
        assert not mark.exists()
        with pytest.raises(GitError):
            worktree.create(env, is_trusted=True)
    else:
        worktree.create(env, is_trusted=False)
        assert (worktree.folder / "a.txt").read_text() == "1\n"
    assert mark.exists() == is_hostile
