"""Between what a 2.x server stores and the terms that both versions share."""

from collections.abc import Mapping, Sequence

from opencode_api.v2 import models

from ..._turn.meter import usage_of
from ..._turn.signals import Signal
from ..._turn.stored import Message, SessionInfo, Setting, StoredPrompt
from .. import released
from .inputs import delivered, id_of, time_of
from .signals import Place, ServerState, Stored


def info_of(session: models.SessionInfo) -> SessionInfo:
    return SessionInfo(
        id=session.id,
        directory=session.location.directory,
        parent_id=session.parent_id,
        agent=session.agent,
        metadata=session.metadata or {},
        rules=[(rule.action, rule.resource, rule.effect) for rule in session.permissions or ()],
        created=session.time.created,
        updated=max(session.time.updated, session.time.idle or 0),
        reverted_at=session.revert.message_id if session.revert else None,
        public=lambda: released.session(session),
        raw=session,
    )


def message_of(stored: models.SessionMessageInfo) -> Message:
    message = Message(id_of(stored), time_of(stored), "other", stored)
    if stored.type == "assistant" or stored.type == "compaction":
        calls = (each for each in getattr(stored, "content", ()) if each.type == "tool")
        return message._replace(
            kind="step",
            usage=usage_of(stored) if hasattr(stored, "tokens") else None,
            open_calls={c.id: c.state.input for c in calls if c.state.status == "running"},
        )
    if item := delivered(stored):
        reporters = [item.reporter] if item.reporter and "childID" in item.metadata else []
        message = message._replace(metadata=item.metadata, subagents=reporters)
        return message._replace(kind="request" if item.is_request else "input")
    if stored.type == "location-switched" and stored.previous:
        return message._replace(moved_from=stored.previous.location.directory)
    return message._replace(kind="ending") if stored.type == "idle" else message


def told(setting: Setting) -> list[Signal]:
    directory, root, subagents, working, _ = setting
    return [Place(directory=directory, root=root, subagents=subagents, working=working)]


def first_prompt(messages: Sequence[Message], start: int) -> tuple[int, StoredPrompt] | None:
    """Find the prompt of the first turn at or after `start`.

    A turn begins with a request, or else with what woke the session for its first step.
    """
    woke_it = None
    for at in range(start, len(messages)):
        if item := delivered(messages[at].raw):
            if item.is_request:
                return at, StoredPrompt(item.id, item.typed)
            woke_it = woke_it or (at, StoredPrompt(item.id, item.typed))
        elif woke_it and messages[at].raw.type == "assistant":
            return woke_it
    return None


def state_of(messages: Mapping[str, list[Message]], subagents: list[SessionInfo]) -> ServerState:
    return ServerState(
        active=[*messages][:1],
        inbox=[],
        subagents=[each.raw for each in subagents],
        stored=[
            Stored(session_id=id, messages=[m.raw for m in each]) for id, each in messages.items()
        ],
        permissions=[],
        forms=[],
    )
