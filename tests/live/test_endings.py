"""Every ending that the real server can show, each followed at once by another prompt."""

import asyncio
import os
import pickle
import signal
import threading

import pytest

from opencode_ext import NotFoundError, RunError, new_message_id
from opencode_ext.testing import Reply
from tests.support import bash, is_idle, question, read_to, rest_of, until, versions

pytestmark = [pytest.mark.both_versions(always=True), pytest.mark.formats]

NEVER = threading.Event()
ENDLESS = Reply(["so far", NEVER])


async def failure(run):
    with pytest.raises(RunError) as caught:
        await run.result()
    assert (await rest_of(run))[-1].error is caught.value
    return caught.value


@pytest.fixture
def goes_on(oc, script):
    async def check(session_id, client=oc):
        assert await is_idle(client, session_id)
        assert await client.pending_permissions(session_id) == []
        assert await client.pending_questions(session_id) == []
        assert (await client.run(script("next"), session_id=session_id)).text == "next"

    return check


@pytest.mark.parametrize("finish", ["stop", "length"])
async def test_an_answer(oc, script, goes_on, finish, major):
    result = await oc.run(script(*[Reply("text", finish=finish)] * 3))
    times = 3 if (major, finish) == (2, "length") else 1  # 2.x has the model go on twice.
    assert (result.text, result.finish) == ("text" * times, finish)
    await goes_on(result.session_id)


@pytest.mark.parametrize(
    ("reply", "name", "said"),
    [
        (Reply("bad", finish="content_filter"), "ContentFilterError", "blocked"),
        (Reply("malformed", status=400), "APIError", "400: malformed"),
        (Reply("wrong key", status=401), "APIError", "401: wrong key"),
    ],
)
async def test_a_provider_error(oc, script, goes_on, reply, name, said):
    async with oc.stream(script(reply)) as run:
        error = await failure(run)
    await goes_on(run.session_id)
    assert (error.reason, error.server_error.name) == ("provider", name)
    assert said in str(error)
    assert pickle.loads(pickle.dumps(error)) == error


@pytest.mark.only_version(1, "2.x retries for over a minute")
async def test_a_provider_that_fails_for_good(oc, script, goes_on):
    async with oc.stream(script(*[Reply(status=500)] * 6)) as run:
        assert (await failure(run)).reason == "provider"  # On older servers, by the script's end.
    await goes_on(run.session_id)


@pytest.mark.only_version(1, "2.x has no error of its own for this")
async def test_overflow_without_compaction(server, script, goes_on, tmp_path):
    (tmp_path / "opencode.json").write_text('{"compaction": {"auto": false}}')
    full = Reply("This model's maximum context length is 200000 tokens", status=400)
    async with server.async_client(directory=tmp_path) as oc, oc.stream(script(full)) as run:
        error = await failure(run)
        assert (error.reason, error.server_error.name) == ("provider", "ContextOverflowError")
        await goes_on(run.session_id, oc)


@pytest.mark.parametrize(
    ("reply", "moment"),
    [
        (ENDLESS, "text"),
        (bash("sleep 600"), "tool_use"),
        (bash("echo ask"), "permission_asked"),
        (question(), "question_asked"),
        (Reply(status=500, repeat=True), "retry"),
    ],
    ids=["text", "tool", "permission", "question", "retry"],
)
async def test_abort(oc, script, goes_on, reply, moment):
    async with oc.stream(script(reply)) as run:
        await read_to(run, moment)
        await run.abort()
        await goes_on(run.session_id)
        error = await failure(run)
    assert (error.reason, error.partial.text) == ("aborted", "so far" if moment == "text" else "")


@pytest.mark.parametrize("files", [None, [("notes.txt", b"a file delays the start")]])
async def test_abort_straight_after_the_prompt(oc, script, goes_on, files):
    async with oc.stream(script(ENDLESS), files=files) as run:
        await run._control._driver.turn.posted.wait()
        await run.abort()
        assert (await failure(run)).reason == "aborted"
    await goes_on(run.session_id)


async def test_abort_while_waiting_for_our_turn_leaves_the_other_alone(oc, script):
    go = threading.Event()
    async with oc.stream(script(Reply(["first", go]))) as first:
        await read_to(first, "text")
        async with oc.stream("never sent", session_id=first.session_id) as second:
            await second.abort()
        go.set()
        assert (await first.result()).text == "first"
    assert (await failure(second)).reason == "aborted"
    assert len(await versions.stored_messages(oc, first.session_id)) == 2


async def test_abort_by_someone_else(oc, script, goes_on):
    async with oc.stream(script(bash("echo ask"))) as run:
        await read_to(run, "permission_asked")
        await versions.abort_session(oc, run.session_id)
        assert (await rest_of(run))[-1].error.reason == "aborted"
    await goes_on(run.session_id)


