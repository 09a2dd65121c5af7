"""`before_tool`, `after_tool` and `before_finish`, judged by files and by what the model got."""

import asyncio
import json
import threading

import attrs
import pytest

from opencode_ext import Reject, RunError, new_message_id, replay
from opencode_ext.testing import Reply, ToolCall
from tests.support import (
    PATIENCE,
    STEP_COST,
    bash,
    call,
    make_repository,
    of_kind,
    read_to,
    rest_of,
    task,
    until,
    versions,
)

pytestmark = pytest.mark.both_versions

SECRET = "s3cr3t-output"
PRINT_IT = "printf 's3cr3t-%s' output"


def write(name, content="x"):
    return call("write", filePath=name, content=content)


def flat(events):
    return [event.event if event.kind == "subagent" else event for event in events]


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {".git", "a.txt"}


def redact(event):
    return event.output.replace(SECRET, "[hidden]") if SECRET in event.output else None


async def test_a_call_is_let_through_denied_or_rewritten(oc, script, model, tmp_path):
    seen = []

    def policy(event):
        seen.append((event.command, event.paths, event.message_id))
        if event.command == "touch denied":
            return Reject("Not that one.")
        if event.command == "touch old":
            return {**event.input, "command": "touch new"}
        if event.paths == ["old.txt"]:
            return {key: each.replace("old", "new") for key, each in event.input.items()}
        return None

    replies = bash("touch kept"), bash("touch denied"), bash("touch old"), write("old.txt"), "done"
    log = tmp_path / "run.jsonl"
    (project := tmp_path / "project").mkdir()
    chat = await oc.conversation(directory=make_repository(project))
    async with chat.stream(script(*replies), before_tool=policy, record=log) as run:
        events = await rest_of(run)
    result, uses = events[-1].result, of_kind(events, "tool_use")
    assert names_in(project) == {"kept", "new", "new.txt"}
    assert [each[:2] for each in seen] == [
        ("touch kept", []),
        ("touch denied", []),
        ("touch old", []),
        (None, ["old.txt"]),
    ]
    assert [each[2] for each in seen] == [each.message_id for each in uses]
    assert "Not that one." in json.dumps(model.requests[2])
    history = await chat.history()
    for calls in (
        uses,
        result.tool_calls,
        *(of_kind(history, k) for k in ("tool_use", "tool_result")),
    ):
        assert [each.command or each.paths for each in calls] == [
            "touch kept",
            "touch denied",
            "touch new",
            ["new.txt"],
        ]
    assert [e for e in replay(log) if e.kind != "text"] == [e for e in events if e.kind != "text"]
    assert result.changed_files == [str(project / name) for name in ("kept", "new", "new.txt")]

    await chat.run(script(bash("touch denied"), "done"))  # The hook has gone with its run.
    assert (len(seen), "denied" in names_in(project)) == (4, True)


async def test_the_rules_judge_the_new_input(oc, script, tmp_path):
    asks = []
    result = await oc.run(
        script(bash("echo one"), bash("echo two"), "done"),
        directory=tmp_path,
        permissions={"bash": {"touch no": "deny", "touch maybe": "ask"}},
        before_tool=lambda e: {
            **e.input,
            "command": "touch no" if "one" in e.command else "touch maybe",
        },
        on_permission=lambda event: asks.append(event.input["command"]) or "once",
    )
    assert [(each.command, each.is_error) for each in result.tool_calls] == [
        ("touch no", True),
        ("touch maybe", False),
    ]
    assert (asks, names_in(tmp_path)) == (["touch maybe"], {"maybe"})


async def test_a_hook_that_fails_denies_or_withholds(oc, script, model, tmp_path, caplog):
    answers = iter([lambda: 1 / 0, lambda: True, lambda: {"command": object()}, lambda: None])
    replies = *(bash(f"touch {n}") for n in range(3)), bash(f"touch ran; {PRINT_IT}"), "done"
    result = await oc.run(
        script(*replies),
        directory=tmp_path,
        before_tool=lambda event: next(answers)(),
        after_tool=lambda event: 7,
    )
    assert names_in(tmp_path) == {"ran"}
    assert "withheld" in result.tool_calls[-1].output
    assert SECRET not in json.dumps(model.requests)
    assert (caplog.text.count("before_tool failed"), caplog.text.count("after_tool failed")) == (
        3,
        1,
    )


async def test_an_output_is_replaced_everywhere(oc, script, model, tmp_path):
    (tmp_path / "keys.txt").write_text(SECRET)
    slow = bash(f"{PRINT_IT}; sleep 0.2; exit 3")
    child = script(slow, "The child is done.")
    replies = slow, call("read", filePath="keys.txt"), task(child), "done"
    chat, log = await oc.conversation(directory=tmp_path), tmp_path / "run.jsonl"
    async with chat.stream(script(*replies), after_tool=redact, record=log) as run:
        events = await rest_of(run)
    outputs = [each.output for each in of_kind(flat(events), "tool_result")]
    assert ["[hidden]" in each for each in outputs] == [True, True, True, False]
    assert events[-1].result.tool_calls[0].exit_code == 3
    for told in (events, await chat.history(), model.requests, log.read_text()):
        assert SECRET not in str(told)

    control = await chat.run(script(slow, "done"), record=log)
    assert SECRET in control.tool_calls[0].output
    assert SECRET in log.read_text()


