"""opencode 1.x, as the host sees it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from opencode_api._runtime import PERCENT_ESCAPE

from ..._adapter import OUTPUT_TOOL
from ..._errors import InvalidRequest
from ..upstream import Upstream
from .base import Activity, Dialect
from .v1_settings import V1Settings

# These do nothing, and pass no hook.
_NOT_TOOLS = (OUTPUT_TOOL, "invalid", "_noop")


class V1Dialect(V1Settings, Dialect):
    serve_arguments = ()
    installs_a_plugin_package = True
    counts_from_root = True
    normalises_paths = False
    file_argument = "filePath"
    judges_the_target_of_a_move = False
    no_matches = "No files found"
    lists_tools_over_mcp = True
    events_route = "/global/event"
    telling_events = re.compile(rb'"type": ?"(?:session\.status|step-start|tool)"')
    session_lookup_lasts = 60.0

    def variables(
        self, env: Mapping[str, str], trust: bool | None, *, has_sandbox: bool
    ) -> dict[str, str]:
        name = "npm_config_fetch_retries"  # Without a network, npm would wait for a minute.
        added = {} if name in map(str.lower, env) else {name: "0"}
        return added | ({f"OPENCODE_{self.shared_skills_switch}": "1"} if trust is False else {})

    def activities(self, event: Mapping[str, Any]) -> Iterator[Activity]:
        match event.get("payload"):
            case {"type": "session.status", "properties": {"sessionID": id, "status": status}}:
                yield Activity("idle" if status["type"] == "idle" else "busy", id)
            case {"type": "message.part.updated", "properties": {"part": part}}:
                yield from _activities_of(part)

    def in_query(self, directory: str, name: str) -> str:
        is_decoded_twice = name == "directory" and PERCENT_ESCAPE.search(directory)
        return directory.replace("%", "%25") if is_decoded_twice else directory

    async def version(self, server: Upstream) -> str:
        return str((await server.call("GET", "/global/health"))["version"])

    async def logins(self, server: Upstream) -> list[Any]:
        return []

    async def interrupt(self, server: Upstream, session_id: str, directory: str) -> None:
        where = self.in_query(directory, "directory")
        await server.call("POST", "/session/{}/abort", session_id, directory=where)

    async def directory_of(self, server: Upstream, session_id: str) -> str | None:
        """Find a session's directory.

        With no directory, the route lists every session. Most that are sought are among the newest.
        """
        for limit in ("20", str(2**31 - 1)):
            listed = await server.call("GET", "/experimental/session", limit=limit, archived="true")
            if found := [each["directory"] for each in listed if each["id"] == session_id]:
                return str(found[0])
        return None

    async def directories_of(self, server: Upstream, kind: str, id: str) -> list[str]:
        if kind == "project":
            projects = await server.call("GET", "/project")
            return [each["worktree"] for each in projects if each["id"] == id]
        raise InvalidRequest(
            f"the directory of the {kind} {id} cannot be checked: pass trust_project=True"
        )

    async def stop_command(
        self, server: Upstream, session_id: str, directory: str, shell_id: str, command: str
    ) -> None:
        """Do nothing, since 1.x has no commands in the background."""


def _activities_of(part: Mapping[str, Any]) -> Iterator[Activity]:
    session_id = part["sessionID"]
    if part["type"] == "step-start":
        yield Activity("model answered", session_id, part["messageID"])
    if part["type"] != "tool" or part["tool"] in _NOT_TOOLS:
        return
    state, call_id = part["state"], part["callID"]
    if state["status"] == "error" or (part.get("metadata") or {}).get("providerExecuted"):
        yield Activity("tool failed", session_id, call_id)
    elif state["status"] == "pending":  # Only a call that the model makes begins so.
        yield Activity("tool called", session_id, call_id)
    elif state["status"] == "completed" or state.get("metadata"):
        yield Activity("tool ran", session_id, call_id)
