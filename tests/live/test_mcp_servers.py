"""An `McpServer` for one run, and the programs of `mcp` blocks that crash."""

import asyncio
import json
import os
import signal
import sys

import psutil
import pytest

from opencode_ext import READ_ONLY, McpServer, OpencodeError, RunError
from tests.support import ROOT, SEEING, call, task, until, unused_url
from tests.support.issues_server import serving_issues

pytestmark = pytest.mark.both_versions

PROGRAM = [sys.executable, str(ROOT / "tests/support/mcp_server.py")]
WHO = call("my_issues_who_am-i")


async def test_each_run_has_its_own_server_and_opencode_sees_no_header(oc, script, model, tmp_path):
    async def run(key, *replies, **options):
        server = McpServer(
            "my_issues", url=url, headers={"Authorization": f"Bearer secret-of-{key}"}
        )
        assert "secret" not in repr(server)
        return await oc.run(script(*replies, "done"), functions=[server], **options)

    with serving_issues() as url:
        child = script(WHO, "ok")
        ann, bob, denied, without = await asyncio.gather(
            run("ann", WHO, task(child), record=tmp_path / "log"),
            run("bob", WHO, call("my_issues_chart"), model=SEEING),
            run("eve", WHO, permissions=READ_ONLY),
            oc.run(script(WHO, "done")),
        )
    assert [each.tool_calls[0].output for each in (ann, bob)] == [
        "ann with Bearer ***",
        "bob with Bearer ***",
    ]
    assert [" with " in each.tool_calls[0].output for each in (denied, without)] == [False] * 2
    said = {
        id: [str(c.body) for c in model.calls if id in str(c.body)][-1]
        for id in (child, "bob with")
    }
    assert ("ann with" in said[child], "data:image/png" in said["bob with"]) == (True, True)
    assert "secret-of" not in json.dumps(model.requests) + (tmp_path / "log").read_text()
    assert (
        "my_issues_chart"
        not in next(c for c in model.calls if c.session_id == without.session_id).tools
    )


async def test_the_older_protocol_a_long_name_and_a_sound(oc, script, model):
    with serving_issues("sse") as url:
        functions = [McpServer("old", url=url)]
        await oc.run(script("done"), functions=functions)
        [name] = [each for each in model.calls[-1].tools if each.startswith("old_listen")]
        [heard] = (await oc.run(script(call(name), "done"), functions=functions)).tool_calls
    assert (len(name), json.loads(heard.output)) == (64, {"type": "audio", "mimeType": "audio/wav"})


async def test_a_program_gets_its_variables_and_ends_with_the_run(oc, script, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-providers-key")
    server = McpServer("local", command=PROGRAM, env={"TENANT": "acme-0451-0815"})
    chat = await oc.conversation(functions=[server])
    calls = [call("local_pick", variable=name) for name in ("TENANT", "OPENAI_API_KEY")]
    for _ in range(2):
        own, ours = (await chat.run(script(*calls, "done"))).tool_calls
        pid, *said = own.output.split()
        assert (said, ours.output.split()[-1]) == (["acme-", "***"], "unset")
        assert not psutil.pid_exists(int(pid))


async def test_a_server_that_is_out_of_reach_fails_only_its_run(oc, script, model, tmp_path):
    failing = [sys.executable, "-c", "import os, sys; sys.exit('no ' + os.environ['A_TOKEN'])"]
    servers = {
        "Connect": McpServer("a", url=unused_url()),
        "No such file": McpServer("a", command="an-absent-program"),
        r"no \*\*\*": McpServer("a", command=failing, env={"A_TOKEN": "a-secret-token"}),
    }
    for cause, server in servers.items():
        with pytest.raises(RunError, match=f"invalid_request: .*'a' cannot be reached: .*{cause}"):
            await oc.run("unsent", functions=[server])
    async with oc.mcp("a", command=PROGRAM, directory=tmp_path):
        with pytest.raises(RunError, match="has an MCP server named 'a' already"):
            await oc.run("unsent", functions=[McpServer("a", command=PROGRAM)], directory=tmp_path)
    assert model.calls == []
    assert (await oc.run(script("done"))).text == "done"


async def test_the_program_of_a_block_is_started_again_for_its_own_directory(oc, script, tmp_path):
    async def pid():
        prompt = script(call("local_pick", variable="PATH"), "done")
        return int((await oc.run(prompt, directory=tmp_path)).tool_calls[0].output.split()[0])

    async def crash(pid):
        os.kill(pid, signal.SIGKILL)
        adapter = (await oc._core.server()).adapter

        async def has_noticed():
            return (await adapter.tool_servers(str(tmp_path)))["local"] != "connected"

        await until(has_noticed)

    (program := tmp_path / "server.py").symlink_to(PROGRAM[1])
    async with oc.mcp("local", command=[sys.executable, str(program)], directory=tmp_path):
        await crash(await pid())
        await crash(await pid())
        program.unlink()
        assert (await oc.run(script("elsewhere"))).text == "elsewhere"
        with pytest.raises(OpencodeError, match="cannot reach the MCP server 'local'"):
            await pid()
