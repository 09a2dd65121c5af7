"""opencode 2.x, as the host sees it."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..launch.environment import home_in
from ..upstream import Upstream
from .base import Activity, Dialect
from .v2_settings import V2Settings

# The model gets so many bytes from the end of a stopped command's output.
MAX_OUTPUT = 50_000
_ANSWERS = ("step.streamed", "text.started", "reasoning.started", "tool.input.started")


class V2Dialect(V2Settings, Dialect):
    # With this, it is a private server that keeps its password from the agent's shell.
    serve_arguments = ("--stdio",)
    installs_a_plugin_package = False
    counts_from_root = False
    normalises_paths = True
    file_argument = "path"
    judges_the_target_of_a_move = True
    no_matches = "No matches found"
    lists_tools_over_mcp = False
    events_route = "/api/event"
    telling_events = re.compile(
        rb'"type": ?"session\.(?:execution\.\w+|step\.streamed'
        rb'|(?:text|reasoning|tool\.input)\.started|tool\.(?:called|progress|success|failed))"'
    )
    session_lookup_lasts = 0.5

    def variables(
        self, env: Mapping[str, str], trust: bool | None, *, has_sandbox: bool
    ) -> dict[str, str]:
        if trust and has_sandbox:  # It would load at once what the agent writes.
            return {"OPENCODE_FILEWATCHER_DISABLE": "1"}
        # It finds `~/.opencode` only as a parent's settings, which it no longer looks for.
        files = (home_in(env) / ".opencode" / name for name in ("opencode.jsonc", "opencode.json"))
        own = next(filter(Path.is_file, files), None) if trust is None else None
        return {"OPENCODE_CONFIG": str(own)} if own and not env.get("OPENCODE_CONFIG") else {}

    def activities(self, event: Mapping[str, Any]) -> Iterator[Activity]:
        kind, data = event["type"].removeprefix("session."), event["data"]
        if kind.startswith("execution."):
            yield Activity("busy" if kind == "execution.started" else "idle", data["sessionID"])
        elif kind in _ANSWERS:
            yield Activity("model answered", data["sessionID"], data["assistantMessageID"])
        elif kind == "tool.called" and not data.get("executed"):  # The provider runs those.
            yield Activity("tool called", data["sessionID"], data["id"])
        elif kind in ("tool.progress", "tool.success"):
            yield Activity("tool ran", data["sessionID"], data["id"])
        elif kind == "tool.failed":
            yield Activity("tool failed", data["sessionID"], data["id"])

    def in_query(self, directory: str, name: str) -> str:
        return directory

    async def version(self, server: Upstream) -> str:
        return str((await server.call("GET", "/api/info"))["version"])

    async def logins(self, server: Upstream) -> list[Any]:
        return [each["value"] for each in (await server.call("GET", "/api/credential"))["data"]]

    async def interrupt(self, server: Upstream, session_id: str, directory: str) -> None:
        await server.call("POST", "/api/session/{}/interrupt", session_id)

    async def directory_of(self, server: Upstream, session_id: str) -> str | None:
        session = await server.call("GET", "/api/session/{}", session_id)
        return session and str(session["data"]["location"]["directory"])

    async def directories_of(self, server: Upstream, kind: str, id: str) -> list[str]:
        if kind == "project":
            projects = await server.call("GET", "/api/project")
            return [each["canonical"] for each in projects if each["id"] == id]
        if kind == "schedule":
            schedule = await server.call("GET", "/api/experimental/schedule/{}", id)
            session_id = schedule and schedule["data"].get("sessionID")
            return [*filter(None, [session_id and await self.directory_of(server, session_id)])]
        return []

    async def stop_command(
        self, server: Upstream, session_id: str, directory: str, shell_id: str, command: str
    ) -> str | None:
        where = {"location[directory]": directory}

        async def read(**window: str) -> Any:
            reply = await server.call("GET", "/api/shell/{}/output", shell_id, **where, **window)
            return reply["data"] if reply else {"size": 0, "output": ""}

        start = max((await read(limit="1"))["size"] - MAX_OUTPUT, 0)
        output = (await read(cursor=str(start), limit=str(MAX_OUTPUT)))["output"]
        await server.call("DELETE", "/api/shell/{}", shell_id, **where)
        # The server's notes would say that it goes on, and its report would wake the session.
        for _ in range(100):
            inbox = await server.call("GET", "/api/session/{}/inbox", session_id)
            notes = [each for each in (inbox or {}).get("data", ()) if each["type"] == "synthetic"]
            if any(shell_id in each["payload"]["text"] for each in notes):
                break
            await asyncio.sleep(0.02)
        for note in notes:
            text, about = note["payload"]["text"], note["payload"].get("metadata")
            if about.get("shellID") == shell_id if about else command in text:
                await server.call("DELETE", "/api/session/{}/inbox/{}", session_id, note["id"])
        return str(output)
