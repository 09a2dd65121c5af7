"""One server, and what all sessions of a client remember about it."""

import math
import time
import weakref
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar, cast

import attrs
import httpx

from opencode_api import APIConnectionError, APIError, OpencodeError
from opencode_api._runtime import (
    AsyncTransport,
    Record,
    RetryPolicy,
    ServerExitedError,
    Settings,
    is_transient,
)

from .._adapter import Adapter, Feature, Folder
from .._errors import UnsupportedServerError
from .._host.protocol import Admission, ProjectReport
from .._turn.stored import StoredPrompt
from .._util.log import warn
from .._util.tasks import Locks
from .changes.stores import LocalStore
from .changes.tracking import Snapshots
from .channel import Channel
from .link import HostLink

T = TypeVar("T")

# Seconds for which the server may have a prompt, and not yet show its session as busy.
START_LAG = 3.0


class FollowedTurn(Protocol):
    """What the turns that one client follows know of each other."""

    @property
    def session_id(self) -> str: ...

    def on_event(self, event: Record) -> None: ...

    def has_claimed(self, request_id: str) -> bool: ...

    def open_text(self) -> Sequence[Record]: ...


class Server:
    def __init__(
        self,
        adapter: Adapter,
        retry: RetryPolicy,
        settings: Settings,
        *,
        to_the_host: AsyncTransport | None,
        brief_timeout: float,
    ) -> None:
        """Make the server's state. `to_the_host` is None for an unmanaged server."""
        self.adapter, self.masker, self.retry = adapter, settings.masker, retry
        self.default_directory, self.is_loopback = settings.directory, settings.is_loopback
        self.port = httpx.URL(settings.base_url).port
        self.brief_timeout = brief_timeout
        """A request that a turn depends on is tried again after so many seconds."""
        self.reconnecting = attrs.evolve(retry, applies_to=may_have_arrived)
        """Before a turn has begun, a server that is not there is an error at once."""
        self.for_ever = attrs.evolve(retry, max_time=math.inf, applies_to=_may_come_back)
        self.host = HostLink(to_the_host, self.reconnecting) if to_the_host else None
        self.channel = Channel(self.host, retry) if self.host else None
        self.plugin_id = self._generation = ""
        self.snapshots = Snapshots(self.host, LocalStore(self.read_file), retry)
        self.locks = Locks()
        self.turns: weakref.WeakSet[FollowedTurn] = weakref.WeakSet()
        self.folders: dict[str | None, tuple[Folder, float]] = {}
        self._reports: dict[str | None, ProjectReport] = {}
        self._warnings: set[str] = set()
        self.known_models: set[tuple[str | None, object]] = set()
        """Only those that were found are here, so a model that is added later is found too."""
        self.offers: dict[Callable[[], Awaitable[None]], str] = {}
        """Each of these functions gives its directory again any tools that the server has lost."""
        self._shared: dict[type, weakref.WeakValueDictionary[str, object]] = {}
        self._unwatched: dict[str, tuple[StoredPrompt, float]] = {}

    def shared(self, kind: type[T]) -> "weakref.WeakValueDictionary[str, T]":
        """Return the objects of this class that the client's users share, by their IDs."""
        known = self._shared.setdefault(kind, weakref.WeakValueDictionary())
        return cast("weakref.WeakValueDictionary[str, T]", known)

    def note_admission(self, admission: Admission) -> None:
        if admission.generation != self._generation:  # It has forgotten every directory.
            self.folders.clear()
        self.plugin_id, self._generation = admission.plugin_id, admission.generation
        self.masker.add(admission.secrets)

    def note_report(self, directory: str | None, report: ProjectReport) -> None:
        self._reports[directory] = report

    def warn_of_omissions(self, directory: str | None) -> None:
        """Warn once of the settings that the host has left out of a directory's project."""
        if (warning := self.report_on(directory).warning) and warning not in self._warnings:
            warn(warning)
            self._warnings.add(warning)

    def report_on(self, directory: str | None) -> ProjectReport:
        return self._reports.get(directory) or ProjectReport()

    def note_folder(self, folder: Folder, *names: str | None) -> None:
        self.folders |= dict.fromkeys(names, (folder, time.monotonic()))

    def require(self, feature: Feature) -> None:
        if why := self.adapter.traits.lacks.get(feature):
            raise UnsupportedServerError(why)

    def folder_at(self, directory: str) -> Folder:
        return self.folders.get(directory, (Folder(directory), 0.0))[0]

    def root_of(self, directory: str) -> str:
        return self.folder_at(directory).root or directory

    async def read_file(self, path: str, directory: str) -> str:
        """Read a file through the server. One that the server does not give counts as empty."""
        try:
            return await self.reconnecting.run(lambda: self.adapter.read_file(path, directory))
        except APIError as error:
            if is_transient(error):
                raise
            return ""

    def note_unwatched(self, session_id: str, prompt: StoredPrompt | None) -> None:
        """Remember a prompt that nobody follows, since the server is slow to admit to it."""
        recent = {id: each for id, each in self._unwatched.items() if self.just_posted(id)}
        recent.pop(session_id, None)
        self._unwatched = recent | ({session_id: (prompt, time.monotonic())} if prompt else {})

    def just_posted(self, session_id: str) -> StoredPrompt | None:
        prompt, at = self._unwatched.get(session_id, (None, 0.0))
        return prompt if time.monotonic() - at < START_LAG else None


def _may_come_back(error: OpencodeError) -> bool:
    return is_transient(error) or isinstance(error, ServerExitedError)


def may_have_arrived(error: OpencodeError) -> bool:
    """Say whether a connection was lost. A server that is not there at all is an error at once."""
    if isinstance(error, APIError):
        return error.status in (429, 502, 503, 504)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return isinstance(error, APIConnectionError) and is_transient(error) and not never_sent
