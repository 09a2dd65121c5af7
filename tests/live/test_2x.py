"""What only opencode 2.x does, and the traps that it sets."""

import threading

import attrs
import pytest

from opencode_api import v2
from opencode_ext import (
    APIError,
    Opencode,
    RunError,
    ToolContext,
    UnexpectedResponseError,
    UnsupportedServerError,
    new_message_id,
    replay,
)
from opencode_ext._v2 import adapter as second_adapter
from opencode_ext.testing import Reply
from tests.support import (
    STEP_COST,
    bash,
    call,
    of_kind,
    read_to,
    rest_of,
    task,
    text_of,
    until,
    versions,
)
from tests.support.proxy import LOSE_REPLY

pytestmark = pytest.mark.only_version(2, "1.x has nothing like it")


def whoami(greeting: str, context: ToolContext) -> str:
    """Say who calls."""
    return f"{greeting} {context.session_id}"


async def test_the_client_asks_1_x_first_and_only_once(flaky, proxy, script):
    await flaky.run(script("one"))
    await flaky.run(script("two"))
    assert [url for _, url in proxy.requests[:2]] == ["/global/health", "/api/info"]
    assert proxy.count("GET", "/global/health") == proxy.count("GET", "/event") == 1


async def test_what_is_1_xs_wire_names_the_way(oc):
    with pytest.raises(UnexpectedResponseError, match="api_v2"):
        await oc.api.session.list()
    with pytest.raises(APIError, match="api_v2"):
        await oc.api.session.create()
    with pytest.raises(UnsupportedServerError, match=r"history\(\)"):
        await oc.list_messages("ses_1")
    with pytest.raises(UnsupportedServerError, match=r"watch\(\)"):
        await oc.events().__aenter__()


async def test_the_helpers_give_the_released_classes_and_no_key(oc, script, tmp_path):
    result = await oc.run(script("one"), directory=tmp_path, title="Named")
    [session] = await oc.list_sessions(directory=tmp_path, roots=True)
    assert (session.id, session.title, session.cost) == (result.session_id, "Named", STEP_COST)
    provider = await oc.get_provider("scripted")
    assert provider.models["model"].cost.output == 2
    assert "unused" not in str(provider.to_dict()) + repr(await oc.api_v2.provider.list())
    assert "model" in {model.id for model in await oc.list_models()}
    assert await oc.delete_session_if_idle(session.id)


async def test_an_ask_has_1_xs_name_and_binds_a_subagent(oc, script):
    [begin] = call(
        "subagent", agent="general", description="d", prompt=script(bash("true"), "x")
    ).tools
    result = await oc.run(script(Reply(tools=[begin]), "done"), permissions={"bash": "ask"})
    assert [(ask.permission, ask.session_id != result.session_id) for ask in result.denied] == [
        ("bash", True)
    ]


@pytest.mark.and_unguarded
async def test_a_tool_learns_who_calls(oc, script, model):
    async with oc.serve_tools(whoami):
        result = await oc.run(script(call("py_whoami", greeting="Hello"), "done"))
    assert result.tool_calls[0].output == f"Hello {result.session_id}"
    assert "context" not in str([t for t in model.requests[0]["tools"] if "whoami" in str(t)])


@pytest.mark.unguarded
@pytest.mark.only_version(1, "this is the refusal")
async def test_1_x_does_not_say_who_calls(oc):
    with pytest.raises(UnsupportedServerError, match="does not say who calls"):
        await oc.serve_tools(whoami).__aenter__()


async def test_text_that_was_cut_off_is_part_of_the_answer(oc, script, tmp_path):
    prompt = script(Reply("Half an ", finish=None), "answer.")
    async with oc.stream(prompt, record=tmp_path / "run.jsonl") as run:
        events = await rest_of(run)
    assert events[-1].result.text == text_of(events) == "Half an answer."
    assert [(each.attempt, each.discarded_part_ids) for each in of_kind(events, "retry")] == [
        (1, [])
    ]
    assert replay(tmp_path / "run.jsonl") == events


async def test_a_turn_that_failed_is_not_posted_into_a_success(flaky, proxy, script):
    key, prompt = new_message_id(), script(Reply("no", status=401))
    proxy.on("POST", "/prompt", LOSE_REPLY)
    for _ in range(2):
        with pytest.raises(RunError, match="provider") as caught:
            await flaky.run(prompt, message_id=key)
        await flaky.api_v2.session.prompt(caught.value.partial.session_id, id=key, text=prompt)


async def test_no_prompt_stays_parked(oc, script):
    chat = await oc.conversation()
    async with chat.stream(script(Reply([threading.Event()]))) as run:
        await run._control._driver.turn.posted.wait()
        await run.abort()
    await oc.api_v2.session.switch_agent(chat.id, agent="nope")
    with pytest.raises(RunError, match="invalid_request: Agent not found"):
        await chat.run("never")
    assert await oc.api_v2.session.inbox.list(chat.id) == []


