"""What a request to opencode is about: the directories, sessions and projects that it names.

This goes by the names that both versions use, and not by a list of routes. So a route that a later
release adds is judged like those that we know.
"""

import re
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import unquote

from multidict import MultiMapping

from .replies import Rejection

DIRECTORY_HEADER = "x-opencode-directory"
_NOT_SESSIONS = ("status", "active", "import", "stats")
_PROMPTS = (
    *("prompt", "prompt_async", "message", "command", "skill", "synthetic"),
    *("summarize", "compact", "init"),
)
_MAKES_A_SESSION = re.compile(r"POST .*/(session|fork)")
# The server makes a checkout and loads it at once, before we could look at it.
_MAKES_A_CHECKOUT = re.compile(r"POST .*/(worktree(/reset)?|workspace|project/[^/]+/copy)")
_RELOADS_ALL = re.compile(r"POST .*/location/reload|PATCH /api/experimental/config")
_UNLOADS = re.compile(r"POST .*/dispose|DELETE .*/debug/location|PATCH .*/config")
_READS_NO_PROJECT = re.compile(
    r"GET .*/(session|provider|model|plugin|location|global|health|info|event)s?\b.*"
)
_MOVES = re.compile(r"POST .*/(move|move-session|warp|steal|replay|import)")
_IN_A_BODY = ("directory", "from", "location.directory", "destination.directory")
_IDS = {
    "sessionid": "session",
    "projectid": "project",
    "workspace": "workspace",
    "workspaceid": "workspace",
}


class Target(NamedTuple):
    method: str
    segments: list[str]
    query: MultiMapping[str]
    headers: MultiMapping[str]
    body: Mapping[str, Any]

    @property
    def route(self) -> str:
        return f"{self.method} /{'/'.join(self.segments).lower()}"

    @property
    def session_id(self) -> str | None:
        """The ID of the session that the path names, if any."""
        id = self._after("session")
        return None if id in _NOT_SESSIONS else id

    @property
    def verb(self) -> str:
        """What the request tells a session to do, such as `abort`. It is empty for any other."""
        is_of_a_session = (
            self.method == "POST" and self.session_id and self.segments[-2] == self.session_id
        )
        return self.segments[-1].lower() if is_of_a_session else ""

    @property
    def is_prompt(self) -> bool:
        """Whether the request asks a session for more work."""
        wants_no_reply = self.body.get("noReply") is True or self.body.get("resume") is False
        return self.verb in _PROMPTS and not wants_no_reply

    @property
    def command(self) -> tuple[str, str] | None:
        """The name and the arguments of the command that a session is to run."""
        if not (self.is_prompt and self.segments[-1].lower() == "command"):
            return None
        body = self.body
        return str(body.get("command") or body.get("name")), str(body.get("arguments") or "")

    @property
    def is_of_the_newer_api(self) -> bool:
        return self.route.partition(" ")[2].startswith("/api/")

    @property
    def reads_no_project(self) -> bool:
        """Say whether the reply is as true for a project's stand-in as for the project."""
        return bool(_READS_NO_PROJECT.fullmatch(self.route))

    @property
    def asks_for_a_ticket(self) -> bool:
        return self.method == "POST" and self.route.endswith("token")

    @property
    def makes_a_session(self) -> bool:
        return bool(_MAKES_A_SESSION.fullmatch(self.route))

    @property
    def makes_a_checkout(self) -> bool:
        return bool(_MAKES_A_CHECKOUT.fullmatch(self.route))

    @property
    def reloads_all(self) -> bool:
        return bool(_RELOADS_ALL.fullmatch(self.route))

    @property
    def unloads(self) -> bool:
        return bool(_UNLOADS.fullmatch(self.route))

    @property
    def moves_a_session(self) -> bool:
        return bool(_MOVES.fullmatch(self.route))

    def directory_parameters(self) -> Iterator[tuple[str, str]]:
        return ((name, value) for name, value in self.query.items() if "directory" in name.lower())

    def directories_in_the_body(self) -> Iterator[tuple[str, str]]:
        """Yield each directory that the request's body names, with its dotted key."""
        for key in (*_IN_A_BODY, "info.location.directory"):
            value: Any = self.body
            for part in key.split("."):
                value = value.get(part) if isinstance(value, dict) else None
            if value and isinstance(value, str):
                yield key, value

    def owners(self) -> Iterator[tuple[str, str]]:
        """Yield the kind and the ID of each further thing that lies in a directory."""
        location = self.body.get("location")
        named = [
            *self.query.items(),
            *self.body.items(),
            *(location.items() if isinstance(location, dict) else ()),
            ("workspace", self.headers.get("x-opencode-workspace")),
            (
                "projectID",
                self._after("project")
                if self.method != "PATCH" and len(self.segments) > 2
                else None,
            ),
        ]
        for name, value in named:
            key = name.lower().removeprefix("location[").removesuffix("]")
            kind = "session" if name == "parentID" and self.method != "GET" else _IDS.get(key)
            if kind and value and isinstance(value, str):
                yield kind, value
        for name in ("schedule", "automation", "workspace"):
            if (
                self.method != "GET"
                and (id := self._after(name))
                and id not in ("sync-list", "warp")
            ):
                yield "workspace" if name == "workspace" else "schedule", id
        if self.route.endswith("/workspace/warp") and isinstance(id := self.body.get("id"), str):
            yield "workspace", id

    def _after(self, name: str) -> str | None:
        lowered = [each.lower() for each in self.segments[:-1]]
        return self.segments[lowered.index(name) + 1] if name in lowered[:3] else None


def segments_of(raw_path: str) -> list[str]:
    """Return a path as the server's router reads it. An ambiguous one is refused."""
    path = raw_path.partition("?")[0]
    segments = [unquote(each.partition(";")[0]) for each in path.split("/") if each]
    if not path.startswith("/") or re.search(r"[\\#]", path) or {".", ".."} & {*segments}:
        raise Rejection(HTTPStatus.BAD_REQUEST, "the path is malformed")
    return segments