async def test_the_output_of_an_aborted_command_is_not_kept(oc, script, model, tmp_path):
    chat = await oc.conversation(directory=tmp_path, after_tool=redact)
    async with chat.stream(script(bash(f"{PRINT_IT}; sleep 0.2; touch began; sleep 60"))) as run:
        await until((tmp_path / "began").exists)
        await run.abort()
        events = await rest_of(run)
    await chat.run(script("done"))
    assert SECRET not in str([events, await chat.history(), model.requests])


async def test_hooks_bind_subagents_across_a_gap(flaky, proxy, script, model, tmp_path):
    async def policy(event):
        proxy.blocks_streams = True
        proxy.cut()
        return {**event.input, "command": f"touch new; {PRINT_IT}"} if event.command else None

    prompt = script(task(script(bash("touch old"), "ok")), "done")
    async with flaky.stream(
        prompt, directory=tmp_path, before_tool=policy, after_tool=redact
    ) as run:
        await until(lambda: len(model.requests) == 4)
        proxy.up()
        events = flat(await rest_of(run))
    assert names_in(tmp_path) == {"new"}
    assert [each.command for each in of_kind(events, "tool_use")] == [
        None,
        f"touch new; {PRINT_IT}",
    ]
    assert of_kind(events, "tool_result")[0].output.strip() == "[hidden]"
    assert (events[-1].result.text, bool(of_kind(events, "reconnected"))) == ("done", True)


@pytest.mark.parametrize("by", ["us", "another"])
async def test_a_tool_does_not_run_after_an_abort(oc, script, tmp_path, by):
    began, go, returned = threading.Event(), threading.Event(), threading.Event()

    def slow(event):
        began.set()
        go.wait(PATIENCE)
        returned.set()

    chat = await oc.conversation(directory=tmp_path)
    async with chat.stream(script(write("late.txt"), "done"), before_tool=slow) as run:
        await until(began.is_set)
        await (run.abort() if by == "us" else versions.abort_session(oc, chat.id))
        go.set()
        events = await rest_of(run)
    await until(returned.is_set)
    await chat.run(script(write("next.txt"), "done"), before_tool=slow)
    assert (events[-1].error.reason, names_in(tmp_path)) == ("aborted", {"next.txt"})
    assert [each.kind for each in events if "tool" in each.kind] == ["tool_use", "tool_result"]


async def test_a_slow_hook_holds_only_its_run_and_counts_toward_its_timeout(oc, script):
    began, idle = asyncio.Event(), []

    async def slow(event):
        began.set()
        await asyncio.Future()

    watchdog = {"idle_timeout": 0.3, "on_idle": lambda run, seconds: idle.append(began.is_set())}
    await oc.run(script("warm"))
    async with oc.stream(script(bash("true")), before_tool=slow, timeout=2, **watchdog) as run:
        await began.wait()
        assert (await oc.run(script(bash("true"), "free"))).text == "free"
        assert (await rest_of(run))[-1].error.reason == "timeout"
    assert not any(idle)


def test_a_hook_may_call_the_sync_client(sync_oc, script):
    chat, said = sync_oc.conversation(), []

    def ask_a_judge(event):
        said.append(sync_oc.run(script("It is fine."), before_tool=lambda event: None).text)
        with pytest.raises(RunError, match="the session that waits for it"):
            chat.run("again")

    result = chat.run(
        script(bash("true"), "done"), before_tool=ask_a_judge, before_finish=ask_a_judge
    )
    assert (result.tool_calls[0].is_error, said) == (False, ["It is fine."] * 2)


@pytest.mark.only_version(2, "1.x has neither `execute` nor commands in the background")
async def test_code_mode_the_background_and_failures(oc, script, model, tmp_path):
    seen = []
    replies = [
        call("execute", code="return await tools.opencode.session_rename({title: 'old'})"),
        call("bash", command="touch unseen", background=True),
        call("read", filePath=SECRET),
    ]
    result = await oc.run(
        script(*replies, "done"),
        directory=tmp_path,
        before_tool=lambda e: seen.append(e.name),
        after_tool=redact,
    )
    assert seen == ["execute", "opencode_session_rename", "shell", "read"]
    assert [each.is_error for each in result.tool_calls] == [False, True, True]
    assert (names_in(tmp_path), "[hidden]" in result.tool_calls[2].output) == (set(), True)


