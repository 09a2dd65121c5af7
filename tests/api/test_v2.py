"""The generated 2.x client, on the real server."""

import subprocess
import sys

import pytest

from opencode_api import NotFoundError, v2

pytestmark = pytest.mark.only_line(2, "it is that line's client")


@pytest.fixture
def api(server, tmp_path):
    with v2.Client(server.base_url, password=server.password, directory=tmp_path) as client:
        yield client


def test_paging(api, tmp_path):
    made = [api.session.create().id for _ in range(3)]
    first = api.session.list(directory=str(tmp_path), limit=2)
    rest = api.session.list(cursor=first.next)
    assert sorted(session.id for session in first + rest) == sorted(made)


def test_the_clients_directory_applies_to_queries_and_bodies(api, tmp_path):
    assert api.location.get().directory == api.session.create().location.directory == str(tmp_path)


def test_bytes_and_the_rest_of_a_path(api):
    api.experimental.fs.write(path="a b/c.html", body=b"<html>\0")
    assert api.fs.read("a b/c.html") == b"<html>\0"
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
