"""The shared event stream."""

import asyncio
import concurrent.futures
import contextlib
import logging
import subprocess
import sys
import threading

import attrs
import httpx
import pytest

from opencode_api import AsyncClient
from opencode_ext import (
    APIConnectionError,
    APIError,
    AsyncOpencode,
    AuthenticationError,
    GlobalEventStream,
    Opencode,
    RunError,
    StreamError,
    UnexpectedResponseError,
)
from opencode_ext.testing import Reply, ToolCall
from tests.conftest import QUICK
from tests.support import bash, read_to, rest_of, text_of, until, unused_url, wait_for
from tests.support.proxy import IGNORE


async def next_of(events, kind):
    return await anext(event async for event in events if event.type == kind)


@pytest.fixture(params=["aiohttp", "httpx"])
async def connect(request, proxy, no_leaked_tasks):
    """Make a client on either of the two stream transports."""
    async with contextlib.AsyncExitStack() as stack:
        http = (
            await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=60))
            if request.param == "httpx"
            else None
        )

        def make(url=proxy.url, arguments=(), **options):
            arguments = {"password": proxy.password, **dict(arguments)}
            client = AsyncOpencode(
                url, http_client=http, stream_options=attrs.evolve(QUICK, **options), **arguments
            )
            stack.push_async_callback(client.aclose)
            return client

        yield make


async def test_subscribers_and_runs_share_one_connection(connect, proxy, script):
    oc = connect(arguments={"headers": {"X-Team": "blue"}, "user_agent": "bot/1"})
    session, other = await oc.api.session.create(), await oc.api.session.create()
    await oc.run(script("warm"))
    async with (
        oc.events(session.id) as one,
        oc.events(session.id) as two,
        oc.events() as everything,
    ):
        await oc.api.session.update(other.id, title="other")
        await oc.run(script("hello"), session_id=session.id)
        for events in (one, two):
            assert (await anext(events)).properties.session_id == session.id
            assert (await next_of(events, "message.part.delta")).properties.delta == "hello"
        while getattr((await anext(everything)).properties, "session_id", None) != other.id:
            pass
    assert proxy.count("GET", "/event") == 1
    for name in ("authorization", "x-team", "user-agent"):
        assert proxy.headers["/event"][name] == proxy.headers["/session"][name] is not None


async def test_all_directories(server, tmp_path):
    async with (
        AsyncClient(server.base_url, password=server.password) as api,
        GlobalEventStream(api) as stream,
        stream.subscribe(all_directories=True) as events,
    ):
        made = [await api.session.create(directory=directory) for directory in (tmp_path, None)]
        seen = []
        while sum(event.type == "session.created" for event in seen) < 2:
            seen.append(await anext(events))
    assert [e.properties.session_id for e in seen if e.type == "session.created"] == [
        s.id for s in made
    ]
    assert "sync" not in {event.type for event in seen}
    with pytest.raises(RuntimeError, match="closed"):
        await stream.subscribe().__aenter__()
    with pytest.raises(ValueError, match="not both"):
        await stream.subscribe(directory="/", all_directories=True).__aenter__()


async def test_a_reconnect_shows_and_is_logged(connect, proxy, caplog):
    caplog.set_level(logging.DEBUG)
    async with connect().events() as events:
        proxy.on("GET", "/event", (429, {}))
        proxy.on("GET", "/event", (200, "a gateway's page"))
        proxy.cut()
        await next_of(events, "server.connected")
    assert proxy.count("GET", "/event") == 4
    assert (caplog.text.count("connected to http"), caplog.text.count("lost http")) == (2, 3)
    assert proxy.password not in caplog.text


async def test_a_subscriber_outlasts_the_request_and_reconnect_timeouts(connect, proxy):
    async with connect(arguments={"timeout": 0.1}, reconnect_timeout=1).events() as events:
        await asyncio.sleep(0.3)  # The silence is what is tested.
        assert proxy.count("GET", "/event") == 1
        proxy.down()
        await until(lambda: proxy.count("GET", "/event") > 25)
        proxy.up()
        await next_of(events, "server.connected")


async def test_an_unused_connection_is_released(connect, proxy):
    oc = connect(release_after=0.05)
    for _ in range(2):
        async with oc.events():
            assert len(proxy.streams) == 1
        await until(lambda: not proxy.streams)


