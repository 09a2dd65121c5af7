"""When a turn's tools could write, and what they named. Times are seconds since the epoch."""

import math
import ntpath
import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from .._tool_events import classify_tool, paths_in

# Any other tool may write, since one of a plugin or of an MCP server can do anything.
CANNOT_WRITE = frozenset(
    {
        *("read", "glob", "grep", "list", "lsp", "codesearch", "websearch", "webfetch", "skill"),
        *("question", "todoread", "todowrite", "task", "subagent", "invalid", "StructuredOutput"),
        *("plan_enter", "plan_exit"),
    }
)
# This stands for the ID of a call in the act of a run's `before_finish`.
FINISH_HOOK = "before_finish"
_ADDED_BY_A_PATCH = re.compile(r"(?m)^\*\*\* (?:Add File|Move to): *(.*?)\s*$")
_LEAVES_A_PROCESS = re.compile(r"(?<![&<>|])&(?![&>])|\b(?:nohup|setsid|disown)\b")


class Act(NamedTuple):
    """A span in which one call could write. Its `end` is infinite until it is known."""

    start: float
    end: float
    paths: Sequence[str] | None = None
    """An edit tool names the files that it writes. Any other tool has None here."""
    call_id: str = ""
    creates: Sequence[str] = ()
    """The `paths` that were not there before, by the tool's own account."""


class Work(NamedTuple):
    prompted_at: float
    """The server has run the shell lines of a command's template by this time."""
    ended_at: float
    """The time of the last thing that the turn is known to have done."""
    acts: list[Act]

    @classmethod
    def of(cls, prompted_at: float, step_times: Iterable[float], acts: list[Act]) -> "Work":
        times = [prompted_at, *step_times, *(time for act in acts for time in act[:2])]
        return cls(prompted_at, max(filter(math.isfinite, times), default=0.0), acts)

    def followed_by(self, later: "Work") -> "Work":
        return Work(self.prompted_at, max(self.ended_at, later.ended_at), self.acts + later.acts)


def act_of(
    name: str,
    call_id: str,
    input: Mapping[str, Any],
    *,
    directory: str,
    start: float,
    end: float,
    has_failed: bool,
    is_new: bool,
) -> Act:
    """Return the act of one call. `is_new` is true if a tool says that it has made its file."""
    kind = classify_tool(name)
    if kind == "file_write" and (has_failed or (named := files_named(input, directory))):
        if has_failed:
            return Act(start, end, [], call_id)
        added = _ADDED_BY_A_PATCH.findall(str(input.get("patchText")))
        created = named if is_new else [absolute(each, directory) for each in added]
        return Act(start, end, named, call_id, created)
    if kind == "shell" and _LEAVES_A_PROCESS.search(str(input.get("command"))):
        end = math.inf
    return Act(start, end, None, call_id)


def files_named(input: Mapping[str, Any], directory: str) -> list[str]:
    """Return the absolute paths in the input of an edit tool."""
    return [absolute(name, directory) for name in paths_in(input)]


def absolute(path: str, directory: str) -> str:
    """Make a path absolute by the rules of the server's system, which may not be ours."""
    paths = posixpath if directory.startswith("/") else ntpath
    return str(paths.normpath(paths.join(directory, path)).replace(paths.sep, "/"))
