"""What the host asks of a major version, and the plain values in which that answers."""

import abc
import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from ..upstream import Upstream
from .settings import SettingsDialect


class Activity(NamedTuple):
    """Something that the server's event stream says of a session."""

    kind: Literal["busy", "idle", "model answered", "tool called", "tool ran", "tool failed"]
    session_id: str
    id: str = ""
    """This names the step or the call."""


class Dialect(SettingsDialect):
    # Launching
    serve_arguments: ClassVar[tuple[str, ...]]
    installs_a_plugin_package: ClassVar[bool]
    """If so, it waits for npm to install a package that our plugin does not use."""

    # Tools
    counts_from_root: ClassVar[bool]
    """If so, rules match paths from the root of the checkout, and not from the directory."""
    normalises_paths: ClassVar[bool]
    """If so, a file tool expands `~`, and drops a `..` together with a link before it."""
    file_argument: ClassVar[str]
    judges_the_target_of_a_move: ClassVar[bool]
    no_matches: ClassVar[str]
    lists_tools_over_mcp: ClassVar[bool]
    """If so, a plugin cannot add a tool once it has loaded."""

    # Routes
    events_route: ClassVar[str]
    telling_events: ClassVar[re.Pattern[bytes]]
    """Only a line of the stream that has this is parsed."""
    session_lookup_lasts: ClassVar[float]
    """For so many seconds, a session's directory is not looked up again."""

    @abc.abstractmethod
    def variables(
        self, env: Mapping[str, str], trust: bool | None, *, has_sandbox: bool
    ) -> dict[str, str]:
        """Return further variables for the server."""

    @abc.abstractmethod
    def activities(self, event: Mapping[str, Any]) -> Iterator[Activity]: ...

    @abc.abstractmethod
    def in_query(self, directory: str, name: str) -> str:
        """Return the value by which this query parameter names a directory."""

    @abc.abstractmethod
    async def version(self, server: Upstream) -> str: ...

    @abc.abstractmethod
    async def logins(self, server: Upstream) -> list[Any]:
        """Return the logins that it keeps elsewhere than in `auth.json`."""

    @abc.abstractmethod
    async def interrupt(self, server: Upstream, session_id: str, directory: str) -> None: ...

    @abc.abstractmethod
    async def directory_of(self, server: Upstream, session_id: str) -> str | None:
        """Return a session's directory, without making the server load it."""

    @abc.abstractmethod
    async def directories_of(self, server: Upstream, kind: str, id: str) -> list[str]:
        """Return the directories of a `project`, a `workspace` or a `schedule`, and load none."""

    @abc.abstractmethod
    async def stop_command(
        self, server: Upstream, session_id: str, directory: str, shell_id: str, command: str
    ) -> str | None:
        """Kill a command that runs in the background, and return its output so far."""
