"""Who may use the proxy: whoever has its password, a WebSocket's ticket, or the plugin's token."""

import base64
import contextlib
import hmac
import json
from http import HTTPStatus

from aiohttp import web

from ..._util.recent import remember
from .replies import Rejection

MAX_TICKETS = 1000


class Logins:
    def __init__(self, username: str, password: str, token: str) -> None:
        self._login = base64.b64encode(f"{username}:{password}".encode()).decode()
        self._token = token
        self._tickets: dict[str, None] = {}

    def check_caller(self, request: web.BaseRequest) -> None:
        """Raise unless the caller may come in. A browser's WebSocket says so in its query."""
        is_websocket = request.headers.get("upgrade", "").lower() == "websocket"
        if is_websocket and (ticket := request.query.get("ticket", "")) in self._tickets:
            del self._tickets[ticket]
        else:
            _check(request.query.get("auth_token") or _credentials(request, "basic"), self._login)

    def check_plugin(self, request: web.BaseRequest) -> None:
        _check(_credentials(request, "bearer"), self._token)

    def note_ticket(self, reply: bytes) -> None:
        """Remember a ticket that the server has given to a caller."""
        with contextlib.suppress(ValueError, LookupError, AttributeError, TypeError):
            said = json.loads(reply)
            remember(self._tickets, str(said.get("data", said)["ticket"]), None, MAX_TICKETS)


def _credentials(request: web.BaseRequest, scheme: str) -> str:
    given, _, value = request.headers.get("authorization", "").partition(" ")
    return value.strip() if given.lower() == scheme else ""


def _check(given: str, wanted: str) -> None:
    if not hmac.compare_digest(given.encode(errors="replace"), wanted.encode()):
        raise Rejection(
            HTTPStatus.UNAUTHORIZED, "the password is missing or wrong", "UnauthorizedError"
        )
