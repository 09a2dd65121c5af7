"""Taking the snapshots around a turn. A snapshot that fails never fails the run."""

import asyncio
import contextlib
import math
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Literal, NamedTuple

from opencode_api import APIConnectionError, models
from opencode_api._runtime import RetryPolicy

from ..._files.records import TurnKey
from ..._host.protocol import OpenedTurn, OpenSnapshots, ReportWork, SettleTurn
from ..._results import AskRequest
from ..._turn.work import FINISH_HOOK, Act, Work
from ..._util.log import log
from ..._util.recent import remember
from .stores import LocalStore, Store

# A client remembers the outcomes of so many turns' snapshots.
MAX_REMEMBERED = 1000
SNAPSHOT_FAILED = "failed"


class Snapshots:
    """The snapshot store and the trackers that the turns of one client share."""

    def __init__(self, host: Store | None, local: LocalStore, retry: RetryPolicy) -> None:
        self.store, self.local, self.retry = host or local, local, retry
        """New snapshots go to `store`. Release 0.2.0 has put all in the local one."""
        self.outcomes: dict[TurnKey, str | None] = {}
        """For each turn that needed snapshots, this is None or the reason why they failed."""
        self.trackers: weakref.WeakSet[Tracker] = weakref.WeakSet()

    async def answering(self, request: AskRequest, sending: Awaitable[bool]) -> bool:
        """Send an answer, and note for each turn that its call has stopped waiting.

        A call waits until our answer is sent, unless someone else's has come first.
        """
        waiting = [
            each for each in self.trackers if each.stop_waiting(request.id, self.store.now())
        ]
        if not (was_first := await sending):
            for tracker in waiting:
                tracker.stop_waiting(request.id, None)
        return was_first


class _Wait(NamedTuple):
    """A span in which a call waits for its permission or for a hook, and so cannot write."""

    call_id: str
    since: float
    until: float | None = None
    has_run: bool = False


