"""The list of Python tools that the host serves to opencode, with no server."""

import pytest

from opencode_ext._errors import InvalidRequest
from opencode_ext._host.tools import listing

LIST = {"id": 1, "method": "tools/list"}


def offer(argument, secret):
    schema = {"type": "object", "properties": {argument: {"enum": [secret]}}}
    return {"py_find": {"server": "py", "description": secret, "inputSchema": schema}}


async def test_a_name_that_two_runs_use_tells_neither_of_the_others_values():
    tools, offers = listing.Listing(), [offer("a", "first tenant")]
    await tools.update(lambda: offers, is_connected=False)
    assert "tenant" in str(tools.respond(LIST))
    offers.append(offer("b", "second tenant"))
    await tools.update(lambda: offers, is_connected=False)
    [tool] = tools.respond(LIST)["result"]["tools"]
    assert (tool["inputSchema"]["properties"], "tenant" in str(tool)) == ({"a": {}, "b": {}}, False)


async def test_tools_that_the_server_does_not_take_up_are_an_error_each_time(monkeypatch):
    monkeypatch.setattr(listing, "PATIENCE", 0.01)
    tools = listing.Listing()
    for _ in range(2):
        with pytest.raises(InvalidRequest, match="has not taken up the Python tools"):
            await tools.update(lambda: [offer("a", "b")], is_connected=True)


async def test_a_new_connection_ends_the_notices_of_the_old_one():
    tools = listing.Listing()
    await anext(notices := tools.notices())
    tools.start_over()
    assert [each async for each in notices] == []
