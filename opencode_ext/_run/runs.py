"""The runs of one client, and what takes all runs of a session: stopping it, and compacting it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable

from opencode_api import ConflictError
from opencode_api._runtime import Masker

from .._errors import without_a_turn
from .._events import HighEvent
from .._prompt.prompt import Prompt
from .._prompt.request import RunRequest, parse_attach
from .._results import RunResult
from .._session.server import Server
from .._session.session import Session
from .._session.summary import Summary
from .._util.tasks import to_the_end
from .control import RunControl
from .coordinator import Coordinator

# Another client may begin a turn as soon as one is stopped.
MAX_ABORTS = 5


class Runs:
    def __init__(
        self,
        find_server: Callable[[], Awaitable[Server]],
        check_open: Callable[[], None],
        masker: Masker,
        drain_grace: float,
    ) -> None:
        self.coordinator = Coordinator()
        self._find_server, self._check_open = find_server, check_open
        self._masker, self._drain_grace = masker, drain_grace
        self._observers: dict[object, Callable[[HighEvent], object]] = {}
        self._live: set[RunControl] = set()

    def add_observer(self, observer: Callable[[HighEvent], object]) -> Callable[[], None]:
        if not callable(observer):
            raise TypeError(f"on_event must be a function, not {type(observer).__name__}")
        self._observers[key := object()] = observer

        def remove() -> None:
            self._observers.pop(key, None)

        return remove

    def of(self, session_id: str) -> list[RunControl]:
        return [run for run in self._live if run.session_id == session_id]

    def new(self, request: RunRequest, *, is_observed: bool = True) -> RunControl:
        return RunControl(
            request,
            self._find_server,
            coordinator=self.coordinator,
            masker=self._masker,
            drain_grace=self._drain_grace,
            observers=list(self._observers.values()) if is_observed else [],
        )

    async def start(self, run: RunControl) -> None:
        async with self.coordinator.in_order("read", run.request):
            prompt = run.request.prompt and await run.request.prompt.with_files_read()
        self._check_open()
        self._live.add(run)
        await run.open(prompt, on_done=lambda: self._live.discard(run))

    @contextlib.asynccontextmanager
    async def following(self, run: RunControl) -> AsyncIterator[RunControl]:
        try:
            await self.start(run)
            yield run
        except BaseException as error:
            await run.leave(error)
            raise
        await run.leave()

    async def give_up(self, why: str) -> None:
        await asyncio.gather(*(run.give_up(why) for run in self._live))

    async def stop(self, session: Session) -> None:
        """Stop the session's turn, whoever began it."""
        for _ in range(MAX_ABORTS):
            if not await session.is_working():
                return
            async with self.following(
                self.new(parse_attach(session.id, {}), is_observed=False)
            ) as run:
                await run.abort()
        raise ConflictError(f"session {session.id} is still busy after {MAX_ABORTS} aborts", 409)

    async def compact(self, session: Session, timeout: float | None, defaults: Prompt) -> None:
        forget_secrets = self._masker.hold(defaults.hooks.secrets)
        try:
            async with asyncio.timeout(timeout), self.coordinator.lock_of(session.id):
                summary = await Summary.planned(session, defaults)
                async with summary.held():
                    result = await self._summarise(session, summary)
                    if account := defaults.hooks.budget:
                        account.charge(result.usage.cost)
        except TimeoutError:
            why = f"the summary took longer than timeout={timeout} s"
            raise without_a_turn("timeout", why, session.id) from None
        finally:
            forget_secrets()

    async def _summarise(self, session: Session, summary: Summary) -> RunResult:
        request = asyncio.create_task(summary.begin(), name="opencode-ext-run")

        async def stop() -> None:
            while not request.done():  # An abort that comes before the turn would be lost.
                await self.stop(session)
                await asyncio.wait([request], timeout=0.1)
            if not request.exception():
                await self.stop(session)

        try:
            await asyncio.shield(request)
            async with self.following(self.new(parse_attach(session.id, {}))) as run:
                return await run.result(None)
        except asyncio.CancelledError:
            await to_the_end(stop())
            raise
