"""Finding or making the session of a prompt. The prompt's checks come first."""

import asyncio
import re
from typing import NamedTuple

import attrs

from opencode_api import OpencodeError

from ..._adapter import Folder
from ..._prompt.prompt import Prompt
from ..._prompt.request import SessionChoice
from ..._turn import metadata_keys
from ..._turn.stored import SessionInfo
from ..._util.tasks import all_of
from ..changes.undo import finish_undo
from ..moving.restore import find_whole
from ..server import Server, may_have_arrived
from ..session import Session, list_sessions
from .prefetch import Prefetched, prefetch
from .preflight import checked, load
from .rules import check_read_only
from .tool_servers import renew_offers

_FORK_TITLE = re.compile(r" \(fork #\d+\)$")


class Opened(NamedTuple):
    session: Session
    prompt: Prompt
    """It is as it is to be posted."""
    prefetched: Prefetched | None


async def open_session(
    server: Server, choice: SessionChoice, prompt: Prompt, *, for_a_turn: bool = False
) -> Opened:
    session, prefetched = server.shared(Session).get(choice.id or "") if for_a_turn else None, None
    if session:
        folder, prefetched = await _load_and_prefetch(session, directory := session.directory)
        if session.directory != directory:
            return await open_session(server, choice, prompt)
    else:
        session = await find_whole(server, choice.id) if choice.id is not None else None
        folder = await load(server, await _directory_for(server, choice, session), choice.id)
    server.warn_of_omissions(folder.path)
    await renew_offers(server, folder.path)
    if not session:
        check_read_only(server, folder, prompt.permissions or ())
    info = session.info if session else None
    prompt = await server.reconnecting.run(lambda: checked(server, prompt, folder, info))
    if not session:
        title = choice.title or prompt.title(server.masker.text)
        made = await _create(
            server, attrs.evolve(choice, directory=folder.path, title=title or None), prompt
        )
        session = Session.of(server, made, is_new=not prompt.is_resumable)
    # The host has looked for one, but could not know a session that is found by its key.
    asks_the_host = folder.has_unfinished_undo or (prompt.is_resumable and not choice.id)
    if await finish_undo(session, asks_the_host=asks_the_host):
        prefetched = None
    return Opened(session, prompt, prefetched)


async def _load_and_prefetch(session: Session, directory: str) -> tuple[Folder, Prefetched | None]:
    """Load a directory and prefetch the session, both at once if the directory is loaded already.

    That is safe, since the proxy judges each request anyway.
    """
    server = session.server
    if directory not in server.folders:
        return await load(server, directory, session.id), await prefetch(session)
    before = server.folder_at(directory)
    folder, prefetched = await all_of(load(server, directory, session.id), prefetch(session))
    if not prefetched or server.folder_at(directory) is not before:
        return folder, None
    return folder, prefetched._replace(may_be_in_git=folder.may_be_in_git)


async def _directory_for(server: Server, choice: SessionChoice, own: Session | None) -> str | None:
    if own:
        return own.directory
    parent = await Session.find(server, choice.parent_id) if choice.parent_id else None
    return choice.directory or (parent.directory if parent else server.default_directory)


async def _create(server: Server, choice: SessionChoice, prompt: Prompt) -> SessionInfo:
    """Create the run's session.

    For a prompt with a key, every call gives the one session that was made first.
    """
    if not prompt.is_resumable or server.adapter.traits.chooses_session_ids:
        return await _create_once(server, choice, prompt)
    async with server.locks["create", prompt.message_id]:
        if found := await server.reconnecting.run(lambda: _made_for(server, choice, prompt)):
            return found
        made = await _create_once(server, choice, prompt)
        first = await server.retry.run(lambda: _made_for(server, choice, prompt)) or made
    if first.id != made.id:  # Another process had the same key at the same time.
        await server.adapter.delete(made)
    return first


async def _create_once(server: Server, choice: SessionChoice, prompt: Prompt) -> SessionInfo:
    wanted = {
        metadata_keys.PROMPT: prompt.message_id,
        metadata_keys.RULES: prompt.permissions,
        metadata_keys.SIDE_JOB: choice.parent_id,
    }
    attempts = server.reconnecting.begin()
    while True:
        try:
            return await server.adapter.create(
                choice, prompt, {k: v for k, v in wanted.items() if v}
            )
        except OpencodeError as error:
            is_in_doubt = may_have_arrived(error) and not server.adapter.traits.chooses_session_ids
            if is_in_doubt and (
                made := await server.retry.run(lambda: _made_for(server, choice, prompt))
            ):
                return made
            if not attempts.may_follow(error):
                raise
        await asyncio.sleep(attempts.next_delay())


async def _made_for(server: Server, choice: SessionChoice, prompt: Prompt) -> SessionInfo | None:
    """Find the session that was created for this prompt's key.

    Another program's fork copies the metadata, and the server marks its title.
    """
    marked = [
        each
        for each in await list_sessions(server, "directory", choice.directory)
        if each.metadata.get(metadata_keys.PROMPT) == prompt.message_id
        and ((title := each.public().title) == choice.title or not _FORK_TITLE.search(title))
    ]
    return min(marked, key=lambda each: (each.created, each.id), default=None)
