"""Models, events and results as pydantic fields and as FastAPI's responses."""

import pickle

import fastapi
import httpx
import jsonschema
import pydantic
import pytest

from opencode_api import models, v2
from opencode_ext import FileChange, HighEvent, RunResult, TextEvent, Usage
from tests.support import ROOT, bash


class Review(pydantic.BaseModel):
    score: int


def returning(value):
    return lambda: value


@pytest.mark.both_versions
async def test_a_fastapi_app_returns_them_and_describes_them(oc, script):
    app, result = fastapi.FastAPI(), await oc.run(script(bash("echo hi"), "Done."))
    chat = await oc.conversation(result.session_id)
    routes = {
        "result": (RunResult, result, result.to_dict()),
        "typed": (RunResult[Review], typed := RunResult(output=Review(score=1)), typed.to_dict()),
        "session": (models.Session, session := (await oc.list_sessions())[0], session.to_dict()),
        "events": (list[HighEvent], past := await chat.history(), [e.to_dict() for e in past]),
        "both": (v2.models.ModelRef | str, "plain", "plain"),
    }
    for name, (kind, value, _) in routes.items():
        app.get(f"/{name}", response_model=kind)(returning(value))
    app.get("/less", response_model=RunResult, response_model_exclude={"thinking"})(
        returning(result)
    )

    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://app") as http:
        document = (await http.get("/openapi.json")).json()
        for name, (*_, data) in routes.items():
            assert (await http.get(f"/{name}")).json() == data
            reply = document["paths"][f"/{name}"]["get"]["responses"]["200"]["content"]
            schema = {**reply["application/json"]["schema"], "components": document["components"]}
            jsonschema.validate(data, schema)
            with pytest.raises(jsonschema.ValidationError):
                jsonschema.validate({"text": 1}, schema)
        assert (await http.get("/less")).json().keys() == result.to_dict().keys() - {"thinking"}
        assert (await http.get("/docs")).status_code == 200
    described = document["components"]["schemas"]
    assert "projectID" in described["Session"]["required"]
    assert "Review" in str(described["RunResult_Review"]["properties"]["output"])


def test_they_round_trip_as_fields():
    class Job(pydantic.BaseModel):
        events: list[HighEvent]
        parts: list[models.Part]
        review: RunResult[Review]
        change: FileChange | None
        usage: Usage = Usage()

    ids = {"id": "p", "session_id": "s", "message_id": "m"}
    job = Job(
        events=pickle.loads((ROOT / "tests/compat/4fc50dd-1.x/everything.pickle").read_bytes())
        + pickle.loads((ROOT / "tests/compat/4fc50dd-2.x/provider.pickle").read_bytes()),
        parts=[models.StepStartPart(**ids), models.UnknownPart(raw={"type": "hologram"})],
        review=RunResult(output=Review(score=1)),
        change=FileChange("a", "", 1, 0),
    )
    assert Job.model_validate_json(job.model_dump_json()) == job
    assert Job.model_json_schema()["$defs"]["Usage"]["properties"]["cost"]["type"] == "number"


@pytest.mark.parametrize(
    ("kind", "data", "said"),
    [
        (models.Todo, {"content": "a"}, "lacks 'status'"),
        (models.Todo, "a", "expected a Todo or its dict"),
        (TextEvent, {"kind": "thinking", "text": ""}, "kind must be one of 'text'"),
        (RunResult[Review], {"output": {"score": "high"}}, "score"),
    ],
)
def test_bad_data_is_a_validation_error(kind, data, said):
    with pytest.raises(pydantic.ValidationError, match=said):
        pydantic.TypeAdapter(kind).validate_python(data)
