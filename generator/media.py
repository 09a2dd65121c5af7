"""Reduces each body and each reply to one kind of content that the runtime writes or reads."""

import copy
import re

from generator.inputs import GeneratorError, Json
from generator.normalise import operations_in

JSON, STREAM = "application/json", "text/event-stream"

_IS_JSON = re.compile(r"application/([\w.-]+\+)?json(; ?charset=utf-8)?")
_IS_TEXT = re.compile(r"text/(?!html)[\w.-]+(; ?charset=utf-8)?")
_IS_A_FORM = re.compile("multipart/.*|application/x-www-form-urlencoded.*")


def with_plain_media(document: Json) -> Json:
    """Return a copy in which all content is JSON or a stream, and marks say what it stands for."""
    document = copy.deepcopy(document)
    for _, _, operation in operations_in(document):
        if "requestBody" in operation:
            _reduce_body(operation)
        _reduce_replies(operation)
    return document


def _reduce_body(operation: Json) -> None:
    content = operation["requestBody"].get("content", {})
    usable = [each for each in content if not _IS_A_FORM.fullmatch(each.lower())]
    usable.sort(key=lambda each: not _IS_JSON.fullmatch(each.lower()))
    if not usable or "*" in usable[0]:
        kinds = " or ".join(content) or "no type"
        raise GeneratorError(
            f"{operation['operationId']} takes a body of {kinds}, which is not implemented"
        )
    schema = content[media := usable[0]].get("schema", {})
    if not _IS_JSON.fullmatch(media.lower()):
        operation["x-sends-bytes"], schema = True, {}
    if media not in (JSON, "application/octet-stream"):
        operation["x-headers"] = {"content-type": media}
    operation["requestBody"]["content"] = {JSON: {"schema": schema}}


def _reduce_replies(operation: Json) -> None:
    name, responses = operation["operationId"], operation["responses"]
    successes = [each for status, each in responses.items() if status.startswith("2")]
    contents = [each.get("content") or {} for each in successes]
    if not contents or len(contents[0]) > 1 or any(each != contents[0] for each in contents):
        raise GeneratorError(f"{name} must have exactly one kind of successful reply")
    for response in successes:
        for media, each in [*response.get("content", {}).items()]:
            schema = each.get("schema", {})
            if media.lower().startswith(STREAM):
                response["content"] = {STREAM: {"schema": schema}}
                continue
            if _IS_TEXT.fullmatch(media.lower()):
                schema = {"type": "string"}
            elif not _IS_JSON.fullmatch(media.lower()):
                operation["x-reply"], schema = "bytes", {}
            response["content"] = {JSON: {"schema": schema}}
