"""Diffs, undoing and worktrees, judged by the files."""

import threading
from pathlib import Path

import attrs
import pytest

from opencode_ext import ConflictError, RunError
from opencode_ext.testing import Reply
from tests.support import bash, call, git, make_repository, of_kind, read_to, task, until

pytestmark = pytest.mark.both_lines

ANY = {"type": "object"}


@pytest.fixture
def repository(tmp_path):
    return make_repository(tmp_path)


@pytest.fixture
async def chat(oc, repository):
    return await oc.conversation(directory=repository)


def contents(directory):
    files = (path for path in directory.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


async def test_a_diff_applies_and_is_one_turns_own(chat, script, repository):
    await chat.run(script(bash("echo gone > old; echo same > same"), "done"))
    git(repository, "add", ".")
    odd = r"printf 'one\r\n\f3' > a.txt; mkdir d; echo x > 'd/é f'; rm old; touch empty"
    full = attrs.evolve(bash("echo 1 > n; echo other > same"), input_tokens=199_000)
    child = script(bash("echo 2 >> n; echo same > same"), "child")
    turn = await chat.run(script(bash(odd), full, task(child), "done"))
    changes, wanted = await chat.diff(turn), contents(repository)
    assert [(c.path, c.additions, c.deletions) for c in changes] == [
        ("a.txt", 2, 2), ("d/é f", 1, 0), ("empty", 0, 0), ("n", 2, 0), ("old", 0, 1),
    ]  # fmt: skip
    git(repository, "checkout", ".")
    git(repository, "clean", "-fd")
    git(repository, "apply", input="".join(change.patch for change in changes).encode())
    assert contents(repository) == wanted


async def test_a_binary_file_is_named_and_does_not_apply(chat, script, repository):
    turn = await chat.run(script(bash(r"printf '\0' > b; printf 'caf\351' > l"), "done"))
    assert ["Binary files" in change.patch for change in await chat.diff(turn)] == [True, True]
    await chat.undo(turn)
    assert contents(repository).keys() == {"a.txt"}


@pytest.mark.only_line(1, "2.x has no tool for output")
async def test_typed_output_and_the_way_to_a_diff_and_a_fork(chat, script):
    text = await chat.run(
        script(bash("echo 1 > n"), "no", bash("echo 2 >> n"), "{}"),
        output=ANY,
        output_mode="text",
        output_retries=1,
    )
    assert [(change.path, change.additions) for change in await chat.diff(text)] == [("n", 2)]
    tool = await chat.run(script(bash("touch m"), call("StructuredOutput")), output=ANY)
    for method in (chat.diff, chat.fork):
        with pytest.raises(RunError, match='output_mode="text"'):
            await method(tool)
    assert (await (await chat.fork(text)).history())[-1].result.text == "{}"


async def test_undo_puts_back_files_and_history(chat, script, model, repository):
    first = await chat.run(script(bash("echo 1 >> a.txt"), "first"))
    second = await chat.run(script(bash("echo 2 >> a.txt; touch n"), "second"))
    await chat.run(script(bash("echo 3 >> a.txt"), "third"))
    await chat.undo(second)
    assert contents(repository) == {"a.txt": b"one\ntwo\n1\n"}
    assert [each.result.text for each in of_kind(await chat.history(), "result")] == ["first"]
    (repository / "mine").write_text("mine")
    await chat.undo(first.prompt_id)
    assert contents(repository) == {"a.txt": b"one\ntwo\n", "mine": b"mine"}
    await chat.run(script("anew"))
    assert first.text not in [each["content"] for each in model.requests[-1]["messages"]]


@pytest.mark.parametrize("is_remote", [False, True])
@pytest.mark.parametrize("when", ["after", "between"])
async def test_undo_never_destroys_a_persons_edit(oc, chat, script, repository, when, is_remote):
    oc.api._transport.settings.is_loopback = not is_remote
    first = await chat.run(script(bash("echo agent >> a.txt"), "done"))
    (repository / "a.txt").write_text("a person's\n")
    if when == "between":
        second = await chat.run(script(bash("echo agent >> a.txt"), "done"))
    before = contents(repository)
    with pytest.raises(RunError, match=r"nothing was undone.* a\.txt"):
        await chat.undo(first)
    assert contents(repository) == before
    if when == "between":
        await chat.undo(second)
        assert contents(repository) == {"a.txt": b"a person's\n"}


async def test_stop_and_undo(chat, script, repository, line):
    async with chat.stream(script(bash("touch n; sleep 600"))) as run:
        [prompt] = await read_to(run, "prompt")
        await until((repository / "n").exists)
        with pytest.raises(ConflictError, match="busy: abort its turn"):
            await chat.undo(prompt.message_id)
        await chat.abort()
    if line == 2:
        assert [change.path for change in await chat.diff(prompt.message_id)] == ["n"]
    else:
        with pytest.raises(RunError, match="stopped as it changed files"):
            await chat.diff(prompt.message_id)
    await chat.undo(prompt.message_id)
    assert contents(repository).keys() == {"a.txt"}


async def test_a_watcher_goes_on_after_an_undo(chat, script):
    async with chat.watch() as watcher:
        await chat.undo(await chat.run(script("one")))
        await chat.run(script(Reply("two")))
        while (await read_to(watcher, "result"))[-1].result.text != "two":
            pass
        async with chat.watch(history=True) as late:
            assert (await read_to(late, "result"))[-1].result.text == "two"


@pytest.mark.parametrize("work", ["nothing", "keep", "edit", "new file", "commit", "turn"])
async def test_a_worktree_is_removed_unless_it_holds_work(oc, repository, script, work):
    async with oc.worktree("Fix #12", directory=repository, keep=work == "keep") as directory:
        assert contents(Path(directory)) == contents(repository)
        if work in ("edit", "new file", "commit"):
            Path(directory, "n" if work == "new file" else "a.txt").write_text("changed")
        if work == "commit":
            git(directory, "commit", "-am", "Change")
        if work == "turn":
            chat = await oc.conversation(directory=directory)
            async with chat.stream(script(Reply(["a", threading.Event()]))) as run:
                await read_to(run, "text")
                await run.detach()
    assert Path(directory).exists() == (work != "nothing")
    if work == "turn":
        await chat.abort()


def test_a_worktree_needs_a_repository_and_a_name(sync_oc, repository):
    for name in ("../x", "a/b", "/tmp", "", "完"):
        with pytest.raises(ValueError, match="a worktree's name"):
            sync_oc.worktree(name)
    with pytest.raises(RunError, match="needs a git repository"), sync_oc.worktree("x"):
        pass
    with (
        sync_oc.worktree("x", directory=repository) as one,
        sync_oc.worktree("x", directory=repository) as two,
    ):
        assert one != two


async def test_an_undo_brings_back_a_file_that_the_turn_deleted(chat, script, repository):
    await chat.undo(await chat.run(script(bash("rm a.txt"), "done")))
    assert contents(repository) == {"a.txt": b"one\ntwo\n"}


async def test_an_undo_after_one_that_another_client_left_open(oc, chat, line, script, repository):
    first = await chat.run(script(bash("echo 1 > one"), "done"))
    second = await chat.run(script(bash("echo 2 > two"), "done"))
    revert = oc.api.session.revert if line == 1 else oc.api_v2.session.revert.stage
    await revert(chat.id, message_id=second.prompt_id)
    await chat.undo(first)
    assert (list(contents(repository)), await chat.history()) == (["a.txt"], [])
