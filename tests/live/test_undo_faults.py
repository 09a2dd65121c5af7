"""An undo is all or nothing, whatever fails, and a broken store never gives a wrong tree."""

import asyncio
import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from opencode_ext import Budget, RunError, ServerError
from opencode_ext._files import contents, moves, snapshots
from tests.support import bash, call, make_repository
from tests.support.disk import walk

pytestmark = pytest.mark.both_versions
WORK = "mv a.txt b.txt; mkdir a.txt; for n in 1 2 3; do echo $n > a.txt/$n; echo $n >> old$n; done"

# It kills itself just before the call that follows `count` others of this kind.
KILLED = """
import os, signal, sys, httpx
from opencode_ext import Opencode
url, session_id, prompt_id, kind, count = sys.argv[1:]
calls = iter(range(int(count)))
def spend():
    if next(calls, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
def audit(event, arguments):
    is_move = event in ("os.remove", "os.rename") and chat.directory in str(arguments[0])
    if kind == "file" and is_move:
        spend()
send = httpx.AsyncClient.send
async def spy(self, request, **options):
    if kind == "request" and request.method != "GET" and "/session/" in request.url.path:
        spend()
    return await send(self, request, **options)
httpx.AsyncClient.send = spy
chat = Opencode(url).conversation(session_id)
sys.addaudithook(audit)
chat.undo(prompt_id)
"""


@pytest.fixture
async def done(own_store, flaky, script, tmp_path):
    """A conversation, its one turn, and the trees before and after that."""
    for number in "123":
        (tmp_path / f"old{number}").write_text("old\n")
    before = walk(make_repository(tmp_path))
    chat = await flaky.conversation(directory=tmp_path)
    turn = await chat.run(script(bash(WORK), "done"))
    return chat, turn, before, walk(tmp_path)


@pytest.mark.unguarded  # The process that is killed then moves the files itself.
@pytest.mark.parametrize(("count", "following"), [(2, "history"), (6, "undo")])
async def test_an_undo_that_is_killed_as_files_move_is_rolled_back(
    server, done, script, tmp_path, count, following
):
    await kill_an_undo(server, done, script, tmp_path, "file", count, following)


@pytest.mark.parametrize(("count", "following"), [(0, "undo"), (1, "run")])
async def test_an_undo_that_is_killed_after_that_is_finished(
    server, done, script, tmp_path, count, following
):
    await kill_an_undo(server, done, script, tmp_path, "request", count, following)


async def kill_an_undo(server, done, script, tmp_path, kind, count, following):
    chat, turn, before, after = done
    changes, history = await chat.diff(turn), await chat.history()
    command = [
        sys.executable,
        "-c",
        KILLED,
        server.base_url,
        chat.id,
        turn.prompt_id,
        kind,
        str(count),
    ]
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}
    assert subprocess.run(command, env=env).returncode == -signal.SIGKILL
    assert (walk(tmp_path) in (before, after)) == (kind == "request")
    if following == "history":
        assert (await chat.history(), walk(tmp_path)) == (history, after)
    elif following == "undo":
        assert await chat.undo(turn) == changes
        assert (await chat.history(), walk(tmp_path)) == ([], before)
    else:
        anew = await chat.run(script("anew"))
        assert ((await chat.history())[0].message_id, walk(tmp_path)) == (anew.prompt_id, before)
    assert await chat.diff(turn) == changes


@pytest.mark.parametrize("failing", ["a file", "the history"])
async def test_an_undo_that_fails_changes_nothing(done, proxy, tmp_path, monkeypatch, failing):
    chat, turn, before, after = done
    history, write, calls = await chat.history(), moves._write, iter(range(99))

    def fail_once(*arguments):
        if next(calls) == 2:
            raise OSError(28, "No space left on device")
        write(*arguments)

    if failing == "a file":
        monkeypatch.setattr(moves, "_write", fail_once)
    else:
        proxy.on("DELETE", turn.message_id, (500, {}))
        proxy.on("POST", "/revert/stage", (500, {}))
    with pytest.raises(RunError if failing == "a file" else ServerError):
        await chat.undo(turn)
    assert (walk(tmp_path), await chat.history()) == (after, history)
    await chat.undo(turn)
    assert walk(tmp_path) == before


@pytest.mark.parametrize(
    ("harm", "said"),
    [("gone", "is gone from the store"), ("*.db", "damaged"), ("objects/*/*", "damaged")],
)
async def test_a_broken_store_names_the_cause(
    server, done, own_store, script, tmp_path, harm, said
):
    chat, turn, _, after = done
    for path in own_store.rglob(harm):
        path.unlink()
        path.write_bytes(b"rubbish" * 999)
    if harm == "gone":
        shutil.rmtree(own_store)
    async with server.async_client() as other:
        for each in (chat, await other.conversation(chat.id)):
            for method in (each.diff, each.undo):
                with pytest.raises(RunError, match=f"(?=.*{said}).*{own_store}"):
                    await method(turn)
    assert walk(tmp_path) == after
    assert (await chat.run(script(bash("touch n"), "done"))).text == "done"


