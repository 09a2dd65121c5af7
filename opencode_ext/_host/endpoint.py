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

from .._util.log import log

MAX_BODY = 64 * 2**20


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, answer: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.answer, self.token = answer, secrets.token_urlsafe(24)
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
        given, length = (
            self.headers.get("authorization", ""),
            self.headers.get("content-length", ""),
        )
        if not hmac.compare_digest(given.encode(), f"Bearer {self.server.token}".encode()):
            return self.send_error(HTTPStatus.UNAUTHORIZED)
        if not length.isdecimal() or int(length) > MAX_BODY:
            return self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            reply = self.server.answer(json.loads(self.rfile.read(int(length))))
        except Exception as error:
            log.exception("a question of the plugin's could not be answered")
            reply = {"refusal": f"opencode-ext could not judge this ({type(error).__name__})"}
        content = json.dumps(reply).encode()
        self.send_response_only(HTTPStatus.OK)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
        return None

    def do_GET(self) -> None:
        """npm is sent here for a package that nothing needs, and gives up at once."""
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        pass
