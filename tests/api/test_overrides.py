"""Each override of the spec, shown on real traffic."""

import aiohttp
import httpx
import pytest

from generator.conventions import conventional
from generator.inputs import Inputs
from generator.overrides import apply_overrides
from opencode_api import BadRequestError, NotFoundError, models
from tests.api import test_v2
from tests.api.wire import Wire
from tests.support import ROOT, bash, read_capture, read_to
from tests.support.spec import DOCUMENT, INPUTS, OPERATIONS, problems


def needs_override(value, schema):
    assert problems(value, schema) == []
    return problems(value, schema, INPUTS.document) != []


def reply_schema(operation_id, status="200", document=DOCUMENT):
    verb, path, _ = OPERATIONS[operation_id]
    return document["paths"][path][verb]["responses"][status]["content"]["application/json"][
        "schema"
    ]


def test_every_override_applies_and_has_its_test():
    assert apply_overrides(INPUTS.document, INPUTS.overrides)[1] == []
    assert all(each["reason"] and each["test"] in globals() for each in INPUTS.overrides)
    second = Inputs.read(ROOT / "spec/v2")
    assert apply_overrides(conventional(second.document, second.events), second.overrides)[1] == []
    assert all(each["reason"] and hasattr(test_v2, each["test"]) for each in second.overrides)


def test_the_spec_is_the_pinned_servers(server, sync_oc):
    served = httpx.get(
        f"{server.base_url}/doc", auth=("opencode", server.password), trust_env=False, timeout=60
    ).json()
    if sync_oc.health() == INPUTS.version:
        assert served == INPUTS.document
    assert {path for _, path, _ in OPERATIONS.values()} <= served["paths"].keys()


def test_heartbeat():
    frame = next(each for each in read_capture("heartbeat") if each["type"] == "server.heartbeat")
    assert needs_override(frame, {"$ref": "#/components/schemas/Event"})
    assert isinstance(models.parse_event(frame), models.EventServerHeartbeat)


def test_global_envelope(sync_oc):
    with sync_oc.api.global_.event() as events:
        first = next(events)
    assert (first.directory, first.payload.type) == (None, "server.connected")
    assert needs_override(first.to_dict(), {"$ref": "#/components/schemas/GlobalEvent"})
    sync = next(
        each for each in read_capture("global_event_stream") if each["payload"]["type"] == "sync"
    )
    assert models.GlobalEvent.from_dict(sync).payload.sync_event.type == "session.created.1"


def test_properties_not_data():
    frame = read_capture("stop")[1]
    habit = {"id": frame["id"], "type": frame["type"], "data": frame["properties"]}
    assert "data" not in frame
    assert models.parse_event(habit) == models.parse_event(frame)
    assert models.parse_event({**frame, "data": {}}).to_dict() == {**frame, "data": {}}


def test_capabilities(sync_oc):
    capabilities = sync_oc.get_provider("scripted").models["org/seeing"].capabilities
    assert (capabilities.toolcall, capabilities.input.image, capabilities.input.pdf) == (
        True,
        True,
        False,
    )
    assert "tools" not in capabilities.to_dict()


async def test_flat_directory(oc, server, script, tmp_path):
    async with (
        server.async_client(directory=tmp_path) as there,
        there.stream(script(bash("echo asked"), "ok")) as run,
    ):
        ask = (await read_to(run, "permission_asked"))[-1].request
        assert (await there.api.permission.list(), list(await there.api.session.status())) == (
            [ask],
            [run.session_id],
        )
        assert ask not in await oc.api.permission.list()
        assert run.session_id not in await oc.api.session.status()
        with pytest.raises(NotFoundError) as caught:
            await oc.api.permission.reply(ask.id, reply="once")
        assert caught.value.type == "PermissionNotFoundError"
        assert await oc.api.permission.reply(ask.id, reply="once", directory=tmp_path)
        assert (await run.result()).text == "ok"


def test_nulls(sync_oc):
    for listing, name, component in (
        (sync_oc.api.app.agents, "plain", "Agent"),
        (sync_oc.api.command.list, "greet", "Command"),
    ):
        configured = next(each for each in listing() if each.name == name)
        assert configured.description is None
        assert needs_override(configured.to_dict(), {"$ref": f"#/components/schemas/{component}"})


def test_error_shapes(sync_oc):
    session = sync_oc.api.session.create()
    with pytest.raises(BadRequestError) as named:
        sync_oc.api.session.prompt_async(session.id, parts=[], message_id="wrong")
    assert (named.value.status, named.value.type, named.value.message) == (
        400,
        "BadRequest",
        named.value.body["data"]["message"],
    )
    assert problems(named.value.body, reply_schema("session.prompt_async", "400")) == []
    assert (
        problems(named.value.body, reply_schema("session.prompt_async", "400", INPUTS.document))
        != []
    )
    with pytest.raises(BadRequestError) as tagged:
        sync_oc.api.session.messages(session.id, before="x")
    assert (tagged.value.type, tagged.value.body) == ("BadRequest", {"_tag": "BadRequest"})


def test_prompt_reply(sync_oc):
    reply = sync_oc.api.session.prompt(sync_oc.api.session.create().id, parts=[], no_reply=True)
    assert reply.info.role == "user"
    assert problems(reply.to_dict(), reply_schema("session.prompt", document=INPUTS.document)) != []


async def test_pty_websocket(oc):
    pty = await oc.api.pty.create(command="sh", args=["-c", "read line; echo got-$line; sleep 600"])
    ticket = (await oc.api.pty.connect_token(pty.id)).ticket
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(oc.api.pty.connect(pty.id, ticket=ticket)) as terminal,
    ):
        await terminal.send_str("hello\n")
        screen = ""
        while "got-hello" not in screen:
            message = await terminal.receive()
            screen += message.data if message.type is not aiohttp.WSMsgType.BINARY else ""
    assert await oc.api.pty.remove(pty.id)


async def test_message_pages(oc, sync_oc):
    id, texts = (await oc.api.session.create()).id, [*"abcde"]
    for text in texts:
        await oc.api.session.prompt(id, parts=[models.TextPartInput(text=text)], no_reply=True)
    newest = sync_oc.api.session.messages(id, limit=2)
    before = sync_oc.api.session.messages(id, limit=2, before=newest.next)
    assert [each.parts[0].text for each in before + newest] == texts[1:]
    in_async = (await oc.api.session.with_raw_response.messages(id, limit=2)).parse()
    assert (
        [*newest.all()]
        == [each async for each in in_async.all()]
        == sync_oc.api.session.messages(id)
    )


async def test_the_start_of_the_global_stream(server):
    assert "`oc.events(all_directories=True)` loses none" in " ".join(
        Wire().client().global_.event.__doc__.split()
    )
    for _ in range(20):
        async with server.async_client() as oc, oc.events(all_directories=True) as events:
            made = await oc.api.session.create()
            while made.id not in str((await anext(events)).to_dict()):
                pass
