"""Getting a session ready for a prompt, and posting one that nobody follows."""

import attrs

from ..._adapter import Settings
from ..._errors import InvalidRequest
from ..._prompt.prompt import Prompt
from ..._prompt.request import SessionChoice
from ..._results import PromptAck
from ..._turn.stored import Message, StoredPrompt
from ..._util.tasks import all_of
from ..server import Server
from ..session import Session
from .fallback import forget_first_model, with_first_model
from .opening import open_session
from .preflight import check_plugin
from .rules import Rules


async def settings_for(
    session: Session, prompt: Prompt, *, mid_turn: bool = False, is_empty: bool = False
) -> Settings:
    recent: list[Message] = []
    is_told = (
        is_empty or session.adapter.traits.keeps_settings or (session.info.agent and not mid_turn)
    )
    if not is_told:
        recent, _ = await session.read_back(lambda message: message.kind == "request")
    settings = session.adapter.settings(session.info, prompt, recent, mid_turn=mid_turn)
    return settings._replace(has_plugin=session.server.host is not None)


async def prepare(
    session: Session,
    prompt: Prompt,
    settings: Settings,
    rules: Rules,
    *,
    mid_turn: bool = False,
    has_seen_plugin: bool = False,
) -> None:
    if prompt.plan.starts_subagent and rules.forbid_subagents:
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
    if prompt.model and not mid_turn:
        await forget_first_model(session)
    if title := prompt.title(session.server.masker.text):
        await session.adapter.name_if_untitled(session.info, title)
    await all_of(
        session.adapter.prepare(session.info, prompt, settings, mid_turn=mid_turn),
        *([] if has_seen_plugin else [check_plugin(session.server, session.directory)]),
    )


async def open_conversation(server: Server, choice: SessionChoice, defaults: Prompt) -> Session:
    """Find or create a conversation's session.

    An idle session gets the permissions at once, so that they bind other clients too.
    """
    session, prompt, _ = await open_session(server, choice, defaults)
    if prompt.permissions is not None and not await session.is_busy():
        settings = await settings_for(session, prompt)
        await prepare(session, prompt, settings, await Rules.read(session, prompt, settings.agent))
    return session


async def post(server: Server, session_id: str, prompt: Prompt) -> PromptAck:
    session, prompt, _ = await open_session(server, SessionChoice(id=session_id), prompt)
    if prompt.is_resumable and await server.reconnecting.run(
        lambda: session.has(prompt.message_id)
    ):
        # As a note, a prompt that is stored already wakes nothing.
        part_ids = await server.adapter.post(
            session.info, attrs.evolve(prompt, is_note=True), Settings(), is_stored=True
        )
        return PromptAck(message_id=prompt.message_id, part_ids=part_ids)
    await session.read_settled()
    mid_turn = await session.is_busy()
    prompt = prompt if mid_turn else with_first_model(session.info, prompt)
    settings = await settings_for(session, prompt, mid_turn=mid_turn)
    rules = await Rules.read(session, prompt, settings.agent)
    await prepare(session, prompt, settings, rules, mid_turn=mid_turn)
    part_ids = await server.adapter.post(session.info, prompt, settings)
    if not prompt.is_note:
        server.note_unwatched(session.id, StoredPrompt(prompt.message_id, prompt.text))
    return PromptAck(message_id=prompt.message_id, part_ids=part_ids)
