"""The generated 2.x client, on the real server."""

import asyncio
import re
import subprocess
import sys

import pydantic
import pytest

import opencode_api
from opencode_api import BadRequestError, NotFoundError, PermissionDeniedError, v2
from tests.support import make_repository

pytestmark = pytest.mark.only_version(2, "it is that version's client")


@pytest.fixture
def api(server, tmp_path):
    with v2.Client(server.base_url, password=server.password, directory=tmp_path) as client:
        yield client


async def test_paging(api, oc, tmp_path):
    made = [api.session.create().id for _ in range(5)]
    first = api.session.list(limit=2, order="asc")
    assert [each.id for each in first + api.session.list(cursor=first.next)] == made
    assert [each.id for each in first.all()] == made
    newest = await oc.api_v2.session.list(directory=tmp_path, limit=2)
    assert [each.id async for each in newest.all()] == made[::-1]


def test_a_pager_keeps_the_order_and_the_filter(api, script):
    id, prompts = api.session.create().id, [script("one"), script("two"), script("three")]
    for prompt in prompts:
        api.session.prompt(id, text=prompt)
        api.experimental.session.wait(id)
    page = api.session.message.list(id, limit=1, order="asc", type="user")
    assert [each.text for each in page.all()] == prompts


def test_a_listing_of_sessions_is_the_directorys(api, tmp_path, monkeypatch):
    (below := make_repository(tmp_path) / "below").mkdir()
    here, there = api.session.create(), api.session.create(directory=below)
    monkeypatch.chdir(below)
    assert api.session.list() == api.session.list(parent_id="null") == [here]
    for spelling in (".", below, f"{below}/", f"{below}/../below"):
        assert api.session.list(directory=spelling) == [there]
    assert api.session.list(project=here.project_id) == [there, here]
    assert [each["id"] for each in api.request("GET", "/api/session")["data"]] == [here.id]


def test_a_list_in_a_query(api, sync_oc, script, tmp_path):
    sync_oc.run(script("The models have loaded."), directory=tmp_path)
    chat = api.model.list(types="chat")
    assert chat
    assert api.model.list(types=["chat"]) == api.model.list(types=["image", "chat"]) == chat
    assert api.model.list(types=["image"]) == []
    with api.event.subscribe(types=["session.deleted", "session.renamed"]) as events:
        api.session.remove(api.session.create().id)
        assert [next(events).type for _ in range(2)] == ["server.connected", "session.deleted"]


def test_every_location_is_a_deep_object(api):
    with pytest.raises(NotFoundError, match="Location not found: /absent"):
        api.experimental.artifacts.providers(directory="/absent")
    with pytest.raises(PermissionDeniedError, match="Artifacts are disabled"):
        api.experimental.artifacts.providers()


def test_null_is_a_value_where_any_json_will_do(api, sync_oc, script, tmp_path):
    sync_oc.run(script("The plugin has loaded."), directory=tmp_path)
    [plugin] = re.findall(r"'id': '(opencode-ext-[^']+)", str(api.request("GET", "/api/config")))
    assert api.rpc.call(plugin, "ping", input=None).output
    with pytest.raises(BadRequestError):
        api.rpc.call(plugin, "ping")


def test_the_clients_directory_applies_to_queries_and_bodies(api, tmp_path):
    assert api.request("POST", "/api/session", body={})["data"]["location"] == {
        "directory": str(tmp_path)
    }
    assert api.location.get().directory == api.session.create().location.directory == str(tmp_path)


def test_bytes_and_the_rest_of_a_path(api):
    written = api.experimental.fs.write(path="a b/c.html", body=b"<html>\0")
    assert (written.path[0], api.fs.read(written.path)) == ("/", b"<html>\0")
    assert api.fs.read("a b/c.html") == api.fs.read("./a b//c.html") == b"<html>\0"
    with pytest.raises(NotFoundError, match="FileNotFoundError"):
        api.fs.read("absent")
    with pytest.raises(ValueError, match="a part of path"):
        api.fs.read("../x")


def test_every_message_has_its_own_type(api, script):
    session = api.session.create()
    with api.event.subscribe() as events:
        api.session.prompt(session.id, text=script("one"))
        next(event for event in events if event.type == "session.execution.succeeded")
    api.session.compact(session.id)
    api.experimental.session.wait(session.id)
    kinds = [message.type for message in api.session.message.list(session.id, order="asc")]
    assert kinds == ["user", "assistant", "idle", "compaction", "idle"]


@pytest.mark.parametrize(
    ("statement", "absent"),
    [
        ("from opencode_api.v2 import Client", "opencode_api.models"),
        ("from opencode_api import Client", "opencode_api.v2.models"),
        ("from opencode_ext import Opencode", "opencode_api.v2.models"),
    ],
)
def test_one_line_does_not_import_the_other(statement, absent):
    program = f"{statement}; import sys; print(*sys.modules)"
    assert absent not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


async def test_leaving_a_stream_ends_its_reader_in_another_task(oc):
    async def read():
        async for _ in events:
            has_read.set()
        return "ended"

    has_read = asyncio.Event()
    async with oc.api_v2.event.subscribe() as events:
        reader = asyncio.create_task(read())
        await has_read.wait()
    assert await reader == "ended"


def test_resources_and_pages_can_be_named_in_annotations(api):
    class Listing(pydantic.BaseModel):
        sessions: v2.Page[v2.models.SessionInfo]

    api.session.create()
    page = api.session.list(limit=1)
    listing = Listing(sessions=page)
    assert (listing.sessions.next, Listing.model_validate_json(listing.model_dump_json())) == (
        page.next,
        listing,
    )
    assert Listing.model_json_schema()["properties"]["sessions"]["type"] == "array"
    assert isinstance(api.session, v2.SessionResource)
    assert isinstance(opencode_api.AsyncClient().session, opencode_api.AsyncSessionResource)
