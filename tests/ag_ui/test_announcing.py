"""Telling the host of a turn's readers neither outlives the turn nor holds up a request."""

import asyncio
import math

import pytest

from opencode_ext import new_message_id
from opencode_ext._ag_ui.abandonment import Audience
from opencode_ext._ag_ui.followed_turns import follow
from opencode_ext._ag_ui.run_input import UserPrompt
from opencode_ext._client import workers
from opencode_ext._session import channel
from tests.support import PATIENCE, until


async def test_a_cancellation_that_comes_with_the_hosts_reply_is_not_lost(oc, monkeypatch):
    chat = await oc.conversation()
    audience, host = Audience(chat, "key", PATIENCE), chat._session.server.host
    ask = host.ask

    async def ask_and_cancel(request, *retry):
        result = await ask(request, *retry)
        if getattr(request, "is_reading", None) is False:
            announcing.cancel()
        return result

    monkeypatch.setattr(host, "ask", ask_and_cancel)
    announcing = asyncio.create_task(audience.announce())
    with audience.reading():
        await audience.is_announced.wait()
    await until(announcing.cancelled)


async def test_a_turn_on_a_closed_client_is_refused_and_opens_no_stream(oc, monkeypatch):
    monkeypatch.setattr(channel, "LINGER", math.inf)
    chat = await oc.conversation()
    await oc.aclose()
    before = asyncio.all_tasks()
    with pytest.raises(RuntimeError, match="the client is closed"):
        async with asyncio.timeout(PATIENCE):
            await follow(chat, UserPrompt(new_message_id(), "Hello"), PATIENCE)
    await until(lambda: asyncio.all_tasks() <= before)


async def test_a_turn_goes_on_if_announcing_fails(oc, script, monkeypatch, caplog):
    monkeypatch.setattr(workers, "announcing_a_reader", lambda chat, key: 1 / 0)
    prompt = UserPrompt(new_message_id(), script("Hello"))
    async with asyncio.timeout(PATIENCE):
        turn = await follow(await oc.conversation(), prompt, PATIENCE)
        await turn.task
    assert (turn.events[-1].result.text, "ZeroDivisionError" in caplog.text) == ("Hello", True)
