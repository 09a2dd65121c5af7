"""An HTTP proxy before the real server that fails on command."""

import contextlib
import http.client
import json
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from opencode_ext import AsyncOpencode
from opencode_ext._host.protocol import CHANNEL

# Tests name a route as 1.x does.
ON_2 = {"/prompt_async": "/prompt", "/abort": "/interrupt", "/session/status": "/session/active"}
LOSE_REQUEST, LOSE_REPLY, IGNORE = "lose request", "lose reply", "ignore"


class FaultProxy(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, target, password):
        super().__init__(("127.0.0.1", 0), Handler)
        self.target, self.password = target, password
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.headers = {}
        """Of the latest request to each path."""
        self.extra_headers = {}
        self.is_down = False
        self.is_remote = False
        """If set, the server does not find the file by which a client proves that it is local."""
        self.blocks_streams = False
        self.edit = lambda event: [event]
        """Turns each event into the events, or raw bytes, to send in its place."""
        self.streams, self.channels = set(), set()
        """These are the open streams of the server's events, and those of the host's questions."""
        self._rules = []
        self._sockets = set()
        self._closing = threading.Event()

    def __enter__(self):
        self._thread = threading.Thread(target=self.serve_forever, args=[0.02])
        self._thread.start()
        return self

    def __exit__(self, *exc_info):
        self._closing.set()
        self.shutdown()
        self.down()
        self.server_close()
        self._thread.join()

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), OSError):  # A client may hang up at any time.
            super().handle_error(request, address)

    def client(self, **arguments):
        return AsyncOpencode(self.url, **{"password": self.password, **arguments})

    def on(self, method, suffix, action, times=1):
        """`action` is a constant above, or the (status, body) to answer with."""
        self._rules.append({"method": method, "suffix": suffix, "action": action, "times": times})

    def has_rule(self, method, suffix):
        return any(
            (r["method"], r["suffix"]) == (method, suffix) and r["times"] for r in self._rules
        )

    def count(self, method, suffix):
        return sum(m == method and is_route(urlsplit(url).path, suffix) for m, url in self.requests)

    def cut(self):
        for stream in list(self.streams):
            stream.is_mute = True
            hang_up(stream.connection)

    def cut_channels(self):
        for channel in list(self.channels):
            channel.is_mute = True
            hang_up(channel.connection)

    def mute(self, streams=None):
        """Leave the open streams open, and send nothing more on them."""
        for stream in list(self.streams if streams is None else streams):
            stream.is_mute = True

    def inject(self, *events):
        for stream in list(self.streams):
            stream.send_events(events)

    def down(self):
        self.is_down = True
        self.mute()
        for each in list(self._sockets):
            hang_up(each)

    def up(self):
        self.is_down = self.blocks_streams = False

    def action_for(self, method, path):
        for rule in self._rules:
            if rule["method"] == method and is_route(path, rule["suffix"]) and rule["times"]:
                rule["times"] -= 1
                return rule["action"]
        return (
            LOSE_REQUEST
            if self.is_down or (self.blocks_streams and path.endswith("/event"))
            else None
        )


def is_route(path, suffix):
    return path.endswith(ON_2.get(suffix, suffix) if path.startswith("/api/") else suffix)


def hang_up(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    is_mute = False

    def do_GET(self):
        self.close_connection = True
        proxy, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        proxy.requests.append((self.command, self.path))
        proxy.headers[url.path] = self.headers
        upstream = http.client.HTTPConnection(urlsplit(proxy.target).netloc)
        sockets = {self.connection}
        proxy._sockets |= sockets
        try:
            action = proxy.action_for(self.command, url.path)
            if proxy.is_remote:
                url = urlsplit(self.path.replace(".opencode-ext-", ".elsewhere-"))
            if action == IGNORE:
                self.rfile.read(1)
            elif isinstance(action, tuple):
                kind = "text/html" if isinstance(action[1], str) else "application/json"
                self.reply(action[0], {"content-type": kind}, json.dumps(action[1]).encode())
            elif action != LOSE_REQUEST:
                path = url.path.removeprefix("/prefix")
                upstream.request(self.command, f"{path}?{url.query}", body, dict(self.headers))
                sockets.add(upstream.sock)
                proxy._sockets |= sockets
                with upstream.getresponse() as response:
                    if action != LOSE_REPLY:
                        self.relay(response, upstream.sock)
        except (OSError, http.client.HTTPException):
            pass
        finally:
            proxy.streams.discard(self)
            proxy.channels.discard(self)
            proxy._sockets -= sockets
            upstream.close()

    do_POST = do_DELETE = do_PATCH = do_PUT = do_GET

    def relay(self, response, upstream):
        kept = {
            name: response.headers[name]
            for name in ("content-type", "x-next-cursor", "content-encoding")
            if name in response.headers
        }
        if "event-stream" not in kept.get("content-type", ""):
            self.reply(response.status, kept, response.read())
            return
        self.lock = threading.Lock()
        self.reply(response.status, {**kept, "transfer-encoding": "chunked"}, None)
        is_channel = urlsplit(self.path).path.endswith(CHANNEL)
        (self.server.channels if is_channel else self.server.streams).add(self)
        threading.Thread(target=self.follow_client, args=[upstream], daemon=True).start()
        for line in response:
            if line.startswith(b"data:") and not is_channel:
                self.send_events(self.server.edit(json.loads(line[5:])))
            elif line.strip():
                self.send_frame(line + b"\n")
        hang_up(self.connection)

    def follow_client(self, upstream):
        with contextlib.suppress(OSError):
            self.connection.recv(1)
        hang_up(upstream)

    def send_events(self, events):
        for event in events:
            data = event if isinstance(event, bytes) else json.dumps(event).encode()
            self.send_frame(b"data: %s\n\n" % data)

    def send_frame(self, frame):
        with self.lock:
            if not self.is_mute:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(frame), frame))

    def reply(self, status, headers, body):
        self.send_response(status)
        length = {} if body is None else {"content-length": len(body)}
        for name, value in {
            **headers,
            **length,
            **self.server.extra_headers,
            "connection": "close",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *arguments):
        pass
