import asyncio
import collections
import contextlib
import functools
import gc
import os
import threading
import zlib
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings

from opencode_ext import READ_ONLY, Agent, StreamOptions
from opencode_ext.testing import ScriptedServer
from tests.support import (
    IS_WHOLE,
    ROOT,
    behind_the_proxy,
    binary_of,
    fresh,
    later_server,
    versions,
    wait_for,
)
from tests.support.binary import Binary
from tests.support.proxy import FaultProxy
from tests.support.serve import environment_like

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

FORMATS = ("chat", "anthropic", "responses")
BARE = "unguarded"
BACKUP = "other/backup"
AGENTS = [
    Agent("auditor", "Audit it.", model=BACKUP, permissions=READ_ONLY),
    Agent(
        "runner",
        "Run it.",
        "Runs things.",
        permissions={"edit": "deny", "bash": {"touch *": "deny"}},
        subagent=True,
    ),
]
QUICK = StreamOptions(backoff_min=0.02, backoff_max=0.1, drain_grace=0.05)


@pytest.fixture(scope="session")
def opencode_config():
    asks = {"bash": {"*": "allow", "echo ask*": "ask"}, "webfetch": "ask", "glob": "ask"}
    seeing = {"tool_call": True, "modalities": {"input": ["text", "image"], "output": ["text"]}}
    return {
        "permission": asks,
        "subagent_depth": 2,
        "experimental": {"subagent_depth": 2},
        "agent": {"general": {"permission": {"task": "allow"}}, "plain": {"prompt": "Be plain."}},
        "command": {"greet": {"template": "Greet $ARGUMENTS"}},
        "provider": {"scripted": {"models": {"org/seeing": seeing, "early": {"status": "beta"}}}},
    }


class UnguardedServer(ScriptedServer):
    """It is like one that someone else has started, and has no plugin of ours."""

    def _start(self):
        with (
            mock.patch("opencode_ext._host.host.with_config", lambda env, config: env),
            mock.patch("opencode_ext._host.host.Host.connect"),
        ):
            super()._start()
        self.base_url, self.password = behind_the_proxy(self._process)


def with_plugin(major):
    """A plugin, background subagents, a read-only agent, and no permissions of its own."""
    agents = {
        "reader": {"permission": {"bash": "deny", "edit": "deny"}},
        "other": {"prompt": "Be different.", "model": "scripted/second"},
        "general": {"permission": {"task": "allow"}},
    }
    second = {"tool_call": True, "variants": {"deep": {"reasoningEffort": "high"}}}
    config = {
        "agent": agents,
        "subagent_depth": 2,
        "experimental": {"subagent_depth": 2},
        "provider": {"scripted": {"models": {"second": second}}},
    }
    return {
        "config": config,
        "env": {"OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS": "true"},
        "plugins": [ROOT / "tests/support/plugin.js"] if major == 1 else [],
    }


@pytest.fixture(scope="session")
def server_of(opencode_config, tmp_path_factory):
    """Only one kind of server runs at a time, since even an idle one takes the processor."""

    @functools.lru_cache(maxsize=1)
    def start(major, format, has_plugin):
        stack.close()
        arguments = with_plugin(major) if has_plugin else {"config": opencode_config}
        arguments |= {"models": [BACKUP], "agents": AGENTS}
        kind, format = (UnguardedServer, "chat") if format == BARE else (ScriptedServer, format)
        binary = binary_of(major)
        if major == 2 and os.environ.get("LATER_SERVER"):
            binary = later_server.wrapped(binary, tmp_path_factory.mktemp("later"))
        return stack.enter_context(kind(**arguments, format=format, binary=binary))

    with contextlib.ExitStack() as stack:
        yield start


def pytest_generate_tests(metafunc):
    marker = metafunc.definition.get_closest_marker
    formats = marker("formats") and (marker("formats").args or FORMATS)
    kinds = [(1, format) for format in formats or ["chat"]]
    if only := marker("only_version"):
        assert only.args[1], "say why it is for one major version only"
        kinds = kinds if only.args[0] == 1 else [(2, kinds[0][1])]
    elif marker("both_versions"):
        kinds.append((2, kinds[0][1]))
    if marker("and_unguarded"):
        kinds += [(major, BARE) for major, _ in kinds]
    elif marker("unguarded"):
        kinds = [(major, BARE) for major, _ in kinds]
    if kinds != [(1, "chat")] and "server" in metafunc.fixturenames:
        ids = [f"{major}.x-{format}" for major, format in kinds]
        metafunc.parametrize("server", kinds, indirect=True, ids=ids)


