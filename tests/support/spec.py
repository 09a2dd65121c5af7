"""The corrected spec, as a validator and as a source of examples."""

import functools
import json

import jsonschema
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from generator.conventions import conventional
from generator.inputs import Inputs
from generator.normalise import operations_in
from generator.overrides import apply_overrides
from tests.support import ROOT

INPUTS = Inputs.read(ROOT / "spec")
DOCUMENT, _ = apply_overrides(INPUTS.document, INPUTS.overrides)
OPERATIONS = {op["operationId"]: (method, path, op) for path, method, op in operations_in(DOCUMENT)}


@functools.cache
def second_document():
    inputs = Inputs.read(ROOT / "spec/v2")
    return apply_overrides(conventional(inputs.document, inputs.events), inputs.overrides)[0]


def problems(value, schema, document=DOCUMENT):
    validator = jsonschema.Draft202012Validator({**schema, "components": document["components"]})
    return [f"{e.json_path}: {e.message[:200]}" for e in map(deepest, validator.iter_errors(value))]


def deepest(error):
    return jsonschema.exceptions.best_match([error])


def json_values(finite=True):
    floats = st.floats(allow_nan=not finite, allow_infinity=not finite)
    scalars = st.none() | st.booleans() | st.integers() | floats | st.text(max_size=5)
    return st.recursive(
        scalars,
        lambda inner: (
            st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
        ),
        max_leaves=4,
    )


def instances(schema):
    """Structure is walked here, since `from_schema` takes minutes over the spec's unions."""
    if "$ref" in schema:
        return _component(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return st.one_of([instances(each) for each in schema["anyOf"]])
    if schema.get("properties"):
        fields = {key: instances(value) for key, value in schema["properties"].items()}
        required = {key: fields.pop(key) for key in schema.get("required", [])}
        return st.fixed_dictionaries(required, optional=fields)
    if schema.get("type") == "object":
        values = schema.get("additionalProperties", True)
        if values is False:
            return st.builds(dict)
        return st.dictionaries(
            st.text("xyz", max_size=2), instances({} if values is True else values), max_size=2
        )
    if "prefixItems" in schema:
        return st.tuples(*map(instances, schema["prefixItems"])).map(list)
    if schema.get("type") == "array":
        return st.lists(
            instances(schema.get("items", {})), min_size=schema.get("minItems", 0), max_size=2
        )
    return _scalar(json.dumps(schema)) if "type" in schema else json_values()


@functools.cache
def _component(name):
    return instances(DOCUMENT["components"]["schemas"][name])


@functools.cache
def _scalar(schema):
    return from_schema(json.loads(schema))
