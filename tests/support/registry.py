"""A stand-in for an npm registry, which no test may reach."""

import base64
import hashlib
import io
import json
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def archive_of(members):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        for name, data in members.items():
            (member := tarfile.TarInfo(name)).size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


class Registry(ThreadingHTTPServer):
    """It serves one archive as each of `versions`, under any package's name."""

    versions = ("1.0.1", "1.0.2", "1.19.5", "2.0.1")

    def __init__(self, archive):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = self.archives_at = f"http://{self.host}"
        self.requests = []
        """The path of each, and its credentials."""
        self.token = self.redirect = self.listing = None
        self.cuts_off, self.status = False, 200
        self.may_finish = threading.Event()
        self.may_finish.set()
        self.publish(archive)

    def publish(self, archive):
        self.archive = archive
        self.integrity = "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()

    @property
    def downloads(self):
        return sum(path.endswith(".tgz") for path, _ in self.requests)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *exc_info):
        self.may_finish.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        pass  # A client may be killed at any time.


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        registry, given = self.server, self.headers["authorization"]
        registry.requests.append((self.path, given))
        if registry.token and given != f"Bearer {registry.token}":
            self.begin(401, said := f"{given} is wrong".encode())
            self.wfile.write(said)
        elif not self.path.endswith(".tgz"):
            dist = {"tarball": f"{registry.archives_at}/a.tgz", "integrity": registry.integrity}
            versions = {each: {"dist": dist} for each in registry.versions}
            said = registry.listing or json.dumps({"versions": versions}).encode()
            self.begin(registry.status, said)
            self.wfile.write(said)
        elif registry.redirect:
            self.begin(302, b"", location=f"{registry.redirect}/a.tgz")
        else:
            self.begin(200, registry.archive)
            self.wfile.write(registry.archive[:50])
            if registry.may_finish.wait() and not registry.cuts_off:
                self.wfile.write(registry.archive[50:])

    def begin(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"content-length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass
