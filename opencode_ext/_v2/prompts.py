"""Posting a caller's prompt to a 2.x session. Every request here is safe to repeat."""

from typing import Any

from opencode_api.v2 import AsyncClient, models

from .._prompt.prompt import Prompt
from .._run.fold import marks
from .commands import Plan
from .history import list_sessions


async def post(
    api: AsyncClient,
    session_id: str,
    plan: Plan,
    *,
    no_reply: bool = False,
    store: str | None = None,
) -> None:
    prompt = plan.prompt
    files = [
        models.PromptInputFileAttachment(uri=file.data_url, name=file.name)
        for file in prompt.attachments
    ]
    own: dict[str, Any] = {marks.STORE: store} if store else {}
    if prompt.command:
        await _post_command(api, session_id, prompt, files, own)
        return
    text, metadata = _with_schema(prompt.text, prompt)
    await api.session.prompt(
        session_id,
        id=prompt.message_id,
        text=text,
        files=files or None,
        skills=[models.PromptInputSkillAttachment(id=plan.skill)] if plan.skill else None,
        metadata=metadata | own | ({marks.NOTE: True} if no_reply else {}) or None,
        resume=not no_reply,
    )


async def post_further(
    api: AsyncClient, session_id: str, prompt: Prompt | None, *, follows: str, id: str, text: str
) -> None:
    text, metadata = _with_schema(text, prompt)
    await api.session.prompt(
        session_id, id=id, text=text, metadata=metadata | {marks.FOLLOWS: follows}
    )


async def wake(api: AsyncClient, session_id: str, item_id: str) -> None:
    """For an ID that it has, the server ignores the text and runs the inbox."""
    for item in await api.session.inbox.list(session_id):
        if item.type == "user" and item.id == item_id:
            await api.session.prompt(session_id, id=item_id, text=item.payload.text)
        elif item.type == "synthetic" and item.id == item_id:
            await api.session.synthetic(session_id, id=item_id, text=item.payload.text)


async def _post_command(
    api: AsyncClient,
    session_id: str,
    prompt: Prompt,
    files: list[models.PromptInputFileAttachment],
    own: dict[str, Any],
) -> None:
    """The route takes no ID and returns none, so a line of ours goes first to mark the turn."""
    text, _ = _with_schema(f"The user has run the command /{prompt.command}.", prompt)
    mark = await api.session.synthetic(
        session_id,
        id=prompt.message_id,
        text=text,
        metadata={marks.COMMAND: prompt.text, **own},
        resume=False,
    )
    if not await _has_run_since(api, session_id, mark):
        await api.session.command(
            session_id, name=prompt.command or "", text=prompt.text, files=files or None
        )


async def _has_run_since(
    api: AsyncClient, session_id: str, mark: models.SessionInboxSynthetic
) -> bool:
    since = mark.time.created
    inbox = await api.session.inbox.list(session_id)
    if any(item.type == "user" and item.time.created >= since for item in inbox):
        return True
    children = await list_sessions(api, parent_id=session_id)
    is_delivered = all(item.type == "unknown" or item.id != mark.id for item in inbox)
    return is_delivered or any(child.time.created >= since for child in children)


def _with_schema(text: str, prompt: Prompt | None) -> tuple[str, dict[str, Any]]:
    if not prompt or not prompt.output:
        return text, {}
    return f"{text}\n\n{prompt.output.instruction}", {marks.TYPED: len(text)}
