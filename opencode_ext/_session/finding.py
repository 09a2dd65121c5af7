"""Finding the host of a server that another process of opencode-ext has started."""

import contextlib

from opencode_api import APIError

from .._adapter import OWN_DIRECTORY, InvalidRequest
from .gate import Gate
from .host_link import HostGone, HostLink
from .server import Server


async def find_host(server: Server, directory: str | None = OWN_DIRECTORY) -> None:
    """The server's own directory is asked first, since ours must be judged before it is loaded."""
    if server.is_launched or not server.is_loopback:
        return
    async with server.locks["host"]:
        if server.host and server.gate:  # A gate that leads nowhere would refuse every request.
            try:
                await server.host.ask("load", None)
            except HostGone:
                forget_host(server)
        if server.host or (server.has_sought_host and directory == OWN_DIRECTORY):
            return
        # A gateway need not pass that route on, and a container's loopback is not ours.
        with contextlib.suppress(APIError, InvalidRequest):
            options = await server.reconnecting.run(
                lambda: server.adapter.plugin_options(directory)
            )
            if host := HostLink.named_in(options):
                about = await host.ask("load", None)
                gate = Gate(host.admit, about["folder"]) if about["judges"] else None
                server.guard_with(host, gate)
        server.has_sought_host = True


def forget_host(server: Server) -> None:
    """Another server may have taken its place."""
    server.guard_with(None)
    server.folders.clear()