async def test_a_watcher_may_join_just_as_the_connection_is_released(connect, script):
    oc = connect(release_after=0)
    chat = await oc.conversation()
    await chat.run(script("ok"))
    for turns_of_the_loop in range(5):
        async with oc.events():
            pass
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        async with chat.watch(history=True) as watcher:
            assert (await read_to(watcher, "result"))[-1].result.text == "ok"


async def test_no_prompt_goes_out_before_the_stream_is_connected(connect, proxy, script):
    proxy.on("GET", "/event", IGNORE)
    assert (await connect(heartbeat_timeout=0.5).run(script("ok"))).text == "ok"
    paths = [url.partition("?")[0].rpartition("/")[2] for _, url in proxy.requests]
    assert paths[: paths.index("prompt_async")].count("event") >= 2


@pytest.mark.parametrize(
    ("answer", "error", "attempts"),
    [
        ((403, {}), APIError, 1),
        ((200, "<html>"), UnexpectedResponseError, 1),
        ((200, {}), UnexpectedResponseError, 1),
        ((503, {}), APIError, 3),
    ],
)
async def test_what_is_final(connect, proxy, answer, error, attempts):
    proxy.on("GET", "/event", answer, times=-1)
    with pytest.raises(error):
        await connect(max_attempts=3).events().__aenter__()
    assert proxy.count("GET", "/event") == attempts


async def test_a_wrong_password_a_closed_port_and_a_mute_server(connect, proxy):
    with pytest.raises(AuthenticationError, match="OPENCODE_SERVER_PASSWORD"):
        await connect(arguments={"password": "wrong"}).events().__aenter__()
    assert len(proxy.requests) == 1
    with pytest.raises(APIConnectionError, match="`opencode serve` is running"):
        await connect(unused_url()).events().__aenter__()
    proxy.on("GET", "/event", IGNORE)
    with pytest.raises(APIConnectionError, match=r"reconnect_timeout=0\.2"):
        await connect(reconnect_timeout=0.2).events().__aenter__()


async def test_a_final_error_ends_subscribers_and_runs(connect, proxy, script):
    oc = connect()
    async with oc.events() as events, oc.stream(script(Reply(["a", threading.Event()]))) as run:
        await read_to(run, "text")
        proxy.on("GET", "/event", (401, {}))
        proxy.cut()
        with pytest.raises(AuthenticationError):
            await rest_of(events)
        assert (await rest_of(run))[-1].error.reason == "server_lost"


@pytest.mark.parametrize(
    "bad",
    [b"{not json", b"\xff\xfe", b"[1]", b'{"type":"sync"} {}', b"[" * 100_000, "mangled"],
    ids=lambda bad: repr(bad[:9]),
)
async def test_a_bad_frame_ends_nothing_and_leaves_no_hole(connect, proxy, script, bad):
    def spoil(event):
        if event["properties"].get("delta") != "two ":
            return [event, {"id": "evt_new", "type": "novelty", "properties": event["properties"]}]
        return [
            {**event, "properties": {**event["properties"], "delta": 2}}
            if bad == "mangled"
            else bad
        ]

    proxy.edit = spoil
    async with connect().stream(script("one two three")) as run:
        assert text_of(await rest_of(run)) == "one two three"
    assert proxy.count("GET", "/event") == 1


async def test_a_failing_listener_harms_no_other(oc, script, caplog):
    async with oc.events() as events:
        events.on_event = lambda event: 1 / 0
        assert (await oc.run(script("ok"))).text == "ok"
    assert "a listener failed" in caplog.text


async def test_an_event_of_10_mib(connect, proxy):
    text = "é\u2028" * 2**20 * 2
    async with connect().events() as events:
        frame = f'{{"id":"e","type":"tui.prompt.append","properties":{{"text":"{text}"}}}}'
        await asyncio.to_thread(proxy.inject, frame.encode())
        assert (await next_of(events, "tui.prompt.append")).properties.text == text


