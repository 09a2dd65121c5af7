"""The progress watchdog."""

import threading

import pytest

from opencode_ext import Run, RunError
from opencode_ext.testing import Reply
from tests.support import bash, read_to, task, until

pytestmark = pytest.mark.both_versions(always=True)

HEARTBEAT = {"id": "evt_beat", "type": "server.heartbeat", "properties": {}}


async def test_heartbeats_do_not_feed_it_and_it_never_aborts(flaky, proxy, script, caplog):
    go, calls = threading.Event(), []

    async def on_idle(run, seconds):
        calls.append((run, seconds, proxy.count("GET", "/session/status")))
        raise KeyError

    async with flaky.stream(
        script(Reply(["a ", go, "b"])), idle_timeout=0.2, on_idle=on_idle
    ) as run:
        await read_to(run, "text")
        calls.clear()
        await until(lambda: proxy.inject(HEARTBEAT) or (len(calls) >= 2 and calls[-1][1] >= 0.4))
        go.set()
        assert (await run.result()).text == "a b"
    assert calls[0][0] is run
    assert min(seconds for _, seconds, _ in calls) >= 0.2
    assert 0 < calls[0][2] < calls[1][2]  # It reconciles first.
    assert "has made no progress" in caplog.text
    assert "on_idle failed" in caplog.text


async def test_it_finds_an_ending_that_the_stream_kept_quiet_about(flaky, proxy, script):
    go = threading.Event()
    async with flaky.stream(script(Reply(["a ", go, "b"])), idle_timeout=0.2) as run:
        await read_to(run, "text")
        proxy.mute()
        go.set()
        assert (await run.result()).text == "a b"
    assert proxy.count("GET", "/event") == 1


async def test_a_subagents_pending_ask_pauses_it(oc, script, caplog):
    calls = []

    async def on_idle(run, seconds):
        calls.append(seconds)

    prompt = script(task(script(bash("echo asked"), "child")), "done")
    async with oc.stream(prompt, idle_timeout=0.2, on_idle=on_idle) as run:
        ask = (await read_to(run, "permission_asked"))[-1]
        before = len(calls)
        await until(lambda: caplog.text.count(f"for an answer to {ask.request.id}") >= 2)
        assert len(calls) == before
        await run.reply_permission(ask, "once")
        assert (await run.result()).text == "done"


@pytest.mark.parametrize("is_async", [False, True])
def test_a_sync_caller_can_abort_from_it(sync_oc, script, is_async):
    def give_up(run, seconds):
        assert isinstance(run, Run)
        run.abort()

    async def give_up_async(run, seconds):
        give_up(run, seconds)

    with pytest.raises(RunError, match="aborted"):
        sync_oc.run(
            script(Reply([threading.Event()])),
            idle_timeout=0.3,
            on_idle=give_up_async if is_async else give_up,
        )
