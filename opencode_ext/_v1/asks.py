"""Listing and answering the permissions and questions of a 1.x session."""

from opencode_api import AsyncClient, BadRequestError, NotFoundError, models

from .._prompt.options import Reject
from .._results import AskRequest
from .._run.backend import Answer


async def send_answer(
    api: AsyncClient, request: AskRequest, answer: Answer, directory: str, timeout: float
) -> bool:
    """False if the ask is gone."""
    try:
        match answer:
            case Reject(message=message):
                await api.permission.reply(
                    request.id,
                    reply="reject",
                    message=message,
                    directory=directory,
                    timeout=timeout,
                )
            case "once" | "always" | "reject":
                await api.permission.reply(
                    request.id, reply=answer, directory=directory, timeout=timeout
                )
            case None:
                await api.question.reject(request.id, directory=directory, timeout=timeout)
            case _:
                answers = [list(labels) for labels in answer]
                await api.question.reply(
                    request.id, answers=answers, directory=directory, timeout=timeout
                )
    except NotFoundError:
        return False
    return True


async def pending_permissions(api: AsyncClient, session_id: str) -> list[models.PermissionRequest]:
    session = await api.session.get(session_id)
    asks = await list_permissions(api, session.directory)
    return [ask for ask in asks if ask.session_id == session_id]


async def list_permissions(api: AsyncClient, directory: str) -> list[models.PermissionRequest]:
    try:
        return await api.permission.list(directory=directory)
    except BadRequestError as error:
        why = (
            "the server cannot list permissions while a glob, grep or webfetch in this"
            " directory waits for one"
        )
        raise BadRequestError(why, error.status, error.type, error.body) from error


async def pending_questions(api: AsyncClient, session_id: str) -> list[models.QuestionRequest]:
    session = await api.session.get(session_id)
    asks = await api.question.list(directory=session.directory)
    return [ask for ask in asks if ask.session_id == session_id]
