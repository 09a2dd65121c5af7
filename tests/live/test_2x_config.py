"""What a project's config asks for on 2.x reaches the turn."""

import asyncio
import json
import sys

import pytest

from opencode_ext import RunError
from opencode_ext.testing import ScriptedServer
from tests.support import ROOT, binary_of, call, of_kind, read_to, rest_of, until

pytestmark = pytest.mark.only_version(2, "1.x sees to these by itself")


def configure(directory, **config):
    (directory / "opencode.json").write_text(json.dumps(config))
    return directory


def with_mcp_server(directory, *arguments):
    command = [sys.executable, str(ROOT / "tests/support/mcp_server.py"), *map(str, arguments)]
    server = {"type": "local", "command": command, "codemode": False}
    return configure(directory, mcp={"servers": {"paint": server}})


async def test_an_mcp_tool_asks_a_question(oc, script, tmp_path):
    asked = []
    result = await oc.run(
        script(call("paint_pick"), "done"),
        directory=with_mcp_server(tmp_path),
        on_question=lambda event: asked.append(event) or [["Red"]],
    )
    assert [event.session_id for event in asked] == [result.session_id]
    assert json.loads(result.tool_calls[0].output)["content"] == {"colour": "Red"}


async def test_a_question_that_could_be_of_two_runs_is_dismissed(oc, script, tmp_path):
    options = {"directory": with_mcp_server(tmp_path), "on_question": lambda event: [["Red"]]}
    prompts = [script(call("paint_pick", after=str(tmp_path / "go")), "done") for _ in "ab"]
    async with oc.stream(prompts[0], **options) as one, oc.stream(prompts[1], **options) as two:
        await asyncio.gather(read_to(one, "tool_use"), read_to(two, "tool_use"))
        (tmp_path / "go").touch()
        events = [*await rest_of(one), *await rest_of(two)]
    actions = [json.loads(event.output)["action"] for event in of_kind(events, "tool_result")]
    assert (actions, of_kind(events, "question_asked")) == (["cancel", "cancel"], [])


async def test_the_first_run_waits_for_a_slow_mcp_server(flaky, proxy, script, model, tmp_path):
    with_mcp_server(tmp_path, tmp_path / "go")
    running = asyncio.create_task(flaky.run(script("done"), directory=tmp_path))
    await until(lambda: proxy.count("GET", "/mcp") > 2 or running.done())
    (tmp_path / "go").touch()
    await running
    assert "paint_pick" in [tool["function"]["name"] for tool in model.requests[0]["tools"]]


async def test_an_agents_variant_is_sent(oc, script, model, tmp_path):
    deep = {"tool_call": True, "variants": {"deep": {"reasoningEffort": "high"}}}
    configure(
        tmp_path,
        provider={"scripted": {"models": {"second": deep}}},
        agent={"thinker": {"prompt": "Think.", "model": "scripted/second", "variant": "deep"}},
    )
    await oc.run(script("done"), directory=tmp_path, agent="thinker")
    assert (model.requests[0]["model"], model.requests[0]["reasoning_effort"]) == ("second", "high")


async def test_a_wav_is_refused_though_the_model_takes_audio(oc, model, tmp_path):
    hearing = {"tool_call": True, "modalities": {"input": ["text", "audio"], "output": ["text"]}}
    configure(tmp_path, provider={"scripted": {"models": {"hearing": hearing}}})
    (wav := tmp_path / "a.wav").write_bytes(b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0" + bytes(24))
    with pytest.raises(ValueError, match="gives no model audio/"):
        await oc.run("Listen.", files=[wav], directory=tmp_path, model="scripted/hearing")
    assert model.requests == []


@pytest.mark.slow
async def test_a_misspelled_model_in_the_config_is_refused():
    with ScriptedServer(binary=binary_of(2), config={"model": "scripted/modle"}) as server:
        async with server.async_client() as oc:
            with pytest.raises(RunError, match=r"invalid_request: .*scripted/modle"):
                await oc.run(server.model.script("hi", "hello"))
            assert server.model.requests == []
            assert (await oc.run("hi", model="scripted/model")).text == "hello"
