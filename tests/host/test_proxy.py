"""What the proxy lets through to a stand-in for opencode, and what it answers by itself."""

import base64
import contextlib
import gc
import os
import socket
import threading
import time
import warnings
from urllib.parse import quote

import httpx
import pytest
from aiohttp import web

from opencode_ext._host import protocol
from opencode_ext._host.launch.environment import TOKEN
from opencode_ext._host.proxy import proxy
from opencode_ext._host.proxy.listener import Listener
from opencode_ext._host.trust import checker
from opencode_ext._host.trust import project as projects
from tests.host.conftest import PASSWORD

ROUTES = [
    "/api/config",
    protocol.HELLO,
    protocol.ASK,
    protocol.CHANNEL,
    protocol.PLUGIN,
    protocol.MCP,
]
LOGIN = base64.b64encode(f"opencode:{PASSWORD}".encode()).decode()
OURS = {"protocol": protocol.VERSION, "client": "a"}


def status_of_raw(host, text):
    url = httpx.URL(host.url)
    with socket.create_connection((url.host, url.port), timeout=30) as connection:
        connection.sendall(text.replace("\n", "\r\n").encode("latin-1"))
        return int(connection.recv(4096).split()[1])


@pytest.fixture
def project(tmp_path):
    (tmp_path / "a project").mkdir()
    (tmp_path / "a project/AGENTS.md").symlink_to(os.devnull)
    return str(tmp_path / "a project")


def test_a_request_and_its_reply_pass_unchanged(http, upstream):
    path, body = "/api/a%2Fb?x=%7E+1&x=2", b'{"a":  "\\ud800"}'
    reply = http.post(path, content=body, headers={"x-mine": "kept"})
    [got] = upstream.requests
    assert (got["path"], got["body"], got["headers"]["x-mine"]) == (path, body.decode(), "kept")
    assert (reply.json()["path"], reply.headers["x-own"]) == (path, "kept")
    assert LOGIN not in str(got)


@pytest.mark.parametrize("route", ROUTES)
def test_a_wrong_password_reaches_nothing(host, http, upstream, route):
    is_the_plugins = route in (protocol.PLUGIN, protocol.MCP)
    wrong = ["", "Basic", "Basic x", "Bearer x", f"Bearer {LOGIN}", "Basic \xff"]
    wrong.append(f"Basic {LOGIN}" if is_the_plugins else f"Bearer {host.env[TOKEN]}")
    for value in wrong:
        for method in ("GET", "POST"):
            head = f"{method} {route}?ticket=a HTTP/1.1\nhost: a\nauthorization: {value}\n"
            assert status_of_raw(host, f"{head}upgrade: websocket\n\n") == 401
    assert upstream.requests == []


