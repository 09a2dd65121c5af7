"""Turns of random shapes."""

import attrs

from opencode_ext import Reject
from opencode_ext.testing import Reply
from tests.support import STEP_COST, bash, call, fresh, question, task

FORMATS = ("chat", "anthropic", "responses")
WORDS = ("one ", "два ", "三 ", "😀 ", "a\u2028b ", "line\n")
STEPS = (
    "tool",
    "tool",
    "ask",
    "question",
    "function",
    "subagent",
    "background",
    "429",
    "cut",
    "overload",
    "full",
)
RAW = "the raw output"
ENDINGS = ("stop", "stop", "stop", "length", "401", "output")


@attrs.frozen
class Shape:
    prompt: str
    limits: dict
    options: dict
    aborted_by: str | None
    further: str | None
    """A message to send."""
    acts_after: int
    """How many events come before the abort or the message."""
    is_watched: bool
    function_calls: list
    """This gets the argument of each call that has run."""


def random_shape(draw, model, major, *, has_policy):
    ending = draw.choice(ENDINGS)
    limits = draw.choice(
        [{}] * 6 + [{"max_steps": draw.randint(1, 3)}, {"max_cost": draw.uniform(1, 3) * STEP_COST}]
    )
    options = {
        "model": f"scripted/{draw.choice(FORMATS)}",
        "on_permission": lambda event: draw.choice(["once", "once", Reject("No."), "reject"]),
        "on_question": lambda event: draw.choice([[["Red"]], [["Blue"]], None]),
    }
    function_calls, falls_back = [], ending == "401" and draw.random() < 0.7

    async def note(text: str) -> str:
        function_calls.append(text)
        return RAW

    if draw.random() < 0.6:
        options["functions"] = [note]
    if has_policy:
        options["provider_headers"] = {"x-tenant": "a-tenant-of-the-soak"}
    if is_hooked := draw.random() < 0.4 or has_policy:
        options |= {"before_tool": _rewrite, "after_tool": _redact}
    if falls_back:
        options["fallback_models"] = ["scripted/model"]
    if ending == "output":
        options |= {"output": {"type": "object"}, "on_question": lambda event: [["Red"]]}
        options |= {"on_permission": lambda event: "once"}
        # There the output is the answer's text, which a cut or a compaction can spoil.
        options |= {"output_retries": 2} if major == 2 else {}
    elif draw.random() < 0.15 and not is_hooked:
        options["command"] = "say"
    aborted_by = draw.choice([None] * 6 + ["us", "another"])
    sends = not aborted_by and ending != "output" and draw.random() < 0.2
    prompt = _scripted(draw, model, ending, depth=0)
    if falls_back:
        model.script(
            prompt, bash("echo hi"), Reply("Rescued.", repeat=True), model="scripted/model"
        )
    return Shape(
        prompt=prompt,
        function_calls=function_calls,
        limits=limits,
        options=options,
        aborted_by=aborted_by,
        further=_scripted(draw, model, "stop", depth=2) if sends else None,
        acts_after=draw.randint(1, 15),
        is_watched=draw.random() < 0.3,
    )


async def _rewrite(event):
    return {**event.input, "command": "echo rewritten"} if event.command == "echo hi" else None


async def _redact(event):
    return "redacted" if RAW in event.output else None


def _scripted(draw, model, ending, depth):
    def spoken(reply=None, **changes):
        return attrs.evolve(
            reply or Reply(),
            text=draw.choices(WORDS, k=draw.randint(1, 6)),
            thinking=draw.choice(["", "", "Let me think.", ["First this.", "Then that."]]),
            delay=draw.choice([0, 0.01, 0.05]),
            cache_read_tokens=draw.choice([0, 50]),
            **changes,
        )

    def child():
        return _scripted(draw, model, draw.choice(["stop", "stop", "401"]), depth + 1)

    replies = []
    for kind in draw.sample(STEPS, draw.randint(0, 3 - depth)):
        match kind:
            case "ask":
                replies.append(spoken(bash("echo asked")))
            case "question" if depth == 0:
                replies.append(spoken(question()))
            case "function":
                replies.append(spoken(call("py_note", text=f"note {draw.random()}")))
            case "subagent" if depth < 2:
                replies.append(spoken(task(child())))
            case "background" if depth == 0 and ending != "output":
                replies.append(
                    spoken(call("task", **task(child()).tools[0].input, background=True))
                )
            case "429":
                replies.append(Reply("slow down", status=429))
            case "cut":
                replies.append(spoken(disconnect=True))
            case "overload":
                replies.append(spoken(draw.choice([None, bash("true")]), error="try again"))
            case "full":
                replies.append(spoken(bash("true"), input_tokens=199_000))
            case _:
                replies.append(spoken(bash("echo hi")))
    if ending == "output":
        # After compaction the server has forgotten the format, and only prose can end the turn.
        return fresh(model, *replies, *[call("StructuredOutput", n=1), spoken()] * 3)
    last = Reply("no", status=401) if ending == "401" else spoken(finish=ending)
    return fresh(model, *replies, attrs.evolve(last, repeat=True))
