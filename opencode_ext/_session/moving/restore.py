"""Putting an exported conversation on the server, all or nothing.

A restore holds a lease on the session's ID, and marks the session until it is whole. Before it
replaces one, it saves that as a backup. Whoever next finds a mark, or a backup and no session,
takes the lease and puts things back as they were.
"""

import asyncio
import contextlib
import copy
import json
import secrets
from collections.abc import AsyncIterator

from opencode_api import APIError, ConflictError, NotFoundError, OpencodeError

from ..._errors import InvalidRequest
from ..._host.protocol import HoldLease, ReadBackup, WriteBackup
from ..._rules.permissions import Rule
from ..._turn import metadata_keys
from ..._util.log import log
from ..._util.tasks import Tasks, to_the_end
from ..server import Server
from ..session import POLL, Session
from ..start.preflight import load
from ..start.rules import check_read_only
from .export import export, read_sessions
from .format import Export, is_same_but_for_secrets

# Seconds between two renewals of a lease.
RENEWAL = 1.0


async def restore(server: Server, data: Export, directory: str | None, *, replace: bool) -> Session:
    if data.server != (own := server.adapter.traits.name):
        raise InvalidRequest(
            f"the export is from opencode {data.server}, and this server is {own}: a conversation"
            " can be restored only on the same major version"
        )
    folder = await load(server, directory or server.default_directory)
    rules = (data.sessions[0]["info"].get("metadata") or {}).get(metadata_keys.RULES, ())
    check_read_only(server, folder, [Rule(*rule) for rule in rules])
    path = await server.reconnecting.run(lambda: server.adapter.existing_directory(folder.path))
    async with _leased(server, data.id):
        old = await _mended(server, data.id)
        if old and _is_same(server, await read_sessions(old), data):
            return old
        if old and not replace:
            raise ConflictError(
                f"session {data.id} is there already, and differs from the export: continue it"
                " with conversation(), or pass replace=True",
                409,
            )
        backup = (await export(old))._replace(directory=old.directory) if old else None
        return await to_the_end(_carry_out(server, data, path, old, backup))


async def find_whole(server: Server, session_id: str) -> Session:
    """Return a session, once any restore of it has ended or has been rolled back."""
    try:
        session = await Session.find(server, session_id)
        if metadata_keys.RESTORING not in session.info.metadata:
            return session
    except NotFoundError:
        if not await _backup_of(server, session_id):
            raise
    async with _leased(server, session_id):
        return await to_the_end(_mended(server, session_id)) or await Session.find(
            server, session_id
        )


async def _carry_out(
    server: Server, data: Export, directory: str, old: Session | None, backup: Export | None
) -> Session:
    store = server.snapshots.store
    if backup:
        await store.ask(WriteBackup(session_id=data.id, text=json.dumps(backup.to_dict())))
    try:
        if old:
            await old.set_metadata({**old.info.metadata, metadata_keys.RESTORING: True})
            await server.adapter.delete(old.info)
        made = await _put(server, data, directory)
    except Exception as error:
        try:
            await _mended(server, data.id)
        except OpencodeError as cause:
            log.warning("the restore of %s has yet to be rolled back: %s", data.id, cause)
            error.add_note("The next conversation() or restore() of this session rolls it back.")
        raise
    if backup:
        await store.ask(WriteBackup(session_id=data.id, text=None))
    return made


async def _put(server: Server, data: Export, directory: str) -> Session:
    """Import the sessions, and take the mark away once they have been read back whole."""
    sessions = copy.deepcopy(data.sessions)
    first = sessions[0]["info"]
    metadata = {**(first.get("metadata") or {}), metadata_keys.FILES: data.files}
    first["metadata"] = {**metadata, metadata_keys.RESTORING: True}
    if first.get("parentID") and not await _found(server, first["parentID"]):
        del first["parentID"]
    try:
        await server.adapter.restore(sessions, directory)
    except APIError as error:
        if error.status not in (400, 409, 500):
            raise
        raise InvalidRequest(f"the server does not take the export: {error}") from None
    session = await Session.find(server, data.id)
    if not _is_same(server, await read_sessions(session), data):
        raise InvalidRequest(
            "the server has not stored the export whole: its messages may be another session's"
        )
    await session.set_metadata(metadata)
    return session


async def _mended(server: Server, session_id: str) -> Session | None:
    """Roll back a restore that was cut off, and return the session that is then there."""
    session = await _found(server, session_id)
    if session and metadata_keys.RESTORING in session.info.metadata:
        await server.adapter.delete(session.info)
        session = None
    if backup := await _backup_of(server, session_id):
        session = session or await _put(server, backup, backup.directory)
        await server.snapshots.store.ask(WriteBackup(session_id=session_id, text=None))
    return session


async def _found(server: Server, session_id: str) -> Session | None:
    try:
        return await Session.find(server, session_id)
    except NotFoundError:
        return None


async def _backup_of(server: Server, session_id: str) -> Export | None:
    text = await server.snapshots.store.ask(ReadBackup(session_id=session_id))
    backup = Export.parse(text) if text else None
    return backup if backup and backup.server == server.adapter.traits.name else None


def _is_same(server: Server, stored: list[dict[str, object]], data: Export) -> bool:
    one, other = ([*map(server.adapter.essence, each)] for each in (stored, data.sessions))
    return is_same_but_for_secrets(one, other)


@contextlib.asynccontextmanager
async def _leased(server: Server, session_id: str) -> AsyncIterator[None]:
    """Keep other workers from restoring this session during the block."""
    store, holder = server.snapshots.store, secrets.token_hex(8)
    lease = HoldLease(session_id=session_id, holder=holder)

    async def renew() -> None:
        while True:
            await asyncio.sleep(RENEWAL)
            with contextlib.suppress(OpencodeError):
                await store.ask(lease)

    while not await store.ask(lease):
        await asyncio.sleep(POLL)
    tasks = Tasks(lambda error: log.error("a lease was not renewed", exc_info=error))
    tasks.start(renew())
    try:
        yield
    finally:
        await tasks.finish()
        with contextlib.suppress(OpencodeError):  # It then runs out by itself.
            await store.ask(HoldLease(session_id=session_id, holder=holder, lets_go=True))
