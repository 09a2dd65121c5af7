"""Threads and event loops: no call hangs, and a client that cannot be used says so."""

import asyncio
import concurrent.futures
import gc
import multiprocessing
import os
import signal
import sys
import threading
import warnings

import httpx
import psutil
import pytest

from opencode_ext import APIConnectionError, AsyncOpencode, Opencode, RunError
from opencode_ext.testing import Reply, ToolCall
from tests.support import bash, has_ended, read_to, until, wait_for
from tests.support.proxy import IGNORE

NEVER = threading.Event()
EXITS = [SystemExit(2), asyncio.CancelledError(), KeyboardInterrupt(), StopIteration()]


def raising(error, *, is_async):
    def plain(*arguments):
        raise error

    async def awaited(*arguments):
        raise error

    return awaited if is_async else plain


@pytest.mark.parametrize("is_async", [False, True], ids=["plain", "async"])
@pytest.mark.parametrize("error", EXITS, ids=repr)
def test_a_handler_that_exits_has_its_ask_rejected(sync_oc, script, error, is_async):
    handler = raising(error, is_async=is_async)
    result = sync_oc.run(script(bash("echo ask"), "done"), on_permission=handler)
    assert (result.text, len(result.denied)) == ("done", 1)


@pytest.mark.parametrize("error", EXITS[:2], ids=repr)
async def test_a_handler_that_exits_leaves_the_callers_loop_running(oc, script, error):
    handler = raising(error, is_async=True)
    assert (await oc.run(script(bash("echo ask"), "done"), on_permission=handler)).denied


def test_a_task_of_a_handler_that_exits(sync_oc, script):
    async def handler(event):
        await asyncio.create_task(raising(SystemExit(2), is_async=True)())

    assert sync_oc.run(script(bash("echo ask"), "done"), on_permission=handler).denied


def test_a_python_tool_that_exits_gives_a_tool_error(sync_oc, script):
    def parse() -> str:
        sys.exit(2)

    async def cancel() -> str:
        raise asyncio.CancelledError

    calls = Reply(tools=[ToolCall("py_parse"), ToolCall("py_cancel")])
    with sync_oc.serve_tools(parse, cancel):
        results = {call.name: call for call in sync_oc.run(script(calls, "done")).tool_calls}
    assert "SystemExit(2)" in results["py_parse"].output
    assert "CancelledError" in results["py_cancel"].output
    assert all(call.is_error for call in results.values())


def test_closing_ends_the_calls_of_other_threads_with_ordinary_errors(proxy, script, model):
    oc = Opencode(proxy.url, password=proxy.password)
    listening = threading.Event()

    def listen():
        with oc.events(directory="/") as events:
            listening.set()
            list(events)

    oc.health()
    proxy.requests.clear()
    proxy.on("GET", "/global/health", IGNORE, times=2)
    with concurrent.futures.ThreadPoolExecutor() as pool, oc:
        calls = {
            pool.submit(oc.run, script(Reply(["a", NEVER]))): RunError,
            pool.submit(oc.health): RuntimeError,
            pool.submit(oc.api.global_.health): RuntimeError,
            pool.submit(listen): APIConnectionError,
        }
        wait_for(lambda: model.requests and proxy.count("GET", "/global/health") == 2)
        wait_for(listening.is_set)
        oc.close()
        for call, kind in calls.items():
            with pytest.raises(kind, match="the client is closed"):
                call.result()


def test_calls_that_race_with_close_all_end(server):
    def call_until_closed(oc, started):
        with pytest.raises(RuntimeError, match="the client is closed"):  # noqa: PT012
            while True:
                oc.health()
                started.set()

    for _ in range(10):
        with concurrent.futures.ThreadPoolExecutor() as pool, server.client() as oc:
            started = threading.Event()
            calls = [pool.submit(call_until_closed, oc, started) for _ in range(4)]
            started.wait()
        assert [call.result() for call in calls] == [None] * 4


def test_a_handler_may_close_its_client(server, script):
    for is_async in (False, True):
        oc = server.client()

        def plain(event, oc=oc):
            oc.close()
            NEVER.wait(0.1)

        async def awaited(event, oc=oc):
            oc.close()
            await asyncio.Future()

        with pytest.raises(RunError, match="the client is closed"):
            oc.run(
                script(bash("echo ask"), Reply([NEVER])), on_permission=[plain, awaited][is_async]
            )