async def test_an_event_past_the_limit_fails_only_its_session(connect, script):
    oc, go = connect(max_event_bytes=20_000), threading.Event()
    big = Reply(tools=[ToolCall("write", {"filePath": "big.txt", "content": "x" * 30_000})])
    async with oc.events() as events, oc.stream(script(Reply(["small", go]))) as bystander:
        with pytest.raises(RunError, match="larger than max_event_bytes=20000"):
            await oc.run(script(big, Reply([go])))
        with pytest.raises(StreamError, match="max_event_bytes"):
            await rest_of(events)
        go.set()
        assert (await bystander.result()).text == "small"


async def test_a_subscriber_that_falls_behind_is_told(connect, script):
    oc = connect(max_pending_events=5)
    async with oc.events() as events:
        await oc.run(script("ok"))
        assert len([await anext(events) for _ in range(5)]) == 5
        with pytest.raises(StreamError, match="max_pending_events=5"):
            await anext(events)


async def test_proxy_variables_apply_only_to_remote_servers(server, proxy, script, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url)
    async with server.async_client() as local:
        assert (await local.run(script("direct"))).text == "direct"
    assert proxy.requests == []
    async with AsyncOpencode("opencode.invalid", password=server.password) as remote:
        assert (await remote.run(script("proxied"))).text == "proxied"
    assert {url.split("/")[2] for _, url in proxy.requests} == {"opencode.invalid"}
    assert proxy.count("GET", "/event") == 1


@pytest.fixture
def jobs(script, tmp_path):
    directories = [tmp_path / "left", tmp_path / "right"]
    for directory in directories:
        directory.mkdir()
    answers = [f"answer {n} of many" for n in range(50)]
    return [(script(answer), directories[n % 2]) for n, answer in enumerate(answers)], answers


async def test_fifty_runs_from_asyncio(flaky, proxy, jobs):
    async def follow(prompt, directory):
        async with flaky.stream(prompt, directory=directory) as run:
            return text_of(await rest_of(run)), (await run.result()).text

    assert await asyncio.gather(*(follow(*job) for job in jobs[0])) == [(a, a) for a in jobs[1]]
    assert proxy.count("GET", "/event") == 2


@pytest.mark.long
def test_fifty_runs_from_threads(proxy, jobs):
    def follow(job):
        with oc.stream(job[0], directory=job[1]) as run:
            return text_of(run), run.result().text

    with (
        Opencode(proxy.url, password=proxy.password) as oc,
        concurrent.futures.ThreadPoolExecutor(50) as pool,
    ):
        assert list(pool.map(follow, jobs[0])) == [(a, a) for a in jobs[1]]
    assert proxy.count("GET", "/event") == 2


async def test_the_sync_client_works_inside_a_running_loop(server, script):
    with server.client() as oc, oc.events() as events, oc.stream(script("in a notebook")) as run:
        assert next(run).kind == "prompt"
        assert run.result().text == "in a notebook"
        assert any(event.type == "session.idle" for event in events)
    assert run.result().text == "in a notebook"
    with pytest.raises(RuntimeError, match="the client is closed"):
        oc.health()


def test_an_async_handler_that_calls_the_sync_client_is_told_so(sync_oc, script, caplog):
    async def handler(event):
        sync_oc.health()

    sync_oc.run(script(bash("echo asked"), "done"), on_permission=handler)
    assert "make it a plain function" in caplog.text


def test_a_sync_http_client_carries_everything(proxy, script):
    sent, go = [], threading.Event()
    with httpx.Client(trust_env=False, timeout=60, event_hooks={"request": [sent.append]}) as http:
        with (
            Opencode(proxy.url, password=proxy.password, http_client=http) as oc,
            oc.stream(script(Reply(["a ", go, "b"]))) as run,
        ):
            next(event for event in run if event.kind == "text")
            proxy.cut()
            go.set()
            assert run.result().text == "a b"
        assert not http.is_closed
    assert len(sent) >= len(proxy.requests) > 3
    wait_for(lambda: not proxy.streams)


def test_it_is_silent_by_default(proxy, monkeypatch):
    proxy.on("GET", "/event", (503, {}))
    monkeypatch.setenv("OPENCODE_SERVER_PASSWORD", proxy.password)
    program = "import sys, opencode_ext as o\nwith o.Opencode(sys.argv[1]) as c, c.events(): pass"
    done = subprocess.run(
        [sys.executable, "-Werror", "-c", program, proxy.url], capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
