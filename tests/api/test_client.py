"""What the generated client sends, and what it makes of faults that the server cannot show."""

import asyncio
import gc
import inspect
import itertools
import json
import pickle
import re

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opencode_api
from generator.naming import identifier
from opencode_api import AsyncClient, Client, models
from opencode_api._runtime.decode import decoder
from tests.api.wire import Wire, method, settled
from tests.support.spec import DOCUMENT, INPUTS, OPERATIONS, instances, problems


def test_every_operation_is_there_sync_and_async():
    sync, asynchronous = Wire().client(), Wire().client(AsyncClient)
    for operation_id, (*_, operation) in OPERATIONS.items():
        one, other = method(sync, operation_id), method(asynchronous, operation_id)
        assert inspect.signature(one).parameters == inspect.signature(other).parameters
        assert (
            operation.get("summary", "").rstrip(".")
            in (one if inspect.ismethod(one) else one.__call__).__doc__
        )


@pytest.mark.parametrize(
    "operation_id", [id for id, (*_, op) in OPERATIONS.items() if "requestBody" in op]
)
@settings(max_examples=10)
@given(data=st.data())
def test_request_bodies_fit_the_spec(operation_id, data):
    _, path, operation = OPERATIONS[operation_id]
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    body, wire = data.draw(instances(schema)), Wire(httpx.Response(204))
    call = method(wire.client().with_raw_response, operation_id)
    hints = inspect.get_annotations(call, eval_str=True)
    names = (
        {
            key: INPUTS.table["arguments"].get(f"{operation_id}:body.{key}", identifier(key))
            for key in body
        }
        if "body" not in hints
        else None
    )
    given_as = (
        {names[key]: value for key, value in body.items()} if names is not None else {"body": body}
    )

    def as_models(name, value):
        annotation = (
            str(call.__annotations__[name]).replace("Sequence", "list").replace("Mapping", "dict")
        )
        return decoder(eval(annotation, call.__globals__))(value)

    call(
        *["x"] * path.count("{"),
        **{name: as_models(name, value) for name, value in given_as.items()},
    )
    sent = json.loads(wire.requests[0].content)
    assert problems(sent, schema, DOCUMENT) == []
    if isinstance(body, dict) and names is not None:
        body = {
            key: value
            for key, value in body.items()
            if value is not None or key in (*schema.get("required", []), "extra")
        }
    assert sent == body


@given(st.text(min_size=1).filter(lambda text: text not in (".", "..")))
def test_an_id_stays_one_segment(id):
    wire = Wire()
    wire.client(directory=f"/{id}").mcp.connect(id)
    [request] = wire.requests
    _, mcp, name, connect = request.url.raw_path.partition(b"?")[0].decode().split("/")
    assert (mcp, httpx.URL(f"/{name}").path, connect) == ("mcp", f"/{id}", "connect")
    assert list(request.url.params) == ["directory"]


@pytest.mark.parametrize(
    ("call", "error", "said"),
    [
        (lambda api: api.session.delete(".."), ValueError, "session_id cannot be '..'"),
        (lambda api: api.session.get(None), TypeError, "session_id must be str"),
        (lambda api: api.session.list(limit=True), TypeError, "limit must be float, not bool"),
        (
            lambda api: api.session.create(metadata={"a": float("inf")}),
            ValueError,
            "metadata['a'] must be finite",
        ),
        (lambda api: api.session.create(metadata={"a": {1}}), TypeError, "metadata['a'] must be"),
        (
            lambda api: api.permission.reply("p", reply="yes"),
            ValueError,
            "one of 'once', 'always', 'reject'",
        ),
        (
            lambda api: api.session.prompt("s", parts="hi"),
            TypeError,
            "parts must be Sequence, not str",
        ),
        (lambda api: api.session.prompt("s", parts=None), TypeError, "not NoneType"),
        (lambda api: api.session.prompt("s", parts=[{"type": "text"}]), ValueError, "lacks 'text'"),
        (
            lambda api: api.session.prompt("s", parts=[models.TextPartInput(text=1)]),
            TypeError,
            "parts[0].text must be str",
        ),
        (
            lambda api: api.session.prompt("s", parts=[models.ApiAuth(key="k")]),
            TypeError,
            "not ApiAuth",
        ),
    ],
)
def test_a_bad_argument_fails_before_anything_is_sent(call, error, said):
    wire = Wire()
    with pytest.raises(error, match=re.escape(said)):
        call(wire.client())
    assert wire.requests == []


