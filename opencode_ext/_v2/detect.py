"""Asking a server whether it is 2.x, without loading that version's client."""

from typing import Any

from opencode_api._runtime import AsyncTransport, Call


async def version_of(transport: AsyncTransport) -> str:
    info = await transport.send(Call("GET", "/api/info", returns=dict[str, Any]))
    return str(info.get("version"))
