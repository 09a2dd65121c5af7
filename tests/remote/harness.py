"""Runs `test_remote.py` as a client on another machine would: `make test-remote`.

This process has the managed servers, their models and their files. The tests run in network and
mount namespaces of their own, with a clock that is 30 s off, and reach the servers through nginx.
Only Unix sockets lead out of there: one to each server, and one to `There`, the tests' oracle.
"""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from multiprocessing.managers import BaseManager
from pathlib import Path

from opencode_ext.testing import ScriptedServer
from tests.support import binary_of, fresh, make_repository
from tests.trust.conftest import user_env

ADDRESS, PASSWORD = "192.0.2.1", "the-password-of-the-server"
# All but the WebSocket's location has nginx's own defaults.
SITE = """
server {{
    listen {address}:800{major};
    location / {{ proxy_pass http://unix:{sockets}/{major}; }}
    location ~ /connect$ {{
        proxy_pass http://unix:{sockets}/{major};
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection upgrade;
    }}
}}
"""
INSIDE = """
set -e
ip link set lo up
ip address add {address}/32 dev lo
mount -t tmpfs tmpfs {hidden}
nginx -p {own} -c {own}/nginx.conf -e {own}/error.log &
trap "kill $!" EXIT
until [ -e {own}/nginx.pid ]; do sleep 0.1; done
DONT_FAKE_MONOTONIC=1 faketime -f {skew}s "$@"
"""


class Manager(BaseManager):
    pass


class There:
    """The machine of one server."""

    def __init__(self, server, folder):
        self._model, self._folder = server.model, folder

    def script(self, *replies):
        return fresh(self._model, *replies)

    def keys_for(self, prompt):
        return [each.headers.get("x-key") for each in self._model.calls if prompt in str(each.body)]

    def new_repository(self):
        return str(make_repository(Path(tempfile.mkdtemp(dir=self._folder))))

    def sh(self, directory, line):
        return subprocess.check_output(line, shell=True, cwd=directory, text=True)


async def forward(path, port):
    async def pipe(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)
                await writer.drain()

    async def connect(reader, writer):
        theirs = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, theirs[1]), pipe(theirs[0], writer))

    await (await asyncio.start_unix_server(connect, path)).serve_forever()


def start_server(stack, major, hidden, sockets):
    scripted = stack.enter_context(ScriptedServer(binary=binary_of(major)))
    (home := hidden / f"home-{major}").mkdir()
    env = user_env(scripted, home) | {"OPENCODE_SERVER_PASSWORD": PASSWORD}
    command = [sys.executable, "-m", "opencode_ext", "serve"]
    env = {name: value for name, value in env.items() if value}
    serve = stack.enter_context(
        subprocess.Popen(command, env=env, cwd=home, stdout=subprocess.PIPE)
    )
    stack.callback(serve.terminate)
    port = int(serve.stdout.readline().rpartition(b":")[2])
    threading.Thread(
        target=asyncio.run, args=[forward(sockets / str(major), port)], daemon=True
    ).start()
    return There(scripted, home)


def start_tests(skew, folder, hidden, sockets):
    (own := folder / skew).mkdir()
    sites = "".join(SITE.format(address=ADDRESS, major=n, sockets=sockets) for n in (1, 2))
    paths = "".join(f"{kind}_temp_path {own};" for kind in ("client_body", "proxy"))
    (own / "nginx.conf").write_text(
        f"daemon off; user root; pid {own}/nginx.pid; events {{}}"
        f" http {{ access_log off; {paths} {sites} }}"
    )
    script = INSIDE.format(address=ADDRESS, hidden=hidden, own=own, skew=skew)
    pytest = [sys.executable, "-m", "pytest", f"--basetemp={own}/tests", "-p", "no:cacheprovider"]
    pytest += [str(Path(__file__).with_name("test_remote.py")), *sys.argv[1:]]
    command = ["unshare", "--net", "--mount", "sh", "-c", script, "sh", *pytest]
    return subprocess.Popen(command, env=os.environ | {"THERE": str(sockets / "there")})


def main():
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (hidden := folder / "hidden").mkdir()
        (sockets := folder / "sockets").mkdir()
        machines = {major: start_server(stack, major, hidden, sockets) for major in (1, 2)}
        Manager.register("there", machines.get)
        oracle = Manager(str(sockets / "there"), PASSWORD.encode()).get_server()
        stack.callback(oracle.listener.close)
        threading.Thread(target=oracle.serve_forever, daemon=True).start()
        clients = [start_tests(skew, folder, hidden, sockets) for skew in ("+30", "-30")]
        return max([client.wait() for client in clients])


if __name__ == "__main__":
    sys.exit(main())
