"""A scripted reply, as each provider would stream it."""

import json
import re
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from ._model import Reply

Format: TypeAlias = Literal["chat", "anthropic", "responses"]


class Pause(NamedTuple):
    """A wait before a delta: for the reply's delay or, if there is a gate, until that is set."""

    gate: threading.Event | None = None


class Disconnect:
    pass


Chunks: TypeAlias = Iterator[dict[str, Any] | str | Pause | Disconnect]


class Provider(NamedTuple):
    package: str
    path: str
    stream: Callable[[Reply], Chunks]


def _deltas(content: str | Sequence[str | threading.Event], chunk: Callable[[str], Any]) -> Chunks:
    for piece in re.findall(r"\s*\S+\s*|\s+", content) if isinstance(content, str) else content:
        if isinstance(piece, str):
            yield Pause()
            yield chunk(piece)
        else:
            yield Pause(piece)


def _thoughts(reply: Reply) -> Sequence[str]:
    return (
        [reply.thinking] * bool(reply.thinking)
        if isinstance(reply.thinking, str)
        else reply.thinking
    )


def _finish(reply: Reply) -> str | None:
    return ("tool_calls" if reply.tools else "stop") if reply.finish == "auto" else reply.finish


def _new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex[:12]}"


def _calls(reply: Reply) -> Iterator[tuple[str, str, bool]]:
    """Yield each call's name and arguments, and whether the stream gets to its end."""
    for number, call in enumerate(reply.tools, 1):
        is_whole = reply.error is None or number < len(reply.tools)
        arguments = json.dumps(dict(call.input))
        yield call.name, arguments if is_whole else arguments[:-1], is_whole


def _chat(reply: Reply) -> Chunks:
    def chunk(**delta: Any) -> dict[str, Any]:
        return {"choices": [{"index": 0, "delta": delta}]}

    yield from _deltas("\n\n".join(_thoughts(reply)), lambda piece: chunk(reasoning_content=piece))
    for content in (reply.commentary, reply.text):
        yield from _deltas(content, lambda piece: chunk(content=piece))
    for index, (name, arguments, _) in enumerate(_calls(reply)):
        call = {"index": index, "id": _new_id("call"), "type": "function"}
        yield chunk(tool_calls=[{**call, "function": {"name": name, "arguments": arguments}}])
    if reply.disconnect:
        yield Disconnect()
    elif reply.error is not None:
        yield {"error": {"type": "server_error", "message": f"Overloaded: {reply.error}"}}
    else:
        usage = {
            "prompt_tokens": reply.input_tokens + reply.cache_read_tokens,
            "completion_tokens": reply.output_tokens,
            "prompt_tokens_details": {"cached_tokens": reply.cache_read_tokens},
        }
        end = {"index": 0, "delta": {}, "finish_reason": _finish(reply)}
        yield {"choices": [end], "usage": usage}
        yield "[DONE]"


