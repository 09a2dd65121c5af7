"""A model of one turn on a 2.x server: its event stream, its REST view, and the truth.

The order of events follows the recordings in tests/captures/2.2.5.
"""

import collections
import copy
import itertools

from hypothesis import strategies as st

from tests.fuzz.machine import BLOCKED, MAIN, NO_TOKENS, PROMPT, deltas, joined

OUTCOMES = {
    "stop": "stop",
    "length": "length",
    "rejected": "rejected",
    "provider": "provider",
    "filter": "provider",
    "no_agent": "invalid_request",
    "abort": "aborted",
    "abort_in_retry": "aborted",
    "crash": "server_lost",
    "deleted": "session_deleted",
}
MODEL = {"providerID": "p", "id": "m"}
PAID = {"cost": 1, "tokens": {**NO_TOKENS, "input": 7}}
ABORTED = {"type": "aborted", "message": "Step interrupted"}
OVERLOADED = {"type": "provider.internal", "message": "again"}
ANSWER = {"steps": [], "text": ("so", "be it"), "ending": "stop"}


def plans(depth=0):
    tools = [st.sampled_from(["shell", "permission", "question"])]
    if depth < 2:
        tools.append(st.deferred(lambda: plans(depth + 1)))
    step = {
        "thinking": deltas,
        "text": deltas,
        "tools": st.lists(st.one_of(tools), min_size=1, max_size=2),
        "twist": st.sampled_from([None, None, "retry", "cut", "length", "compact"]),
    }
    endings = ["stop", *OUTCOMES] if depth == 0 else ["stop", "provider", "rejected"]
    return st.fixed_dictionaries(
        {
            "steps": st.lists(st.fixed_dictionaries(step), max_size=3 - depth),
            "text": deltas,
            "ending": st.sampled_from(endings),
            "background": st.none() | st.deferred(lambda: plans(2)) if depth == 0 else st.none(),
        }
    )


