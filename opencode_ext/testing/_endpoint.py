"""The HTTP endpoint through which the server reaches a scripted model."""

import contextlib
import json
import socket
import struct
import threading
import time
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ._formats import PROVIDERS, Disconnect, Format, Pause
from ._model import ModelCall, Reply, ScriptedModel, reply_to


@contextlib.contextmanager
def serving(model: ScriptedModel, major: Callable[[], int]) -> Iterator[str]:
    """Serve the model on loopback, and give the base URL, to which a provider adds its name."""
    with _Server(model, major) as http:
        thread = threading.Thread(
            target=http.serve_forever, args=[0.05], name="scripted-model", daemon=True
        )
        thread.start()
        try:
            yield f"http://127.0.0.1:{http.server_port}"
        finally:
            http.is_closing = True
            http.shutdown()
            thread.join()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, model: ScriptedModel, major: Callable[[], int]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model, self.major, self.is_closing = model, major, False


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.close_connection = True
        with contextlib.suppress(ConnectionError):  # An aborted turn hangs up.
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            path, model, major = self.path.partition("?")[0], self.server.model, self.server.major()
            name = next(name for name, each in PROVIDERS.items() if path.endswith(each.path))
            headers = {key.lower(): value for key, value in self.headers.items()}
            call = ModelCall(
                model=f"{path.split('/')[1]}/{request['model']}",
                session_id=headers.get("x-opencode-session-id")
                or headers.get("x-session-affinity", ""),
                headers=headers,
                body=request,
            )
            self._answer(name, reply_to(model, call, major, joins_prompts=name == "anthropic"))

    def _answer(self, format: Format, reply: Reply) -> None:
        self.send_response(reply.status)
        self.send_header(
            "content-type", "text/event-stream" if reply.status == 200 else "application/json"
        )
        self.send_header("transfer-encoding", "chunked")
        self.send_header("connection", "close")
        self.send_header("retry-after-ms", str(round(reply.retry_after * 1000)))
        self.end_headers()
        if reply.status != 200:
            error = {"type": "scripted_error", "message": reply.text or "scripted failure"}
            self._write(json.dumps({"type": "error", "error": error}))
            self._write("")
            return
        for chunk in PROVIDERS[format].stream(reply):
            match chunk:
                case Pause(gate=None):
                    time.sleep(reply.delay)
                case Pause(gate=gate):
                    while gate and not gate.wait(0.05) and not self.server.is_closing:
                        self._write(":\n\n")  # Writing is how we notice that the server has left.
                case Disconnect():
                    reset = struct.pack("ii", 1, 0)
                    self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset)
                    self.connection.close()
                    return
                case {"type": kind}:
                    self._write(f"event: {kind}\ndata: {json.dumps(chunk)}\n\n")
                case _:
                    self._write(
                        f"data: {chunk if isinstance(chunk, str) else json.dumps(chunk)}\n\n"
                    )
        self._write("")

    def _write(self, text: str) -> None:
        self.wfile.write(f"{len(text):x}\r\n{text}\r\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
