import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from opencode_ext._host.dialects import dialect_of
from opencode_ext._host.host import Host
from opencode_ext._host.launch.environment import environment
from opencode_ext._host.launch.launch_options import LaunchOptions

PASSWORD = "the-password"


class Echo(BaseHTTPRequestHandler):
    """It stands in for opencode 2.x, and answers each request with what it has got."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        got = {"path": self.path, "headers": dict(self.headers), "body": body.decode("latin-1")}
        self.close_connection = self.path == "/api/event"
        if self.path not in ("/api/event", "/api/info"):
            self.server.requests.append(got)
        reply = json.dumps(got | {"version": "2.2.5"}).encode()
        with contextlib.suppress(ConnectionError):
            self.send_response(200)
            self.send_header("content-length", str(len(reply)))
            self.send_header("x-own", "kept")
            self.end_headers()
            self.wfile.write(reply)

    do_POST = do_PUT = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def upstream():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def host(upstream, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    env = environment({"HOME": str(home), "OPENCODE_PASSWORD": "of-the-host-alone"}, None)
    login = "opencode", PASSWORD
    with contextlib.closing(
        Host(env, dialect_of(2), str(home), LaunchOptions(directory=home), None, login)
    ) as host:
        host.connect(f"http://127.0.0.1:{upstream.server_port}")
        yield host


@pytest.fixture
def http(host):
    with httpx.Client(base_url=host.url, auth=("opencode", PASSWORD), trust_env=False) as client:
        yield client
