"""Reading a stranger's request, and taking from it only a prompt and the answers to asks."""

import base64
import hashlib
import json
import re
from typing import NamedTuple

import pydantic
import pydantic_core
from ag_ui.core import ContentPart, ResumeEntry, RunAgentInput
from starlette.requests import ClientDisconnect, Request

from .. import Answers, PermissionAskedEvent, PermissionReply, QuestionAskedEvent

Ask = PermissionAskedEvent | QuestionAskedEvent

# Any value can be a mistake, and the validator's report of one takes far more than its bytes.
MAX_VALUES = 200_000
MAX_NAME = 200
# The turns of a front end have such IDs.
KEY = re.compile("msg_[0-9a-f]{26}")


class Refusal(Exception):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(status, cause)
        self.status, self.cause = status, cause


class UserPrompt(NamedTuple):
    key: str
    """It is the run's `message_id`, and the same whenever this message comes again."""
    text: str
    files: tuple[tuple[str, bytes], ...] = ()


async def read_input(request: Request, limit: int) -> RunAgentInput:
    media = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # Another site can have a browser post any other type, with the user's cookies.
    if "origin" in request.headers and media != "application/json":
        raise Refusal(415, "the content type must be application/json")
    try:
        data = pydantic_core.from_json(await _body(request, limit), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(400, f"the body is not JSON: {error}") from None
    if isinstance(data, dict):
        data = {
            key: data[key] for key in ("threadId", "runId", "messages", "resume") if key in data
        }
    if _count(data) > MAX_VALUES:
        raise Refusal(413, f"the messages hold more than {MAX_VALUES:,} values")
    try:
        return RunAgentInput.model_validate(data)
    except pydantic.ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"])) or "the body"
        raise Refusal(422, f"{place}: {first['msg']}"[:300]) from None


def newest_prompt(given: RunAgentInput, conversation_id: str) -> UserPrompt | None:
    message = next((each for each in reversed(given.messages) if each.role == "user"), None)
    if not message:
        return None
    if isinstance(message.content, str):
        text, parts = message.content, []
    else:
        text = "\n".join(part.text for part in message.content if part.type == "text")
        parts = [part for part in message.content if part.type != "text"]
    media, names = [*map(_content, parts)], [_name(*each) for each in enumerate(parts, 1)]
    identity = [conversation_id, message.id, text, *(hashlib.sha256(m).hexdigest() for m in media)]
    key = f"msg_{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:26]}"
    return UserPrompt(key, text, tuple(zip(names, media, strict=True)))


def answer_in(entry: ResumeEntry, ask: Ask) -> PermissionReply | Answers | None:
    """Turn a front end's resume entry into the answer to an ask.

    A payload that says more than we would act on, such as an edited command, is a rejection.
    """
    payload = entry.payload if entry.status == "resolved" else None
    if ask.kind == "permission_asked":
        return "once" if payload == {"approved": True} and payload["approved"] is True else "reject"
    match payload:
        case {"answers": list(answers), **rest} if not rest and _fit(answers, ask):
            return answers
    return None


def _fit(answers: list[object], ask: QuestionAskedEvent) -> bool:
    return len(answers) == len(ask.request.questions) and all(
        isinstance(labels, list) and all(isinstance(label, str) for label in labels)
        for labels in answers
    )


async def _body(request: Request, limit: int) -> bytes:
    too_large = Refusal(413, f"the request is larger than {limit:,} bytes")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise Refusal(400, "the request broke off") from None
    return bytes(body)


def _count(data: object) -> int:
    """Count the values in a JSON document, and stop once past the limit."""
    values = [data]
    for value in values:
        if len(values) > MAX_VALUES:
            break
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
    return len(values)


def _name(number: int, part: ContentPart) -> str:
    """Return an attachment's name, without any folder or control character."""
    metadata = getattr(part, "metadata", None)
    given = metadata.get("filename") if isinstance(metadata, dict) else None
    name = re.split(r"[/\\]", given)[-1] if isinstance(given, str) else ""
    return "".join(filter(str.isprintable, name[-MAX_NAME:])).strip() or f"attachment-{number}"


def _content(part: ContentPart) -> bytes:
    """Decode an attachment that came as data. No URL or file is opened for a stranger."""
    if part.type == "text" or part.source.type != "data":
        raise Refusal(422, "an attachment must come as data, and not as a URL or a file's name")
    try:
        return base64.b64decode("".join(part.source.value.split()), validate=True)
    except ValueError:
        raise Refusal(422, "an attachment's data is not base64") from None