@pytest.mark.unguarded
def test_closing_withdraws_the_python_tools(server, sync_oc):
    def noop() -> str:
        return ""

    with server.client() as oc, oc.serve_tools(noop):
        assert sync_oc.api.mcp.status()["py"].status == "connected"
        oc.close()
        assert sync_oc.api.mcp.status()["py"].status == "disabled"


def drop_clients(url, password, used):
    """Return the warnings about 20 dropped clients, once their threads and sockets have gone."""

    def held():
        return threading.active_count(), psutil.Process().num_fds()

    gc.collect()
    before = held()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(20):
            oc = Opencode(url, password=password)
            if used:
                oc.health()
                oc.api.path.get()
        del oc
        gc.collect()
    wait_for(lambda: all(now <= then for now, then in zip(held(), before, strict=True)))
    return [each.category for each in caught]


@pytest.mark.parametrize("used", [False, True])
def test_clients_that_are_dropped_are_collected_with_a_warning(server, used):
    # In this process, the threads and sockets of the server's host would count too.
    with multiprocessing.get_context("spawn").Pool(1) as apart:
        warned = apart.apply(drop_clients, (server.base_url, server.password, used))
    assert warned == [ResourceWarning] * 20


def test_what_a_dropped_client_has_handed_out_keeps_working(server):
    api = server.client().api
    gc.collect()
    assert api.global_.health().healthy
    with pytest.warns(ResourceWarning):  # noqa: PT031
        del api
        gc.collect()


def test_one_async_client_on_one_loop_after_another(server, script):
    oc = server.async_client()
    for word in ("one", "two", "three"):
        assert asyncio.run(oc.run(script(word))).text == word
        assert asyncio.run(oc.health())
    asyncio.run(oc.aclose())


async def test_one_async_client_on_two_loops_at_once(oc):
    await oc.health()
    for call in (oc.health, lambda: oc.run("hi"), oc.aclose):
        with pytest.raises(RuntimeError, match="in use on another event loop"):
            await asyncio.to_thread(asyncio.run, call())


async def test_answering_and_stopping_wait_for_no_other_calls(flaky, proxy, script, monkeypatch):
    monkeypatch.setattr("opencode_api._runtime.throttle.SHORT", 3600)
    await flaky.health()
    proxy.requests.clear()
    proxy.on("GET", "/global/health", IGNORE, times=-1)
    async with flaky.stream(script(bash("echo ask"), Reply(["so far", NEVER]))) as run:
        ask = (await read_to(run, "permission_asked"))[-1]
        slow = [asyncio.create_task(flaky.health()) for _ in range(20)]
        await until(lambda: proxy.count("GET", "/global/health") == 8)
        await run.reply_permission(ask, "once")
        await read_to(run, "text")
        await run.abort()
        assert not any(task.done() for task in slow)
        for task in slow:
            task.cancel()
        await asyncio.wait(slow)
        with pytest.raises(RunError, match=r"the run was aborted$"):
            await run.result()


async def test_slow_calls_do_not_hold_up_a_run(flaky, proxy, script):
    await flaky.health()
    proxy.on("GET", "/global/health", IGNORE, times=-1)
    slow = [asyncio.create_task(flaky.health()) for _ in range(8)]
    assert (await flaky.run(script("done"))).text == "done"
    for task in slow:
        assert task.cancel()
    await asyncio.wait(slow)


def test_a_sync_http_client_takes_few_threads(server, script, monkeypatch):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda self: (started.append(self), start(self)))
    with httpx.Client(timeout=60) as http, server.client(http_client=http) as oc:
        assert oc.run(script(Reply(["w"] * 300, delay=0.002))).text == "w" * 300
    names = [thread.name for thread in started if "host" not in thread.name]
    # How many requests overlap depends on the load. A thread for each read would give hundreds.
    assert 1 < sum(name.startswith("opencode-ext") for name in names) < 30


async def test_a_launched_server_that_is_killed_mid_turn(launch_env, script, tmp_path):
    async with AsyncOpencode.launch(directory=tmp_path, env=launch_env) as oc:
        async with oc.stream(script(bash("echo $PPID $$ > a; mv a pids; sleep 600"))) as run:
            await until((tmp_path / "pids").exists)
            server, command = map(int, (tmp_path / "pids").read_text().split())
            command = psutil.Process(command)
            os.kill(server, signal.SIGKILL)
            with pytest.raises(
                RunError, match="server_lost: the launched server exited with status -9"
            ):
                await run.result(timeout=30)  # Well within `reconnect_timeout`.
        await until(lambda: has_ended(command))
