import asyncio
import contextlib
import json
import os
import socket
from pathlib import Path

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Route

from opencode_ext._ag_ui import followed_turns
from opencode_ext.ag_ui import respond
from tests.support import ROOT, until


class Site:
    """An application that makes a new object for the conversation at each request."""

    def __init__(self, oc):
        self.oc, self.defaults, self.options = oc, {}, {}
        self.app = Starlette(routes=[Route("/{id}", self.agent, methods=["POST"])])

    async def agent(self, request):
        chat = await self.oc.conversation(request.path_params["id"], **self.defaults)
        return await respond(request, chat, **self.options)


@contextlib.asynccontextmanager
async def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none")
        web = uvicorn.Server(config)
        task = asyncio.create_task(web._serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            web.should_exit = True
            await task


@pytest.fixture
async def site(oc):
    site = Site(oc)
    async with serving(site.app) as site.url:
        yield site
    await oc.aclose()
    await until(lambda: not followed_turns._turns)


class Outcome:
    def __init__(self, events, thrown, messages):
        assert thrown is None
        self.events, self.messages, self.last = events, messages, events[-1]
        self.types = [event["type"] for event in events]
        self.ending = self.last.get("outcome", {}).get("type") or self.last.get("code")

    @property
    def interrupt(self):
        [interrupt] = self.last["outcome"]["interrupts"]
        return interrupt

    def answered(self, payload, status="resolved"):
        return [{"interruptId": self.interrupt["id"], "status": status, "payload": payload}]

    def said(self, role="assistant"):
        return [m["content"] for m in self.messages if m["role"] == role and m.get("content")]


@pytest.fixture
async def browser(site):
    """Gives a function that has the JavaScript client do one run."""
    env = {**os.environ, "NODE_PATH": str(ROOT / ".tools/ag-ui-client/node_modules")}
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE, "limit": 2**24}
    script = Path(__file__).with_name("front_end.cjs")
    node = await asyncio.create_subprocess_exec("node", script, env=env, **pipes)

    async def run(chat, say=None, *, url=None, agent=None, **more):
        where = {"url": f"{url or site.url}/{chat.id}", "agent": agent or chat.id}
        node.stdin.write(json.dumps({**where, "say": say, **more}).encode() + b"\n")
        return Outcome(**json.loads(await node.stdout.readline()))

    yield run
    node.kill()
    await node.communicate()
