"""The HTTP endpoint on loopback that the plugin and the server's clients call."""

import contextlib
import hmac
import json
import secrets
import socket
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from .._util.log import log
from .channel import Channel
from .guard.guard import Guard

MAX_BODY = 64 * 2**20


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, guard: Guard) -> None:
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.guard, self.token = guard, secrets.token_urlsafe(24)
        self.socket.bind(self.server_address)  # The base class would also look up our own name.
        self.server_activate()
        self.port: int = self.socket.getsockname()[1]
        self._is_closed = False
        self._connections: set[socket.socket] = set()
        self._thread = threading.Thread(target=self._serve, name="opencode-ext-host", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            if threading.current_thread() is not self._thread:
                self._thread.join(1)
        self.socket.close()
        self.guard.close()
        for connection in list(self._connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def finish_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        try:
            with contextlib.suppress(ConnectionError):
                super().finish_request(request, client_address)
        finally:
            self._connections.discard(request)

    def _serve(self) -> None:
        while not self._is_closed:
            self.handle_request()


class _Handler(BaseHTTPRequestHandler):
    server: Endpoint
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self) -> None:
        length = self.headers.get("content-length", "")
        if not self._has_the_token:
            return self.send_error(HTTPStatus.UNAUTHORIZED)
        if not length.isdecimal() or int(length) > MAX_BODY:
            return self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        body = self.rfile.read(int(length))
        if self.path == "/channel":
            channel = Channel(self.wfile)
            with channel.writing:  # No question may come before the reply.
                self._reply(body, lambda question: self.server.guard.answer(question, channel))
            return channel.listen(self.rfile)
        if directory := self._mcp_directory:
            return self._reply(body, self.server.guard.listing_for(directory).respond)
        return self._reply(body, self.server.guard.answer)

    def do_GET(self) -> None:
        """npm is sent here too, for a package that nothing needs, and gives up at once."""
        if not (self._has_the_token and (directory := self._mcp_directory)):
            return self.send_error(HTTPStatus.NOT_FOUND)
        self.close_connection = True
        self.send_response_only(HTTPStatus.OK)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for notice in self.server.guard.listing_for(directory).notices():
            self.wfile.write(notice)
            self.wfile.flush()
        return None

    @property
    def _has_the_token(self) -> bool:
        given = self.headers.get("authorization", "")
        return hmac.compare_digest(given.encode(), f"Bearer {self.server.token}".encode())

    @property
    def _mcp_directory(self) -> str | None:
        return unquote(self.path.removeprefix("/mcp/")) if self.path.startswith("/mcp/") else None

    def _reply(
        self, body: bytes, answer: Callable[[dict[str, Any]], dict[str, Any] | None]
    ) -> None:
        try:
            reply = answer(json.loads(body))
        except Exception as error:
            log.exception("a question of the plugin's could not be answered")
            reply = {"refusal": f"opencode-ext could not judge this ({type(error).__name__})"}
        content = b"" if reply is None else json.dumps(reply).encode() + b"\n"
        self.send_response_only(HTTPStatus.OK if content else HTTPStatus.ACCEPTED)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
        self.wfile.flush()

    def log_message(self, format: str, *args: Any) -> None:
        pass
