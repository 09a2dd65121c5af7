"""The server's own records and routes, on whichever major version a client is connected to."""

import asyncio
import weakref

_majors = weakref.WeakKeyDictionary()


async def is_v2(oc):
    if oc not in _majors:
        _majors[oc] = (await oc.health()).startswith("2.")
    return _majors[oc]


async def busy_sessions(oc, **scope):
    return set(
        await (oc.api_v2.session.active() if await is_v2(oc) else oc.api.session.status(**scope))
    )


async def is_idle(oc, session_id):
    return session_id not in await busy_sessions(oc)


async def new_session(oc, **options):
    return await (oc.api_v2 if await is_v2(oc) else oc.api).session.create(**options)


async def get_session(oc, session_id):
    return await (oc.api_v2 if await is_v2(oc) else oc.api).session.get(session_id)


async def children_of(oc, session_id):
    if await is_v2(oc):
        return await oc.api_v2.session.list(parent_id=session_id)
    return await oc.api.session.children(session_id)


async def sessions_titled(oc, title):
    return await (oc.api_v2 if await is_v2(oc) else oc.api).session.list(search=title)


async def abort_session(oc, session_id):
    await (oc.api_v2.session.interrupt if await is_v2(oc) else oc.api.session.abort)(session_id)


async def delete_session(oc, session_id):
    await (oc.api_v2.session.remove if await is_v2(oc) else oc.api.session.delete)(session_id)
    return True


async def fork_session(oc, session_id):
    return await (oc.api_v2 if await is_v2(oc) else oc.api).session.fork(session_id)


async def listed_permissions(oc):
    return await (oc.api_v2.permission.request if await is_v2(oc) else oc.api.permission).list()


async def listed_questions(oc):
    return await (oc.api_v2.form if await is_v2(oc) else oc.api.question).list()


async def agents_in(oc, session_id):
    """Those that have answered."""
    if await is_v2(oc):
        return {m.agent for m in await oc.api_v2.session.message.list(session_id, type="assistant")}
    return {message.info.agent for message in await oc.list_messages(session_id)}


async def stored_messages(oc, session_id):
    """The prompts and the steps, oldest first."""
    if await is_v2(oc):
        listed = await oc.api_v2.session.message.list(session_id, order="asc", limit=200)
        return [message for message in listed if message.type in ("user", "assistant")]
    return [message.info for message in await oc.list_messages(session_id)]


async def unload(oc, directory):
    if await is_v2(oc):
        await oc.api_v2.debug.location.evict(directory=directory)
        return
    loaded_at = (await oc.api.project.current(directory=directory)).time.updated
    await oc.api.instance.dispose(directory=directory)
    while (await oc.api.project.current(directory=directory)).time.updated == loaded_at:
        await asyncio.sleep(0.02)
