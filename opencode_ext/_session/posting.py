"""Getting a session ready for a prompt, and posting one that nobody follows."""

from collections.abc import Sequence

import attrs

from .._line import InvalidRequest, Settings
from .._prompt.permissions import Rule
from .._prompt.prompt import Prompt
from .._prompt.request import SessionChoice
from .._results import PromptAck
from .._turn.stored import Message, StoredPrompt
from .._util.tasks import all_of
from .opening import open_session
from .rules import Rules
from .server import Server
from .session import Session
from .undo import finish_undo


async def settings_for(
    session: Session, prompt: Prompt, *, mid_turn: bool = False, is_new: bool = False
) -> Settings:
    recent: list[Message] = []
    is_told = is_new or session.line.traits.keeps_settings or (session.info.agent and not mid_turn)
    if not is_told:
        recent, _ = await session.read_back(lambda message: message.kind == "request")
    settings = session.line.settings(session.info, prompt, recent, mid_turn=mid_turn)
    return settings._replace(has_plugin=session.server.host is not None)


async def prepare(
    session: Session, prompt: Prompt, settings: Settings, rules: Rules, *, mid_turn: bool = False
) -> None:
    if prompt.starts_subagent and rules.forbid_subagents:
        raise InvalidRequest(
            f"the command {prompt.command!r} runs in a subagent, which the permissions deny:"
            " name `task` in them"
        )
    if not rules.are_in_force:
        if mid_turn:
            raise InvalidRequest(
                f"session {session.id} is in the middle of a turn, whose permissions cannot"
                " change: use run(), which waits for its end"
            )
        await rules.enforce(settings)
    await all_of(
        session.line.prepare(session.info, prompt, settings, mid_turn=mid_turn),
        _check_plugin(session),
    )


async def _check_plugin(session: Session) -> None:
    """The server passes over a plugin that does not load, and its turns would go unguarded."""
    host = session.server.host
    if host and not await session.line.has_plugin(session.directory, host.id):
        raise InvalidRequest(
            "the prompt was not posted, since the server has not loaded the plugin of opencode-ext"
            " that guards it. OPENCODE_PURE must not be set, and its log has any other cause"
        )


async def hand_over_limits(session: Session, prompt: Prompt, denials: Sequence[Rule] = ()) -> None:
    """They replace those of an earlier run, whose client may have died."""
    if host := session.server.host:
        limits = {"limits": dict(prompt.limits), "unpriced": prompt.unpriced, "denials": denials}
        ids = {"session": session.id, "prompt": prompt.message_id}
        await host.ask("begin", session.directory, **ids, **limits)


async def open_conversation(server: Server, choice: SessionChoice, defaults: Prompt) -> Session:
    """An idle session gets the permissions at once, so that they bind other clients too."""
    session, prompt = await open_session(server, choice, defaults)
    if prompt.permissions is not None and not await session.is_busy():
        settings = await settings_for(session, prompt)
        await prepare(session, prompt, settings, await Rules.read(session, prompt, settings.agent))
    return session


async def post(server: Server, session_id: str, prompt: Prompt) -> PromptAck:
    session, prompt = await open_session(server, SessionChoice(id=session_id), prompt)
    await finish_undo(session)
    if prompt.is_resumable and await server.reconnecting.run(
        lambda: session.has(prompt.message_id)
    ):
        # As a note, a prompt that is stored already wakes nothing.
        part_ids = await server.line.post(
            session.info, attrs.evolve(prompt, is_note=True), Settings(), is_stored=True
        )
        return PromptAck(message_id=prompt.message_id, part_ids=part_ids)
    await session.read_settled()
    mid_turn = await session.is_busy()
    settings = await settings_for(session, prompt, mid_turn=mid_turn)
    rules = await Rules.read(session, prompt, settings.agent)
    await prepare(session, prompt, settings, rules, mid_turn=mid_turn)
    if not mid_turn:
        await hand_over_limits(session, prompt)
    part_ids = await server.line.post(session.info, prompt, settings)
    if not prompt.is_note:
        server.note_unwatched(session.id, StoredPrompt(prompt.message_id, prompt.text))
    return PromptAck(message_id=prompt.message_id, part_ids=part_ids)
