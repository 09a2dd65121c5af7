"""A real server with neither our plugin nor our proxy, to compare a managed one with."""

import contextlib
from collections.abc import Iterator, Mapping
from unittest import mock

from opencode_ext._host.launch.launch_options import LaunchOptions
from opencode_ext._host.launch.launcher import ServerProcess


def own_address(server: ServerProcess) -> tuple[str, str]:
    """Return the URL and the password of opencode itself, behind the proxy."""
    assert server._listening
    return str(server._listening.url), server._env["OPENCODE_PASSWORD"]


@contextlib.contextmanager
def unmanaged(directory: str, env: Mapping[str, str] | None = None) -> Iterator[tuple[str, str]]:
    """Give its URL and its password."""
    server = ServerProcess(LaunchOptions(directory=directory, env=env, trust_project=True))
    with (
        mock.patch("opencode_ext._host.host.with_config", lambda env, config: env),
        mock.patch("opencode_ext._host.host.Host.connect"),
    ):
        server.start(60)
    try:
        yield own_address(server)
    finally:
        server.stop()
