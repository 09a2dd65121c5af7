"""Diffs and undo on the real server, judged by a walk of the folder."""

import asyncio
import json
import os
import shutil
import threading
import time

import attrs
import pytest

from opencode_ext import READ_ONLY, ConflictError, RunError, new_message_id
from opencode_ext.testing import Reply, ToolCall
from tests.support import (
    bash,
    call,
    git,
    is_idle,
    make_repository,
    of_kind,
    question,
    read_to,
    task,
    until,
)
from tests.support.disk import as_git_sees, build, git_state, patched, walk

pytestmark = pytest.mark.both_versions
ANY = {"type": "object"}


@pytest.fixture
def repository(tmp_path):
    return make_repository(tmp_path)


@pytest.fixture
async def chat(oc, repository):
    return await oc.conversation(directory=repository)


def write(path, content="written\n"):
    return call("write", filePath=str(path), content=content)


def paths_in(changes):
    return [change.path for change in changes]


def save(path, text):
    """As a person does: not within the very instant in which a tool ends or begins."""
    for _ in range(2):
        goal = time.time() + 0.03
        path.write_text(text)
        while time.time() < goal:
            time.sleep(0.005)


async def exact_turn(chat, root, prompt, ignored=(), **options):
    """Runs a turn, applies its patch, undoes it, and redoes it. Returns its paths."""
    before = walk(root)
    turn = await chat.run(prompt, **options)
    after, state, changes = walk(root), git_state(root), await chat.diff(turn)
    kept = {path: after[path] for path in ignored}
    assert patched(before | kept, changes) == as_git_sees(after)
    assert turn.changed_files == sorted(f"{root}/{each.path}" for each in changes)
    assert (await chat.history())[-1].result.changed_files == turn.changed_files
    assert await chat.undo(turn) == changes
    assert (walk(root), git_state(root)) == (before | kept, state)
    assert turn.prompt_id not in [each.message_id for each in await chat.history()]
    assert await chat.diff(turn) == changes
    return paths_in(changes)


async def test_whatever_a_command_does_is_exact(chat, script, repository):
    files = {"résumé.txt": b"old\n", "crlf": b"a\r\nb\r\n", "was-file": b"x\n", "mode": b"m\n"}
    files |= {".gitattributes": b"* text=auto\n", "large": b"0123456\n" * 400_000, "bom": b"b\n"}
    build(repository, {name: (0o644, content) for name, content in files.items()})
    build(repository, {"key": (0o600, b"k\n")})
    git(repository, "add", "--", *(name for name in files if name != "large"))
    git(repository, "config", "diff.noprefix", "true")
    acts = {
        "mv a.txt b.txt": ["a.txt", "b.txt"],
        "echo new > résumé.txt; echo more >> crlf": ["crlf", "résumé.txt"],
        "echo short > large; seq 2000000 > huge": ["huge", "large"],
        "rm was-file key; mkdir was-file; echo b > was-file/b": ["key", "was-file", "was-file/b"],
        r"printf '\0\1' > bin; printf 'caf\351' > latin": ["bin", "latin"],
        r"ln -s /etc link; chmod +x mode; printf '\357\273\277b\n' > bom": ["bom", "link", "mode"],
    }
    for command, paths in acts.items():
        assert await exact_turn(chat, repository, script(bash(command), "done")) == paths


async def test_a_diff_counts_lines_and_holds_one_turns_work(chat, script, repository):
    await chat.run(script(bash("echo gone > old; echo same > same"), "done"))
    odd = r"printf 'one\r\n\f3' > a.txt; mkdir d; echo x > 'd/é f'; rm old; touch empty"
    full = attrs.evolve(bash("echo 1 > n; echo other > same"), input_tokens=199_000)
    child = script(bash("echo 2 >> n; echo same > same"), "child")
    turn = await chat.run(script(bash(odd), full, task(child), "done"))
    assert [(c.path, c.additions, c.deletions) for c in await chat.diff(turn)] == [
        ("a.txt", 2, 2), ("d/é f", 1, 0), ("empty", 0, 0), ("n", 2, 0), ("old", 0, 1),
    ]  # fmt: skip


