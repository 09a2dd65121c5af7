"""Turns that look lost, late or failed, and are not."""

import asyncio
import json
import os
import shutil
import subprocess
import threading
import time

import attrs
import pytest

from opencode_api import models
from opencode_ext import new_message_id
from opencode_ext._host.tools import mcp_calls
from opencode_ext.testing import Reply, ScriptedServer
from tests.conftest import QUICK
from tests.support import STEP_COST, bash, call, is_idle, read_to, rest_of, text_of, until, versions
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST, FaultProxy

pytestmark = pytest.mark.both_versions(always=True)

NEVER = threading.Event()


@pytest.mark.slow
@pytest.mark.long
async def test_a_slow_clean_up_is_not_a_restart(tmp_path):
    hold, git = tmp_path / "hold", tmp_path / "git"
    git.write_text(
        f'#!/bin/sh\nwhile [ -e {hold} ]; do sleep 0.05; done\nexec {shutil.which("git")} "$@"'
    )
    git.chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    with ScriptedServer(env=env) as server, FaultProxy(server.base_url, server.password) as proxy:
        subprocess.run(["git", "init", "-q", server.directory], check=True)
        prompt = server.model.script("go", Reply(["all the text", NEVER]))
        async with (
            server.async_client() as other,
            proxy.client(stream_options=QUICK) as oc,
            oc.stream(prompt) as run,
        ):
            events = await read_to(run, "text")
            hold.touch()
            proxy.down()
            aborting = asyncio.create_task(other.api.session.abort(run.session_id))
            await until(lambda: is_idle(other, run.session_id))
            proxy.up()
            await until(lambda: proxy.count("GET", "/project/current") >= 6)
            hold.unlink()
            events += await rest_of(run)
            await aborting
    error = events[-1].error
    assert (error.reason, error.partial.text, text_of(events)) == ("aborted", *["all the text"] * 2)


@pytest.mark.parametrize("options", [{"tools": {"*": False}}, {"agent": "explore"}], ids=str)
async def test_output_works_with_every_tool_denied(oc, script, options):
    prompt = script(call("StructuredOutput", n=1))
    assert (await oc.run(prompt, output={"type": "object"}, **options)).output == {"n": 1}


async def test_a_key_finds_its_session_and_not_a_fork(oc, script, model):
    key, prompt = new_message_id(), script("one")
    first = await oc.run(prompt, message_id=key)
    await versions.fork_session(oc, first.session_id)
    assert (await oc.run(prompt, message_id=key), len(model.requests)) == (first, 1)


@pytest.mark.parametrize("is_one_client", [True, False])
async def test_two_calls_at_once_with_one_key(oc, server, script, model, is_one_client):
    key, prompt = new_message_id(), script(bash("true"), "one")
    async with server.async_client() as other:
        calls = (
            each.run(prompt, message_id=key, title=key)
            for each in (oc, oc if is_one_client else other)
        )
        first, second = await asyncio.gather(*calls)
    assert (first.text, first.steps, len(model.requests)) == ("one", 2, 2)
    assert first == second
    assert len(await versions.sessions_titled(oc, key)) == 1


@pytest.mark.parametrize("fault", [LOSE_REPLY, LOSE_REQUEST, (504, "Timed out")])
async def test_a_lost_reply_to_creation_orphans_no_session(flaky, proxy, script, fault):
    proxy.on("POST", "/session", fault)
    result = await flaky.run(prompt := script("done"), title=prompt)
    assert [each.id for each in await versions.sessions_titled(flaky, prompt)] == [
        result.session_id
    ]


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_attach_after_a_requested_summary(oc, script):
    session_id = (await oc.run(script("one"))).session_id
    await oc.api.session.summarize(session_id, provider_id="scripted", model_id="model")
    async with oc.attach(session_id) as run:
        events = await rest_of(run)
    assert "compacted" in [event.kind for event in events]
    assert (events[-1].result.text, events[-1].result.usage.cost) == ("", STEP_COST)


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_attach_takes_all_that_one_request_began(oc, script):
    session_id = (await oc.run(script("earlier"))).session_id
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    result = await oc.run(script(full, "done"), session_id=session_id)
    async with oc.attach(session_id) as run:
        assert await run.result() == result
    subtask = models.SubtaskPartInput(prompt=script("child"), description="d", agent="general")
    await oc.api.session.prompt(
        session_id, parts=[models.TextPartInput(text=script("end")), subtask]
    )
    async with oc.attach(session_id) as run:
        result = await run.result()
    assert (result.text, result.usage.cost) == ("end", pytest.approx(2 * STEP_COST))


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_attach_after_a_shell_command(oc):
    session = await versions.new_session(oc)
    await oc.api.session.shell(session.id, agent="build", command="echo hi")
    async with oc.attach(session.id) as run:
        assert [each.output for each in (await run.result()).tool_calls] == ["hi\n"]


@pytest.mark.long
async def test_a_pause_of_ours_is_not_the_servers(flaky, proxy, script):
    await flaky.run(script("warm"))
    go, began = threading.Event(), time.monotonic()
    async with flaky.stream(script(Reply(["in ", go, "time"])), timeout=4) as run:
        await read_to(run, "text")
        proxy.cut()
        go.set()
        time.sleep(began + 5.5 - time.monotonic())  # The pause itself.
        assert (await run.result()).text == "in time"
    assert proxy.count("POST", "/abort") == 0


@pytest.mark.unguarded
async def test_a_slow_python_tool_is_kept_alive(oc, script, monkeypatch):
    """Without this, the server gives up after six minutes, which no test can wait for."""
    monkeypatch.setattr(mcp_calls, "KEEP_ALIVE", 0.01)

    async def slow() -> str:
        """Take many keep-alives."""
        await asyncio.sleep(0.2)
        return "late"

    async with oc.serve_tools(slow):
        assert (await oc.run(script(call("py_slow"), "done"))).tool_calls[0].output == "late"


@pytest.mark.with_plugin
@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_text_that_a_plugin_rewrites(oc, script):
    """An exception to the promise that the text events add up to the stored text."""
    async with oc.stream(script("rewrite me")) as run:
        events = await rest_of(run)
    assert (text_of(events), events[-1].result.text) == ("rewrite me", "rewritten")


@pytest.mark.only_version(1, "needs a plugin of 1.x's kind")
async def test_a_turn_that_a_plugin_ends_at_compaction(oc, script, tmp_path):
    hook = '"experimental.compaction.autocontinue": async (_, out) => { out.enabled = false }'
    (tmp_path / "p.js").write_text(f"export const P = async () => ({{ {hook} }})")
    (tmp_path / "opencode.json").write_text(json.dumps({"plugin": [(tmp_path / "p.js").as_uri()]}))
    result = await oc.run(script(Reply("The answer.", input_tokens=199_000)), directory=tmp_path)
    assert (result.text, result.steps) == ("The answer.", 2)


@pytest.mark.only_version(1, "uses 1.x's own routes")
@pytest.mark.parametrize("route", ["/config/providers", "/agent"])
async def test_a_directory_whose_load_was_cut_is_reloaded(flaky, proxy, script, tmp_path, route):
    proxy.on("GET", route, (499, None), times=2)
    assert (await flaky.run(script("ok"), model="scripted/model", directory=tmp_path)).text == "ok"
    assert proxy.count("POST", "/instance/dispose") == 1
