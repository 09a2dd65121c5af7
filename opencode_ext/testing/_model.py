"""A model that says what a test has scripted."""

import json
import re
import threading
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .._adapter import OUTPUT_IS_RECORDED, OUTPUT_TOOL
from .._tool_events import NAMES_ON_2

TITLE = "Scripted session"

_ARGUMENTS_ON_2 = {"filePath": "path", "subagent_type": "agent", "task_id": "sessionID"}


@attrs.frozen
class ToolCall:
    """A call of one of the agent's tools, by its name and with these arguments."""

    name: str
    input: Mapping[str, Any] = attrs.field(factory=dict)


@attrs.frozen(kw_only=True)
class Reply:
    """One answer of the model: its thinking, then its text, then its tool calls."""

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
    retry_after: float = 0.01
    """A call that fails asks the server to wait for so many seconds."""


@attrs.frozen(kw_only=True)
class ModelCall:
    """One request that the model has got."""

    model: str
    """`"provider/model"`. Titles and summaries have `scripted/title` and `scripted/summary`."""
    session_id: str
    headers: Mapping[str, str] = attrs.field(repr=False)
    """Their names are in lower case."""
    body: dict[str, Any] = attrs.field(repr=False)

    @property
    def messages(self) -> list[dict[str, Any]]:
        """The conversation so far, in the provider's own format."""
        return list(self.body.get("messages") or self.body["input"])

    @property
    def tools(self) -> list[str]:
        """The names of the tools that the model was offered."""
        return [each.get("function", each)["name"] for each in self.body.get("tools", ())]


@attrs.define
class _Script:
    replies: list[Reply]
    per_session: bool
    queues: dict[str, list[Reply]] = attrs.field(factory=dict)

    def left_for(self, session_id: str) -> list[Reply]:
        return self.queues.setdefault(session_id if self.per_session else "", [*self.replies])


class ScriptedModel:
    """A model that says what a test has scripted. It is the `model` of a `ScriptedServer`."""

    def __init__(self) -> None:
        self.requests: list[dict[str, Any]] = []
        """The body of each call, but for those that ask for a title or a summary."""
        self.calls: list[ModelCall] = []
        """Every call with its headers, those for a title or a summary included."""
        self._scripts: dict[str, dict[str | None, _Script]] = {}
        self._lock = threading.Lock()

    def script(
        self,
        prompt: str,
        *replies: Reply | str,
        model: str | None = None,
        per_session: bool = False,
    ) -> str:
        """Answer a prompt that contains `prompt` with `replies`, one for each call. Return it.

        The latest message that matches a script decides, and of several the longest. So `""`
        matches any prompt that no other script does.

        Args:
            prompt: The text to look for.
            replies: What the model says, in order.
            model: With `"provider/model"`, the script is for that model alone.
            per_session: If this is true, each session gets the replies from the first one on.
        """
        for each in replies:
            if not isinstance(each, Reply | str):
                raise TypeError(f"a reply must be a Reply or a str, not {type(each).__name__}")
        if not isinstance(prompt, str):
            raise TypeError(f"prompt must be str, not {type(prompt).__name__}")
        if model is not None and not all(str(model).partition("/")):
            raise ValueError(f"model must look like 'provider/model', not {model!r}")
        said = [Reply(each) if isinstance(each, str) else each for each in replies]
        with self._lock:
            self._scripts.setdefault(prompt, {})[model] = _Script(said, per_session)
        return prompt

    def reset(self) -> None:
        """Forget all scripts, requests and calls."""
        with self._lock:
            self._scripts.clear()
            self.requests.clear()
            self.calls.clear()


def reply_to(model: ScriptedModel, call: ModelCall, major: int, *, joins_prompts: bool) -> Reply:
    """Record a request, and choose the scripted reply to it.

    Anthropic's format `joins_prompts` into one message if no answer lies between them.
    """
    model.calls.append(call)
    if call.body["model"] == "title":
        return Reply(TITLE)
    history = call.messages
    if joins_prompts:
        history = [{**m, "content": [part]} for m in history for part in m["content"]]
    said = [_text_of(m) for m in reversed(history) if m.get("role") in ("user", "assistant")]
    with model._lock:
        known = sorted(filter(None, model._scripts), key=len, reverse=True)
        if call.body["model"] == "summary":
            return _summary(said, known, major)
        key = next((key for text in said for key in known if key in text), "")
        model.requests.append(call.body)
        scripts = model._scripts.get(key, {})
        script = scripts.get(call.model) or scripts.get(None)
        replies = script.left_for(call.session_id) if script else []
        # On 1.x, the output ends the turn. On 2.x, the model has the last word.
        if (
            major == 2
            and OUTPUT_IS_RECORDED in json.dumps(history[-1])
            and (not replies or _is_output(replies[0]))
        ):
            return Reply()
        if not replies:
            return Reply(
                f"the scripted model has no reply left for {key or said[0][:200]!r}", status=400
            )
        reply = replies[0] if replies[0].repeat else replies.pop(0)
    if major == 1:
        return reply
    if _is_output(reply) and OUTPUT_TOOL not in call.tools:
        return attrs.evolve(reply, text=json.dumps(dict(reply.tools[0].input)), tools=())
    return _in_the_names_of_2(reply)


def _summary(said: list[str], known: list[str], major: int) -> Reply:
    """Write the summary for a compaction.

    The history comes as one text. Naming its latest prompt keeps that script in use.
    """
    text = "\n".join(reversed(said))
    ends = {key: text.rfind(key) + len(key) for key in known if key in text}
    heading = "## Objective\n" if major == 2 else ""  # 2.x takes no summary without one.
    return Reply(f"{heading}Summary of: {max(ends, key=ends.__getitem__, default='')}")


def _is_output(reply: Reply) -> bool:
    return [call.name for call in reply.tools] == [OUTPUT_TOOL]


def _in_the_names_of_2(reply: Reply) -> Reply:
    """Rename the tools in a reply, so that a script written for 1.x works on 2.x too."""
    if _is_output(reply):
        return reply
    calls = [
        ToolCall(
            NAMES_ON_2.get(call.name, call.name),
            {
                _ARGUMENTS_ON_2.get(key, key) if "_" not in call.name else key: value
                for key, value in call.input.items()
            },
        )
        for call in reply.tools
    ]
    return attrs.evolve(reply, tools=calls)


def _text_of(message: dict[str, Any]) -> str:
    """Return the text of a message, for matching against the scripts.

    Compaction quotes the calls of tools, and a subagent's prompt among them must not match.
    """
    content = message.get("content") or ""
    parts = [content] if isinstance(content, str) else (part.get("text", "") for part in content)
    return re.sub(r"(?m)^\[(Assistant tool call|Tool \w+)].*", "", "\n".join(parts))
