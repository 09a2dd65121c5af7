"""A model that says what a test has scripted."""

import json
import re
import threading
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

TITLE = "Scripted session"

_TOOLS_ON_2 = {"bash": "shell", "task": "subagent"}
_ARGUMENTS_ON_2 = {"filePath": "path", "subagent_type": "agent", "task_id": "sessionID"}


@attrs.frozen
class ToolCall:
    """A call of one of the agent's tools, by its name and with these arguments."""

    name: str
    input: Mapping[str, Any] = attrs.field(factory=dict)


@attrs.frozen(kw_only=True)
class Reply:
    """This is one answer of the model: its thinking, then its text, then its tool calls."""

    text: str | Sequence[str | threading.Event] = attrs.field(default="", kw_only=False)
    """A string streams word by word. In a sequence of deltas, an Event pauses until it is set."""
    thinking: str | Sequence[str] = ""
    """In a sequence, each is a block or a summary of its own."""
    commentary: str = ""
    """This is said before the text. Only the Responses format tells the two apart."""
    tools: Sequence[ToolCall] = ()
    finish: str | None = "auto"
    """`"auto"` is `"tool_calls"` or `"stop"`. None ends the stream without a reason."""
    status: int = 200
    """Any other fails the call, with `text` as the provider's message."""
    disconnect: bool = False
    """Reset the connection after the text."""
    error: str | None = None
    """Report an overload with this message after the text, or inside the last tool call."""
    delay: float = 0.0
    """Seconds before each delta."""
    input_tokens: int = 100
    output_tokens: int = 10
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    """These two come on top of `input_tokens`. Only the Anthropic format reports writes."""
    repeat: bool = False
    """Give this answer to every further call."""


class ScriptedModel:
    """A model that says what a test has scripted. It is the `model` of a `ScriptedServer`."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []
        """The body of each call, but for those that ask for a title or a summary."""
        self._scripts: dict[str, list[Reply]] = {}
        self._lock = threading.Lock()

    def script(self, prompt: str, *replies: Reply | str) -> str:
        """Answer a prompt that contains `prompt` with `replies`, one for each call. Returns it.

        The latest message that matches a script decides, and of several the longest. So `""`
        matches any prompt that no other script does.
        """
        with self._lock:
            self._scripts[prompt] = [
                Reply(each) if isinstance(each, str) else each for each in replies
            ]
        return prompt

    def reset(self) -> None:
        """Forget all scripts and requests."""
        with self._lock:
            self._scripts.clear()
            self.requests.clear()


def reply_to(
    model: ScriptedModel, request: dict[str, Any], line: int, *, joins_prompts: bool
) -> Reply:
    """Anthropic's format `joins_prompts` into one message if no answer lies between them."""
    if request["model"] == "title":
        return Reply(TITLE)
    history = request.get("messages") or request["input"]
    if joins_prompts:
        history = [{**m, "content": [part]} for m in history for part in m["content"]]
    said = [_text_of(m) for m in reversed(history) if m.get("role") in ("user", "assistant")]
    with model._lock:
        known = sorted(filter(None, model._scripts), key=len, reverse=True)
        if request["model"] == "summary":
            # The history comes as one text. Naming its latest prompt keeps that script in use.
            text = re.sub(
                r"(?m)^\[(Assistant tool call|Tool \w+)].*", "", "\n".join(reversed(said))
            )
            ends = {key: text.rfind(key) + len(key) for key in known if key in text}
            # 2.x takes only a summary that has a heading of its template.
            heading = "## Objective\n" if line == 2 else ""
            return Reply(f"{heading}Summary of: {max(ends, key=ends.__getitem__, default='')}")
        key = next((key for text in said for key in known if key in text), "")
        model.requests.append(request)
        if not (replies := model._scripts.get(key)):
            return Reply(
                f"the scripted model has no reply left for {key or said[0][:200]!r}", status=400
            )
        reply = replies[0] if replies[0].repeat else replies.pop(0)
    return _for_the_second_line(reply) if line == 2 else reply


def _for_the_second_line(reply: Reply) -> Reply:
    """A script that was written in 1.x's names for tools works on 2.x too."""
    if [call.name for call in reply.tools] == ["StructuredOutput"]:
        return attrs.evolve(reply, text=json.dumps(dict(reply.tools[0].input)), tools=())
    calls = [
        ToolCall(
            _TOOLS_ON_2.get(call.name, call.name),
            {
                _ARGUMENTS_ON_2.get(key, key) if "_" not in call.name else key: value
                for key, value in call.input.items()
            },
        )
        for call in reply.tools
    ]
    return attrs.evolve(reply, tools=calls)


def _text_of(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return (
        content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
    )
