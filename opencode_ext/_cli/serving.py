"""`serve`: a managed server that several processes share."""

import argparse
import contextlib
import os

from .. import LaunchError
from .._host.launch.launch_options import DEFAULT_START_TIMEOUT, LaunchOptions
from .._host.launch.launcher import ServerProcess
from .launching import launch_arguments
from .statuses import Status
from .stdio import answer, say


def serve(options: argparse.Namespace) -> Status:
    """Run a managed server until the process is stopped.

    It cannot see a client's next use, so it starts a server that has died again at once.
    """
    if not (password := os.environ.get("OPENCODE_SERVER_PASSWORD")):
        raise ValueError("set OPENCODE_SERVER_PASSWORD to the password that the clients will use")
    login = os.environ.get("OPENCODE_SERVER_USERNAME") or "opencode", password
    wanted = LaunchOptions(**launch_arguments(options), address=options.host, port=options.port)
    server = ServerProcess(wanted, login=login)
    try:
        with contextlib.suppress(KeyboardInterrupt):
            answer(server.start(options.start_timeout or DEFAULT_START_TIMEOUT))
            while True:
                server.wait(1)
                _restart_if_dead(server)
    finally:
        server.stop()
    return Status.SUCCESS


def _restart_if_dead(server: ServerProcess) -> None:
    if report := server.exit_report():
        say(f"warning: {report}")
        try:
            server.revive()
        except LaunchError:
            if server.has_given_up:
                raise
