"""The way of one request: the password, the checks, and then opencode or the host itself."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import aiohttp
from aiohttp import web

from opencode_api import __version__

from ..._errors import InvalidRequest
from ..._util.log import log
from ..._util.tasks import to_the_end
from .. import protocol
from ..guard.clients import Call
from ..guard.guard import Guard
from ..session_directories import SessionDirectories
from ..upstream import Unreachable, Upstream
from .client_routes import ClientRoutes
from .logins import Logins
from .plugin_routes import answer_the_plugin, list_tools
from .relay import relay
from .replies import Rejection, body_of, json_reply, parsed
from .screening import Screening
from .targets import Target, segments_of

MAX_BYTES = 256 * 2**20
# npm is sent here for a package that nothing needs, and gives up at once.
NO_REGISTRY = f"{protocol.PREFIX}no-registry/"
# Seconds for which a prompt waits until the host can watch what the server makes of it.
WATCH_PATIENCE = 10.0


class Proxy:
    def __init__(
        self,
        logins: Logins,
        screening: Screening,
        guard: Guard,
        client_routes: ClientRoutes,
        directories: SessionDirectories,
        server: Upstream,
    ) -> None:
        self._logins, self._screening, self._guard = logins, screening, guard
        self._client_routes, self._directories, self._server = client_routes, directories, server

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            return await self._route(request)
        except Rejection as rejection:
            return rejection.response()
        except InvalidRequest as refusal:
            return Rejection(HTTPStatus.FORBIDDEN, str(refusal), protocol.REFUSED).response()
        except (Unreachable, aiohttp.ClientError, ConnectionError, TimeoutError):
            pass
        except Exception:
            log.exception("the proxy could not relay a request")
        # The caller sees what it would have seen of the server: a connection that breaks.
        if request.transport:
            request.transport.abort()
        return web.Response(status=HTTPStatus.BAD_GATEWAY)

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path.startswith(NO_REGISTRY):
            return web.Response(status=HTTPStatus.NOT_FOUND)
        if request.path in (protocol.PLUGIN, protocol.MCP):
            self._logins.check_plugin(request)
            answer = answer_the_plugin if request.path == protocol.PLUGIN else list_tools
            return await answer(request, self._guard)
        self._logins.check_caller(request)
        match request.method, request.path:
            case "POST", protocol.ASK:
                return await self._client_routes.ask(request)
            case "GET", protocol.CHANNEL:
                return await self._client_routes.channel(request)
            case "GET", protocol.HELLO:
                hello = protocol.Hello(protocol=protocol.VERSION, release=__version__)
                return json_reply(protocol.encode(hello))
        return await self._to_the_server(request)

    async def _to_the_server(self, request: web.BaseRequest) -> web.StreamResponse:
        segments, body = segments_of(request.raw_path), await body_of(request, MAX_BYTES)
        is_a_file = request.content_type == "application/octet-stream" and "fs" in segments[:3]
        data = await parsed(body, Any) if body and not is_a_file else None
        target = Target(
            request.method,
            segments,
            request.query,
            request.headers,
            data if isinstance(data, dict) else {},
        )
        changes = await self._screening.check(target)
        if target.is_prompt and target.session_id:
            self._guard.check_not_bypassed()
            async with asyncio.timeout(WATCH_PATIENCE):
                await self._guard.monitor.is_connected.wait()
            await self._guard.turns.note_prompt(target.session_id, self._call_of(request))
        relaying = relay(request, body, changes, self._server, self._reader_for(target))
        # If an abort's request is cut off halfway, 1.x says "busy" of that session for good.
        return await (to_the_end(relaying) if target.verb == "abort" else relaying)

    def _call_of(self, request: web.BaseRequest) -> Call | None:
        if not (named := request.headers.get(protocol.CALL_HEADER)):
            return None
        client, _, number = named.partition(" ")
        if not (number.isdecimal() and len(number) < 20):
            raise Rejection(HTTPStatus.BAD_REQUEST, f"{protocol.CALL_HEADER} is malformed")
        return Call(self._guard.clients.heard_from(client), int(number))

    def _reader_for(self, target: Target) -> Callable[[bytes], None] | None:
        if target.asks_for_a_ticket:
            return self._logins.note_ticket
        return self._note_new_session if target.makes_a_session else None

    def _note_new_session(self, reply: bytes) -> None:
        """Spare the lookup of its directory, for which 1.x has to list sessions."""
        with contextlib.suppress(ValueError):
            match json.loads(reply):
                case {"id": str(id), "directory": str(directory)}:
                    self._directories.note(id, directory)
