"""The short suite, which also runs on other servers and Pythons. Each test has a cold directory."""

import threading

import pytest

from opencode_ext import READ_ONLY, Reject, RunError
from opencode_ext.testing import Reply
from tests.conftest import BACKUP
from tests.support import STEP_COST, bash, call, make_repository, read_to, rest_of, task, text_of
from tests.support.disk import walk

pytestmark = [pytest.mark.both_versions, pytest.mark.long]


@pytest.fixture
async def oc(server, tmp_path):
    async with server.async_client(directory=make_repository(tmp_path)) as client:
        yield client


@pytest.mark.and_unguarded
async def test_a_read_only_run_and_a_second_turn(oc, script, tmp_path):
    chat = await oc.conversation(permissions=READ_ONLY)
    result = await chat.run(script(call("read", filePath="a.txt"), bash("touch made"), "one"))
    assert [each.is_error for each in result.tool_calls] == [False, True]
    assert ((await chat.run(script("two"))).text, (tmp_path / "made").exists()) == ("two", False)


@pytest.mark.and_unguarded
async def test_the_models_are_listed(oc):
    assert BACKUP in {f"{each.provider_id}/{each.id}" for each in await oc.list_models()}


async def test_an_agent_has_its_model_and_rules(oc, script, model, tmp_path):
    await oc.run(script(bash("touch made"), "done"), agent="auditor", title="t", max_cost=1)
    assert ({each.model for each in model.calls}, (tmp_path / "made").exists()) == ({BACKUP}, False)


async def test_a_command(oc, model):
    model.script("Greet the world", "Hello.")
    assert (await oc.run("the world", command="greet")).text == "Hello."


async def test_a_hook_a_function_and_an_undo(oc, script, tmp_path):
    def add(a: int, b: int) -> int:
        return a + b

    before, chat = walk(tmp_path), await oc.conversation()
    result = await chat.run(
        script(call("py_add", a=1, b=2), bash("mv a.txt b.txt"), bash("touch denied"), "done"),
        functions=[add],
        before_tool=lambda event: Reject("No.") if "denied" in (event.command or "") else None,
    )
    assert (result.tool_calls[0].output, [*walk(tmp_path)]) == ("3", ["b.txt"])
    assert [each.path for each in await chat.undo(result)] == ["a.txt", "b.txt"]
    assert walk(tmp_path) == before


async def test_a_subagents_ask_and_cost(oc, script):
    asked = []
    result = await oc.run(
        script(task(script(bash("echo asked"), "ok")), "done"),
        on_permission=lambda event: asked.append(event.request.patterns) or "once",
    )
    assert (asked, result.usage.cost) == ([["echo asked"]], pytest.approx(4 * STEP_COST))


async def test_typed_output(oc, script):
    schema = {"type": "object", "properties": {"n": {"type": "integer"}}}
    assert (await oc.run(script('{"n": 1}'), output=schema, output_mode="text")).output == {"n": 1}


async def test_a_limit(oc, script):
    with pytest.raises(RunError, match="budget"):
        await oc.run(script(bash("true"), bash("true"), "done"), max_steps=1)


async def test_a_gap_in_the_text(flaky, proxy, script, tmp_path):
    go = threading.Event()
    async with flaky.stream(script(Reply(["one ", go, "two"])), directory=tmp_path) as run:
        events = await read_to(run, "text")
        proxy.cut()
        go.set()
        assert text_of(events + await rest_of(run)) == "one two"