def test_dicts_lone_surrogates_and_unknown_parts_can_be_sent():
    wire = Wire(httpx.Response(204))
    api = wire.client(directory=r"C:\repo", workspace="wrk_1", token=" t\n").with_raw_response
    assert (
        api.session.prompt_async(
            "s", parts=[{"type": "text", "text": "\ud83d", "time": None}]
        ).status_code
        == 204
    )
    api.part.update(
        "s", "m", "p", body=models.UnknownPart(raw={"type": "hologram"}), directory="/other"
    )
    first, second = wire.requests
    assert json.loads(first.content) == {"parts": [{"type": "text", "text": "\ud83d"}]}
    assert json.loads(second.content) == {"type": "hologram"}
    assert dict(first.url.params) == {"directory": r"C:\repo", "workspace": "wrk_1"}
    assert (second.url.params["directory"], second.headers["authorization"]) == (
        "/other",
        "Bearer t",
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"base_url": "ftp://u:secret@host"}, "base_url must look like"),
        ({"base_url": "host:secret"}, "base_url must look like"),
        ({"token": "secret\nX: y"}, "authorization header must be printable"),
        ({"token": "secret", "password": "secret"}, "not both"),
        ({"timeout": 0}, "timeout must be positive"),
        ({"http_client": object()}, "http_client must be an httpx"),
    ],
)
@pytest.mark.parametrize("kind", [Client, AsyncClient])
def test_bad_settings(kind, arguments, said):
    with pytest.raises((ValueError, TypeError), match=said) as caught:
        kind(**arguments)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("kind", [Client, AsyncClient])
@pytest.mark.parametrize(
    ("reply", "error", "get_attempts"),
    [
        (
            httpx.Response(409, json={"_tag": "SessionBusyError", "message": "busy"}),
            "ConflictError",
            1,
        ),
        (httpx.Response(500, text="oops"), "ServerError", 1),
        (httpx.Response(503), "ServerError", 3),
        (httpx.Response(429), "RateLimitError", 3),
        (httpx.Response(403), "PermissionDeniedError", 1),
        (httpx.Response(302), "UnexpectedResponseError", 1),
        (httpx.Response(200, html="<html>"), "UnexpectedResponseError", 1),
        (httpx.Response(200, text="{"), "UnexpectedResponseError", 1),
        (httpx.Response(200, json={"id": 1}), "UnexpectedResponseError", 1),
        (httpx.ReadError("reset"), "APIConnectionError", 3),
        (httpx.ReadTimeout("slow"), "APITimeoutError", 1),
    ],
)
async def test_faults_and_which_are_retried(monkeypatch, kind, reply, error, get_attempts):
    monkeypatch.setattr("opencode_api._runtime.retry.Attempts.next_delay", lambda self: 0)
    wire = Wire(reply)
    api = wire.client(kind)
    for call in (lambda: api.session.get("s"), api.session.create):
        with pytest.raises(opencode_api.OpencodeError) as caught:
            await settled(call())
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (type(copy).__name__, str(copy)) == (error, str(caught.value))
    methods = [request.method for request in wire.requests if "session" in request.url.path]
    assert methods == ["GET"] * get_attempts + ["POST"]


def test_a_whole_turn_has_no_read_timeout_by_default():
    wire = Wire()
    api = wire.client(timeout=5)
    api.session.abort("s")
    api.session.summarize("s", provider_id="p", model_id="m")
    api.session.summarize("s", provider_id="p", model_id="m", timeout=9)
    assert [request.extensions["timeout"]["read"] for request in wire.requests] == [5, None, 9]