def _anthropic(reply: Reply) -> Chunks:
    blocks = 0

    def start(kind: str, **block: Any) -> dict[str, Any]:
        nonlocal blocks
        blocks += 1
        block = {"type": kind, **block}
        return {"type": "content_block_start", "index": blocks - 1, "content_block": block}

    def delta(kind: str, **fields: str) -> dict[str, Any]:
        fields = {"type": f"{kind}_delta", **fields}
        return {"type": "content_block_delta", "index": blocks - 1, "delta": fields}

    def stop() -> dict[str, Any]:
        return {"type": "content_block_stop", "index": blocks - 1}

    usage = {
        "input_tokens": reply.input_tokens,
        "output_tokens": reply.output_tokens,
        "cache_read_input_tokens": reply.cache_read_tokens,
        "cache_creation_input_tokens": reply.cache_write_tokens,
    }
    message = {"id": _new_id("msg"), "role": "assistant", "model": "model", "usage": usage}
    yield {"type": "message_start", "message": message}
    for thought in _thoughts(reply):
        yield start("thinking", thinking="")
        yield from _deltas(thought, lambda piece: delta("thinking", thinking=piece))
        yield delta("signature", signature=_new_id("signature"))
        yield stop()
    for content in filter(None, (reply.commentary, reply.text)):
        yield start("text", text="")
        yield from _deltas(content, lambda piece: delta("text", text=piece))
        if not reply.disconnect:
            yield stop()
    for name, arguments, is_whole in _calls(reply):
        yield start("tool_use", id=_new_id("toolu"), name=name, input={})
        yield delta("input_json", partial_json=arguments)
        if is_whole:
            yield stop()
    if reply.disconnect:
        yield Disconnect()
    elif reply.error is not None:
        error = {"type": "overloaded_error", "message": f"Overloaded: {reply.error}"}
        yield {"type": "error", "error": error}
    else:
        reasons: dict[str | None, str] = {"stop": "end_turn", "tool_calls": "tool_use"}
        reasons |= {"length": "max_tokens", "content_filter": "refusal"}
        reason = reasons.get(_finish(reply), _finish(reply))
        yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
        yield {"type": "message_stop"}


def _responses(reply: Reply) -> Chunks:
    item: dict[str, Any] = {}
    items = 0

    def event(kind: str, **fields: Any) -> dict[str, Any]:
        about = {"output_index": items - 1, "item_id": item["id"]} if item else {}
        return {"type": f"response.{kind}", **about, **fields}

    def added(kind: str, **fields: Any) -> dict[str, Any]:
        nonlocal item, items
        item, items = {"type": kind, "id": _new_id(kind), **fields}, items + 1
        return event("output_item.added", item=item)

    def done(**fields: Any) -> dict[str, Any]:
        return event("output_item.done", item={**item, "status": "completed", **fields})

    def summary(index: int, thought: str) -> Chunks:
        yield event("reasoning_summary_part.added", summary_index=index)
        yield from _deltas(
            thought,
            lambda piece: event("reasoning_summary_text.delta", summary_index=index, delta=piece),
        )
        yield event("reasoning_summary_part.done", summary_index=index)

    yield event("created", response={"id": _new_id("resp"), "created_at": 0, "model": "model"})
    if thoughts := _thoughts(reply):
        yield added("reasoning", encrypted_content=_new_id("sealed"))
        for index, thought in enumerate(thoughts):
            yield from summary(index, thought)
        yield done()
    for phase, content in (("commentary", reply.commentary), ("final_answer", reply.text)):
        if content:
            yield added("message", phase=phase)
            yield from _deltas(content, lambda piece: event("output_text.delta", delta=piece))
            if not reply.disconnect:
                yield done()
    for name, arguments, is_whole in _calls(reply):
        yield added("function_call", call_id=_new_id("call"), name=name, arguments="")
        yield event("function_call_arguments.delta", delta=arguments)
        if is_whole:
            yield done(arguments=arguments)
    if reply.disconnect:
        yield Disconnect()
    elif reply.error is not None:
        error = {"type": "server_error", "code": "server_is_overloaded", "message": reply.error}
        yield {"type": "error", "sequence_number": 0, "error": error}
    else:
        usage = {
            "input_tokens": reply.input_tokens + reply.cache_read_tokens,
            "input_tokens_details": {"cached_tokens": reply.cache_read_tokens},
            "output_tokens": reply.output_tokens,
        }
        if (finish := _finish(reply)) in ("stop", "tool_calls"):
            yield event("completed", response={"usage": usage})
        else:
            why = {"reason": "max_output_tokens" if finish == "length" else finish or "none"}
            yield event("incomplete", response={"usage": usage, "incomplete_details": why})


PROVIDERS: dict[Format, Provider] = {
    "chat": Provider("@ai-sdk/openai-compatible", "/chat/completions", _chat),
    "anthropic": Provider("@ai-sdk/anthropic", "/messages", _anthropic),
    "responses": Provider("@ai-sdk/openai", "/responses", _responses),
}
