"""`request`, `with_options`, retries and pages, on a mock transport."""

import copy
import email.utils
import importlib.metadata
import json
import pickle
import re
import time

import httpx
import httpx2
import pytest

import opencode_api
import opencode_ext
from opencode_api import AsyncClient, Client, RateLimitError, models, v2
from opencode_api._runtime import RetryPolicy
from tests.api.wire import Wire, settled

either = pytest.mark.parametrize("kind", [Client, AsyncClient])
either_2 = pytest.mark.parametrize("kind", [v2.Client, v2.AsyncClient])
SECRET = "sk-of-a-tenant"


@pytest.fixture
def waits(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr(time, "sleep", waits.append)
    monkeypatch.setattr("asyncio.sleep", note)
    return waits


def limited(retry_after):
    return httpx.Response(429, headers={"Retry-After": retry_after})


@either
@pytest.mark.parametrize(
    ("retry_after", "least", "most"),
    [
        ("1", 1, 1),
        ("60", 60, 60),
        ("0", 0.3, 0.3),
        ("soon", 0.3, 0.3),
        (30, 20, 30),
        (-30, 0.3, 0.3),
    ],
)
async def test_a_retry_waits_as_long_as_it_is_asked_to(kind, waits, retry_after, least, most):
    if isinstance(retry_after, int):
        retry_after = email.utils.formatdate(time.time() + retry_after, usegmt=True)
    wire = Wire(limited(retry_after), httpx.Response(200, json=[]))
    assert await settled(wire.client(kind).session.list()) == []
    [waited] = waits
    assert least <= waited <= most


@either
async def test_a_wait_past_the_cap_is_left_to_the_caller(kind, waits):
    with pytest.raises(RateLimitError) as caught:
        await settled(Wire(limited("61")).client(kind).session.list())
    assert (pickle.loads(pickle.dumps(caught.value)).headers["retry-after"], waits) == ("61", [])


@pytest.mark.parametrize(("max_time", "least", "most"), [(float("inf"), 60, 60), (30, 20, 30)])
def test_a_run_or_a_stream_waits_up_to_the_cap_or_its_own_limit(max_time, least, most):
    attempts = RetryPolicy(min_delay=0.1, max_delay=1, max_time=max_time).begin()
    assert attempts.may_follow(RateLimitError("", 429, headers={"Retry-After": "3600"}))
    assert least <= attempts.next_delay() <= most
    assert attempts.next_delay() <= 1


@pytest.mark.parametrize(
    ("kind", "call", "attempts"),
    [
        (Client, lambda api: api.session.list(), 6),
        (Client, lambda api: api.request("get", "/new"), 6),
        (Client, lambda api: api.with_options(max_retries=0).session.list(), 1),
        (Client, lambda api: api.session.create(), 1),
        (Client, lambda api: api.request("POST", "/new"), 1),
        (Client, lambda api: api.tui.control.next(), 1),
        (Client, lambda api: api.request("GET", "/tui/control/next"), 1),
        (v2.Client, lambda api: api.server.connect("code"), 1),
    ],
)
def test_only_what_is_safe_is_repeated(waits, kind, call, attempts):
    wire = Wire(httpx.Response(503))
    with pytest.raises(opencode_api.ServerError):
        call(wire.client(kind).with_options(max_retries=5))
    assert len(wire.requests) == attempts


@pytest.mark.parametrize("kind", [Client, AsyncClient, opencode_ext.Opencode])
@pytest.mark.parametrize(
    ("given", "used"), [({}, 5), ({"timeout": 60}, 60), ({"timeout": None}, None)]
)
async def test_the_timeout_of_a_users_http_client_holds_unless_one_is_given(kind, given, used):
    wire = Wire(httpx.Response(200, json={"healthy": True, "version": "1.19.5"}))
    library = httpx.AsyncClient if kind is AsyncClient else httpx.Client
    client = kind(http_client=library(transport=httpx.MockTransport(wire), timeout=5), **given)
    if kind is opencode_ext.Opencode:
        with client:
            client.health()
    else:
        await settled(client.global_.health())
    assert set(wire.requests[0].extensions["timeout"].values()) == {used}


@pytest.mark.parametrize(
    "kind", [Client, v2.AsyncClient, opencode_ext.Opencode, opencode_ext.AsyncOpencode]
)
def test_a_client_of_httpx2_is_named(kind):
    with httpx2.Client() as http, pytest.raises(TypeError, match=r"an httpx\.\w+, not .* httpx2"):
        kind(http_client=http)


@either
async def test_options_are_added_to_each_call_of_that_client_alone(kind):
    wire = Wire()
    api = wire.client(kind, directory="/a", headers={"x-team": "a"}, timeout=9)
    tenant = api.with_options(headers={"X-Team": "b"}, query={"tag": ["x", "y"]}, timeout=3)
    tenant = tenant.with_options(query={"directory": "/b"}, body={"extra": 1, "modelID": "no"})
    for client in (api, tenant, tenant.with_raw_response, api):
        await settled(client.session.summarize("s", provider_id="p", model_id="m"))
    await settled(tenant.session.abort("s", directory="/c", timeout=4))
    await settled(tenant.with_options(timeout=None).request("GET", "/new"))
    seen = [
        (
            r.headers["x-team"],
            r.url.query.decode(),
            r.extensions["timeout"]["read"],
            json.loads(r.content or "0"),
        )
        for r in wire.requests
    ]
    body, query = {"providerID": "p", "modelID": "m"}, "directory=%2F{}&tag=x&tag=y".format
    plain, added = ("a", "directory=%2Fa", None, body), ("b", query("b"), 3, {**body, "extra": 1})
    assert seen[:4] == [plain, added, added, plain]
    assert seen[4:] == [
        ("b", query("c"), 4, {"extra": 1, "modelID": "no"}),
        ("b", query("b"), None, 0),
    ]


def test_options_reach_streams_and_a_subclass_and_do_not_own_the_connections():
    class Mine(Client):
        tenant = None

    wire = Wire(httpx.Response(200, headers={"content-type": "text/event-stream"}))
    api = wire.client(Mine)
    api.tenant, group = "acme", api.event
    with api.with_options(headers={"x-team": "b"}, query={"k": "v"}) as other:
        assert (type(other), other.tenant, other.event is group) == (Mine, "acme", False)
        assert [*other.event.subscribe()] == []
        assert other.pty.connect("p").endswith("/pty/p/connect?k=v")
    assert [*api.event.subscribe()] == []
    assert [request.headers.get("x-team") for request in wire.requests] == ["b", None]
    api.close()
    with pytest.raises(RuntimeError, match="closed"):
        other.session.list()


@pytest.mark.parametrize(
    "call",
    [
        lambda api: api.with_options(headers={"x-api-key": SECRET}).session.list(),
        lambda api: api.with_options(query={"token": SECRET}).event.subscribe().__enter__(),
        lambda api: api.request("GET", "/new", headers={"Authorization": f"Bearer {SECRET}"}),
    ],
)
def test_an_error_holds_no_secret_of_the_call_and_no_cookie(call):
    headers = {"x-echo": SECRET, "set-cookie": "session=abcdefgh", "x-request-id": "7"}
    with pytest.raises(opencode_api.PermissionDeniedError) as caught:
        call(Wire(httpx.Response(403, json={"message": SECRET}, headers=headers)).client())
    assert (caught.value.headers["X-Request-ID"], caught.value.message) == ("7", "***")
    assert not re.search(f"{SECRET}|abcdefgh".encode(), pickle.dumps(caught.value))


@either
async def test_request(kind):
    wire = Wire(httpx.Response(200, json={"data": [1]}), httpx.Response(204))
    api = wire.client(kind, base_url="http://host/prefix", directory="/a", token="t")
    query = {"o": {"k": True}, "none": None}
    assert await settled(api.request("get", "new?a=1&a=%26", query=query)) == {"data": [1]}
    body = [models.TextPartInput(text="hi")]
    assert await settled(api.request("POST", "/session/s/message", body=body)) is None
    await settled(api.request("PUT", "/api/new", query={"location[directory]": "/b"}, body=b"\0"))
    first, second, third = wire.requests
    assert str(first.url) == "http://host/prefix/new?directory=%2Fa&a=1&a=%26&o%5Bk%5D=true"
    assert first.headers["authorization"] == "Bearer t"
    assert json.loads(second.content) == [{"type": "text", "text": "hi"}]
    assert second.extensions["timeout"]["read"] is None
    assert (dict(third.url.params), third.content) == ({"location[directory]": "/b"}, b"\0")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda api: api.request("GET", "http://other.invalid/x"), "a route of the server"),
        (lambda api: api.request("GET", "/%2e%2e/admin"), "a route of the server"),
        (lambda api: api.request("GET", "/a#b"), "a route of the server"),
        (lambda api: api.request("/session", "GET"), "the method comes first"),
        (lambda api: api.request("GET", "/event"), "is a stream"),
        (lambda api: api.request("GET", "/a", query={"q": [[1]]}), "q cannot hold a list"),
        (lambda api: api.request("GET", "/a", query="a=1"), "query must be a mapping"),
        (lambda api: api.with_options(headers={"a": "b\nc: d"}), "printable ASCII"),
        (lambda api: api.with_options(headers={"a": 1}), "the a header must be str"),
        (lambda api: api.with_options(body=[1]), "body must be Mapping"),
        (lambda api: api.with_options(max_retries=-1), "cannot be negative"),
        (lambda api: api.with_options(timeout=0), "must be positive"),
    ],
)
def test_bad_input_sends_nothing(call, said):
    wire = Wire()
    with pytest.raises((TypeError, ValueError), match=said):
        call(wire.client())
    assert wire.requests == []