async def test_an_ignored_file_is_in_no_diff_and_stays(chat, script, repository, tmp_path_factory):
    build(repository, {".gitignore": (0o644, b".env\n"), ".env": (0o600, b"KEY=secret\n")})
    prompt = script(bash("echo dist > .gitignore; echo out > dist"), "done")
    assert await exact_turn(chat, repository, prompt, ignored=["dist"]) == [".gitignore"]

    outside = tmp_path_factory.mktemp("outside") / "note"
    prompt = script(write(".env"), write(outside), write("a.txt", "one\ntwo\n"), "done")
    turn = await chat.run(prompt, on_permission=lambda event: "once")
    assert turn.changed_files == sorted([f"{repository}/.env", str(outside)])
    with pytest.raises(RunError, match=r"nothing was undone.*\.env, which git ignores"):
        await chat.undo(turn)
    assert (repository / ".env").read_text() == outside.read_text() == "written\n"


async def test_the_whole_repository_counts_from_a_linked_subfolder(oc, script, tmp_path):
    for name in ("root", "library"):
        (tmp_path / name).mkdir()
        make_repository(tmp_path / name)
    root = tmp_path / "root"
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", "../library", "sub")
    git(root, "init", "app")
    build(root, {"app/untouched": (0o644, b"work\n"), "docs/page": (0o644, b"page\n")})
    (tmp_path / "link").symlink_to(root / "docs")
    chat = await oc.conversation(directory=tmp_path / "link", on_permission=lambda event: "once")
    command = f"cd {root}; echo 3 >> a.txt; echo 3 >> sub/a.txt; echo new > app/new"
    paths = await exact_turn(chat, root, script(bash(command), write("page"), "done"))
    assert paths == ["a.txt", "app/new", "docs/page", "sub/a.txt"]


async def test_what_a_command_does_in_its_template_or_a_subagent(oc, script, repository, major):
    commands = {
        "stamp": {"template": f"!`echo stamp > {repository}/stamped` $ARGUMENTS"},
        "apart": {"template": "$ARGUMENTS", "agent": "general", "subtask": True},
    }
    (repository / "opencode.json").write_text(json.dumps({"$schema": "", "command": commands}))
    chat = await oc.conversation(directory=repository)
    prompt = script(Reply("done", repeat=True))
    await chat.run(prompt)
    options = {"command": "stamp", "permissions": READ_ONLY}
    assert await exact_turn(chat, repository, prompt, **options) == ["stamped"]
    prompt = script(bash("echo 3 >> a.txt"), Reply("done", repeat=True))
    assert await exact_turn(chat, repository, prompt, command="apart", permissions={}) == ["a.txt"]


@pytest.mark.with_plugin
async def test_a_background_subagent_and_a_rejection_keep_their_own_files(chat, script, repository):
    child = task(script(bash("sleep 0.3; echo late > late"), "child")).tools[0]
    behind = Reply(tools=[ToolCall("task", {**child.input, "background": True})])
    prompt = script(behind, Reply("done", repeat=True))
    assert await exact_turn(chat, repository, prompt) == ["late"]
    options = {"permissions": {"bash": "ask"}, "on_permission": lambda event: "reject"}
    rejected = await chat.run(script(write("first"), bash("touch never")), **options)
    following = await chat.run(script(write("second"), "done"))
    assert paths_in(await chat.diff(rejected)) == ["first"]
    assert paths_in(await chat.diff(following)) == ["second"]


async def test_a_command_in_the_background_counts_while_it_runs(chat, script, repository, major):
    command, go = "until [ -e .git/go ]; do sleep 0.02; done; echo late > late", threading.Event()
    starts = (
        call("bash", command=command, background=True)
        if major == 2
        else bash(f"({command}) >/dev/null 2>&1 &")
    )
    async with chat.stream(script(starts, Reply(["Waiting", go], repeat=True))) as run:
        await read_to(run, "text")
        save(repository / ".git/go", "")
        await until((repository / "late").exists)
        go.set()
        assert paths_in(await chat.diff(await run.result())) == ["late"]


