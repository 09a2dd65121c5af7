"""What can be done to a session as a whole: its asks, a fork, and deleting it."""

import contextlib

import attrs

from opencode_api import ConflictError, models

from .._errors import InvalidRequest
from .._events import AskEvent
from .._host.protocol import ForgetSession
from .._results import AskRequest
from .._turn.asks import event_for
from .._util.log import log, warn
from .._util.tasks import all_of
from .changes.turn_files import copy_turns, stores_of
from .changes.undo import finish_undo
from .history import as_runs, not_reverted, place_of, turns_in
from .server import Server
from .session import MAX_PAGE, Session, list_sessions


async def pending(session: Session) -> list[AskEvent]:
    """List the open asks of a session and its subagents.

    The asks of an aborted step may stay listed, and are left out.
    """
    family = [session.info, *await session.family()]
    busy = await session.adapter.busy(session.directory)
    events = []
    for member in family:
        kinds: list[type[AskRequest]] = [models.PermissionRequest] * (member.id in busy)
        kinds.append(models.QuestionRequest)
        listed = await all_of(*(session.adapter.asks(member, kind) for kind in kinds))
        if asks := [ask for each in listed for ask in each]:
            steps, _ = await session.read_back(
                lambda each: each.kind == "step", size=1, of=member.id
            )
            latest = steps[0].id if steps and member.id in busy else ""
            events += [
                event_for(
                    ask, latest, steps[0].open_calls.get(ask.tool.call_id) if ask.tool else None
                )
                for ask in asks
                if not ask.tool or ask.tool.message_id == latest
            ]
    return events


async def fork(session: Session, after: str | None) -> Session:
    await finish_undo(session)
    is_working, everything = await session.is_working(), await session.all_messages()
    await session.server.reconnecting.run(session.refresh)
    kept = not_reverted(everything, session)
    turns = turns_in(session, kept)
    later = as_runs(turns)[-1:] if is_working else []
    if after:
        _, *later = as_runs(turns[place_of(after, turns, session.id) :])
        if is_working and not later:
            raise ConflictError(f"the turn {after} has not ended yet", 409)
    if later:
        kept = kept[: [each.id for each in kept].index(later[0].messages[0].id)]
    before = everything[len(kept)].id if len(kept) < len(everything) else None
    made = await Session.find(
        session.server, await session.adapter.fork(session.info, kept, before)
    )
    with contextlib.suppress(InvalidRequest):  # Its own `diff` and `undo` then say what they lack.
        await copy_turns(session, made)
    return made


async def delete_if_idle(server: Server, session_id: str) -> bool:
    session = await Session.find(server, session_id)
    if await session.is_working():
        return False
    await delete(session)
    return True


async def delete(session: Session) -> None:
    """Delete a session from the server, and its records from our snapshot store."""
    await session.adapter.delete(session.info)
    for store in stores_of(session):
        try:
            await store.ask(ForgetSession(directory=session.directory, session_id=session.id))
        except InvalidRequest as error:
            log.warning("the snapshot store still has records of %s: %s", session.id, error)


async def public_sessions(
    server: Server, directory: str | None, *, roots: bool
) -> list[models.Session]:
    listed = [
        each.public()
        for each in await list_sessions(server, "roots" if roots else "directory", directory)
    ]
    if all(each.version for each in listed):
        return listed
    version = await server.adapter.health()
    return [attrs.evolve(each, version=version) for each in listed]


async def public_messages(server: Server, session_id: str) -> list[models.MessageWithParts]:
    server.require("list_messages")
    messages, is_whole = await (await Session.find(server, session_id)).read_back(size=MAX_PAGE)
    if not is_whole:
        warn(
            f"the first message of session {session_id} is left out: the server cannot return"
            " it, because it was sent with a `format`"
        )
    return [each.raw for each in messages]
