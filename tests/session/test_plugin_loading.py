"""Waiting for the plugins of 2.x, on a server that is late with them or behind a gateway."""

import httpx
import pytest

from opencode_api import APIError
from opencode_api.v2 import AsyncClient
from opencode_ext._errors import InvalidRequest
from opencode_ext._v2 import plugins
from tests.api.wire import Wire

NONE_YET = httpx.Response(200, json={"location": {"directory": "/p"}, "data": []})


async def test_plugins_that_never_load_are_an_error(monkeypatch):
    monkeypatch.setattr(plugins, "PATIENCE", 0.05)
    with pytest.raises(InvalidRequest, match="has not loaded the plugins of /p"):
        await plugins.until_loaded(Wire(NONE_YET).client(AsyncClient), "/p")


async def test_a_gateway_may_hide_the_list_but_an_outage_is_no_answer():
    gateway = Wire(NONE_YET, httpx.Response(404))
    await plugins.until_loaded(gateway.client(AsyncClient), "/p")
    assert [each.url.path for each in gateway.requests].count("/api/plugin") == 2
    with pytest.raises(APIError, match="503"):
        await plugins.until_loaded(Wire(httpx.Response(503)).client(AsyncClient), "/p")
