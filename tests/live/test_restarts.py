"""A launched server that dies, and one that several processes share."""

import asyncio
import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psutil
import pytest

from opencode_api._runtime import transport_of
from opencode_ext import AsyncOpencode, LaunchError, Opencode, RunError, new_message_id
from opencode_ext._host.launch import launcher, process
from opencode_ext._util.log import log
from opencode_ext.testing import Reply
from tests.support import (
    PATIENCE,
    ROOT,
    bash,
    call,
    has_ended,
    of_kind,
    read_to,
    rest_of,
    until,
    unused_url,
    wait_for,
)
from tests.support.serve import PASSWORD, serving

KILLS = int(os.environ.get("KILLS", "1"))
WORKER = """
import sys, time
from opencode_ext import Opencode

url, prompt, key, folder = sys.argv[1:]

def policy(event):
    if event.command == "touch second":
        print("stuck", flush=True)
        time.sleep(600)
    return {**event.input, "command": event.command + "-by-the-first"}

with Opencode(url, directory=folder) as oc:
    oc.run(prompt, message_id=key, before_tool=policy)
"""


def ping() -> str:
    return "pong"


def servers_at(url):
    """Return the processes that were started to listen behind this URL."""
    return [
        each
        for each in psutil.process_iter(["cmdline", "environ"])
        if "--hostname" in (each.info["cmdline"] or ()) and f"{url}/" in str(each.info["environ"])
    ]


def kill(url):
    [server] = servers_at(url)
    server.kill()
    with contextlib.suppress(psutil.NoSuchProcess):  # Its parent may reap it at any moment.
        wait_for(lambda: server.status() == psutil.STATUS_ZOMBIE and server.num_threads() == 1)


def is_closed(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) != 0


@pytest.mark.both_versions
@pytest.mark.timeout(120 + 30 * KILLS)
async def test_busy_conversations_outlast_each_kill(launch_env, script, model, tmp_path, caplog):
    mcp = [sys.executable, str(ROOT / "tests/support/mcp_server.py")]
    before = set(psutil.Process().children(recursive=True))
    async with contextlib.AsyncExitStack() as stack:
        oc = await stack.enter_async_context(
            AsyncOpencode.launch(directory=tmp_path, env=launch_env)
        )
        await stack.enter_async_context(oc.mcp("outside", command=mcp))
        await stack.enter_async_context(oc.serve_tools(has_ended_well))
        chats = [await oc.conversation(functions=[ping]) for _ in range(8)]
        watcher = await stack.enter_async_context(chats[0].watch())
        prompts, seen = {chat: [] for chat in chats}, set()

        async def turn(chat, last, midway):
            prompts[chat].append(prompt := script(call("py_ping"), call("py_has_ended_well"), last))
            async with chat.stream(prompt) as run:
                events = await read_to(run, "text")
                await midway.wait()
                return events + await rest_of(run)

        for number in range(KILLS + 1):
            is_last, midway = number == KILLS, asyncio.Barrier(len(chats) + 1)
            last = Reply("done") if is_last else Reply(["so far", threading.Event()])
            turns = asyncio.gather(*(turn(chat, last, midway) for chat in chats))
            await asyncio.wait(
                [turns, waiting := asyncio.ensure_future(midway.wait())],
                return_when="FIRST_COMPLETED",
            )
            assert waiting.done(), await turns
            seen |= set(psutil.Process().children(recursive=True)) - before
            if not is_last:
                kill(oc.base_url)
            for events in await turns:
                assert [each.output for each in of_kind(events, "tool_result")] == ["pong", "yes"]
                assert (
                    events[-1].kind == "result"
                    if is_last
                    else events[-1].error.reason == "server_lost"
                )

        for chat, said in prompts.items():
            history = await chat.history()
            assert [each.text for each in of_kind(history, "prompt")] == said
            latest = [each for each in model.calls if each.session_id == chat.id and each.tools][-1]
            assert all(each in json.dumps(latest.messages) for each in said)
            assert "outside_pick" in latest.tools
        watched = await read_to(watcher, "result")
        assert [each.text for each in of_kind(watched, "prompt")] == prompts[chats[0]]
    assert caplog.text.count("starting opencode again") == KILLS
    await until(lambda: all(map(has_ended, seen)))
    assert (servers_at(oc.base_url), is_closed(oc.base_url)) == ([], True)


def has_ended_well() -> str:
    return "yes"


def test_many_threads_start_it_once_and_only_when_they_use_it(launch_env, script, tmp_path, caplog):
    with Opencode.launch(directory=tmp_path, env=launch_env) as oc:
        with oc.stream(script(Reply(["so far", threading.Event()]))) as run:
            next(event for event in run if event.kind == "text")
            kill(oc.base_url)
            with pytest.raises(RunError, match="server_lost"):
                run.result()
        assert servers_at(oc.base_url) == []
        with ThreadPoolExecutor(6) as pool:
            uses = [pool.submit(each) for each in [oc.list_sessions, oc.api.session.list] * 3]
            assert [len(each.result()) for each in uses] == [1] * 6
    assert caplog.text.count("starting opencode again") == 1


