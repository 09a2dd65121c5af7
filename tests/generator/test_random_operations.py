"""Any operation gives a method that makes the call described, or a refusal that names it.

Each random operation is first tried alone. Those that are not refused are then added to the pinned
spec, and called through the client that this gives.
"""

import copy
import importlib
import inspect
import json
import os
import random
from urllib.parse import parse_qsl, unquote

import attrs
import httpx
import pytest

from generator.build import PACKAGE, build, describe
from generator.inputs import GeneratorError, Inputs
from tests.api.wire import Wire
from tests.generator.test_generator import STRING, operation, ref, thing
from tests.support import ROOT
from tests.support.spec import INPUTS

CASES = int(os.environ.get("CASES", 500))
INTEGER, JSON, BYTES = {"type": "integer"}, "application/json", b"\x89\xff\x00\r\n"
# Each is a schema with a value that fits it.
SCALARS = [
    (STRING, "a b/c&d=%,e"),
    (INTEGER, 7),
    ({"type": "boolean"}, False),
    ({"type": "number", "minimum": 0}, 1.5),
    ({**STRING, "enum": ["x", "y"]}, "y"),
    ({"anyOf": [STRING, {"type": "null"}]}, "maybe"),
]
COMPOUND = [
    ({"type": "array", "items": INTEGER}, [1, 2]),
    (thing(inner=STRING), {"inner": "z"}),
    ({"type": "object", "additionalProperties": INTEGER}, {"k": 1}),
    ({"type": "array", "items": thing(inner=STRING)}, [{"inner": "z"}]),
]
ODD = [({**STRING, "nullable": True}, "a"), ({**STRING, "enum": ["true", "false"]}, True)]
NAMES = ["id", "userID", "user_id", "class", "timeout", "body", "bytes", "workspace", "location"]
NAMES += ["directory", "self", "models", "2fa", "X_Trace", "list"]
MEDIA = [JSON] * 6 + ["application/octet-stream", "text/plain", "image/png", "text/html"]
MEDIA += [
    "application/merge-patch+json",
    "multipart/form-data",
    "application/x-www-form-urlencoded",
]
STYLES = [{"explode": False}, {"style": "deepObject", "explode": True}, {"style": "pipeDelimited"}]


class Case:
    def __init__(self, number, prefix):
        pick = random.Random(number)
        self.name, self.method = (
            f"random.case{number}",
            pick.choice(["get", "post", "put", "delete"]),
        )
        self.path, self.values, parameters = f"{prefix}/random/{number}", {}, []

        def typed():
            return pick.choice(pick.choices([SCALARS, COMPOUND, ODD], [20, 6, 1])[0])

        for name in pick.sample(NAMES, pick.randrange(5)):
            place = pick.choices(["path", "query", "header", "cookie"], [6, 10, 5, 1])[0]
            schema, value = SCALARS[0] if place == "path" and pick.random() < 0.9 else typed()
            required = place == "path" or pick.random() < 0.5
            style = pick.choice(STYLES) if pick.random() < 0.15 else {}
            parameters.append(
                {"name": name, "in": place, "required": required, "schema": schema, **style}
            )
            self.path += pick.choices([f"/{{{name}}}", f"/{{{name}}}.txt"], [15, 1])[0] * (
                place == "path"
            )
            self.values[place, name] = value
        self.source = {"operationId": self.name, "parameters": parameters}

        self.sent_as = pick.choice(MEDIA) if self.method != "get" and pick.random() < 0.7 else None
        fields = {name: typed() for name in pick.sample(NAMES, pick.randrange(1, 4))}
        whole = thing(**{k: v[0] for k, v in fields.items()}), {k: v[1] for k, v in fields.items()}
        schema, self.body = whole if pick.random() < 0.7 else typed()
        if self.sent_as:
            self.source["requestBody"] = {"content": {self.sent_as: {"schema": schema}}}

        self.read_as = pick.choice([*MEDIA, "text/event-stream", None])
        schema, self.reply = typed()
        content = {"content": {self.read_as: {"schema": schema}}} if self.read_as else {}
        self.source["responses"] = {"200" if content else "204": {"description": "", **content}}
        if pick.random() < 0.05:
            self.source["responses"]["202"] = {"description": ""}

    def added_to(self, document):
        document["paths"][self.path] = {self.method: copy.deepcopy(self.source)}
        return document

    def check(self, package, described):
        reply, content = self.reply, json.dumps(self.reply).encode()
        if self.read_as == "text/event-stream":
            reply, content = [reply], b"data: %s\n\n" % content
        elif self.read_as == "text/plain":
            reply, content = "grüße", "grüße".encode()
        elif "json" not in str(self.read_as):
            reply = content = BYTES if self.read_as else None
        headers = {"content-type": self.read_as} if self.read_as else {}
        wire = Wire(httpx.Response(200, content=content, headers=headers))

        body = self.body if "json" in str(self.sent_as) else BYTES
        given = {each.name: body[each.key] for each in described.in_body or ()}
        given |= {"body": body} if described.whole_body else {}
        places = {
            "path": described.in_path,
            "query": described.in_query,
            "header": described.in_header,
        }
        names = {(place, each.key): each.name for place, all in places.items() for each in all}
        values = dict(self.values)
        if values.get(("query", "directory")) and described.scoped:
            values["query", "directory"] = "/a folder"
        given |= {names.get(key, key[1]): value for key, value in values.items()}
        with wire.client(package.Client) as api:
            method = getattr(api.random, described.name)
            assert given.keys() <= inspect.signature(method).parameters.keys()
            result = method(**given)
            result = [*result] if self.read_as == "text/event-stream" else result
        assert plain(result) == reply

        [request] = wire.requests
        path, _, query = request.url.raw_path.decode().partition("?")
        wanted = [values.get(("path", each[1:-1]), each) for each in self.path.split("/")]
        assert (request.method, [*map(unquote, path.split("/"))]) == (self.method.upper(), wanted)
        pairs = [
            pair
            for each in self.source["parameters"]
            if each["in"] == "query"
            for pair in query_pairs(each, values["query", each["name"]])
        ]
        assert sorted(parse_qsl(query)) == sorted(pairs)
        for (place, name), value in values.items():
            assert place in ("path", "query") or request.headers[name] == text(value)
        assert request.headers.get("content-type") == self.sent_as
        sent = json.loads(request.content) if "json" in str(self.sent_as) else request.content
        assert sent == (body if self.sent_as else b"")


