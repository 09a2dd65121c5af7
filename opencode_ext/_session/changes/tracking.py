"""Taking the snapshots around a turn. A snapshot that fails never fails the run."""

import asyncio
import contextlib
import time
import weakref
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import attrs

from opencode_api import models

from ..._files.checkout import Checkout
from ..._files.place import FilesError, key_of, root_of, store_folder
from ..._files.records import TurnKey, TurnRecord
from ..._results import AskRequest
from ..._turn.work import Act, Work
from ..._util.log import log
from ..._util.recent import remember
from ..._util.tasks import Locks
from ..._util.threads import in_thread
from .locality import is_shared

T = TypeVar("T")

# A client remembers so many of each: folders, and the causes of failed snapshots.
MAX_REMEMBERED = 1000


class Snapshots:
    """This holds what the turns of one client share."""

    def __init__(self, read_file: Callable[[str, str], Awaitable[str]]) -> None:
        self.outcomes: dict[TurnKey, str | None] = {}
        """For each turn that needed snapshots, this is None or the reason why they failed."""
        self.trackers: weakref.WeakSet[Tracker] = weakref.WeakSet()
        self._read_file = read_file
        self._is_shared: dict[str, bool] = {}
        self._locks = Locks()

    async def root(self, directory: str) -> Path | None:
        """Returns the root of the directory's checkout, if that is on this machine."""
        if not (root := root_of(directory)):
            return None
        async with self._locks[directory]:
            if directory not in self._is_shared:
                verdict = await is_shared(directory, self._read_file)
                remember(self._is_shared, directory, verdict, MAX_REMEMBERED)
            return root if self._is_shared[directory] else None

    async def in_turn(self, root: Path, work: Callable[..., T], *arguments: Any) -> T:
        """The runs of one checkout queue here, so that they do not each hold a thread."""
        async with self._locks[root]:
            return await in_thread(work, *arguments)

    async def answering(self, request: AskRequest, sending: Awaitable[bool]) -> bool:
        """A call waits until our answer is sent, unless someone else's has come first."""
        waiting = [each for each in self.trackers if each.stop_waiting(request.id, time.time())]
        if not (was_first := await sending):
            for tracker in waiting:
                tracker.stop_waiting(request.id, None)
        return was_first


@attrs.define
class _Wait:
    """A call that waits for its permission cannot write."""

    call_id: str
    since: float
    until: float | None = None


class Tracker:
    """This keeps the record of one turn, for its run or for anyone who sees it end."""

    def __init__(self, snapshots: Snapshots, key: TurnKey, directory: str) -> None:
        self._snapshots, self._key, self._directory = snapshots, key, directory
        self._held: tuple[Checkout, TurnRecord] | None = None
        self._is_ours = self._runs_shell = False
        self._waits: dict[str, _Wait] = {}
        self._saving = asyncio.Lock()

    @property
    def is_open(self) -> bool:
        return self._held is not None

    @property
    def mark(self) -> str | None:
        """The prompt carries this, by which a lost snapshot differs from one never taken."""
        return store_mark() if self._held else None

    async def open(self, *, may_write: bool, runs_shell: bool) -> None:
        self._is_ours, self._runs_shell = True, runs_shell
        self._snapshots.outcomes.pop(self._key, None)
        with self._remembering_failure():
            if (may_write or runs_shell) and (root := await self._snapshots.root(self._directory)):
                checkout = Checkout(root)
                record = await self._snapshots.in_turn(
                    root, checkout.open, self._key, time.time(), runs_shell
                )
                self._held = checkout, record
                self._snapshots.trackers.add(self)
                remember(self._snapshots.outcomes, self._key, None, MAX_REMEMBERED)

    def asked(self, request: AskRequest) -> None:
        if isinstance(request, models.PermissionRequest) and request.tool:
            self._waits[request.id] = _Wait(request.tool.call_id, time.time())

    def stop_waiting(self, request_id: str, at: float | None) -> bool:
        """Returns False if the ask is not this turn's, or has been answered before."""
        wait = self._waits.get(request_id)
        if not wait or (at and wait.until):
            return False
        wait.until = at
        return True

    async def publish(self, work: Callable[[], Work]) -> None:
        """Tells the turns that overlap this one what its tools are doing."""
        async with self._saving:
            if self._held:
                checkout, record = self._held
                with contextlib.suppress(Exception):  # The closing says what is wrong.
                    await in_thread(checkout.save, record.with_work(self._without_waits(work())))

    async def changed_so_far(self, work: Work) -> list[str] | None:
        if not self._held:
            return None if work.acts or self._runs_shell else []
        checkout, record = self._held[0], self._held[1].with_work(self._without_waits(work))
        with contextlib.suppress(Exception):  # The closing says what is wrong.
            return await self._snapshots.in_turn(
                checkout.root, checkout.preview, record, time.time()
            )
        return None

    async def close(self, work: Work, *, is_left: bool = False) -> list[str] | None:
        """Returns the changed files, or None if only the server can say what they are."""
        work, now = self._without_waits(work), time.time()
        async with self._saving:
            held, self._held = self._held, None
        files: list[str] | None = None if work.acts or self._runs_shell else []
        with self._remembering_failure():
            if held:
                checkout, record = held[0], held[1].with_work(work)
                finish = checkout.leave if is_left else checkout.close
                return await self._snapshots.in_turn(checkout.root, finish, record, now)
            if not (self._is_ours or is_left) and root_of(self._directory):
                ours = await in_thread(self._close_anothers, work)
                return files if ours is None else ours
        return files

    def _close_anothers(self, work: Work) -> list[str] | None:
        checkout, records = Checkout.holding(self._key.session_id, self._directory)
        if not checkout or not (record := records.get(self._key.prompt_id)):
            return None
        return checkout.changed_files(checkout.settled(record, work, is_over=True))

    def _without_waits(self, work: Work) -> Work:
        acts = work.acts
        for wait in self._waits.values():
            acts = [piece for act in acts for piece in _around(wait, act)]
        return work._replace(acts=acts)

    @contextlib.contextmanager
    def _remembering_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            log.warning("no snapshot was taken of %s: %s", self._directory, error)
            if self._is_ours:
                remember(self._snapshots.outcomes, self._key, str(error), MAX_REMEMBERED)


def store_mark() -> str:
    return key_of(store_folder())[:12]


def is_our_store(mark: str | None) -> bool:
    with contextlib.suppress(FilesError):
        return mark == store_mark()
    return False


def _around(wait: _Wait, act: Act) -> list[Act]:
    if not wait.until or act.call_id != wait.call_id or not act.start <= wait.since <= act.end:
        return [act]
    return [act._replace(end=wait.since), act._replace(start=min(wait.until, act.end))]
