"""The runs that clients have told the host of, and the way from a session to its run."""

import threading
import time
from typing import Any

from ..._adapter import InvalidRequest
from ..._rules.permissions import Rule
from ..._session.host_link import Taken
from ..._turn.meter import Limits
from ..channel import Channel
from .limits import Refusal, RunLimits
from .question import Question

# 1.x would try again if this read like a provider's error, as one with a number in it may.
STOPPED = "opencode-ext has stopped this turn"
MAX_REMEMBERED = 10_000
# Seconds for which a turn waits for another client, once its own has died.
TAKEOVER = 300.0
# Seconds for which the making of a title may outlast its run.
LATE_TITLE = 120.0


class Run:
    def __init__(self, terms: dict[str, Any]) -> None:
        self.session_id, self.prompt_id = terms["session"], terms["prompt"]
        denials = [*map(Rule._make, terms["denials"])]
        self.limits = RunLimits(
            self.session_id, Limits(**terms["limits"]), terms["unpriced"], denials
        )
        self.terms = terms
        self.channels: list[Channel] = []
        self.stop: Refusal | None = None
        self.is_over = False
        self.changed = threading.Condition()

    @property
    def channel(self) -> Channel | None:
        return next((each for each in self.channels if each.is_open), None)

    def has(self, hook: str) -> bool:
        return hook in self.terms["hooks"]

    def check(self, refusal: Refusal | None = None) -> None:
        self.stop = self.stop or refusal
        if self.stop or self.is_over:
            raise InvalidRequest(STOPPED)

    def ask(self, question: dict[str, Any]) -> dict[str, Any]:
        """Only a hook is asked again of a client that takes over. A function may have acted."""
        while (answer := self.wait_for_its_client().ask(question)) is None:
            if question["event"] == "call":
                raise InvalidRequest(
                    "The process of this tool has died, perhaps after it had acted."
                )
        return answer

    def wait_for_its_client(self) -> Channel:
        with self.changed:
            self.changed.wait_for(lambda: self.is_over or self.stop or self.channel, TAKEOVER)
            channel = self.channel
        self.check(None if channel else ("aborted", "the process that guarded the turn has died"))
        assert channel
        return channel

    def end(self) -> None:
        with self.changed:
            self.is_over = True
            self.changed.notify_all()


class Runs:
    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}
        self._ended: dict[str, tuple[Run, float]] = {}
        self._lock = threading.Lock()

    def all(self) -> list[Run]:
        with self._lock:
            return [*self._runs.values()]

    def begin(self, terms: dict[str, Any], channel: Channel | None) -> dict[str, Any]:
        id, run = terms["session"], Run(terms)
        with self._lock:
            earlier = self._runs.get(id)
            if earlier and earlier.prompt_id == run.prompt_id and not earlier.is_over:
                run = earlier
                missing = [each for each in run.terms["hooks"] if each not in terms["hooks"]]
                if missing and not run.channel:
                    raise InvalidRequest(
                        f"this turn waits for its {missing[0]}, so pass that again"
                    )
            elif not terms["is_latest"]:
                return {}
            elif earlier and earlier.channel and not earlier.is_over:
                raise Taken("another client's run has this session")
            elif earlier:
                self._runs.pop(id).end()
            self._ended.pop(id, None)
            if channel or terms["limits"] or terms["denials"]:
                self._runs[id] = run
            if len(self._runs) > MAX_REMEMBERED:  # Their clients have died.
                self._runs.pop(next(iter(self._runs))).end()
        if channel:
            with run.changed:
                run.terms = terms if not run.channel else run.terms
                run.channels.append(channel)
                run.changed.notify_all()
        return {"is_open": True}

    def end(self, terms: dict[str, Any]) -> Refusal | None:
        """Returns why a call was refused, if one was. `bars` keeps the turn from going on."""
        now, session_id = time.monotonic(), terms["session"]
        with self._lock:
            if not (run := self._runs.get(session_id)) or run.prompt_id != terms["prompt"]:
                return None
            if run.channel and not terms["had_channel"]:  # Two calls share the turn.
                return run.stop
            stop = run.stop
            run.end()
            if not terms["bars"]:
                del self._runs[session_id]
            self._ended = {id: each for id, each in self._ended.items() if each[1] > now}
            if run.terms["headers"]:
                self._ended[session_id] = run, now + LATE_TITLE
        return stop

    def note_prompt(self, session_id: str) -> None:
        """A new turn is not barred for the sake of an earlier one."""
        with self._lock:
            if (run := self._runs.get(session_id)) and run.is_over:
                del self._runs[session_id]

    def of(self, question: Question, session_id: str | None = None) -> Run | None:
        id = (session_id or question.session_id) if self._runs else None
        while id and id not in self._runs:
            id = question.session(id).parent_id
        return self._runs.get(id or "")

    def check_call(self, question: Question) -> None:
        """The model is about to be called."""
        if not (run := self.of(question)):
            return
        if run.terms["hooks"]:
            run.wait_for_its_client()
        with run.changed:
            run.check(run.limits.on_subagent(question, question.session_id))
            if any(run.limits.limits) or run.has("budget"):
                run.check(run.limits.on_call(question))
        if run.has("budget"):
            said = run.ask(
                {"event": "model", "session": question.session_id, "cost": run.limits.cost}
            )
            if "stop" not in said:
                raise InvalidRequest(STOPPED)
            run.check(said["stop"] and tuple(said["stop"]))

    def headers_for(self, question: Question) -> dict[str, str]:
        run = self.of(question)
        if not run and question.body["is_title"]:
            run, until = self._ended.get(question.session_id, (None, 0.0))
            run = run if time.monotonic() < until else None
        if not run or question.body["model"].partition("/")[0] != run.terms["provider"]:
            return {}
        return dict(run.terms["headers"])