def text(value):
    return value if isinstance(value, str) else json.dumps(value)


def query_pairs(parameter, value):
    """This follows the table of styles in the OpenAPI specification."""
    name, items = parameter["name"], value.items() if isinstance(value, dict) else None
    if parameter.get("style") == "deepObject":
        return [(f"{name}[{key}]", text(each)) for key, each in items]
    flat = [each for pair in items for each in pair] if items else value
    if not parameter.get("explode", True) and isinstance(flat, list):
        return [(name, ",".join(map(text, flat)))]
    pairs = items or [(name, each) for each in (value if isinstance(value, list) else [value])]
    return [(key, text(each)) for key, each in pairs]


def plain(value):
    if isinstance(value, list):
        return [*map(plain, value)]
    return value.to_dict() if hasattr(value, "to_dict") else value


def least(inputs):
    """Return the smallest spec in the conventions of this one."""
    events = {"anyOf": [ref(kind) for kind in "AB"]}
    components = {kind: thing(type={"enum": [kind], **STRING}) for kind in "AB"}
    components["V2Event" if inputs.events else "Event"] = events
    paths = {"/e": {"get": operation("e", ref("V2EventEncoded" if inputs.events else "Event"))}}
    if inputs.events:
        components["V2EventEncoded"] = STRING
    document = {
        "info": inputs.document["info"],
        "paths": paths,
        "components": {"schemas": components},
    }
    events = inputs.events and {"definitions": {}}
    return attrs.evolve(inputs, document=document, overrides=[], surface={}, events=events)


def imported(output, folder, monkeypatch, name):
    for path, source in output.files.items():
        if path.startswith(PACKAGE):
            (file := folder / path.replace(PACKAGE, name)).parent.mkdir(exist_ok=True, parents=True)
            file.write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(folder)
    if not (runtime := folder / name / "_runtime").exists():
        runtime.symlink_to(ROOT / PACKAGE / "_runtime")
        return importlib.import_module(f"{name}.v2")
    return importlib.import_module(name)


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("version", [1, pytest.param(2, marks=pytest.mark.long)])
def test_an_operation_is_generated_whole_or_refused_by_name(version, tmp_path, monkeypatch):
    inputs = INPUTS if version == 1 else Inputs.read(ROOT / "spec/v2")
    small, document, taken = least(inputs), copy.deepcopy(inputs.document), []
    for case in (Case(number, "/api" * (version == 2)) for number in range(CASES)):
        try:
            api = describe(
                attrs.evolve(small, document=case.added_to(copy.deepcopy(small.document)))
            )
        except GeneratorError as error:
            refusal = str(error).lower().replace(".", "")
            assert case.name.replace(".", "") in refusal or case.path.lower() in refusal
        else:
            case.added_to(document)
            taken.append((case, api.operations[-1]))
    assert CASES / 4 < len(taken) < CASES

    if version == 2:  # A listing that gains a field stays a page.
        sessions = document["paths"]["/api/session"]["get"]["responses"]["200"]["content"][JSON]
        name = sessions["schema"]["$ref"].rpartition("/")[2]
        document["components"]["schemas"][name]["properties"]["total"] = INTEGER
    output = build(attrs.evolve(inputs, document=document))
    assert [line for line in output.changes if not line.startswith("added")] == []
    package = imported(output, tmp_path, monkeypatch, f"random_api_{version}")
    for case, described in taken:
        try:
            case.check(package, described)
        except Exception as error:
            error.add_note(f"{case.method} {case.path} {case.source}")
            raise
    if version == 2:
        wire = Wire(httpx.Response(200, json={"data": [], "cursor": {}, "total": 0}))
        with wire.client(package.Client) as api:
            page = api.session.list()
        assert ([*page.all()], page.additional_properties) == ([], {"total": 0})


def test_a_stream_with_no_data_is_refused_by_name():
    small = least(Inputs.read(ROOT / "spec/v2"))
    frames = {"text/event-stream": {"schema": thing(event=STRING)}}
    stream = {"operationId": "moon", "responses": {"200": {"content": frames}}}
    small.document["paths"]["/api/moon"] = {"get": stream}
    with pytest.raises(GeneratorError, match="moon streams frames that have no data"):
        describe(small)