@pytest.mark.parametrize("cause", ["is full", "cannot be used", "larger than"])
async def test_a_snapshot_that_fails_does_not_fail_the_run(
    own_store, oc, script, tmp_path, monkeypatch, cause
):
    chat = await oc.conversation(directory=make_repository(tmp_path))
    if cause == "is full":
        monkeypatch.setattr(snapshots, "MAX_STORE_BYTES", 4)
    elif cause == "cannot be used":
        own_store.write_text("a file in its place")
    else:
        os.truncate(tmp_path / "a.txt", contents.MAX_FILE_BYTES + 1)
        assert len(await chat.undo(await chat.run(script(bash("touch n"), "done")))) == 1
        cause = r"a\.txt, of which there is no copy: it is larger than 100 MiB"
    talk = await chat.run(script("talk"))
    turn = await chat.run(script(bash("echo short > a.txt"), "done"))
    for method in (chat.diff, chat.undo):
        with pytest.raises(RunError, match=cause):
            await method(turn)
    assert (await chat.diff(talk), await chat.undo(talk, files=False)) == ([], [])
    assert (tmp_path / "a.txt").read_text() == "short\n"


@pytest.mark.parametrize("hook", ["before_tool", "after_tool"])
async def test_what_the_user_saves_while_a_hook_decides_is_spared(oc, script, tmp_path, hook):
    async def slow(event):
        await asyncio.sleep(0.1)  # The clocks of files and of tools differ by some milliseconds.
        (tmp_path / "mine.txt").write_text("mine")
        await asyncio.sleep(0.1)

    chat = await oc.conversation(directory=make_repository(tmp_path), **{hook: slow})
    turn = await chat.run(script(bash("echo new > theirs.txt"), "done"))
    assert [each.path for each in await chat.undo(turn)] == ["theirs.txt"]
    assert {*os.listdir(tmp_path)} == {".git", "a.txt", "mine.txt"}


async def test_an_ignored_file_that_was_overwritten_is_named(oc, script, tmp_path):
    (tmp_path / ".gitignore").write_text("*.local\n")
    (make_repository(tmp_path) / "old.local").write_text("old")
    chat = await oc.conversation(directory=tmp_path)
    writes = (call("write", filePath=name, content="x") for name in ("old.local", "a.txt"))
    first = await chat.run(script(*writes, "done"))
    writes = (call("write", filePath="new.local", content=text) for text in "xy")
    assert await chat.undo(await chat.run(script(*writes, "done"))) == []
    assert [each.path for each in await chat.diff(first)] == ["a.txt"]
    with pytest.raises(RunError, match=r"nothing was undone, .* old\.local, which git ignores"):
        await chat.undo(first)
    assert (tmp_path / "a.txt").read_text() == "x"


@pytest.mark.parametrize("count", [3, 200], ids=["loose", "packed"])
async def test_a_snapshot_that_fills_the_disk_gives_its_space_back(
    own_store, server, oc, script, tmp_path, monkeypatch, count
):
    def size():
        return sum(each.stat().st_size for each in own_store.glob("**/objects/*/*"))

    def fail(*arguments):
        sizes.append(size())
        raise OSError(errno.ENOSPC, "No space left on device")

    chat = await oc.conversation(directory=make_repository(tmp_path))
    first = await chat.run(script(bash("echo 1 >> a.txt"), "done"))
    sizes = [size()]
    for number in range(count):
        (tmp_path / f"large{number}").write_bytes(os.urandom(10_000))
    with monkeypatch.context() as patch:
        patch.setattr(snapshots._Snapshot, "_record", fail)
        turn = await chat.run(script(bash("echo 2 >> a.txt"), "done"))
    assert size() == sizes[0] < sizes[1]
    async with server.async_client() as other:
        again = await other.conversation(chat.id)
        with pytest.raises(RunError, match=r"snapshot of the turn .* failed"):
            await again.diff(turn)
        assert "+1" in (await again.diff(first))[0].patch


async def test_a_run_that_was_refused_has_changed_nothing(oc, tmp_path):
    chat = await oc.conversation(directory=make_repository(tmp_path))
    with pytest.raises(RunError, match="budget") as refused:
        await chat.run("unsent", budget=Budget(1, spent=1))
    assert await chat.diff(refused.value.partial) == await chat.undo(refused.value.partial) == []