@pytest.mark.parametrize(
    ("option", "said"),
    [
        (
            {"model": "scripted/nope"},
            "no model 'scripted/nope'; it has scripted/early, scripted/model",
        ),
        ({"agent": "nope"}, "no agent 'nope'; it has auditor, build, explore, general, plain"),
    ],
)
@pytest.mark.formats("chat")
async def test_an_unknown_model_or_agent(oc, goes_on, option, said):
    session = await versions.new_session(oc)
    async with oc.stream("hi", session_id=session.id, **option) as run:
        prompt, end = await rest_of(run)
    assert (prompt.kind, end.error.reason) == ("prompt", "invalid_request")
    assert said in str(end.error)
    await goes_on(session.id)


@pytest.mark.formats("chat")
async def test_an_unknown_default_model(server, script, tmp_path):
    (tmp_path / "opencode.json").write_text('{"agent": {"broken": {"model": "scripted/nope"}}}')
    async with server.async_client(directory=tmp_path) as oc:
        async with oc.stream("hi", agent="broken") as run:
            error = await failure(run)
        assert (error.reason, "scripted/nope" in error.message) == ("invalid_request", True)
        assert (
            await oc.run(script("ok"), session_id=run.session_id or None, model="scripted/model")
        ).text == "ok"


@pytest.mark.formats("chat")
async def test_a_missing_directory(oc, tmp_path):
    with pytest.raises(RunError, match=r"invalid_request: .*directory does not exist"):
        await oc.run("hi", directory=tmp_path / "absent")


@pytest.mark.formats("chat")
async def test_an_unknown_session(oc):
    with pytest.raises(NotFoundError):
        await oc.run("hi", session_id="ses_absent")


@pytest.mark.formats("chat")
async def test_a_message_id_of_another_session(oc, script):
    key = new_message_id()
    await oc.run(script("one"), message_id=key)
    other = await oc.run(script("two"))
    with pytest.raises(RunError, match="belongs to another session"):
        await oc.run("three", session_id=other.session_id, message_id=key)


@pytest.mark.parametrize("how", ["dispose", "patch"])
@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_a_disposed_instance(server, script, goes_on, tmp_path, how):
    async with server.async_client(directory=tmp_path) as oc, oc.events() as events:
        async with oc.stream(script(ENDLESS)) as run:
            await read_to(run, "text")
            await (
                oc.api.instance.dispose()
                if how == "dispose"
                else oc.api.config.update(username="x")
            )
            error = await failure(run)
        assert (error.reason, error.partial.text) == ("aborted", "so far")
        while (await anext(events)).type != "server.connected":
            pass
        await goes_on(run.session_id, oc)


@pytest.mark.parametrize(
    ("reply", "moment"), [(ENDLESS, "text"), (bash("echo ask"), "permission_asked")]
)
async def test_a_deleted_session(oc, script, reply, moment):
    async with oc.stream(script(reply)) as run:
        await read_to(run, moment)
        await versions.delete_session(oc, run.session_id)
        assert (await rest_of(run))[-1].error.reason == "session_deleted"
    assert await is_idle(oc, run.session_id)
    assert [
        ask for ask in await versions.listed_permissions(oc) if ask.session_id == run.session_id
    ] == []


@pytest.mark.parametrize("how", ["break", "exception", "cancel", "cancel twice", "other task"])
@pytest.mark.formats("chat")
async def test_leaving_early_aborts_the_turn(oc, script, goes_on, how):
    started = asyncio.Future()
    block = oc.stream(script(ENDLESS))

    async def follow():
        async with block as run:
            await read_to(run, "text")
            started.set_result(run)
            if how == "exception":
                raise KeyError
            if how != "break":
                await rest_of(run)

    if how == "other task":
        run = await asyncio.create_task(block.__aenter__())
        await read_to(run, "text")
        await asyncio.create_task(block.__aexit__(None, None, None))
    else:
        task = asyncio.create_task(follow())
        run = await started
        for _ in range({"cancel": 1, "cancel twice": 2}.get(how, 0)):
            task.cancel()
            await asyncio.sleep(0)
        await asyncio.wait([task])
        assert task.cancelled() or isinstance(task.exception(), KeyError | None)
    assert (await failure(run)).reason == "aborted"
    await goes_on(run.session_id)


async def test_closing_the_client_aborts_its_runs(server, oc, script, model):
    async with server.async_client() as closing:
        task = asyncio.create_task(closing.run(script(ENDLESS)))
        await until(lambda: model.requests)
    with pytest.raises(RunError, match="aborted") as caught:
        await task
    assert await is_idle(oc, caught.value.partial.session_id)


@pytest.mark.only_version(1, "uses 1.x's own routes")
def test_ctrl_c_aborts_a_sync_run(sync_oc, script):
    session = sync_oc.conversation()

    def interrupt(event):
        os.kill(os.getpid(), signal.SIGINT)
        return "once"

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            sync_oc.run(
                script(bash("echo ask"), ENDLESS), session_id=session.id, on_permission=interrupt
            )
    finally:
        signal.signal(signal.SIGINT, previous)
    assert session.id not in sync_oc.api.session.status()