async def test_a_background_shell_is_not_waited_for_but_is_stopped(oc, script, model, tmp_path):
    def waits_for(name):
        return call("shell", command=f"until [ -e {name} ]; do sleep 0.05; done", background=True)

    chat = await oc.conversation(directory=tmp_path)
    assert (await chat.run(script(waits_for("a"), "started", "woken"))).text == "started"
    async with chat.watch() as watcher:
        (tmp_path / "a").touch()
        assert (await read_to(watcher, "result"))[-1].result.text == "woken"
    async with chat.stream(
        script(waits_for("b"), Reply(["x", threading.Event()], repeat=True))
    ) as run:
        await read_to(run, "text")
        await run.abort()
    shells = await oc.api_v2.shell.list(directory=tmp_path)
    assert [shell for shell in shells if shell.status == "running"] == []
    assert (await versions.is_idle(oc, chat.id), await oc.api_v2.session.inbox.list(chat.id)) == (
        True,
        [],
    )


async def test_a_gap_longer_than_a_page(flaky, oc, proxy, script):
    go = threading.Event()
    steps = [bash(f"echo {n}") for n in range(20)]
    async with flaky.stream(
        script(attrs.evolve(steps[0], text=["a", go]), *steps[1:], "end")
    ) as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        await until(lambda: versions.is_idle(oc, run.session_id))
        proxy.up()
        assert (await run.result()).steps == 21


def test_a_launch_is_private_and_keeps_its_password(launch_env, server, script, tmp_path):
    env = {**launch_env, "OPENCODE_PASSWORD": "an-inherited-one"}
    with Opencode.launch(directory=tmp_path, binary=server._process._binary, env=env) as oc:
        oc.run(script(bash("env > env.txt"), "done"))
        assert isinstance(oc.api_v2, v2.Client)
        assert oc._core._server.password not in (tmp_path / "env.txt").read_text()


async def test_a_form_of_any_kind_is_a_list_of_questions(oc):
    chat, forms = await oc.conversation(), oc.api_v2.session.form
    options = [{"label": "Red", "value": "r"}, {"label": "Blue", "value": "b"}]
    fields = [
        {"type": "boolean", "key": "sure"},
        {"type": "integer", "key": "count"},
        {"type": "multiselect", "key": "colours", "options": options},
        {"type": "string", "key": "note"},
    ]
    form = await forms.create(chat.id, title="Order", body_fields=fields)
    [ask] = await chat.pending()
    assert [option.label for option in ask.request.questions[0].options] == ["Yes", "No"]
    assert await chat.answer(form.id, [["Yes"], ["3"], ["Red", "Blue"], []])
    answer = (await forms.get(chat.id, form.id)).state.answer
    assert answer == {"sure": True, "count": 3, "colours": ["r", "b"]}


async def test_a_fork_has_the_present_agent_and_model(oc, script):
    chat = await oc.conversation()
    first = await chat.run(script("one"))
    await chat.run(script("two"), agent="plain", model="scripted/org/seeing")
    fork = await oc.api_v2.session.get((await chat.fork(first)).id)
    assert (fork.agent, fork.model.id) == ("plain", "org/seeing")


async def test_more_sessions_than_a_page(oc, tmp_path, monkeypatch):
    monkeypatch.setattr(second_adapter, "MAX_PAGE", 2)
    made = {(await oc.conversation(directory=tmp_path)).id for _ in range(5)}
    assert {session.id for session in await oc.list_sessions(directory=tmp_path)} == made


async def test_a_keyed_prompt_is_posted_once(oc, script, model):
    chat, key, prompt = await oc.conversation(), new_message_id(), script("one")
    for _ in range(2):
        await oc.prompt(chat.id, prompt, message_id=key)
    async with oc.attach(chat.id) as run:
        assert (await run.result()).text == "one"
    assert len(model.requests) == 1


async def test_a_frame_that_cannot_be_read_is_a_gap(flaky, proxy, script):
    def spoil(event):
        if event["type"] == "session.text.ended":
            return [b"data: {oops\n\n"]
        return [
            {**event, "data": {"sessionID": event["data"]["sessionID"]}}
            if (event["type"] == "session.step.ended")
            else event
        ]

    proxy.edit = spoil
    result = await flaky.run(script("all of it"))
    assert (result.text, result.usage.cost) == ("all of it", STEP_COST)


async def test_a_permission_for_a_tool_that_is_not_listed(oc, script):
    assert (await oc.run(script("done"), permissions={"deploy": "deny"})).text == "done"


async def test_a_script_goes_on_after_a_compaction_that_quotes_a_subagents_prompt(oc, script):
    chat, child = await oc.conversation(), script(Reply("child", repeat=True))
    await chat.run(script("first"))
    full = attrs.evolve(bash("true"), input_tokens=199_000)
    assert (await chat.run(script(task(child), full, "main"))).text == "main"


async def test_an_ask_that_overtakes_its_call_waits_for_it(flaky, proxy, script):
    held = []

    def swap(event):
        if event["type"] == "session.tool.called":
            held.append(event)
            return []
        return [event, *held] if event["type"] == "permission.asked" else [event]

    proxy.edit = swap
    async with flaky.stream(script(call("shell", command="echo ask"), "done")) as run:
        *_, use, ask = await read_to(run, "permission_asked")
    assert (use.kind, ask.input) == ("tool_use", {"command": "echo ask"})