async def test_a_run_that_asks_again_is_one_turn(chat, script, repository):
    prompt = script(bash("echo 1 > n"), "no", bash("echo 2 >> n"), "{}")
    turn = await chat.run(prompt, output=ANY, output_mode="text", output_retries=1)
    assert [(change.path, change.additions) for change in await chat.diff(turn)] == [("n", 2)]
    fork = await chat.fork(turn)
    assert (await fork.history())[-1].result.text == "{}"
    assert paths_in(await fork.undo((await fork.history())[0].message_id)) == ["n"]
    prompt = script(bash("touch m"), call("StructuredOutput"))
    assert await exact_turn(chat, repository, prompt, output=ANY) == ["m"]


async def test_undo_takes_back_later_turns_and_their_history(chat, script, model, repository):
    first = await chat.run(script(bash("echo 1 >> a.txt"), "first"))
    after_first = walk(repository)
    second = await chat.run(script(bash("echo 2 >> a.txt; touch n"), "second"))
    await chat.run(script("only talk"))
    last = await chat.run(script(bash("echo 3 >> a.txt"), "last"))
    after_last, changes = walk(repository), await chat.diff(second, through=last)
    with pytest.raises(RunError, match="does not come after"):
        await chat.diff(last, through=second)
    assert await chat.undo(second) == changes == await chat.diff(second, through=last)
    assert (walk(repository), patched(after_first, changes)) == (
        after_first,
        as_git_sees(after_last),
    )
    assert [each.result.text for each in of_kind(await chat.history(), "result")] == ["first"]
    (repository / "mine").write_text("mine")
    await chat.undo(first.prompt_id)
    assert {path: each[1] for path, each in walk(repository).items()} == {
        "a.txt": b"one\ntwo\n", "mine": b"mine",
    }  # fmt: skip
    await chat.run(script("anew"))
    assert first.text not in [each["content"] for each in model.requests[-1]["messages"]]


@pytest.mark.parametrize("when", ["after", "between", "by a move", "behind a link"])
async def test_undo_never_destroys_a_persons_work(chat, script, repository, tmp_path_factory, when):
    build(repository, {"src/a": (0o644, b"first\n"), "v2/a": (0o644, b"other\n")})
    first = await chat.run(script(bash("echo agent > src/a; echo agent > a.txt"), "done"))
    outside = tmp_path_factory.mktemp("outside")
    if when == "by a move":
        shutil.rmtree(repository / "src")
        (repository / "v2").rename(repository / "src")
    elif when == "behind a link":
        (repository / "src").rename(outside / "src")
        (repository / "src").symlink_to(outside / "src")
    else:
        (repository / "src/a").write_text("a person's\n")
    if when == "between":
        second = await chat.run(script(bash("echo agent >> src/a"), "done"))
    before, history = (walk(repository), walk(outside)), await chat.history()
    with pytest.raises(RunError, match=r"nothing was undone.* src/a") as refusal:
        await chat.undo(first)
    assert refusal.value.reason == "invalid_request"
    assert ((walk(repository), walk(outside)), await chat.history()) == (before, history)
    if when == "between":
        await chat.undo(second)
        assert (repository / "src/a").read_text() == "a person's\n"
    assert (await chat.undo(first, files=False), await chat.history()) == ([], [])
    assert (repository / "a.txt").read_text() == "agent\n"


async def test_a_file_that_was_only_touched_has_not_changed(chat, script, repository):
    turn = await chat.run(script(write("a.txt"), "done"))
    (repository / "a.txt").unlink()
    (repository / "a.txt").write_text("written\n")
    await chat.undo(turn)
    assert (repository / "a.txt").read_text() == "one\ntwo\n"


