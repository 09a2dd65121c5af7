"""A model of one turn on a 1.x server: its event stream, its REST view, and the truth.

The order of events follows the recordings in tests/captures.
"""

import copy
import itertools

from hypothesis import strategies as st

from opencode_ext._v1.fold.step import REJECTED
from tests.fuzz.machine import BLOCKED, MAIN, NO_TOKENS, PROMPT, deltas, joined

OUTCOMES = {
    "stop": "stop",
    "length": "length",
    "structured": "stop",
    "rejected": "rejected",
    "provider": "provider",
    "filter": "provider",
    "abort": "aborted",
    "abort_in_retry": "aborted",
    "crash": "server_lost",
    "deleted": "session_deleted",
}
ABORTED = {"name": "MessageAbortedError", "data": {"message": "Aborted"}}


def plans(depth=0):
    tools = [st.sampled_from(["bash", "permission", "question", "todo"])]
    if depth < 2:
        tools.append(st.deferred(lambda: plans(depth + 1)))
    step = st.fixed_dictionaries(
        {
            "thinking": deltas,
            "text": deltas,
            "tools": st.lists(st.one_of(tools), min_size=1, max_size=2),
            "twist": st.sampled_from(
                [
                    None,
                    None,
                    "retry",
                    "stop_with_tools",
                    "compact",
                    "overflow",
                    "answer_then_compact",
                ]
            ),
        }
    )
    endings = list(OUTCOMES) if depth == 0 else ["stop", "provider", "rejected"]
    return st.fixed_dictionaries(
        {
            "steps": st.lists(step, max_size=3 - depth),
            "text": deltas,
            "ending": st.sampled_from(endings),
            "named": st.booleans(),
            "background": st.none() | st.deferred(lambda: plans(2)) if depth == 0 else st.none(),
        }
    )


