"""The HTTP endpoint through which the server reaches a scripted model."""

import contextlib
import itertools
import json
import re
import socket
import struct
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ._model import Reply, ScriptedModel, reply_to


@contextlib.contextmanager
def serving(model: ScriptedModel) -> Iterator[str]:
    """Gives the base URL."""
    with _Server(model) as http:
        thread = threading.Thread(
            target=http.serve_forever, args=[0.05], name="scripted-model", daemon=True
        )
        thread.start()
        try:
            yield f"http://127.0.0.1:{http.server_port}/v1"
        finally:
            http.is_closing = True
            http.shutdown()
            thread.join()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, model: ScriptedModel) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.model, self.is_closing = model, False
        self.call_ids = itertools.count(1)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.close_connection = True
        with contextlib.suppress(ConnectionError):  # An aborted turn hangs up.
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            self._answer(reply_to(self.server.model, request))

    def _answer(self, reply: Reply) -> None:
        self.send_response(reply.status)
        self.send_header(
            "content-type", "text/event-stream" if reply.status == 200 else "application/json"
        )
        self.send_header("transfer-encoding", "chunked")
        self.send_header("connection", "close")
        self.send_header("retry-after-ms", "10")
        self.end_headers()
        if reply.status != 200:
            self._write(json.dumps({"error": {"message": reply.text or "scripted failure"}}))
            self._write("")
            return
        for delta in self._deltas(reply):
            self._send({"choices": [{"index": 0, "delta": delta}]})
        if reply.disconnect:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
            return
        finish = (
            ("tool_calls" if reply.tools else "stop") if reply.finish == "auto" else reply.finish
        )
        usage = {"prompt_tokens": reply.input_tokens, "completion_tokens": reply.output_tokens}
        self._send(
            {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": usage}
        )
        self._write("data: [DONE]\n\n")
        self._write("")

    def _deltas(self, reply: Reply) -> Iterator[dict[str, Any]]:
        for field, content in (("reasoning_content", reply.thinking), ("content", reply.text)):
            for piece in (
                re.findall(r"\s*\S+\s*|\s+", content) if isinstance(content, str) else content
            ):
                if isinstance(piece, str):
                    time.sleep(reply.delay)
                    yield {field: piece}
                else:
                    while not piece.wait(0.05) and not self.server.is_closing:
                        yield {}  # Writing is how we notice that the server has hung up.
        for index, call in enumerate(reply.tools):
            function = {"name": call.name, "arguments": json.dumps(dict(call.input))}
            yield {
                "tool_calls": [
                    {
                        "index": index,
                        "id": f"call_{next(self.server.call_ids)}",
                        "type": "function",
                        "function": function,
                    }
                ]
            }

    def _send(self, chunk: dict[str, Any]) -> None:
        self._write(f"data: {json.dumps(chunk)}\n\n")

    def _write(self, text: str) -> None:
        self.wfile.write(f"{len(text):x}\r\n{text}\r\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