async def test_what_a_person_saves_while_no_tool_runs_is_spared(chat, script, repository):
    go = threading.Event()
    thinks = attrs.evolve(bash("echo asked > second"), text=["Hm", go])
    prompt = script(bash("echo 1 > first"), thinks, question(), "done")
    async with chat.stream(prompt) as run:
        await read_to(run, "text")
        save(repository / "a.txt", "as the model thinks")
        go.set()
        ask = (await read_to(run, "permission_asked"))[-1]
        save(repository / "b.txt", "as a tool waits for its permission")
        await chat.answer(ask.request.id, "once")
        ask = (await read_to(run, "question_asked"))[-1]
        save(repository / "c.txt", "as a question waits")
        await run.reply_question(ask, [["Red"]])
        turn = await run.result()
    assert turn.changed_files == [f"{repository}/first", f"{repository}/second"]
    assert paths_in(await chat.undo(turn)) == ["first", "second"]
    assert walk(repository).keys() == {"a.txt", "b.txt", "c.txt"}
    assert (repository / "a.txt").read_text() == "as the model thinks"


async def test_what_a_person_saves_while_a_tool_runs_can_be_had_again(chat, script, repository):
    before = walk(repository)
    async with chat.stream(
        script(bash("touch n; until [ -e mine ]; do sleep 0.02; done"), "done")
    ) as run:
        await until((repository / "n").exists)
        (repository / "mine").write_text("mine")
        turn = await run.result()
    await chat.undo(turn)
    assert patched(before, await chat.diff(turn))["mine"] == (False, b"mine")


async def test_a_file_that_both_an_edit_tool_and_a_person_wrote(chat, script, repository):
    go = threading.Event()
    async with chat.stream(script(write("a.txt"), Reply(["Hm", go]))) as run:
        await read_to(run, "text")
        save(repository / "a.txt", "mine")
        go.set()
        with pytest.raises(RunError, match=r"a\.txt \(someone else wrote it during the turn"):
            await chat.undo(await run.result())
    assert (repository / "a.txt").read_text() == "mine"


async def test_turns_that_overlap(oc, server, chat, script, repository):
    def waits(name):
        return bash(
            f"touch .git/{name}; until [ -e .git/go ]; do sleep 0.02; done; touch {name}; sleep .2"
        )

    go = threading.Event()
    async with server.async_client() as another:
        other = await another.conversation(directory=repository)
        async with chat.stream(script(write("ours"), Reply(["Hm", go]))) as run:
            await read_to(run, "text")
            theirs = await other.run(script(bash("sleep .05; touch theirs"), "done"))
            go.set()
            assert paths_in(await chat.undo(await run.result())) == ["ours"]
        assert paths_in(await other.undo(theirs)) == ["theirs"]

        both = asyncio.gather(
            chat.run(script(waits("x"), "done")), other.run(script(waits("y"), "done"))
        )
        await until(lambda: {"x", "y"} <= set(os.listdir(repository / ".git")))
        (repository / ".git/go").touch()
        with pytest.raises(RunError, match=r"y \(another turn was at work"):
            await chat.undo((await both)[0])
    assert walk(repository).keys() == {"a.txt", "x", "y"}


async def test_an_overlapping_turn_that_nobody_follows_keeps_its_own_files(
    oc, chat, script, repository
):
    other, go = await oc.conversation(directory=repository), threading.Event()
    async with other.stream(script(attrs.evolve(write("theirs"), text=["Hm", go]), "done")) as left:
        await read_to(left, "text")
        await left.detach()
    waiting = bash("touch .git/begun; until [ -e theirs ]; do sleep 0.02; done; touch ours")
    async with chat.stream(script(waiting, "done")) as run:
        await until((repository / ".git/begun").exists)
        go.set()
        turn = await run.result()
    await until(lambda: is_idle(oc, other.id))
    assert paths_in(await chat.undo(turn)) == ["ours"]
    assert walk(repository).keys() == {"a.txt", "theirs"}


