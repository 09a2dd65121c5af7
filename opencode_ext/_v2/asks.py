"""Listing and answering the permissions and forms of a 2.x session."""

from opencode_api import ConflictError, NotFoundError, models
from opencode_api.v2 import AsyncClient

from .._prompt.options import Reject
from .._results import AskRequest
from .._run.backend import Answer
from . import released


async def send_answer(
    api: AsyncClient, request: AskRequest, answer: Answer, timeout: float
) -> bool:
    """False if the ask is gone."""
    ids, permissions, forms = (
        (request.session_id, request.id),
        api.session.permission,
        api.session.form,
    )
    try:
        match answer:
            case Reject(message=message):
                await permissions.reply(*ids, decision="reject", message=message, timeout=timeout)
            case "once" | "always" | "reject":
                await permissions.reply(*ids, decision=answer, timeout=timeout)
            case None:
                await forms.cancel(*ids, timeout=timeout)
            case _:
                filled = released.form_answer(await forms.get(*ids, timeout=timeout), answer)
                await forms.reply(*ids, answer=filled, timeout=timeout)
    except (NotFoundError, ConflictError):
        return False
    return True


async def pending_permissions(api: AsyncClient, session_id: str) -> list[models.PermissionRequest]:
    return [released.permission(ask) for ask in await api.session.permission.list(session_id)]


async def pending_questions(api: AsyncClient, session_id: str) -> list[models.QuestionRequest]:
    return [released.question(form) for form in await api.session.form.list(session_id)]