class ServerModel:
    """Each execution yields an event after storing its effect, or BLOCKED while it waits."""

    def __init__(self, plan, clock):
        self.messages, self.children, self.inbox = {MAIN: []}, [], {}
        self.active, self.asks, self.asked = set(), {}, []
        self.answers, self.endings = [], []
        self.deleted = self.crashed = self.has_prompt = self.has_begun = False
        self.executions = collections.OrderedDict()
        """Of the turn's session and of its background subagent. They take turns."""
        self._plan, self._clock, self._count = plan, clock, itertools.count(1000)
        self.was_cut_short = False
        self._unsent, self._flowing, self._stopping = collections.deque(), {}, set()
        self._said, self._background, self._is_woken = "", None, False

    @property
    def calm(self):
        """The model or a tool is at work, so any amount of time may pass."""
        is_steady = self.executions.keys() <= self.active and not (self._stopping or self._unsent)
        return bool(self.executions) and is_steady

    @property
    def is_at_work(self):
        return any(map(self._open_step, self.active)) and not self.deleted

    @property
    def is_done(self):
        return not (self.executions or self._unsent)

    def steps(self):
        messages = (message for each in self.messages.values() for message in each)
        return [message for message in messages if message["type"] in ("assistant", "compaction")]

    def next_event(self):
        for _ in range(4):
            if self._unsent:
                return self._unsent.popleft()
            for session in list(self.executions)[:1]:
                self.executions.move_to_end(session)
                if (event := next(self.executions[session], None)) is None:
                    self._execution_is_over(session)
                elif event is not BLOCKED:
                    return event
        return None

    # Requests

    def post(self):
        """For an ID that it has, the server only runs the inbox."""
        if PROMPT not in self.inbox and not self.has_begun:
            self.has_prompt = True
            self._enqueue(PROMPT, "user", {"text": "the prompt"})
        self.wake()

    def wake(self):
        self._is_woken = MAIN in self.executions
        if not self._is_woken and not self.deleted:
            self.executions[MAIN] = self._run_the_inbox()

    def cancel(self, item_id):
        if self.inbox.pop(item_id, None):
            self._unsent.append(self._event("inbox.cancelled", MAIN, inboxID=item_id))

    def interrupt(self, session):
        """It misses an execution that has yet to start, and leaves the inbox as it is."""
        if session in self.executions.keys() & self.active - self._stopping:
            self._stopping.add(session)
            self._is_woken &= session != MAIN
            self.executions[session] = self._wind_down(session)

    # Records and events

    def _now(self):
        return int(self._clock() * 1000) + next(self._count)

    def _new_id(self, prefix):
        return f"{prefix}_{-next(self._count) % 9973}"  # Descending, to catch any sorting.

    def _event(self, kind, session, at=None, **data):
        is_ask = kind.startswith(("permission", "form"))
        event = {
            "id": self._new_id("evt"),
            "type": kind if is_ask else f"session.{kind}",
            "created": at or self._now(),
            "data": copy.deepcopy({"sessionID": session, **data}),
        }
        if not is_ask and not kind.endswith(("delta", "progress")):
            event["durable"] = {"aggregateID": session, "seq": next(self._count), "version": 1}
        return event

    def _about(self, kind, session, at=None, **data):
        message_id = self._last_step(session)["id"]
        return self._event(kind, session, at, assistantMessageID=message_id, **data)

    def _store(self, session, kind, id=None, **fields):
        message = {"id": id or self._new_id("msg"), "type": kind, "time": {"created": self._now()}}
        self.messages[session].append(message | fields)
        return message["time"]["created"]

    def _last_step(self, session):
        steps = (m for m in self.messages[session][::-1] if m["type"] == "assistant")
        return next(steps, None)

    def _open_step(self, session):
        step = self._last_step(session)
        is_open = step and "completed" not in step["time"] and self.messages[session][-1] is step
        return step if is_open else None

    def _enqueue(self, id, kind, payload):
        item, at = {"type": kind, "payload": payload, "delivery": "steer"}, self._now()
        self.inbox[id] = {"id": id, "sessionID": MAIN, "time": {"created": at}, **item}
        self._unsent.append(self._event("inbox.enqueued", MAIN, at, inboxID=id, item=item))

    # Executions

    def _execution_is_over(self, session):
        self.executions.pop(session, None)
        self._stopping.discard(session)
        if self.crashed or self.deleted:
            self.executions.clear()
        elif session == self._background:
            self._background = None
            metadata = {"source": "subagent", "childID": session}
            self._enqueue(self._new_id("msg"), "synthetic", {"text": "", "metadata": metadata})
            self.wake()
        elif self._is_woken and self.inbox:
            self.wake()

    def _start(self, session):
        self.active.add(session)
        yield self._event("execution.started", session)

    def _end(self, session, outcome, **data):
        self.active.discard(session)
        self.asks = {id: ask for id, ask in self.asks.items() if ask["sessionID"] != session}
        at = self._now()
        if data.get("reason") != "shutdown":
            at = self._store(session, "idle", outcome=outcome, error=data.get("error"))
        for child in self.children:
            child["time"]["idle"] = at if child["id"] == session else child["time"].get("idle")
        yield self._event(f"execution.{outcome}", session, at, **data)

    def _run_the_inbox(self):
        yield from self._start(MAIN)
        if self._plan["ending"] == "no_agent":
            self.endings.append("no_agent")
            error = {"type": "unknown", "message": "Agent not found"}
            yield from self._end(MAIN, "failed", error=error)
        elif self.inbox:
            yield from self._course(MAIN, ANSWER if self.has_begun else self._plan)
        else:
            yield from self._end(MAIN, "succeeded")

    def _deliver(self):
        while self.inbox:
            item = self.inbox.pop(next(iter(self.inbox)))
            self.has_begun, self._is_woken = True, False
            at = self._store(MAIN, item["type"], item["id"], **item["payload"])
            yield self._event("inbox.delivered", MAIN, at, inboxID=item["id"])

    def _run_subagent(self, session, plan):
        yield from self._start(session)
        self._store(session, "user", text="the task")
        yield from self._course(session, plan)

    def _course(self, session, plan):
        if plan.get("background"):
            yield from self._step(session, {"tools": [("background", plan["background"])]})
        for step in plan["steps"]:
            yield from self._step(session, step)
        yield from self._ending(session, plan["ending"], plan["text"])

    def _wind_down(self, root):
        """The parent's ending comes before that of its foreground subagent."""
        others = self.executions.keys() - {root}
        for session in [each for each in self.messages if each in self.active - others]:
            if root == MAIN or session == root:
                self.was_cut_short |= bool(self._open_step(session))
                yield from self._break_off(session)
                yield from self._end(session, "interrupted", reason="user")

    def _break_off(self, session, error=ABORTED):
        last = self.messages[session][-1:]
        if last and last[0].get("status") == "running":
            last[0].update(status="failed", error=error)
            yield self._event("compaction.failed", session, reason="auto", error=error)
        if (step := self._open_step(session)) and "retry" not in step:
            yield from self._close_text(session)
            for call in step["content"]:
                if call["type"] == "tool" and call["state"]["status"] in ("streaming", "running"):
                    yield self._fail_call(session, call, "Tool execution interrupted")
            yield self._complete(session, error=error)

    # Steps

    def _begin(self, session):
        if session == MAIN:
            yield from self._deliver()
        at = self._store(session, "assistant", agent="build", model=MODEL, content=[])
        yield self._about("step.started", session, agent="build", model=MODEL, started=at)

    def _retry(self, session):
        retry = {"attempt": 2, "at": self._now(), "error": OVERLOADED}
        self._last_step(session)["retry"] = retry
        event = self._about("retry.scheduled", session)
        event["data"] |= retry
        yield event

    def _stream(self, session, kind, pieces, close=True):
        if not pieces:
            return
        self._last_step(session)["content"].append(block := {"type": kind, "text": ""})
        self._flowing[session] = block, (sent := [])
        yield self._about(f"{kind}.started", session, ordinal=0)
        for piece in pieces:
            sent.append(piece)
            yield self._about(f"{kind}.delta", session, ordinal=0, delta=piece)
        if close:
            yield from self._close_text(session)

    def _close_text(self, session):
        if session in self._flowing:
            block, sent = self._flowing.pop(session)
            block["text"] = joined(sent)
            yield self._about(f"{block['type']}.ended", session, ordinal=0, text=block["text"])

    def _complete(self, session, **fields):
        step = self._last_step(session)
        step["time"]["completed"] = at = self._now()
        step.update({"finish": "error"} | fields)
        kind = "step.failed" if "error" in fields else "step.ended"
        return self._about(kind, session, at, **fields)

    def _step(self, session, step):
        twist, pieces = step.get("twist"), step.get("text", ())
        yield from self._begin(session)
        if twist == "retry":
            yield from self._retry(session)
            del (message := self._last_step(session))["retry"]
            at = message["time"]["created"]
            yield self._about("step.started", session, agent="build", model=MODEL, started=at)
        yield from self._stream(session, "reasoning", step.get("thinking"))
        yield from self._stream(session, "text", pieces)
        goes_on = twist in ("cut", "length")
        if session == MAIN:
            self._said = self._said + joined(pieces) if goes_on else ""
        if twist == "cut":
            yield self._complete(session, error={**OVERLOADED, "type": "provider.invalid-output"})
            yield from self._retry(session)
        elif twist == "length":
            yield self._complete(session, finish="length", **PAID)
        else:
            for tool in step["tools"]:
                yield from self._tool(session, tool)
            yield self._complete(session, finish="tool-calls", **PAID)
        if goes_on:
            at = self._store(session, "synthetic", text="Continue.")
            yield self._event("synthetic", session, at, text="Continue.")
        elif twist == "compact":
            yield from self._compact(session)

    def _compact(self, session):
        event = self._event("compaction.started", session, reason="auto")
        id = event["id"].replace("evt", "msg")
        event["created"] = self._store(session, "compaction", id, status="running", reason="auto")
        yield event
        self.messages[session][-1].update(status="completed", model=MODEL, **PAID)
        yield self._event("compaction.ended", session, reason="auto", model=MODEL, text="", **PAID)

    def _ending(self, session, ending, pieces):
        yield from self._begin(session)
        is_cut_short = ending in ("abort", "crash", "deleted")
        if ending == "abort_in_retry":
            yield from self._retry(session)
        else:
            yield from self._stream(session, "text", pieces, close=not is_cut_short)
        if session == MAIN:
            self.endings.append(ending)
            self.answers += [self._said + joined(pieces)] if ending in ("stop", "length") else []
            self._said = ""
        match ending:
            case "crash":
                self.crashed, self.active, self.asks = True, set(), {}
            case "abort" | "abort_in_retry" | "deleted":
                self._stopping.add(session)
                self._is_woken = False
                yield from self._wind_down(session)
                if ending == "deleted":
                    self.deleted = True
                    yield self._event("deleted", session)
            case "provider" | "filter":
                error = {"type": f"provider.{ending}", "message": "no"}
                yield self._complete(session, error=error, **(PAID if ending == "filter" else {}))
                yield from self._end(session, "failed", error=error)
            case "rejected":
                yield from self._tool(session, "permission", is_rejected=True)
                yield self._complete(session, error=ABORTED, **PAID)
                yield from self._end(session, "interrupted", reason="shutdown")
            case "length":
                yield self._complete(session, finish=ending, **PAID)
                yield from self._end(
                    session, "failed", error={"type": "output-limit", "message": ""}
                )
            case _ if session == MAIN:
                yield self._complete(session, finish=ending, **PAID)
                yield from (
                    self._course(MAIN, ANSWER) if self.inbox else self._end(MAIN, "succeeded")
                )
            case _:
                yield self._complete(session, finish=ending, **PAID)
                yield from self._end(session, "succeeded")

    # Tools

    def _tool(self, session, tool, is_rejected=False):
        name = {"permission": "shell"}.get(tool, tool) if isinstance(tool, str) else "subagent"
        call = {"type": "tool", "id": self._new_id("call"), "name": name}
        call |= {"time": {"created": self._now()}, "state": {"status": "streaming", "input": ""}}
        self._last_step(session)["content"].append(call)
        yield self._about("tool.input.started", session, id=call["id"], name=name)
        call["state"] = {"status": "running", "input": {"n": 1}, "metadata": (metadata := {})}
        yield self._about("tool.called", session, id=call["id"], input={"n": 1}, executed=False)
        if name == "subagent":
            yield from self._delegate(session, call, tool)
        elif tool != "shell":
            yield from self._ask(session, call, tool, is_rejected)
        if is_rejected:
            yield self._fail_call(session, call, "The user declined this tool call")
            return
        done = {"content": [{"type": "text", "text": "ok"}], "metadata": metadata}
        call["state"] = {"status": "completed", "input": {"n": 1}, **done}
        call["time"]["completed"] = at = self._now()
        yield self._about("tool.success", session, at, id=call["id"], executed=False, **done)

    def _fail_call(self, session, call, message):
        error = {"type": "aborted", "message": message}
        call["state"] = {"status": "error", "input": call["state"]["input"] or {}, "error": error}
        call["time"]["completed"] = at = self._now()
        return self._about("tool.failed", session, at, id=call["id"], error=error, executed=False)

    def _delegate(self, session, call, plan):
        child, at = self._new_id("ses"), self._now()
        about = {"parentID": session, "projectID": "p", "location": {"directory": "/"}}
        time = {"created": at, "updated": at}
        self.children.append({"id": child, "time": time, "cost": 0, "tokens": NO_TOKENS, **about})
        self.messages[child] = []
        yield self._event("created", child, at, slug="", version="2.2.5", **about)
        metadata = call["state"]["metadata"]
        metadata["sessionID"] = child
        yield self._about("tool.progress", session, id=call["id"], metadata=metadata)
        if isinstance(plan, tuple):
            metadata["status"], self._background = "running", child
            self.executions[child] = self._run_subagent(child, plan[1])
        else:
            yield from self._run_subagent(child, plan)

    def _ask(self, session, call, kind, is_rejected):
        source = {"messageID": self._last_step(session)["id"], "id": call["id"]}
        self.asked.append(id := self._new_id("per" if kind == "permission" else "frm"))
        ask = self.asks[id] = {"id": id, "sessionID": session}
        if kind == "permission":
            ask |= {"action": "shell", "resources": [], "source": {"type": "tool", **source}}
            yield self._event("permission.asked", session, **ask)
        else:
            ask |= {"title": "", "metadata": {"kind": "question", "tool": source}, "fields": []}
            yield self._event("form.created", session, form=ask)
        while id in self.asks:
            yield BLOCKED
        if kind == "permission":
            reply = "reject" if is_rejected else "once"
            yield self._event("permission.replied", session, requestID=id, reply=reply)
        else:
            yield self._event("form.replied", session, id=id, answer={})
