"""Answering a 2.x form. That of an MCP server has no session, and is found by its directory."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from opencode_api._runtime import Call, transport_of
from opencode_api.v2 import AsyncClient, models

from .._prompt.options import Answers
from .._results import AskRequest
from .released import FORM_SESSION


async def answer(
    api: AsyncClient, request: AskRequest, answers: Answers | None, directory: str, timeout: float
) -> None:
    ids = request.additional_properties.get(FORM_SESSION, request.session_id), request.id
    path = "/api/session/{}/form/{}".format(*(quote(id, safe="") for id in ids))
    where: dict[str, Any] = {"location": ("query", directory), "timeout": timeout}
    send = transport_of(api).send
    if answers is None:
        await send(Call("DELETE", path, **where))
        return
    form = await send(Call("GET", path, returns=models.FormDetail, is_wrapped=True, **where))
    await send(Call("POST", f"{path}/reply", body={"answer": _filled(form, answers)}, **where))


def _filled(form: models.FormDetail, answers: Sequence[Sequence[str]]) -> dict[str, Any]:
    """Fill a form with one list of labels for each field. A field with none is left out."""
    filled: dict[str, Any] = {}
    for field, labels in zip((each.to_dict() for each in form.fields), answers, strict=True):
        values = {option["label"]: option["value"] for option in field.get("options") or []}
        chosen = [values.get(label, label) for label in labels]
        if field["type"] == "multiselect":
            filled[field["key"]] = chosen
        elif field["type"] == "boolean" and chosen:
            filled[field["key"]] = chosen[0].lower() in ("yes", "true")
        elif field["type"] in ("number", "integer") and chosen:
            filled[field["key"]] = float(chosen[0])
        elif chosen:
            filled[field["key"]] = ", ".join(chosen)
    return filled
