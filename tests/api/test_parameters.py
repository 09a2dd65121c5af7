"""Each parameter of each operation, read back from the URL by the rules of OpenAPI."""

import contextlib
import inspect
import json
import re
from urllib.parse import parse_qsl, unquote

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opencode_api
from generator.naming import identifier
from generator.normalise import operations_in
from generator.schemas import resolve, simplify
from opencode_api import v2
from opencode_api._runtime.parameters import header_values, query_string
from tests.api.wire import Wire, method
from tests.support.spec import DOCUMENT, second_document

TEXT = st.text(
    st.sampled_from("ab ,&=+%#?/[]'\"é\n\U0001f600") | st.characters(codec="utf-8"), max_size=6
)
SEGMENT = TEXT.filter(lambda text: text not in ("", ".", ".."))
DIRECTORY = st.text("a &=+#?é", min_size=1).map("/{}".format)


def values(schema, components):
    schema = simplify(resolve(simplify(schema), components))
    if "anyOf" in schema:
        present = [each for each in schema["anyOf"] if each.get("type") != "null"]
        return st.one_of([values(each, components) for each in present])
    if schema["type"] == "array":
        return st.lists(values(schema["items"], components), max_size=3)
    if "enum" in schema and schema["type"] == "string":
        return st.sampled_from(schema["enum"])
    numbers = st.floats(allow_nan=False, allow_infinity=False) | st.integers()
    scalars = {"string": TEXT, "boolean": st.booleans(), "integer": st.integers()}
    return {**scalars, "number": numbers}[schema["type"]]


def sent_by(call, wire, *arguments, **keywords):
    with contextlib.suppress(opencode_api.UnexpectedResponseError):
        if isinstance(result := call(*arguments, **keywords), str):
            return httpx.URL(result)
        with result if isinstance(result, opencode_api.EventStream) else contextlib.nullcontext():
            pass
    return wire.requests[-1].url


def check(api, wire, path, operation, components, data):
    call = method(api, operation["operationId"])
    signature = inspect.signature(call).parameters
    in_path, keywords, pairs = {}, {}, []
    for parameter in operation.get("parameters", []):
        name = parameter["name"]
        if parameter["in"] == "path":
            is_rest = operation.get("x-rest") == name
            piece = SEGMENT.filter(lambda text: "/" not in text) if is_rest else SEGMENT
            in_path[name] = data.draw(st.lists(piece, min_size=1, max_size=1 + is_rest))
            continue
        strategy = values(parameter["schema"], components)
        value = data.draw({"directory": DIRECTORY, "workspace": SEGMENT}.get(name, strategy))
        keywords[identifier(name)] = value
        items = value if isinstance(value, list) else [value]
        pairs += [(name, each if isinstance(each, str) else json.dumps(each)) for each in items]
    if "x-location" in operation:
        keywords["directory"] = data.draw(DIRECTORY)
        pairs.append(("location[directory]", keywords["directory"]))
    for name, each in signature.items():
        if each.kind is each.KEYWORD_ONLY and each.default is each.empty:
            keywords.setdefault(name, None)
    names = re.findall(r"{(\w+)}", path)
    url = sent_by(call, wire, *("/".join(in_path[name]) for name in names), **keywords)
    route, _, query = url.raw_path.decode().partition("?")
    expected = [each for piece in path.split("/") for each in in_path.get(piece[1:-1], [piece])]
    assert [*map(unquote, route.split("/"))] == expected
    assert sorted(parse_qsl(query, keep_blank_values=True), key=lambda pair: pair[0]) == sorted(
        pairs, key=lambda pair: pair[0]
    )


@pytest.mark.parametrize("package", [opencode_api, v2], ids=["1.x", "2.x"])
def test_every_parameter_of_every_operation(package, monkeypatch):
    document = second_document() if package is v2 else DOCUMENT
    wire = Wire(httpx.Response(302))
    api, checked = wire.client(package.Client), set()
    # The bodies have a test of their own.
    encode = opencode_api._runtime.call.encode
    for module in (opencode_api._runtime.call, package._client):
        monkeypatch.setattr(module, "encode", lambda v, *rest: v if v is None else encode(v, *rest))

    for path, _, operation in operations_in(document):

        @settings(max_examples=6)
        @given(st.data())
        def holds(data):
            check(api, wire, path, operation, document["components"]["schemas"], data)  # noqa: B023
            checked.add(operation["operationId"])  # noqa: B023

        holds()
    assert len(checked) > 120


@pytest.mark.parametrize(
    ("style", "value", "written"),
    [
        (("form", True), ["a,b", "c"], "p=a%2Cb&p=c"),
        (("form", False), ["a,b", "c"], "p=a%2Cb,c"),
        (("form", False), [], ""),
        (("form", True), {"x": 1, "y": True}, "x=1&y=true"),
        (("form", False), {"x": 1, "y": None, "z": ""}, "p=x,1,z,"),
        (("deepObject", True), {"x": "&", "y": None}, "p%5Bx%5D=%26"),
    ],
)
def test_the_styles(style, value, written):
    assert query_string({"p": value}, {"p": style}) == written


@pytest.mark.parametrize("text", ["a\r\nx-other: header", "é"])
def test_text_that_a_header_cannot_hold_is_refused(text):
    with pytest.raises(ValueError, match="the header x-trace holds"):
        header_values({"x-trace": text})