async def test_a_bad_frame_does_not_end_a_plain_stream():
    beat = '{"payload":{"id":"e","type":"server.heartbeat","properties":{"a":"\u2028"}}}'
    frames = f"data: {{\n\nid: 1\n\ndata: {beat}\n\n"
    wire = Wire(
        httpx.Response(200, headers={"content-type": "text/event-stream"}, content=frames.encode())
    )
    received = [
        *wire.client().global_.event(),
        *[e async for e in wire.client(AsyncClient).global_.event()],
    ]
    assert [event.payload.type for event in received] == ["unknown", "server.heartbeat"] * 2
    with (
        pytest.raises(opencode_api.AuthenticationError),
        Wire(httpx.Response(401)).client().event.subscribe(),
    ):
        pass


async def open_events(api):
    async with api.event.subscribe() as events:
        await anext(events)


@pytest.mark.parametrize("call", [lambda api: api.global_.health(), open_events])
async def test_a_call_cancelled_at_any_point_gives_its_connection_back(server, call):
    """With room for one connection, a stranded one would make the next call time out."""
    async with httpx.AsyncClient(limits=httpx.Limits(max_connections=1)) as http:
        api = AsyncClient(server.base_url, password=server.password, http_client=http, timeout=10)

        async def cancelled_after(steps, *, from_reply):
            task = asyncio.create_task(call(api))

            def count_down(left):
                task.get_loop().call_soon(count_down, left - 1) if left else task.cancel()

            async def on_reply(response):
                count_down(steps)

            http.event_hooks["response"] = [on_reply] if from_reply else []
            if not from_reply:
                count_down(steps)
            await asyncio.wait([task])
            http.event_hooks["response"] = []
            return task.cancelled()

        cancelled = 0
        for steps, from_reply in itertools.product(range(30), (False, True)):
            await http._transport.aclose()  # So that the call has to connect.
            cancelled += await cancelled_after(steps, from_reply=from_reply)
            assert (await api.global_.health()).healthy
    assert cancelled
    gc.collect()


@pytest.mark.both_versions
async def test_a_route_that_the_server_lacks_is_named_with_its_version(oc, sync_oc, major):
    version = sync_oc.health()
    own, other = ("/absent", "/api/plugin") if major == 1 else ("/api/absent", "/session")
    for api, verb in itertools.product((oc.api, sync_oc.api_v2), ("GET", "POST")):
        with pytest.raises(opencode_api.OpencodeError) as caught:
            await settled(api.request(verb, own))
        assert str(caught.value).endswith(f"is opencode {version}, which has no route {verb} {own}")
    with pytest.raises(opencode_api.OpencodeError, match=f"{version}, .* for {major}.x, use"):
        sync_oc.api.request("PUT", other)


@pytest.mark.both_versions
def test_request_gives_the_servers_json_and_errors(sync_oc, major):
    path, chat = "/session" if major == 1 else "/api/session", sync_oc.conversation()
    found = sync_oc.api.request("GET", f"{path}/{chat.id}")
    assert found.get("data", found)["id"] == chat.id
    with pytest.raises(opencode_api.NotFoundError, match="NotFoundError") as caught:
        sync_oc.api.request("GET", f"{path}/ses_absent")
    assert caught.value.headers["Content-Type"] == "application/json"


def test_docstrings_say_what_is_known():
    said = " ".join(Wire().client().session.messages.__doc__.split())
    assert "`GET /session/{session_id}/message`" in said
    assert "before: The `next` of a page" in said
    assert "NotFoundError: Status 404, with `NotFoundErrorBody`." in said
    assert "session_id:" not in said
    said = " ".join(models.Todo.__doc__.split())
    assert said.startswith("`session.todo` returns it. The event `todo.updated` carries it.")
    assert models.EventSessionIdle.__doc__ == "This is the event `session.idle`."