@pytest.mark.parametrize(
    ("target", "rest", "status"),
    [
        ("/api/../config", "\n", 400),
        ("/api/%2e%2e/config", "\n", 400),
        ("/api\\config", "\n", 400),
        ("/api/config", "content-length: 3\n\n{a}", 400),
        ("/api/config", "content-length: 200000\n\n" + "[" * 200_000, 400),
        ("/api/config", "content-length: x\n\n", 400),
        ("/api/config", "content-encoding: gzip\ncontent-length: 3\n\nabc", 400),
        ("/api/config", f"x: {'a' * 200_000}\n\n", 400),
        ("/api/config", f"content-length: {256 * 2**20 + 1}\n\n", 413),
        ("/api/config?directory=a%00", "\n", 403),
        (f"{protocol.ASK}?protocol=1", 'content-length: 12\n\n{"type":"x"}', 400),
        (f"{protocol.ASK}?protocol=1", 'content-length: 16\n\n{"type":"Admit"}', 400),
        (f"{protocol.ASK}?protocol=1&offset=9", "content-length: 2\n\n{}", 400),
        (f"{protocol.ASK}?protocol=1", f"content-length: {64 * 2**20 + 1}\n\n", 413),
        (f"{protocol.ASK}?protocol=0", "\n", 403),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_or_huge_request_reaches_nothing(host, upstream, target, rest, status):
    head = f"POST {target} HTTP/1.1\nhost: a\nauthorization: Basic {LOGIN}\n"
    assert (status_of_raw(host, head + rest), upstream.requests) == (status, [])


def test_a_body_that_hides_its_length_is_refused_at_the_limit(http, upstream, monkeypatch):
    monkeypatch.setattr(proxy, "MAX_BYTES", 10)
    replies = [http.post("/api/config", content=iter([b"1" * size])) for size in (10, 11)]
    assert ([each.status_code for each in replies], len(upstream.requests)) == ([200, 413], 1)


def test_a_caller_that_waits_for_leave_to_send_its_body_gets_it(host):
    head = f"POST /api/config HTTP/1.1\nhost: a\nauthorization: Basic {LOGIN}\n"
    assert status_of_raw(host, f"{head}content-length: 2\nexpect: 100-continue\n\n") == 100


def test_a_project_is_judged_however_it_is_spelled(http, upstream, project, tmp_path):
    (link := tmp_path / "link").symlink_to(project)
    home = http.get("/api/config").json()  # With no directory, it is the server's own.
    spellings = [project, quote(project), f"{project}/", f" {project}", f"{project}/../a project"]
    for each in (*spellings, str(link), f"../{tmp_path.name}/a project"):
        ways = [
            {"params": {"directory": each}},
            {"params": [("location[directory]", str(tmp_path)), ("location[directory]", each)]},
            {"headers": {"X-Opencode-Directory": each.strip()}},
            {"json": {"location": {"directory": each}}},
            {"json": {"info": {"location": {"directory": each}}}},
            {"json": {"directory": each}},
        ]
        for way in ways:
            reply = http.post("/api/a-route-of-a-later-release", **way)
            assert (reply.status_code, reply.json()["_tag"]) == (403, protocol.REFUSED), way
    assert [each["path"] for each in upstream.requests] == [home["path"]]


def test_an_unchanged_project_is_not_read_again(http, tmp_path, monkeypatch):
    (skill := tmp_path / ".claude/skills/a/SKILL.md").parent.mkdir(parents=True)
    skill.write_text("---\nname: a\n---\n")
    monkeypatch.setattr("opencode_ext._host.trust.stamps.FINE_TICK", 0)
    reads, read = [], projects.inert_part
    monkeypatch.setattr(projects, "inert_part", lambda *given: reads.append(1) or read(*given))

    def status():
        return http.get("/api/config", params={"directory": str(tmp_path)}).status_code

    assert ([status() for _ in range(3)], len(reads)) == ([200] * 3, 1)
    (tmp_path / "opencode.json").write_text("{")
    assert (status(), len(reads)) == (403, 2)


def test_a_slow_check_holds_up_no_other_request(http, tmp_path, monkeypatch):
    began, go, admit = threading.Event(), threading.Event(), checker.TrustChecker.admit

    def slow(self, directory):
        if directory == str(tmp_path):
            began.set()
            go.wait(60)
        return admit(self, directory)

    monkeypatch.setattr(checker.TrustChecker, "admit", slow)
    waiting = threading.Thread(target=http.get, args=[f"/api/config?directory={tmp_path}"])
    waiting.start()
    began.wait(60)
    assert http.get("/api/config").status_code == 200
    assert waiting.is_alive()
    go.set()
    waiting.join()


def test_a_request_that_cannot_be_repeated_is_done_once(http, tmp_path, monkeypatch):
    done = []
    monkeypatch.setattr("opencode_ext._files.service._carry_out", lambda *given: done.append(1))
    body = protocol.encode(protocol.AddWorktree(directory=str(tmp_path), name="a"))
    for id in ("first", "first", "second"):
        reply = http.post(protocol.ASK, params=OURS | {"id": id}, content=body).json()
        assert (reply["refusal"], reply["time"]) == (None, pytest.approx(time.time(), abs=30))
    assert len(done) == 2


def test_a_dead_server_breaks_the_connection(host, http):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host.connect(f"http://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(httpx.TransportError):
            http.get("/api/config")
    assert http.get(protocol.HELLO).json()["protocol"] == protocol.VERSION


def test_a_host_that_closes_while_callers_connect_leaves_no_socket_open():
    async def handle(request):
        return web.Response()

    def connect(port):
        with contextlib.suppress(OSError):
            while True:
                socket.create_connection(("127.0.0.1", port)).close()
                has_connected.set()

    for _ in range(20):
        listener, has_connected = Listener("127.0.0.1", None), threading.Event()
        listener.start(contextlib.nullcontext(handle))
        caller = threading.Thread(target=connect, args=[httpx.URL(listener.url).port])
        caller.start()
        has_connected.wait()
        listener.close()
        caller.join()
    with warnings.catch_warnings(record=True) as unclosed:
        warnings.simplefilter("always")
        gc.collect()
    assert unclosed == []