class ServerModel:
    """`script` yields each event after storing its effect, or BLOCKED while it waits."""

    def __init__(self, plan):
        self.messages = {MAIN: []}
        self.children = []
        self.status = {}
        self.asks = {}
        self.answers = []
        self.todos = []
        self.asked = []
        self.deleted = False
        self.has_prompt = False
        self.was_aborted = False
        self.fragile = False
        """An idle now would look exactly like the end, so none can be stale."""
        self.calm = False
        """The model or a tool is at work, so any amount of time may pass."""
        self._count = itertools.count(1000)
        self._parents = {}
        self._flowing = {}
        """By session: the open text part, and the deltas that it has had."""
        self.message(MAIN, "msg_older", "user")
        self.script = self.turn(MAIN, plan)

    @property
    def has_begun(self):
        return len(self.messages[MAIN]) > 1

    @property
    def is_at_work(self):
        return self.calm and not self.deleted

    def parts(self):
        return [part for each in self.messages.values() for m in each for part in m["parts"]]

    def steps(self):
        messages = (message for each in self.messages.values() for message in each)
        return [message for message in messages if message["info"]["role"] == "assistant"]

    def is_busy(self, session=MAIN):
        return self.status.get(session, {"type": "idle"})["type"] != "idle"

    def abort(self):
        """Before the turn has begun, an abort is lost: there is an idle, and then the turn."""
        if self.deleted or self.was_aborted:
            return
        if any(map(self.is_busy, self.status)):
            self.was_aborted, self.calm, self.script = True, False, self.wind_down()
        else:
            self.script = itertools.chain([self.event("session.idle", MAIN)], self.script)

    def wind_down(self):
        """Subagents stop first. Asks stay listed."""
        for session in reversed(self.messages):
            last = self.messages[session][-1:]
            if last and last[0] in self.steps() and "completed" not in last[0]["info"]["time"]:
                yield from self.interrupt(last[0])
            yield from self.set_status(session, "idle")

    def interrupt(self, message):
        session, fields = message["info"]["sessionID"], {}
        if self.status[session]["type"] != "retry":
            fields["error"] = ABORTED
            yield self.event("session.error", session, error=ABORTED)
            yield from self.set_status(session, "idle")
        if session in self._flowing:
            part, pieces = self._flowing.pop(session)
            yield self.change(part, text=joined(pieces), time={"start": 0, "end": 1})
        for part in message["parts"]:
            if part["type"] == "tool" and part["state"]["status"] in ("pending", "running"):
                state = {
                    "status": "error",
                    "error": "Tool execution aborted",
                    "input": part["state"]["input"],
                    "metadata": {**part["state"].get("metadata", {}), "interrupted": True},
                    "time": {"start": 0, "end": 1},
                }
                yield self.change(part, state=state)
        yield self.complete(message, **fields)

    def event(self, kind, session, **properties):
        properties = copy.deepcopy({"sessionID": session, **properties})
        return {"id": f"evt_{next(self._count)}", "type": kind, "properties": properties}

    def session(self, id, **fields):
        time = {"created": next(self._count), "updated": 0}
        return dict.fromkeys(("slug", "projectID", "directory", "title", "version"), "") | {
            "id": id,
            "time": time,
            **fields,
        }

    def new_id(self, prefix):
        return f"{prefix}_{-next(self._count) % 9973}"  # Descending, to catch any sorting.

    def message(self, session, id, role, **fields):
        common = {
            "id": id,
            "sessionID": session,
            "role": role,
            "agent": "build",
            "time": {"created": next(self._count)},
        }
        if role == "user":
            self._parents[session] = id
            fields["model"] = {"providerID": "p", "modelID": "m"}
        else:
            fields |= {
                "parentID": self._parents[session],
                "providerID": "p",
                "modelID": "m",
                "mode": "build",
                "cost": 0,
                "tokens": NO_TOKENS,
                "path": {"cwd": "/", "root": "/"},
            }
        self.messages.setdefault(session, []).append({"info": common | fields, "parts": []})
        return self.messages[session][-1]

    def update(self, message, **fields):
        message["info"].update(fields)
        return self.event("message.updated", message["info"]["sessionID"], info=message["info"])

    def complete(self, message, **fields):
        return self.update(
            message, time={**message["info"]["time"], "completed": next(self._count)}, **fields
        )

    def add(self, message, kind, **fields):
        info = message["info"]
        part = {
            "id": self.new_id("prt"),
            "sessionID": info["sessionID"],
            "messageID": info["id"],
            "type": kind,
        }
        message["parts"].append(part)
        return self.change(part, **fields)

    def change(self, part, **fields):
        part.update(fields)
        return self.event("message.part.updated", part["sessionID"], part=part, time=0)

    def set_status(self, session, kind, **fields):
        self.status[session] = {"type": kind, **fields}
        yield self.event("session.status", session, status=self.status[session])
        if kind == "idle":
            yield self.event("session.idle", session)

    def turn(self, session, plan):
        while not self.has_prompt:
            yield BLOCKED
        prompt = self.message(session, PROMPT if session == MAIN else self.new_id("msg"), "user")
        yield self.update(prompt)
        yield self.add(prompt, "text", text="the prompt")
        for step in plan["steps"]:
            yield from self.step(session, step)
        if plan["background"]:
            yield from self.wait_for_background(plan["background"])
        yield from self.ending(session, plan)
        if plan["ending"] not in ("crash", "deleted"):
            yield self.update(prompt)

    def wait_for_background(self, plan):
        """The agent starts a subagent, answers, and is woken by that subagent's report."""
        message = yield from self.begin(MAIN)
        yield self.add(message, "step-start")
        child = yield from self.new_child(MAIN)
        yield from self.set_status(child, "busy")
        state = {"status": "completed", "input": {}, "output": "started", "title": ""}
        state |= {"metadata": {"sessionId": child, "background": True}}
        state |= {"time": {"start": 0, "end": next(self._count)}}
        yield self.add(message, "tool", tool="task", callID=self.new_id("call"), state=state)
        yield from self.finish(message, "tool-calls")
        yield from self.ending(MAIN, {"ending": "stop", "text": ("begun",)})
        yield from self.turn(child, plan)
        report = self.message(MAIN, self.new_id("msg"), "user")
        yield self.update(report)
        yield self.add(report, "text", synthetic=True, text=f'<task id="{child}" state="x">')

    def new_child(self, parent):
        child = self.new_id("ses")
        self.messages[child] = []
        self.children.append(self.session(child, parentID=parent))
        yield self.event("session.created", child, info=self.children[-1])
        return child

    def begin(self, session, **fields):
        yield from self.set_status(session, "busy")
        message = self.message(session, self.new_id("msg"), "assistant", **fields)
        self.calm, self.fragile = True, False
        yield self.update(message)
        return message

    def stream(self, message, kind, pieces, close=True):
        if not pieces:
            return None
        opening = self.add(message, kind, text="", time={"start": 0})
        part, sent = self._flowing[message["info"]["sessionID"]] = message["parts"][-1], []
        yield opening
        for piece in pieces:
            sent.append(piece)
            yield self.event(
                "message.part.delta",
                part["sessionID"],
                messageID=part["messageID"],
                partID=part["id"],
                field="text",
                delta=piece,
            )
        if close:
            del self._flowing[part["sessionID"]]
            yield self.change(part, text=joined(pieces), time={"start": 0, "end": 1})
        return part

    def finish(self, message, reason, **fields):
        yield self.add(
            message, "step-finish", reason=reason, cost=1, tokens={**NO_TOKENS, "input": 7}
        )
        yield self.update(message, finish=reason)
        self.calm = False
        yield self.complete(message, **fields)

    def step(self, session, step):
        twist = step["twist"]
        message = yield from self.begin(session)
        if twist == "overflow":
            self.calm, self.fragile = False, True
            yield self.event(
                "session.error",
                session,
                error={"name": "ContextOverflowError", "data": {"message": "full"}},
            )
            yield self.complete(message)
            yield from self.compact(session)
            return
        yield self.add(message, "step-start")
        if twist == "retry":
            yield from self.stream(message, "text", ("aban", "doned"), close=False)
            yield from self.set_status(
                session, "retry", attempt=1, message="again", next=next(self._count)
            )
            del self._flowing[session]  # The next attempt never closes it.
            yield from self.set_status(session, "busy")
            yield self.add(message, "step-start")
        yield from self.stream(message, "reasoning", step["thinking"])
        yield from self.stream(message, "text", step["text"])
        if twist == "answer_then_compact":
            self.fragile = True
            self.answers += [joined(step["text"])] if session == MAIN else []
        else:
            for tool in step["tools"]:
                yield from self.tool(message, tool)
        yield from self.finish(
            message, "stop" if twist in ("stop_with_tools", "answer_then_compact") else "tool-calls"
        )
        if twist in ("compact", "answer_then_compact"):
            yield from self.compact(session)

    def compact(self, session):
        request = self.message(session, self.new_id("msg"), "user")
        yield self.update(request)
        yield self.add(request, "compaction", auto=True)
        summary = yield from self.begin(session, summary=True)
        yield self.add(summary, "step-start")
        yield from self.stream(summary, "text", ("a ", "summary"))
        yield from self.finish(summary, "stop")
        yield self.update(self.message(session, self.new_id("msg"), "user"))
        yield self.event("session.compacted", session)

    def tool(self, message, tool, rejected=False):
        session = message["info"]["sessionID"]
        name = (
            "task"
            if isinstance(tool, dict)
            else {"permission": "bash", "todo": "todowrite"}.get(tool, tool)
        )
        yield self.add(
            message,
            "tool",
            tool=name,
            callID=self.new_id("call"),
            state={"status": "pending", "input": {}, "raw": ""},
        )
        part, metadata = message["parts"][-1], {}
        running = {"status": "running", "input": {"n": 1}, "time": {"start": 0}}
        yield self.change(part, state=running)
        if tool in ("permission", "question"):
            yield from self.ask(part, tool, rejected)
        elif tool == "todo":
            todos = metadata["todos"] = [
                {"content": part["id"], "status": "pending", "priority": "low"}
            ]
            self.todos += [todos] if session == MAIN else []
            yield self.event("todo.updated", session, todos=todos)
        elif name == "task":
            child = metadata["sessionId"] = yield from self.new_child(session)
            if tool["named"]:  # The server can drop this update.
                yield self.change(part, state={**running, "metadata": metadata})
            yield from self.turn(child, tool)
        ended = {**running, "metadata": metadata, "time": {"start": 0, "end": next(self._count)}}
        outcome = (
            {"status": "error", "error": REJECTED[0]}
            if rejected
            else {"status": "completed", "output": "ok", "title": ""}
        )
        yield self.change(part, state=ended | outcome)

    def ask(self, part, kind, rejected):
        session, id = part["sessionID"], self.new_id(kind[:3])
        details = (
            {"permission": "bash", "patterns": [], "metadata": {}, "always": []}
            if kind == "permission"
            else {"questions": []}
        )
        self.asks[id] = {
            "id": id,
            "sessionID": session,
            "tool": {"messageID": part["messageID"], "callID": part["callID"]},
            **details,
        }
        self.asked.append(id)
        yield self.event(f"{kind}.asked", session, **self.asks[id])
        while id in self.asks:
            yield BLOCKED
        reply = (
            {"reply": "reject" if rejected else "once"} if kind == "permission" else {"answers": []}
        )
        yield self.event(f"{kind}.replied", session, requestID=id, **reply)

    def ending(self, session, plan):
        ending, pieces = plan["ending"], plan["text"]
        message = yield from self.begin(session)
        yield self.add(message, "step-start")
        cut_short = ending in ("abort", "abort_in_retry", "crash", "deleted")
        part = yield from self.stream(message, "text", pieces, close=not cut_short)
        self.answers += [joined(pieces)] if session == MAIN and ending != "rejected" else []

        if ending == "crash":
            self.calm, self.status = False, {}
            return
        if ending == "deleted":
            self.deleted = True
            yield self.event("session.deleted", session, info=self.session(session))
            return
        if ending in ("provider", "abort", "abort_in_retry"):
            fields = {}
            if ending == "abort_in_retry":
                yield from self.set_status(
                    session, "retry", attempt=1, message="again", next=next(self._count)
                )
            else:
                name = "APIError" if ending == "provider" else "MessageAbortedError"
                fields["error"] = {"name": name, "data": {"message": "no", "isRetryable": False}}
                self.calm = False
                yield self.event("session.error", session, **fields)
                yield from self.set_status(session, "idle")
            if cut_short and part:
                del self._flowing[session]
                yield self.change(part, text=joined(pieces), time={"start": 0, "end": 1})
            self.calm = False
            yield self.complete(message, **fields)
        elif ending == "rejected":
            yield from self.tool(message, "permission", rejected=True)
            yield from self.finish(message, "tool-calls")
        elif ending == "structured":
            yield from self.tool(message, "StructuredOutput")
            yield from self.finish(message, "tool-calls", structured={"n": 1})
        elif ending == "filter":
            error = {"name": "ContentFilterError", "data": {"message": "blocked"}}
            yield from self.finish(message, "content-filter", error=error)
            yield self.event("session.error", session, error=error)
        else:
            yield from self.finish(message, ending)
            yield from self.set_status(session, "busy")
        yield from self.set_status(session, "idle")
