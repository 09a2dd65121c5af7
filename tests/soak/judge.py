"""Judges a run by the server's own records, read as plain JSON. It shares no code with the SDK."""

import collections
import math

import httpx

REASONS = {
    "APIError": "provider",
    "MessageAbortedError": "aborted",
    "StructuredOutputError": "invalid_output",
}
REJECTIONS = (
    "The user rejected permission to use this specific tool call.",
    "The user dismissed this question",
)


class Records:
    def __init__(self, url, password):
        self.http = httpx.AsyncClient(
            base_url=url, auth=("opencode", password), trust_env=False, timeout=60
        )

    async def get(self, path, **query):
        return (await self.http.get(path, params=query)).raise_for_status()

    async def messages(self, session_id):
        """One at a time, which is how the server can return those that have a format."""
        found, query = [], {}
        while True:
            page = await self.get(f"/session/{session_id}/message", limit=1, **query)
            found = page.json() + found
            if "x-next-cursor" not in page.headers:
                return found
            query = {"before": page.headers["x-next-cursor"]}

    async def family(self, session_id):
        found = {session_id: await self.messages(session_id)}
        for child in (await self.get(f"/session/{session_id}/children")).json():
            found |= await self.family(child["id"])
        return found


async def problems_with(records, events, watched, *, prompts, limits, was_aborted):
    """`was_aborted` says that the run's own caller aborted it before its end."""
    session_id, prompt_id = events[0].session_id, events[0].message_id
    busy = (await records.get("/session/status")).json()
    asks = [a for path in ("/permission", "/question") for a in (await records.get(path)).json()]
    family = await records.family(session_id)

    own = family[session_id]
    began = next((m["info"]["time"]["created"] for m in own if m["info"]["id"] == prompt_id), None)
    turn = {
        id: [m for m in messages if m["info"]["time"]["created"] >= (began or math.inf)]
        for id, messages in family.items()
    }
    steps = [m for messages in turn.values() for m in messages if m["info"]["role"] == "assistant"]
    end = events[-1]
    result = end.result if end.kind == "result" else end.error.partial
    flat = _flat(events)

    problems = [
        *_ending(end, turn[session_id], steps, limits, was_aborted),
        *_text(flat, steps),
        *_tools(flat, steps),
        *_cost(result, steps),
    ]
    if [event.kind for event in events if event.kind in ("prompt", "result", "error")] != [
        "prompt",
        end.kind,
    ]:
        problems.append("frame: not one prompt first and one ending last")
    for prompt in prompts:
        copies = [part for part in _parts(own, "text") if part["text"] == prompt]
        may_be_unposted = was_aborted or (prompt != prompts[0] and end.kind == "error")
        if len(copies) > 1 or not (copies or may_be_unposted):
            problems.append(f"prompt: stored {len(copies)} times")
    if watched:
        seen = [*_text(_flat(watched), steps), *_tools(_flat(watched), steps)]
        problems += [f"watcher: {problem}" for problem in seen]
    if left := (family.keys() & busy.keys()) | {a["id"] for a in asks if a["sessionID"] in family}:
        problems.append(f"left behind: {left}")
    return problems


def _flat(events):
    return [event.event if event.kind == "subagent" else event for event in events]


def _parts(messages, kind):
    return [part for message in messages for part in message["parts"] if part["type"] == kind]


def _stored_ending(last):
    if last is None:
        return "aborted"
    if error := last["info"].get("error"):
        return REASONS.get(error["name"], error)
    states = [part["state"] for part in _parts([last], "tool")]
    if any(state.get("error") in REJECTIONS for state in states):
        return "rejected"
    if "structured" in last["info"]:
        return "stop"
    is_answer = last["info"].get("finish") in ("stop", "length") and not last["info"].get("summary")
    return last["info"]["finish"] if is_answer else "aborted"


def _ending(end, own, steps, limits, was_aborted):
    replies = [message for message in own if message["info"]["role"] == "assistant"]
    stored = _stored_ending(replies[-1] if replies else None)
    told = end.result.finish if end.kind == "result" else end.error.reason
    spent = sum(part["cost"] for part in _parts(steps, "step-finish"))
    is_over = len(steps) > limits.get("max_steps", math.inf)
    is_over |= spent >= limits.get("max_cost", math.inf)
    # A background subagent's report can wake the agent after a failure, until the abort lands.
    has_failed = any(_stored_ending(reply) == "provider" for reply in replies)
    if told != stored and not {
        "provider": has_failed,
        "aborted": was_aborted,
        "budget": is_over,
    }.get(told):
        yield f"ending: told {told}, stored {stored}"
    if end.kind == "error" and "not confirmed" in end.error.message:
        yield "ending: the stop was not confirmed"
    if end.kind == "result" and told in ("stop", "length"):
        answers = [_answer(m) for m in replies if _stored_ending(m) in ("stop", "length")]
        if end.result.text != "\n\n".join(filter(None, answers)):
            yield f"ending: the answer is {end.result.text!r}, stored {answers}"
        if end.result.output != replies[-1]["info"].get("structured"):
            yield f"ending: the output is {end.result.output!r}"


def _answer(message):
    text = ""
    for part in message["parts"]:
        if part["type"] == "step-start":
            text = ""
        elif part["type"] == "text":
            text += part["text"]
    return text


def _text(events, steps):
    streamed = collections.defaultdict(str)
    for event in events:
        if event.kind in ("text", "thinking"):
            streamed[event.part_id] += event.text
    spoken = [step for step in steps if not step["info"].get("summary")]
    stored = {p["id"]: p["text"] for kind in ("text", "reasoning") for p in _parts(spoken, kind)}
    discarded = {id for event in events if event.kind == "retry" for id in event.discarded_part_ids}
    for id in streamed.keys() | stored.keys():
        if streamed[id] != stored.get(id) and not (id in discarded and stored.get(id) == ""):
            yield f"text: streamed {streamed[id]!r}, stored {stored.get(id)!r}"


def _tools(events, steps):
    stored = sorted(part["callID"] for part in _parts(steps, "tool"))
    for kind in ("tool_use", "tool_result"):
        if (told := sorted(event.call_id for event in events if event.kind == kind)) != stored:
            yield f"tools: {kind} for {told}, stored {stored}"


def _cost(result, steps):
    finishes = _parts(steps, "step-finish")
    cost = sum(part["cost"] for part in finishes)
    cached = sum(part["tokens"]["cache"]["read"] for part in finishes)
    usage = result.usage
    if not math.isclose(usage.cost, cost) or (usage.cache_read, result.steps) != (
        cached,
        len(finishes),
    ):
        yield f"cost: told {usage} in {result.steps} steps, stored {cost} in {len(finishes)}"