async def test_stop_and_undo(chat, script, repository):
    async with chat.stream(script(bash("touch n; sleep 600"))) as run:
        [prompt] = await read_to(run, "prompt")
        await until((repository / "n").exists)
        with pytest.raises(ConflictError, match="busy: abort its turn"):
            await chat.undo(prompt.message_id)
        assert paths_in(await chat.diff(prompt.message_id)) == ["n"]
        await chat.abort()
    assert paths_in(await chat.undo(prompt.message_id)) == ["n"]
    assert walk(repository).keys() == {"a.txt"}


@pytest.mark.parametrize("witness", ["attach", "resume", "watch", "the next run", "nobody"])
async def test_a_detached_turn_is_closed_by_whoever_sees_it_end(
    server, chat, script, repository, witness
):
    go, key = threading.Event(), new_message_id()
    prompt = script(attrs.evolve(bash("mv a.txt b.txt"), text=["Hm", go]), "done")
    async with chat.stream(prompt, message_id=key) as run:
        await read_to(run, "text")
        await run.detach()
    async with server.async_client(directory=repository) as oc:
        chat = await oc.conversation(chat.id)
        blocks = {
            "attach": lambda: oc.attach(chat.id),
            "resume": lambda: chat.stream(prompt, message_id=key),
            "watch": chat.watch,
        }
        if witness in blocks:
            async with blocks[witness]() as events:
                go.set()
                result = (await read_to(events, "result"))[-1].result
            assert result.changed_files == [f"{repository}/a.txt", f"{repository}/b.txt"]
        go.set()
        await until(lambda: is_idle(oc, chat.id))
        if witness == "the next run":
            await chat.run(script(bash("echo 3 >> b.txt"), "done"))
        save(repository / "mine", "mine")
        assert paths_in(await chat.diff(key)) == ["a.txt", "b.txt"]
        await chat.undo(key)
    assert walk(repository).keys() == {"a.txt", "mine"}


async def test_a_turn_that_ends_in_a_gap(flaky, proxy, oc, script, repository):
    chat, go = await flaky.conversation(directory=repository), threading.Event()
    moves = attrs.evolve(bash("mv a.txt b.txt"), text=["Hm", go])
    async with chat.stream(script(moves, "done")) as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        await until((repository / "b.txt").exists)
        watcher = await oc.conversation(chat.id)
        await until(lambda: has_ended(watcher))
        save(repository / "mine", "mine")
        proxy.up()
        assert paths_in(await chat.undo(await run.result())) == ["a.txt", "b.txt"]
    assert walk(repository).keys() == {"a.txt", "mine"}


async def has_ended(chat):
    return (await chat.history())[-1].kind == "result"


async def test_a_run_that_cannot_write_takes_no_snapshot(own_store, chat, script, repository):
    go = threading.Event()
    prompt = script(bash("touch n"), write("n"), Reply(["Hm", go]))
    async with chat.stream(prompt, permissions=READ_ONLY) as run:
        await read_to(run, "text")
        (repository / "mine").write_text("mine")
        go.set()
        turn = await run.result()
    await chat.run(script("The rules stay."))
    assert (turn.changed_files, await chat.diff(turn), own_store.exists()) == ([], [], False)
    assert (await chat.undo(turn), await chat.diff(turn), await chat.history()) == ([], [], [])
    assert walk(repository).keys() == {"a.txt", "mine"}


async def test_outside_a_checkout_only_the_history_can_be_undone(oc, script, tmp_path):
    chat = await oc.conversation(directory=tmp_path)
    turn = await chat.run(script(write("n"), "done"))
    for method in (chat.diff, chat.undo):
        with pytest.raises(RunError, match="needs a git checkout"):
            await method(turn)
    assert (await chat.undo(turn, files=False), await chat.history()) == ([], [])
    assert turn.changed_files == [f"{tmp_path}/n"]
    assert (tmp_path / "n").exists()


