"""Having the host run a shell line."""

import asyncio

from .._errors import InvalidRequest
from .._host.protocol import SILENCE, RunShell, StopShell
from .._results import ShellResult
from .._util.tasks import to_the_end
from .server import Server

NEEDS_A_HOST = "needs a managed server, which `launch` or `opencode-ext serve` has started"


async def shell(
    server: Server,
    directory: str | None,
    command: str,
    timeout: float | None,
    network: bool = False,
) -> ShellResult:
    """Have the host run a shell line. If the call is cancelled, the command ends first."""
    host, channel = server.host, server.channel
    if not (host and channel):
        raise InvalidRequest(f"shell {NEEDS_A_HOST}")
    call = channel.hold()
    try:
        await channel.until_open()
        request = RunShell(
            call=call.number,
            directory=directory or server.default_directory,
            command=command,
            timeout=timeout,
            network=network,
        )
        exit_code, output = await host.ask(request, server.retry)
    except asyncio.CancelledError:
        await to_the_end(host.tell(StopShell(call=call.number), within=SILENCE))
        raise
    finally:
        channel.release(call)
    return ShellResult(exit_code=exit_code, output=output)
