"""Between what a 1.x server stores and the terms that both versions share."""

from collections.abc import Mapping, Sequence

from opencode_api import models

from ..._turn.meter import usage_of
from ..._turn.signals import Signal
from ..._turn.stored import Message, SessionInfo, Setting, StoredPrompt
from ..messages import is_typed, subagent_of, typed_text
from .signals import Lineage, ServerState


def info_of(session: models.Session) -> SessionInfo:
    return SessionInfo(
        id=session.id,
        directory=session.directory,
        parent_id=session.parent_id,
        agent=session.agent,
        metadata=session.metadata or {},
        rules=[(rule.permission, rule.pattern, rule.action) for rule in session.permission or ()],
        created=session.time.created,
        updated=session.time.updated,
        reverted_at=session.revert.message_id if session.revert else None,
        public=lambda: session,
        raw=session,
    )


def message_of(stored: models.MessageWithParts) -> Message:
    info, parts = stored.info, stored.parts
    if info.role == "user":
        notes = (part.metadata for part in parts if part.type == "text" and part.metadata)
        metadata = {key: value for each in notes for key, value in each.items()}
        return Message(
            info.id, info.time.created, "request" if is_typed(stored) else "input", stored, metadata
        )
    usages = [usage_of(part) for part in parts if part.type == "step-finish"]
    return Message(
        info.id,
        info.time.created,
        "step",
        stored,
        usage=sum(usages[1:], usages[0]) if usages else None,
        parent_id=info.parent_id,
        subagents=[*filter(None, map(subagent_of, parts))],
        open_calls={
            p.call_id: p.state.input
            for p in parts
            if p.type == "tool" and p.state.status == "running"
        },
        is_settled=info.time.completed is not None,
    )


def wire_rules(rules: Sequence[tuple[str, str, str]]) -> list[models.PermissionRule]:
    keys = ("permission", "pattern", "action")
    return [models.PermissionRule.from_dict(dict(zip(keys, rule, strict=True))) for rule in rules]


def told(setting: Setting) -> list[Signal]:
    ids, denials = setting.subagents, wire_rules(setting.denials)
    return (
        [Lineage(session_ids=ids, working=setting.working, denials=denials)]
        if ids or denials
        else []
    )


def first_prompt(messages: Sequence[Message], start: int) -> tuple[int, StoredPrompt] | None:
    """Find the prompt of the first turn at or after `start`.

    A turn begins with the request behind its first reply.
    """
    for at in range(start, len(messages)):
        if (reply := messages[at]).kind == "step":
            # The server may compact before it takes up a prompt.
            is_compaction = at > start and _asks_for_compaction(messages[at - 1].raw)
            for place in reversed(range(start, at)):
                message = messages[place]
                if message.kind == "request" if is_compaction else message.id == reply.parent_id:
                    return place, StoredPrompt(message.id, typed_text(message.raw.parts))
            return start, StoredPrompt(reply.parent_id or "", "")
    return None


def state_of(messages: Mapping[str, list[Message]], subagents: list[SessionInfo]) -> ServerState:
    return ServerState(
        messages=[message.raw for each in messages.values() for message in each],
        subagents=[each.raw for each in subagents] or None,
        questions=[],
    )


def _asks_for_compaction(message: models.MessageWithParts) -> bool:
    return any(part.type == "compaction" and part.auto for part in message.parts)