@pytest.mark.unguarded
@pytest.mark.parametrize("why", ["remote", "another program's"])
async def test_with_no_snapshot_the_diff_is_the_servers(flaky, proxy, script, repository, why):
    proxy.is_remote = why == "remote"
    chat = await flaky.conversation(directory=repository)

    async def turn_of(*replies):
        if why == "remote":
            return (await chat.run(script(*replies))).prompt_id
        await flaky.prompt(chat.id, script(*replies))
        async with flaky.attach(chat.id) as run:
            return (await run.result()).prompt_id

    before, text = walk(repository), await turn_of(bash("echo 3 >> a.txt; echo n > n"), "done")
    assert patched(before, await chat.diff(text)) == as_git_sees(walk(repository))
    before, removal = walk(repository), await turn_of(bash("rm n"), "done")
    assert patched(before, await chat.diff(removal)) == as_git_sees(walk(repository))
    for command in (r"printf '\0' > binary", r"printf 'caf\351\n' > latin"):
        with pytest.raises(RunError, match="the server's own diff is incomplete"):
            await chat.diff(await turn_of(bash(command), "done"))
    git(repository, "init", "app")
    with pytest.raises(RunError, match="the server's own diff is incomplete"):
        await chat.diff(await turn_of(write("app/unseen"), "done"))
    after = walk(repository)
    with pytest.raises(RunError, match=r"no snapshot of the turn.*files=False"):
        await chat.undo(text)
    await chat.undo(text, files=False)
    assert (walk(repository), await chat.history()) == (after, [])
    assert not [name for name in os.listdir(repository / ".git") if "opencode-ext" in name]


async def test_a_watcher_goes_on_after_an_undo(chat, script):
    async with chat.watch() as watcher:
        await chat.undo(await chat.run(script("one")))
        await chat.run(script(Reply("two")))
        while (await read_to(watcher, "result"))[-1].result.text != "two":
            pass
        async with chat.watch(history=True) as late:
            assert (await read_to(late, "result"))[-1].result.text == "two"


async def test_a_revert_that_another_client_left_open_is_refused(
    oc, chat, major, script, repository
):
    first = await chat.run(script(bash("echo 1 > one"), "done"))
    second = await chat.run(script(bash("echo 2 > two"), "done"))
    revert = oc.api.session.revert if major == 1 else oc.api_v2.session.revert.stage
    await revert(chat.id, message_id=second.prompt_id)
    with pytest.raises(RunError, match="left a revert open"):
        await chat.undo(first)
    assert (repository / "one").exists()


@pytest.mark.unguarded
@pytest.mark.only_version(1, "the diff of 2.x comes whole from the server")
async def test_the_diff_of_1x_is_exact_or_an_error(flaky, proxy, script, repository):
    proxy.is_remote = True
    chat = await flaky.conversation(directory=repository)
    before, first = walk(repository), await chat.run(script(bash("touch n; echo > 'a b'"), "done"))
    last = await chat.run(script(bash("rm n"), "done"))
    assert patched(before, await chat.diff(first, through=last)) == as_git_sees(walk(repository))
    for replies, options, cause in [
        ([bash("chmod +x a.txt"), "done"], {}, "as with a new mode"),
        ([bash("touch typed"), call("StructuredOutput")], {"output": ANY}, "with output="),
    ]:
        with pytest.raises(RunError, match=cause):
            await chat.diff(await chat.run(script(*replies), **options))
    with pytest.raises(RunError, match="cannot fork a turn with output="):
        await chat.fork()


@pytest.mark.unguarded
async def test_a_server_that_keeps_no_snapshots_gives_no_diff(flaky, proxy, script, repository):
    proxy.is_remote = True
    (repository / "opencode.json").write_text(json.dumps({"snapshot": False}))
    chat = await flaky.conversation(directory=repository)
    with pytest.raises(RunError, match="snapshots are off in its config"):
        await chat.diff(await chat.run(script(write("n"), "done")))