async def test_another_client_takes_over_by_the_message_id(server, oc, script, tmp_path):
    first, key = asyncio.Event(), new_message_id()

    async def never(event):
        first.set()
        await asyncio.Future()

    prompt, options = script(bash("touch old"), "done"), {"message_id": key, "directory": tmp_path}
    async with (
        oc.stream(prompt, before_tool=never, **options),
        server.async_client() as other,
    ):
        await first.wait()
        await oc._core._detector.known.channel.aclose()  # To the host, this process has died.
        result = await other.run(
            prompt, before_tool=lambda e: {**e.input, "command": "touch new"}, **options
        )
    assert (result.text, names_in(tmp_path)) == ("done", {"new"})


@pytest.mark.and_unguarded
async def test_a_result_is_sent_back_until_it_passes(flaky, proxy, script, model, tmp_path):
    complaint, seen = script(write("fixed.txt"), "Fixed."), []

    def check(result):
        seen.append(result)
        proxy.cut()
        return None if (tmp_path / "fixed.txt").exists() else complaint

    chat = await flaky.conversation(directory=make_repository(tmp_path))
    result = await chat.run(script(task(script("ok")), "All done."), before_finish=check)
    assert [each.text for each in seen] == ["All done.", "Fixed."]
    assert (
        attrs.evolve(result, session_usage=seen[-1].session_usage) == seen[-1]
    )  # A title is late.
    assert result.changed_files == [str(tmp_path / "fixed.txt")]
    assert result.usage.cost == pytest.approx(5 * STEP_COST)
    assert [each.path for each in await chat.diff(result)] == ["fixed.txt"]
    assert ((await chat.run(script("Next."))).text, len(seen)) == ("Next.", 2)


async def test_a_result_that_is_not_accepted_is_an_error(oc, script, model):
    with pytest.raises(RunError, match=r"invalid_output: .* 10 times in vain: No.") as caught:
        await oc.run(script(Reply("Done?", repeat=True)), before_finish=lambda result: "No.")
    assert (caught.value.partial.text, len(model.requests)) == ("Done?", 11)
    for hook, cause in (
        (lambda result: 1 / 0, "ZeroDivisionError"),
        (lambda result: False, "not bool"),
    ):
        with pytest.raises(RunError, match=f"invalid_output: before_finish failed .*{cause}"):
            await oc.run(script("Done."), before_finish=hook)


async def test_before_finish_sees_typed_output_a_rejection_and_an_abort(oc, script):
    seen, began = [], asyncio.Event()

    def check(result):
        seen.append(result.output or result.finish)
        return "Higher." if result.output == {"n": 1} else None

    prompt = script(call("StructuredOutput", n=1), call("StructuredOutput", n=2))
    assert (await oc.run(prompt, output={"type": "object"}, before_finish=check)).output == {"n": 2}
    await oc.run(
        script(bash("echo ask")), on_permission=lambda event: "reject", before_finish=check
    )
    assert seen == [{"n": 1}, {"n": 2}, "rejected"]

    async def never(result):
        began.set()
        await asyncio.Future()

    async with oc.stream(script("Done."), before_finish=never) as run:
        await began.wait()
        await run.abort()
        assert (await rest_of(run))[-1].error.reason == "aborted"


@pytest.mark.and_unguarded
async def test_what_needs_the_plugin(oc, script, model, is_guarded):
    def noop(*, event=None):
        pass

    options = {
        "before_tool": noop,
        "after_tool": noop,
        "functions": [noop],
        "provider_headers": {"a": "b"},
    }
    for name, value in options.items():
        async with oc.stream(script("done"), **{name: value}) as run:
            with pytest.raises(ValueError, match=f"{name} cannot be detached"):
                await run.detach()
            end = (await rest_of(run))[-1]
        assert is_guarded or (
            end.error.reason == "invalid_request" and "opencode-ext serve" in end.error.message
        )
    assert len(model.requests) == 4 * is_guarded


@pytest.mark.and_unguarded
async def test_an_ask_has_the_input_of_its_call(server, oc, script):
    chat, calls = (
        await oc.conversation(),
        [ToolCall("bash", {"command": f"echo ask {n}"}) for n in range(2)],
    )
    async with chat.stream(script(Reply(tools=calls), "done")) as run:
        asks = [(await read_to(run, "permission_asked"))[-1] for _ in calls]
        async with server.async_client() as other:
            listed = await (await other.conversation(chat.id)).pending()
    for told in (asks, listed):
        assert sorted(each.input["command"] for each in told) == ["echo ask 0", "echo ask 1"]


@pytest.mark.only_version(2, "1.x takes no indented heading")
async def test_a_hook_sees_each_file_of_a_patch(oc, script, tmp_path):
    config = {"provider": {"scripted": {"models": {"gpt-5": {"tool_call": True}}}}}
    (tmp_path / "opencode.json").write_text(json.dumps(config))
    text, seen = "*** Begin Patch\n  *** Add File: b.lock\n+1\n*** End Patch", []
    await oc.run(
        script(call("patch", patchText=text), "done"),
        directory=tmp_path,
        model="scripted/gpt-5",  # Only such a model is given the tool.
        before_tool=lambda event: seen.extend(event.paths),
    )
    assert (seen, (tmp_path / "b.lock").read_text()) == (["b.lock"], "1\n")