class Tracker:
    """Keeps the record of one turn's changes, for its run or for anyone who sees it end."""

    def __init__(self, snapshots: Snapshots, key: TurnKey, directory: str) -> None:
        self._snapshots, self._key, self._directory = snapshots, key, directory
        self._store = snapshots.store
        self._opened: OpenedTurn | None = None
        self._call: int | None = None
        self._published: Work | None = None
        self._is_ours = self._runs_shell = False
        self._waits: dict[str, _Wait] = {}
        self._finishes: list[Act] = []
        self._saving = asyncio.Lock()

    @property
    def is_open(self) -> bool:
        return self._opened is not None

    @property
    def store_id(self) -> str | None:
        """The prompt carries this, so that any client can tell why a turn has no snapshot."""
        if self._opened:
            return self._opened.store_id
        return SNAPSHOT_FAILED if self._snapshots.outcomes.get(self._key) else None

    async def open(self, call: int | None, *, is_needed: bool, runs_shell: bool) -> None:
        """Take the first snapshot. Raise only if the server cannot be reached."""
        self._call, self._is_ours, self._runs_shell = call, True, runs_shell
        self._snapshots.outcomes.pop(self._key, None)
        if not is_needed:
            return
        request = OpenSnapshots(
            call=call, directory=self._directory, runs_shell=runs_shell, **self._key._asdict()
        )
        with self._remembering_failure():
            self._opened = await self._store.ask(request, self._snapshots.retry)
            if self._opened:
                self._snapshots.trackers.add(self)
                remember(self._snapshots.outcomes, self._key, None, MAX_REMEMBERED)

    def asked(self, request: AskRequest) -> None:
        if isinstance(request, models.PermissionRequest) and request.tool:
            self._waits[request.id] = _Wait(request.tool.call_id, self._store.now())

    def stop_waiting(self, request_id: str, at: float | None) -> bool:
        """Note when an ask was answered. Return False if it is not ours, or was noted before."""
        wait = self._waits.get(request_id)
        if not wait or (at and wait.until):
            return False
        self._waits[request_id] = wait._replace(until=at)
        return True

    @contextlib.contextmanager
    def waiting(self, call_id: str, *, has_run: bool) -> Iterator[None]:
        """Note that a call waits for a hook during this block, before it runs or after."""
        wait = _Wait(call_id, self._store.now(), has_run=has_run)
        try:
            yield
        finally:
            self._waits[f"{call_id} {has_run}"] = wait._replace(until=self._store.now())

    @contextlib.asynccontextmanager
    async def finishing(self, work: Callable[[], Work]) -> AsyncIterator[None]:
        """Count this block, in which `before_finish` runs, as a tool of the turn."""
        if not self._opened:
            yield
            return
        self._finishes.append(Act(self._store.now(), math.inf, call_id=FINISH_HOOK))
        try:
            await self.publish(work)
            yield
        finally:
            self._finishes[-1] = self._finishes[-1]._replace(end=self._store.now())

    async def publish(self, work: Callable[[], Work]) -> None:
        """Tell the turns that overlap this one what its tools are doing."""
        async with self._saving:
            if self._opened and (latest := self._as_we_know_it(work())) != self._published:
                with contextlib.suppress(Exception):  # The closing says what is wrong.
                    await self._report(self._opened, latest, "go on")
                    self._published = latest

    async def changed_so_far(self, work: Work) -> list[str] | None:
        if not self._opened:
            return None if work.acts or self._runs_shell else []
        with contextlib.suppress(Exception):  # The closing says what is wrong.
            return await self._report(self._opened, self._as_we_know_it(work), "preview")
        return None

    async def close(self, work: Work, *, is_left: bool = False) -> list[str] | None:
        """End the tracking, and return the changed files, or None if only the server knows them."""
        work = self._as_we_know_it(work)
        async with self._saving:
            opened, self._opened = self._opened, None
        files: list[str] | None = None if work.acts or self._runs_shell else []
        # If the host cannot be reached, the next `diff` or `undo` takes the last snapshot.
        with contextlib.suppress(APIConnectionError), self._remembering_failure():
            if opened:
                return await self._report(opened, work, "leave" if is_left else "close")
            if not (self._is_ours or is_left):
                request = SettleTurn(directory=self._directory, work=work, **self._key._asdict())
                settled = await self._store.ask(request)
                return files if settled is None else settled
        return files

    async def _report(
        self, opened: OpenedTurn, work: Work, then: Literal["go on", "preview", "close", "leave"]
    ) -> list[str] | None:
        return await self._store.ask(
            ReportWork(
                call=self._call, root=opened.root, work=work, then=then, **self._key._asdict()
            )
        )

    def _as_we_know_it(self, work: Work) -> Work:
        """Return the work without its waits and with the finish hook. The server knows neither."""
        by_call: dict[str, list[Act]] = {}
        for act in work.acts:
            by_call.setdefault(act.call_id, []).append(act)
        for wait in (each for each in self._waits.values() if each.call_id in by_call):
            acts = by_call[wait.call_id]
            by_call[wait.call_id] = [piece for act in acts for piece in _around(wait, act)]
        acts = [act for acts in by_call.values() for act in acts]
        return work._replace(acts=acts + self._finishes)

    @contextlib.contextmanager
    def _remembering_failure(self) -> Iterator[None]:
        try:
            yield
        except APIConnectionError:
            raise
        except Exception as error:
            log.warning("no snapshot was taken of %s: %s", self._directory, error)
            if self._is_ours:
                remember(self._snapshots.outcomes, self._key, str(error), MAX_REMEMBERED)


def _around(wait: _Wait, act: Act) -> list[Act]:
    """Return the parts of an act outside a wait. Our reading of a host's clock may be early."""
    since = max(wait.since, act.start)
    has_left_a_process = wait.has_run and act.end == math.inf
    if not wait.until or has_left_a_process or not since <= min(wait.until, act.end):
        return [act]
    return [act._replace(end=since), act._replace(start=min(wait.until, act.end))]
