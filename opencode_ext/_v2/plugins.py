"""Waiting for the plugins of a directory, which 2.x loads in the background.

Agents, providers, models and commands all come from plugins. Which routes wait for them differs
from release to release, and one that does not gives an empty or a partial list. So we depend on
none of them: the list of plugins fills last, and we poll it.
"""

import asyncio
import time
from collections.abc import Iterator
from urllib.parse import unquote

from opencode_api import APIError, BadRequestError
from opencode_api._runtime import is_transient
from opencode_api.v2 import AsyncClient, models

from .._errors import InvalidRequest

# Seconds. The server may have to install a plugin from npm first.
PATIENCE = 60.0


async def until_loaded(api: AsyncClient, directory: str | None) -> None:
    """Return once the directory's plugins have loaded. Raise `InvalidRequest` if they do not."""
    for pause in _pauses():
        if await _listed(api, directory) != []:
            return
        await asyncio.sleep(pause)
    raise InvalidRequest(
        f"the server has not loaded the plugins of {directory or 'its directory'} within"
        f" {PATIENCE:g} s: its log has the cause"
    )


async def answers(api: AsyncClient, directory: str, id: str, method: str) -> bool:
    """Call our plugin, and say whether it is in place. The list can fill first, so this waits."""
    for pause in _pauses():
        try:
            if (await api.rpc.call(id, method, input={}, directory=directory)).output is True:
                return True
        except BadRequestError:
            if await _has_failed(api, directory, id):
                break
        await asyncio.sleep(pause)
    return False


async def _listed(api: AsyncClient, directory: str | None) -> list[models.PluginInfo] | None:
    """Return a directory's plugins, or None if a gateway does not pass the route on."""
    try:
        return await api.plugin.list(directory=directory)
    except APIError as error:
        if is_transient(error):
            raise
        return None


async def _has_failed(api: AsyncClient, directory: str, id: str) -> bool:
    """Say whether the server lists a failure of the plugin that the config gives this ID."""
    failed = [
        getattr(each.source, "path", "").replace("\\", "/").removesuffix("/index.js")
        for each in await _listed(api, directory) or ()
        if isinstance(each.state, models.PluginStateFailed)
    ]
    return any(
        path and unquote(entry.package).endswith(path)
        for part in (await api.config.get(directory=directory) if failed else ())
        for entry in (part.info.plugins or () if part.type == "document" else ())
        if not isinstance(entry, str) and (entry.options or {}).get("id") == id
        for path in failed
    )


def _pauses() -> Iterator[float]:
    began = time.monotonic()
    while (waited := time.monotonic() - began) < PATIENCE:
        yield min(0.02 + waited / 10, 0.5)
