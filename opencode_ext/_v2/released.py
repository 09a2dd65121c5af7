"""2.x's data in the classes that the public API gives on both versions, which are 1.x's."""

from typing import Any

from opencode_api import models
from opencode_api.v2 import models as v2

from .._tool_events import NAMES_ON_1

# The questions of an MCP server have this in place of a session.
NO_SESSION = "global"
# A request that has been given its run's session keeps the form's own under this key.
FORM_SESSION = "formSessionID"
_MODALITIES = ("text", "audio", "image", "video", "pdf")


def permission(ask: v2.PermissionRequest | v2.EventPermissionAskedData) -> models.PermissionRequest:
    source = ask.source
    return models.PermissionRequest(
        id=ask.id,
        session_id=ask.session_id,
        permission=NAMES_ON_1.get(ask.action, ask.action),
        patterns=ask.resources,
        always=ask.save or [],
        metadata=ask.metadata or {},
        tool=models.PermissionTool(message_id=source.message_id, call_id=source.id)
        if source
        else None,
    )


def question(form: v2.FormInfo) -> models.QuestionRequest:
    """Convert a form to a question request, with one question for each field."""
    tool = None
    match form.metadata:
        case {"tool": {"messageID": str(message_id), "id": str(call_id)}}:
            tool = models.QuestionTool(message_id=message_id, call_id=call_id)
    questions = [_question_in(field.to_dict()) for field in form.fields]
    return models.QuestionRequest(
        id=form.id, session_id=form.session_id, questions=questions, tool=tool
    )


def _question_in(field: dict[str, Any]) -> models.QuestionInfo:
    header, options = field.get("title") or field.get("key", ""), field.get("options") or []
    if field.get("type") == "boolean":
        options = [{"label": "Yes"}, {"label": "No"}]
    return models.QuestionInfo(
        question=field.get("description") or header,
        header=header,
        options=[
            models.QuestionOption(label=each["label"], description=each.get("description") or "")
            for each in options
        ],
        multiple=field.get("type") == "multiselect" or None,
        custom=field.get("custom"),
    )


def todos(metadata: dict[str, Any]) -> list[models.Todo] | None:
    try:
        return [models.Todo.from_dict({"priority": "medium", **each}) for each in metadata["todos"]]
    except (KeyError, TypeError, ValueError):
        return None


def error(cause: v2.SessionStructuredError) -> models.MessageError:
    data: dict[str, Any] = {"message": cause.message}
    if cause.type == "aborted":
        return models.MessageAbortedError.from_dict({"name": "MessageAbortedError", "data": data})
    if cause.type == "provider.content-filter":
        return models.ContentFilterError.from_dict({"name": "ContentFilterError", "data": data})
    if not cause.type.startswith("provider.") or cause.type == "provider.no-route":
        return models.UnknownError.from_dict({"name": "UnknownError", "data": data})
    details = models.APIErrorData(
        message=cause.message,
        is_retryable=False,
        status_code=cause.status,
        response_body=cause.response.body if cause.response else None,
        metadata={"type": cause.type},
    )
    return models.APIError(data=details)


def session(info: v2.SessionInfo) -> models.Session:
    """Convert a session to 1.x's model. The server does not say which version made it."""
    wire = info.to_dict()
    kept = ("id", "projectID", "parentID", "agent", "model", "cost", "tokens", "metadata", "revert")
    rules = [
        {
            "permission": NAMES_ON_1.get(r.action, r.action),
            "pattern": r.resource,
            "action": r.effect,
        }
        for r in info.permissions or ()
    ]
    return models.Session.from_dict(
        {
            **{key: wire[key] for key in kept if key in wire},
            **({"permission": rules} if rules else {}),
            "slug": "",
            "directory": info.location.directory,
            "title": info.title or "",
            "version": "",
            "time": {"created": info.time.created, "updated": info.time.updated},
        }
    )


def model(info: v2.ModelInfo) -> models.Model:
    """Convert a model to 1.x's form, without the settings and headers that hold the API key."""
    can = info.capabilities
    price = next((each for each in info.cost if not each.tier), None)
    nothing = {"input": 0, "output": 0, "cache": {"read": 0, "write": 0}}
    return models.Model.from_dict(
        {
            "id": info.id,
            "providerID": info.provider_id,
            "name": info.name,
            "status": info.status,
            "api": {"id": info.model_id, "npm": info.package or "", "url": ""},
            "capabilities": {
                "toolcall": can.tools,
                "temperature": bool(can.temperature),
                "attachment": can.input != ["text"],
                "reasoning": bool(info.variants),
                "interleaved": False,
                "input": {kind: kind in can.input for kind in _MODALITIES},
                "output": {kind: kind in can.output for kind in _MODALITIES},
            },
            "cost": price.to_dict() if price else nothing,
            "limit": info.limit.to_dict(),
            "options": {},
            "headers": {},
            "release_date": "",
            "variants": {variant.id: {} for variant in info.variants},
            **({"family": info.family} if info.family else {}),
        }
    )


def catalog(
    providers: list[v2.ProviderInfo], offered: list[v2.ModelInfo]
) -> models.ProviderCatalog:
    """Convert the providers to 1.x's catalog. The server lists only those that it can use."""
    listed = [
        models.Provider(
            id=each.id,
            name=each.name,
            source="config",
            env=[],
            options={},
            models={info.id: model(info) for info in offered if info.provider_id == each.id},
        )
        for each in providers
    ]
    return models.ProviderCatalog(all=listed, connected=[each.id for each in listed], default={})