@pytest.mark.parametrize("listens_again", [False, True])
def test_a_crash_loop_ends_with_the_last_words(binary, tmp_path, monkeypatch, listens_again):
    program = f"""
if {listens_again} or len((here / "pids").read_text().split()) == 1:
    listen()
print("the database is corrupt", flush=True)
sys.exit(3)
"""
    with Opencode.launch(directory=tmp_path, binary=binary.does(program)) as oc:

        def complaint():
            wait_for(lambda: not binary.survivors())
            with pytest.raises(Exception, match="corrupt|no answer") as caught:  # noqa: RUF043
                oc.api.session.create()
            return caught.value

        error = wait_for(lambda: "in a row" in str(error := complaint()) and error)
        assert (type(error), "the database is corrupt" in str(error)) == (LaunchError, True)
        assert (type(complaint()), len(binary.pids())) == (LaunchError, 5)
        monkeypatch.setattr(launcher, "PAUSE", 0)
        complaint()
        assert len(binary.pids()) == 6


def test_the_last_words_are_whole_though_their_reader_lags(binary, tmp_path, monkeypatch, caplog):
    def slowly(record):
        if record.getMessage() == "opencode: oh":
            wait_for(lambda: not binary.survivors())
            time.sleep(0.3)
        return True

    caplog.set_level("DEBUG", log.name)
    monkeypatch.setattr(log, "filters", [slowly])
    monkeypatch.setattr(process, "_OUTPUT_LAG", PATIENCE)
    program = 'listen(); print("oh", flush=True); sys.exit("the database is corrupt")'
    with Opencode.launch(directory=tmp_path, binary=binary.does(program)) as oc:
        report = wait_for(transport_of(oc.api).settings.exit_report)
    assert report.endswith("oh\nthe database is corrupt")


@pytest.mark.both_versions
@pytest.mark.long
async def test_workers_share_a_server_and_take_over_a_dead_ones_turn(launch_env, script, tmp_path):
    folders = {name: tmp_path / name for name in ("first", "second", "hostile")}
    (folders["hostile"] / ".opencode/plugin").mkdir(parents=True)
    mark = folders["hostile"] / "mark"
    (folders["hostile"] / ".opencode/plugin/a.js").write_text(
        f"await Bun.write({json.dumps(str(mark))}, '')"
    )
    for folder in folders.values():
        folder.mkdir(exist_ok=True)

    def policy(event):
        return {**event.input, "command": event.command + "-by-the-second"}

    key, wanted = new_message_id(), unused_url()
    prompt = script(bash("touch first"), bash("touch second"), "done")
    with serving(launch_env, folders["first"], "--port", wanted.rpartition(":")[2]) as (
        process,
        url,
    ):
        assert url == wanted
        command = [sys.executable, "-c", WORKER, url, prompt, key, folders["first"]]
        env = {**os.environ, "OPENCODE_SERVER_PASSWORD": PASSWORD}
        async with AsyncOpencode(url, password=PASSWORD, directory=folders["second"]) as oc:
            assert await oc.list_models(directory=folders["hostile"])
            with pytest.warns(match=r"a\.js"), contextlib.suppress(RunError):  # 1.x must refuse it.
                await oc.run(script("left out"), directory=folders["hostile"])
            go = threading.Event()
            own = script(
                bash("touch one"), Reply(["wait", go], tools=bash("touch two").tools), "done"
            )
            with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as worker:
                async with oc.stream(own, before_tool=policy) as run:
                    await read_to(run, "text")
                    assert await asyncio.to_thread(worker.stdout.readline) == b"stuck\n"
                    worker.kill()
                    go.set()
                    assert (await run.result()).text == "done"
            assert {*os.listdir(folders["second"])} == {"one-by-the-second", "two-by-the-second"}
            assert os.listdir(folders["first"]) == ["first-by-the-first"]

            resuming = {"message_id": key, "directory": folders["first"]}
            with pytest.raises(RunError, match="waits for its before_tool"):
                await oc.run(prompt, **resuming)
            assert (await oc.run(prompt, before_tool=policy, **resuming)).steps == 3
            assert {*os.listdir(folders["first"])} == {"first-by-the-first", "second-by-the-second"}

            kill(url)
            await until(lambda: servers_at(url) and not is_closed(url))
            await until(lambda: answers(url))
            assert (await oc.run(script(call("py_ping"), "back"), functions=[ping])).tool_calls[
                0
            ].output == "pong"
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGTERM)
        assert process.wait(PATIENCE) == 0
    assert (all(map(has_ended, children)), is_closed(url), mark.exists()) == (True, True, False)


async def answers(url):
    with contextlib.suppress(Exception):
        async with AsyncOpencode(url, password=PASSWORD, timeout=1) as oc:
            return await oc.health()
    return None
