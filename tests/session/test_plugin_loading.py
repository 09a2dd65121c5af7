"""Waiting for the plugins of 2.x, on a server that is late with them or behind a gateway."""

import httpx
import pytest

from opencode_api import APIError
from opencode_api.v2 import AsyncClient
from opencode_ext._errors import InvalidRequest
from opencode_ext._v2 import plugins


def client_of(answer):
    """`answer` gives the status and the data of each reply."""

    def handle(request):
        status, data = answer()
        return httpx.Response(status, json={"location": {"directory": "/p"}, "data": data})

    http_client = httpx.AsyncClient(transport=httpx.MockTransport(handle))
    return AsyncClient("http://mock.invalid", http_client=http_client)


async def test_plugins_that_never_load_are_an_error(monkeypatch):
    monkeypatch.setattr(plugins, "PATIENCE", 0.05)
    with pytest.raises(InvalidRequest, match="has not loaded the plugins of /p"):
        await plugins.until_loaded(client_of(lambda: (200, [])), "/p")


async def test_a_gateway_may_hide_the_list_but_an_outage_is_no_answer():
    replies = [(200, []), (404, None)]
    await plugins.until_loaded(client_of(lambda: replies.pop(0)), "/p")
    assert replies == []
    with pytest.raises(APIError, match="503"):
        await plugins.until_loaded(client_of(lambda: (503, None)), "/p")
