"""The one thing that feeds a fold, for runs, watchers, history and replay alike.

It is also the one path of failure. Whatever is raised while a turn is followed becomes its ending.
"""

import traceback
from collections.abc import Callable
from typing import Any

import attrs

from opencode_api._runtime import Record

from .._events import ErrorEvent, HighEvent, PromptEvent, ResultEvent, TextEvent
from .._results import RunResult, Usage
from .decisions import Decisions
from .effects import Close, Command
from .fold import Fold
from .lifecycle import Failure, terminal_event
from .signals import Closed, Decided, Fail, TurnSpec


class Driver:
    """Feeds a fold, and passes on the events that it gives.

    By itself it carries out no command, which is right for a turn that is over.
    """

    def __init__(
        self,
        kind: type[Fold[Any]],
        spec: TurnSpec,
        emit: Callable[[HighEvent], None],
        clock: Callable[[], float] = float,
        started_at: float = 0.0,
        record: Callable[[Record, float], None] | None = None,
    ) -> None:
        self.spec, self.fold, self._emit = spec, kind(spec), emit
        self._clock, self._started_at, self._record = clock, started_at, record
        self._decisions = Decisions() if spec.decides_calls else None
        self.ending: Close | None = None
        self.fault: BaseException | None = None
        """The first exception that nothing here expects."""

    def announce(self) -> None:
        self._emit(first_event(self.spec))

    def feed(self, item: Record) -> None:
        if self.ending:
            return
        try:
            now = self._clock() - self._started_at
            if self._record:
                self._record(item, now)
            effects = self.fold.feed(item, now)
            if len(effects) == 1 and type(text := effects[0]) is TextEvent:  # Most are, by far.
                self._emit(text)
                return
            if self._decisions:
                decided = self._decisions.decide(item) if isinstance(item, Decided) else []
                effects = [*decided, *self._decisions.sift(effects)]
            for effect in effects:
                if isinstance(effect, Close):
                    self._end(effect)
                elif isinstance(effect, Command):
                    self._carry_out(effect)
                else:
                    self._report(effect)
            self._fed()
        except Exception as error:
            self.break_off(error)

    def break_off(self, error: BaseException) -> None:
        """End the turn at once. The fold is asked to do that, but it may be what has failed."""
        if not self.fault:
            self.fault = error
            self.feed(Fail(reason="unknown", message=described(error)))
        if not self.ending:
            self._end(Close(abort=self.spec.owned, reject_asks=self.spec.owned, succeeded=False))

    def close(self, closed: Closed, total: Usage | None = None) -> ResultEvent | ErrorEvent:
        """Finish the turn. For a past turn, `total` is the session's usage up to here."""
        if self.fault and not closed.fault:
            closed = attrs.evolve(closed, fault=described(self.fault))
        try:
            if self._record:
                self._record(closed, self._clock() - self._started_at)
            return self.fold.close(closed, total=total)
        except Exception as error:
            self.fault = self.fault or error
            nothing: RunResult = RunResult(
                session_id=self.spec.session_id, prompt_id=self.spec.prompt_id
            )
            return terminal_event(nothing, Failure("unknown", described(self.fault)))

    def _report(self, event: HighEvent) -> None:
        self._emit(event)

    def _carry_out(self, command: Command) -> None:
        pass

    def _fed(self) -> None:
        """React to input other than text, which may have moved the fold's deadline."""

    def _end(self, close: Close) -> None:
        self.ending = close


def first_event(spec: TurnSpec) -> PromptEvent:
    return PromptEvent(session_id=spec.session_id, message_id=spec.prompt_id, text=spec.text or "")


def described(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(error)).strip()
