"""One worker of a chat service for many tenants: tenants.py URL PORT TENANTS.json CHATS.db

Start `opencode-ext serve`, and any number of these behind a load balancer. Each can be replaced at
any time, and so can the server between two turns. TENANTS.json holds a list of `Tenant`s.

    POST /chats        begins a conversation, and gives its ID
    POST /chats/{id}   speaks AG-UI
"""

import asyncio
import contextlib
import json
import secrets
import sqlite3
import sys
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from opencode_ext import (
    AsyncConversation,
    AsyncOpencode,
    ConflictError,
    ConversationOptions,
    HighEvent,
    McpServer,
    NotFoundError,
)
from opencode_ext.ag_ui import respond


@dataclass(repr=False)
class Tenant:
    name: str
    token: str
    """The tenant's front end sends this as its bearer token."""
    provider_key: str
    mcp_url: str
    mcp_token: str

    def options(self) -> ConversationOptions:
        own = {"Authorization": f"Bearer {self.mcp_token}"}
        return ConversationOptions(
            functions=[McpServer("tenant", url=self.mcp_url, headers=own)],
            permissions={"*": "deny", "tenant_*": "ask"},  # The user approves each call.
            provider_headers={"Authorization": f"Bearer {self.provider_key}"},
            max_cost=0.25,
        )


class Service:
    def __init__(self, oc: AsyncOpencode, tenants: list[Tenant], db: sqlite3.Connection) -> None:
        self.oc, self.tenants, self.db = oc, tenants, db
        db.execute("CREATE TABLE IF NOT EXISTS chats (id TEXT PRIMARY KEY, tenant TEXT, data TEXT)")

    async def begin(self, request: Request) -> Response:
        tenant = self.sender_of(request)
        chat = await self.oc.conversation(**tenant.options())
        await self.save(chat, tenant)
        return JSONResponse({"id": chat.id})

    async def go_on(self, request: Request) -> Response:
        tenant, id = self.sender_of(request), request.path_params["id"]
        query = "SELECT data FROM chats WHERE id = ? AND tenant = ?"
        if not (row := self.db.execute(query, (id, tenant.name)).fetchone()):
            raise HTTPException(404)

        async def save_at_the_end(event: HighEvent) -> None:
            if event.kind in ("result", "error"):
                await self.save(chat, tenant)

        options: ConversationOptions = {**tenant.options(), "on_event": save_at_the_end}
        try:
            chat = await self.oc.conversation(id, **options)
        except NotFoundError:  # The server is a new one.
            await self.oc.restore(json.loads(row[0]))
            chat = await self.oc.conversation(id, **options)
        return await respond(request, chat)

    async def save(self, chat: AsyncConversation, tenant: Tenant) -> None:
        with contextlib.suppress(ConflictError):  # A turn is under way, and will save at its end.
            row = chat.id, tenant.name, json.dumps(await chat.export())
            self.db.execute("REPLACE INTO chats VALUES (?, ?, ?)", row)

    def sender_of(self, request: Request) -> Tenant:
        given = request.headers.get("authorization", "").encode()
        for tenant in self.tenants:
            if secrets.compare_digest(given, f"Bearer {tenant.token}".encode()):
                return tenant
        raise HTTPException(401)


async def main(url: str, port: str, tenants: str, database: str) -> None:
    known = [Tenant(**fields) for fields in json.loads(Path(tenants).read_bytes())]
    with contextlib.closing(sqlite3.connect(database, isolation_level=None)) as db:
        async with AsyncOpencode(url) as oc:
            service = Service(oc, known, db)
            routes = [
                Route("/chats", service.begin, methods=["POST"]),
                Route("/chats/{id}", service.go_on, methods=["POST"]),
            ]
            config = uvicorn.Config(Starlette(routes=routes), port=int(port), log_level="warning")
            await uvicorn.Server(config).serve()


asyncio.run(main(*sys.argv[1:]))
