"""Judges a run by the server's own records. It shares no code with the SDK."""

import collections
import json
import math


async def problems_with(records, events, watched, *, prompts, limits, was_aborted):
    """`was_aborted` says that the run's own caller aborted it before its end."""
    session_id, prompt_id = events[0].session_id, events[0].message_id
    unfinished = await records.unfinished()
    family = await records.family(session_id)

    own = family[session_id]
    began = next((message.created for message in own if message.id == prompt_id), math.inf)
    turn = {id: [m for m in messages if m.created >= began] for id, messages in family.items()}
    steps = [message for messages in turn.values() for message in messages if message.is_step]
    end = events[-1]
    result = end.result if end.kind == "result" else end.error.partial
    flat = _flat(events)

    calls = len(steps) + records.unseen_calls * sum(map(bool, turn.values()))
    spent = sum(bill["cost"] for step in steps for bill in step.bills)
    is_over = calls > limits.get("max_steps", math.inf) or spent >= limits.get("max_cost", math.inf)
    # The server stores no bill for a call that breaks off, and the limit counts an estimate.
    is_over |= "max_cost" in limits and any(event.kind == "retry" for event in flat)
    problems = [
        *_ending(end, turn[session_id], is_over=is_over, was_aborted=was_aborted),
        *_text(flat, steps),
        *_tools(flat, steps),
        *_cost(result, steps),
    ]
    frame = [event.kind for event in events if event.kind in ("prompt", "result", "error")]
    if frame != ["prompt", end.kind]:
        problems.append("frame: not one prompt first and one ending last")
    for prompt in prompts:
        copies = sum(message.typed.count(prompt) for message in own)
        is_cut_short = end.kind == "error" and (
            prompt != prompts[0] or (end.error.reason == "aborted" and not steps)
        )
        may_be_unposted = was_aborted or is_cut_short
        if copies > 1 or not (copies or may_be_unposted):
            problems.append(f"prompt: stored {copies} times")
    if watched:
        seen = [*_text(_flat(watched), steps), *_tools(_flat(watched), steps)]
        problems += [f"watcher: {problem}" for problem in seen]
    if left := (family.keys() & unfinished) | {m.id for m in own if m.ending == "parked"}:
        problems.append(f"left behind: {left}")
    return problems


def problems_with_python(events, shape):
    """Judges the hooks and the functions by what they were given, and by what came out."""
    calls = [event for event in _flat(events) if event.kind == "tool_result" and not event.is_error]
    noted = [each.input["text"] for each in calls if each.name == "py_note"]
    ran = shape.function_calls
    if len(set(ran)) < len(ran) or not set(noted) <= set(ran):
        yield f"functions: told {noted}, ran {ran}"
    is_hooked, end = "before_tool" in shape.options, events[-1]
    for each in calls:
        is_untouched = each.command == "echo hi" or "raw output" in each.output
        is_touched = each.command == "echo rewritten" or each.output == "redacted"
        if is_untouched if is_hooked else is_touched:
            yield f"hooks: {each}"
        if each.command in ("echo hi", "echo rewritten") and each.output.split()[0] not in (
            each.command[5:],
            "(no",
        ):
            yield f"hooks: told {each.command!r}, which gave {each.output!r}"
    if (
        "fallback_models" in shape.options
        and end.kind == "error"
        and end.error.reason == "provider"
    ):
        yield f"fallback: {end.error}"


def _flat(events):
    return [event.event if event.kind == "subagent" else event for event in events]


def _ending(end, own, *, is_over, was_aborted):
    replies = [message for message in own if message.is_step or message.ending]
    stored = (replies and replies[-1].ending) or "aborted"
    told = end.result.finish if end.kind == "result" else end.error.reason
    # A background subagent's report can wake the agent after a failure, until the abort lands.
    excuses = {reply.ending: True for reply in replies if reply.ending in ("provider", "aborted")}
    excuses |= {"budget": is_over} | ({"aborted": True} if was_aborted else {})
    if told != stored and not excuses.get(told):
        yield f"ending: told {told}, stored {stored}"
    if end.kind == "error" and "not confirmed" in end.error.message:
        yield "ending: the stop was not confirmed"
    if end.kind == "result" and told in ("stop", "length"):
        answers = [reply.answer for reply in replies if reply.ending in ("stop", "length")]
        output = replies[-1].output
        if output is None and end.result.output is not None:  # It ends the last answer's text.
            output, answers = json.loads(answers[-1][answers[-1].index("{") :]), answers[-1:]
        if end.result.text != "\n\n".join(filter(None, answers)):
            yield f"ending: the answer is {end.result.text!r}, stored {answers}"
        if end.result.output != output:
            yield f"ending: the output is {end.result.output!r}"


def _text(events, steps):
    streamed = collections.defaultdict(str)
    for event in events:
        if event.kind in ("text", "thinking"):
            streamed[event.part_id] += event.text
    stored = {id: text for step in steps for id, text in step.texts.items()}
    discarded = {id for event in events if event.kind == "retry" for id in event.discarded_part_ids}
    for id in streamed.keys() | stored.keys():
        if streamed[id] != stored.get(id) and not (id in discarded and stored.get(id) == ""):
            yield f"text: streamed {streamed[id]!r}, stored {stored.get(id)!r}"


def _tools(events, steps):
    stored = sorted(call for step in steps for call in step.calls)
    for kind in ("tool_use", "tool_result"):
        if (told := sorted(event.call_id for event in events if event.kind == kind)) != stored:
            yield f"tools: {kind} for {told}, stored {stored}"


def _cost(result, steps):
    bills = [bill for step in steps for bill in step.bills]
    cost = sum(bill["cost"] for bill in bills)
    cached = sum(bill["tokens"]["cache"]["read"] for bill in bills)
    usage = result.usage
    if not math.isclose(usage.cost, cost) or (usage.cache_read, result.steps) != (
        cached,
        len(bills),
    ):
        yield f"cost: told {usage} in {result.steps} steps, stored {cost} in {len(bills)}"