def page(count, next):
    session = {"projectID": "p", "cost": 0, "time": {"created": 1, "updated": 1}}
    tokens = {"input": 0, "output": 0, "reasoning": 0, "cache": {"read": 0, "write": 0}}
    data = [{**session, "id": str(next), "tokens": tokens, "location": {"directory": "/"}}] * count
    return httpx.Response(200, json={"data": data, "cursor": {"next": next}})


async def ids_in(listing, found):
    items = (await settled(listing)).all()
    if hasattr(items, "__aiter__"):
        async for each in items:
            found.append(each.id)
    else:
        found.extend(each.id for each in items)
    return found


@either_2
@pytest.mark.parametrize(
    ("last", "ids"), [(page(0, "c"), "aab"), (page(1, None), [*"aab", "None"])]
)
async def test_a_pager_stops_at_an_empty_page_or_at_the_last(kind, last, ids):
    wire = Wire(page(2, "a"), page(1, "b"), last)
    assert await ids_in(wire.client(kind).session.list(), []) == [*ids]
    assert [request.url.params.get("cursor") for request in wire.requests] == [None, "a", "b"]


@either_2
async def test_a_pager_refuses_a_cursor_that_comes_round(kind):
    wire = Wire(page(1, "a"), page(1, "b"), page(1, "a"))
    with pytest.raises(opencode_api.UnexpectedResponseError, match="gave a cursor again"):
        await ids_in(wire.client(kind).session.list(), [])
    assert len(wire.requests) == 3


def test_a_copy_of_a_page_has_its_items_and_no_client():
    first = Wire(page(1, "a")).client(v2.Client, password=SECRET).session.list()
    for other in (pickle.loads(pickle.dumps(first)), copy.deepcopy(first)):
        assert (other, other.next) == (first, "a")
        with pytest.raises(RuntimeError, match="a copy with no client"):
            [*other.all()]


def test_both_packages_have_the_version():
    version = importlib.metadata.version("opencode-ext")
    assert opencode_api.__version__ == opencode_ext.__version__ == version
