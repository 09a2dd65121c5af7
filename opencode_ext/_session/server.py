"""One server, and what all sessions of a client remember about it."""

import contextlib
import math
import time
import weakref
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import attrs
import httpx

from opencode_api import APIConnectionError, APIError, OpencodeError
from opencode_api._runtime import Masker, RetryPolicy, ServerExitedError, is_transient

from .._adapter import Adapter, Feature, Folder
from .._errors import UnsupportedServerError
from .._turn.stored import SessionInfo, StoredPrompt
from .._util.tasks import Locks
from .changes.tracking import Snapshots
from .gate import Gate
from .host_link import HostLink

# Seconds for which the server may have a prompt, and not yet show its session as busy.
START_LAG = 3.0


class Server:
    def __init__(
        self,
        adapter: Adapter,
        retry: RetryPolicy,
        *,
        directory: str | None,
        is_loopback: bool,
        port: int | None,
        masker: Masker,
        brief_timeout: float,
        put_gate: Callable[[Gate | None], None],
    ) -> None:
        self.adapter, self.default_directory, self.is_loopback = adapter, directory, is_loopback
        self.port, self.brief_timeout = port, brief_timeout
        """A request that a turn depends on is tried again after so many seconds."""
        self.host: HostLink | None = None
        """Only a server that opencode-ext has started has one."""
        self.gate: Gate | None = None
        self.is_launched = self.has_sought_host = False
        self.starts = 0
        """The host has started the server so many times, as far as we know."""
        self._put_gate = put_gate
        self.masker = masker
        self.retry = retry
        self.reconnecting = attrs.evolve(retry, applies_to=may_have_arrived)
        """Before a turn has begun, a server that is not there is an error at once."""
        self.for_ever = attrs.evolve(retry, max_time=math.inf, applies_to=_may_come_back)
        self.snapshots = Snapshots(self.read_file)
        self.locks = Locks()
        self.sessions: weakref.WeakValueDictionary[str, Any] = weakref.WeakValueDictionary()
        self.turns: weakref.WeakSet[Any] = weakref.WeakSet()
        self.folders: dict[str | None, tuple[Folder, float]] = {}
        self.known_models: set[tuple[str | None, object]] = set()
        """Only those that were found are here, so a model that is added later is found too."""
        self.offers: set[Callable[[], Awaitable[None]]] = set()
        """Before a prompt, each of these gives the server again any tools that it has lost."""
        self._unwatched: dict[str, tuple[StoredPrompt, float]] = {}

    def guard_with(
        self, host: HostLink | None, gate: Gate | None = None, *, is_launched: bool = False
    ) -> None:
        self.host, self.gate, self.is_launched = host, gate, is_launched
        self.has_sought_host = host is not None
        self.masker.add([host.token] if host else [])
        self._put_gate(gate)

    def note_directories(self, sessions: Iterable[SessionInfo]) -> None:
        if self.gate:
            for each in sessions:
                self.gate.note(each.id, each.directory)

    def holding(self, directory: str) -> contextlib.AbstractContextManager[None]:
        return self.gate.holding(directory) if self.gate else contextlib.nullcontext()

    def require(self, feature: Feature) -> None:
        if why := self.adapter.traits.lacks.get(feature):
            raise UnsupportedServerError(why)

    def folder_at(self, directory: str) -> Folder:
        return self.folders.get(directory, (Folder(directory), 0.0))[0]

    def root_of(self, directory: str) -> str:
        return self.folder_at(directory).root or directory

    async def read_file(self, path: str, directory: str) -> str:
        """A file that the server does not give counts as empty."""
        try:
            return await self.reconnecting.run(lambda: self.adapter.read_file(path, directory))
        except APIError as error:
            if is_transient(error):
                raise
            return ""

    def note_unwatched(self, session_id: str, prompt: StoredPrompt | None) -> None:
        """Remembers a prompt that nobody follows, since the server is slow to admit to it."""
        recent = {id: each for id, each in self._unwatched.items() if self.just_posted(id)}
        recent.pop(session_id, None)
        self._unwatched = recent | ({session_id: (prompt, time.monotonic())} if prompt else {})

    def just_posted(self, session_id: str) -> StoredPrompt | None:
        prompt, at = self._unwatched.get(session_id, (None, 0.0))
        return prompt if time.monotonic() - at < START_LAG else None


def _may_come_back(error: OpencodeError) -> bool:
    return is_transient(error) or isinstance(error, ServerExitedError)


def may_have_arrived(error: OpencodeError) -> bool:
    """Says whether a connection was lost. A server that is not there at all is an error at once."""
    if isinstance(error, APIError):
        return error.status in (429, 502, 503, 504)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return isinstance(error, APIConnectionError) and is_transient(error) and not never_sent
