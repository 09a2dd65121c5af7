"""An OpenAI-compatible endpoint that says what a test has scripted."""

import contextlib
import itertools
import json
import re
import socket
import struct
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import attrs

TITLE = "Scripted session"


@attrs.frozen
class ToolCall:
    name: str
    input: Mapping[str, Any] = attrs.field(factory=dict)


@attrs.frozen(kw_only=True)
class Reply:
    """One answer of the model: its thinking, then its text, then its tool calls."""

    text: str | Sequence[str | threading.Event] = attrs.field(default="", kw_only=False)
    """A string streams word by word. In a sequence of deltas, an Event pauses until it is set."""
    thinking: str = ""
    tools: Sequence[ToolCall] = ()
    finish: str | None = "auto"
    """`"auto"` is `"tool_calls"` or `"stop"`. None ends the stream without a reason."""
    status: int = 200
    """Any other fails the call, with `text` as the provider's message."""
    disconnect: bool = False
    """Reset the connection after the text."""
    delay: float = 0.0
    """Seconds before each delta."""
    input_tokens: int = 100
    output_tokens: int = 10
    repeat: bool = False
    """Give this answer to every further call."""


class ScriptedModel:
    """Made by `ScriptedServer`, as its `model`."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []
        """The body of each call, but for those that ask for a title or a summary."""
        self._scripts: dict[str, list[Reply]] = {}
        self._lock = threading.Lock()
        self._call_ids = itertools.count(1)
        self._closing = False
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.model = self
        self._thread = threading.Thread(
            target=self._http.serve_forever, args=[0.05], name="scripted-model", daemon=True
        )
        self._thread.start()
        self._url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def script(self, prompt: str, *replies: Reply | str) -> str:
        """Answer a prompt that contains `prompt` with `replies`, one for each call. Returns it.

        The latest message that matches a script decides, and of several the longest. So `""`
        matches any prompt that no other script does.
        """
        with self._lock:
            self._scripts[prompt] = [
                Reply(each) if isinstance(each, str) else each for each in replies
            ]
        return prompt

    def reset(self) -> None:
        """Forget all scripts and requests."""
        with self._lock:
            self._scripts.clear()
            self.requests.clear()

    def _close(self) -> None:
        self._closing = True
        self._http.shutdown()
        self._http.server_close()
        self._thread.join()

    def _reply_to(self, request: dict[str, Any]) -> Reply:
        if request["model"] == "title":
            return Reply(TITLE)
        said = [
            _text_of(m) for m in reversed(request["messages"]) if m["role"] in ("user", "assistant")
        ]
        with self._lock:
            known = sorted(filter(None, self._scripts), key=len, reverse=True)
            key = next((key for text in said for key in known if key in text), "")
            if request["model"] == "summary":
                return Reply(f"Summary of: {key}")  # So that the script is found after compaction.
            self.requests.append(request)
            if not (replies := self._scripts.get(key)):
                return Reply(
                    f"the scripted model has no reply left for {key or said[0][:200]!r}", status=400
                )
            return replies[0] if replies[0].repeat else replies.pop(0)

    def _deltas(self, reply: Reply) -> Iterator[dict[str, Any]]:
        for field, content in (("reasoning_content", reply.thinking), ("content", reply.text)):
            for piece in (
                re.findall(r"\s*\S+\s*|\s+", content) if isinstance(content, str) else content
            ):
                if isinstance(piece, str):
                    time.sleep(reply.delay)
                    yield {field: piece}
                else:
                    while not piece.wait(0.05) and not self._closing:
                        yield {}  # Writing is how we notice that the server has hung up.
        for index, call in enumerate(reply.tools):
            function = {"name": call.name, "arguments": json.dumps(dict(call.input))}
            yield {
                "tool_calls": [
                    {
                        "index": index,
                        "id": f"call_{next(self._call_ids)}",
                        "type": "function",
                        "function": function,
                    }
                ]
            }


def _text_of(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return (
        content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
    )


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    model: ScriptedModel


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.close_connection = True
        with contextlib.suppress(ConnectionError):  # An aborted turn hangs up.
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            self._answer(self.server.model._reply_to(request))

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
        for delta in self.server.model._deltas(reply):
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

    def _send(self, chunk: dict[str, Any]) -> None:
        self._write(f"data: {json.dumps(chunk)}\n\n")

    def _write(self, text: str) -> None:
        self.wfile.write(f"{len(text):x}\r\n{text}\r\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