@pytest.fixture
def server(request):
    kind = (
        *getattr(request, "param", (1, "chat")),
        bool(request.node.get_closest_marker("with_plugin")),
    )
    return request.getfixturevalue("server_of")(*kind)


@pytest.fixture
def major(server):
    return server._process.major


@pytest.fixture
def is_guarded(server):
    return not isinstance(server, UnguardedServer)


@pytest.fixture
def model(server):
    server.model.reset()
    return server.model


@pytest.fixture
def script(model):
    """Script the replies to a fresh prompt, and return that prompt."""
    return lambda *replies: fresh(model, *replies)


@pytest.fixture
async def no_leaked_tasks():
    before = asyncio.all_tasks()
    yield
    assert asyncio.all_tasks() - before - {asyncio.current_task()} == set()


@pytest.fixture
async def oc(server, no_leaked_tasks):
    async with server.async_client(stream_options=QUICK) as client:
        yield client


@pytest.fixture
async def left_busy(oc):
    """Return the sessions that this test has made busy. Some tests leave theirs so on purpose."""
    before = await versions.busy_sessions(oc)

    async def since():
        return await versions.busy_sessions(oc) - before

    return since


@pytest.fixture
def sync_oc(server):
    with server.client(stream_options=QUICK) as client:
        yield client


@pytest.fixture
def proxy(server):
    with FaultProxy(server.base_url, server.password) as proxy:
        yield proxy


@pytest.fixture
async def flaky(proxy, no_leaked_tasks):
    """A client whose every byte goes through the fault proxy."""
    async with proxy.client(stream_options=QUICK) as client:
        yield client


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Keeps the snapshots, worktrees and downloads of the tests out of the user's own folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def own_store(tmp_path_factory, monkeypatch):
    """The folder of a snapshot store that only this test uses."""
    monkeypatch.setenv("XDG_DATA_HOME", str(folder := tmp_path_factory.mktemp("data")))
    return folder / "opencode-ext"


@pytest.fixture
def binary(tmp_path):
    binary = Binary(tmp_path)
    yield binary
    wait_for(lambda: not binary.survivors())


@pytest.fixture
def launch_env(server, tmp_path_factory):
    """The environment in which `launch` starts another real server on the scripted model."""
    return environment_like(server, tmp_path_factory.mktemp("data"))


@pytest.fixture(autouse=True)
def no_leaked_threads_or_sockets(request, monkeypatch):
    """An unclosed socket warns when it is collected, and warnings are errors."""
    for name in [name for name in os.environ if name.startswith("OPENCODE_SERVER_")]:
        monkeypatch.delenv(name)
    for name in {"server", "opencode_server"}.intersection(request.fixturenames):
        request.getfixturevalue(name)
    before = set(threading.enumerate())
    yield

    def ours():
        return [t for t in set(threading.enumerate()) - before if t.name.startswith("opencode-ext")]

    wait_for(lambda: not ours())
    if "live" in request.path.parts:
        gc.collect()
        if len(gc.get_objects()) > 30_000:  # Later imports would make each collection slow.
            gc.freeze()


def needs_a_server(item):
    return bool({"server", "opencode_server", "server_of"} & {*item.fixturenames}) or bool(
        item.get_closest_marker("slow")
    )


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out all that needs a server")


def server_for(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("server", (1, "chat"))


def sample_of(items):
    """The versions take turns at the cases of a test. A control stays with its case."""
    cases = collections.Counter()
    for item in (each for each in items if not each.get_closest_marker("long")):
        versions, server = item.get_closest_marker("both_versions"), server_for(item)
        is_sampled = versions and not versions.kwargs and "server" in item.fixturenames
        cases[item.function, server] += 1
        turn = zlib.crc32(item.originalname.encode()) + cases[item.function, server]
        if not is_sampled or item.get_closest_marker("only_version") or turn % 2 == server[0] % 2:
            yield item


def pytest_collection_modifyitems(config, items):
    """Tests of one kind of server stand together, so that few processes have to start it."""

    def kind(item):
        return needs_a_server(item), server_for(item), bool(item.get_closest_marker("with_plugin"))

    if not IS_WHOLE:
        items[:] = sample_of(items)
    items.sort(key=kind)
    if config.getoption("quick"):
        items[:] = [item for item in items if not needs_a_server(item)]
