"""Checks that a spec says nothing which the generator would pass over.

Each keyword is either used, or listed here as one that cannot change a call. Any other stops the
generator, with the name of its place.
"""

import re
from collections.abc import Iterator
from typing import Any

from generator import schemas
from generator.inputs import GeneratorError, Json
from generator.normalise import operations_in

_EXAMPLES = {"example", "examples"}
# The server checks these limits itself, and its refusal names them.
_LIMITS = {
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "pattern"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems", "not", "prefixItems"),
    *("minProperties", "maxProperties", "propertyNames", "patternProperties"),
}
# These describe a value further, and leave its JSON type as it is.
_NOTES = {
    *("title", "default", "format", "$comment", "contentEncoding", "contentMediaType"),
    *("contentSchema", "discriminator", *_EXAMPLES),
}
_SHAPES = {"type", "properties", "required", "additionalProperties", "items", "enum", "const"}
_COMBINING = {"$ref", "anyOf", "oneOf"}

# For each kind of object, these are the keywords that are used, and those that change no call.
KEYWORDS: dict[str, tuple[set[str], set[str]]] = {
    "document": ({"paths", "components"}, {"openapi", "info", "tags", "externalDocs"}),
    "components": ({"schemas"}, {"securitySchemes"}),
    "operation": (
        {"operationId", "parameters", "requestBody", "responses", "summary", "description"}
        | {"deprecated", "x-websocket"},
        {"tags", "externalDocs", "x-codeSamples"},
    ),
    "parameter": (
        {"name", "in", "schema", "required", "style", "explode", "description", "deprecated"},
        {"allowEmptyValue", *_EXAMPLES},
    ),
    "body": ({"content"}, {"required", "description"}),
    # `with_raw_response` gives the headers of any reply.
    "response": ({"content"}, {"description", "headers", "links"}),
    "media": ({"schema"}, {"x-effect-stream", *_EXAMPLES}),
    "schema": ({"allOf", "description", "deprecated", *_SHAPES, *_COMBINING}, _LIMITS | _NOTES),
}
_SEGMENT = re.compile(r"[\w.~-]*|{\w+}", re.ASCII)


def check_keywords(document: Json, events: Json | None) -> None:
    """Raise `GeneratorError` for the first keyword that is neither used nor harmless."""
    _check("document", document, "the document")
    _check("components", document["components"], "the components")
    components, used = document["components"]["schemas"], []
    for path, _, operation in operations_in(document):
        name = operation["operationId"]
        for piece in path.removesuffix("/*" if events else "").split("/"):
            if not _SEGMENT.fullmatch(piece):
                raise GeneratorError(f"{name} has {piece!r} in its path, which is not implemented")
        for place, schema in _schemas_of(operation):
            _check_schema(schema, place, is_in_a_query=", the query parameter " in place)
            used.append(schema)
    for name in sorted(schemas.reachable(used, components)):
        _check_schema(components[name], f"the schema {name}")
    for name, schema in (events["definitions"] if events else {}).items():
        _check_schema(schema, f"the event schema {name}")


def _check(kind: str, node: Any, place: str) -> None:
    if not isinstance(node, dict):
        raise GeneratorError(f"{place} is not an object, which is not implemented")
    said = {key for key, value in node.items() if (key, value) != ("security", [])}
    if unknown := sorted(said.difference(*KEYWORDS[kind])):
        raise GeneratorError(
            f"{place} has the keyword {unknown[0]!r}, which is not implemented: use it, or list it"
            " in generator/keywords.py if it cannot change a call"
        )


def _schemas_of(operation: Json) -> Iterator[tuple[str, Any]]:
    """Check an operation's own objects, and yield each of its schemas with its place."""
    _check("operation", operation, name := operation["operationId"])
    for each in operation.get("parameters", ()):
        _check(
            "parameter", each, place := f"{name}, the {each.get('in')} parameter {each.get('name')}"
        )
        yield place, each.get("schema")
    holders = [("response", f"{name}, reply {s}", r) for s, r in operation["responses"].items()]
    if "requestBody" in operation:
        holders.append(("body", f"{name}, the body", operation["requestBody"]))
    for kind, place, holder in holders:
        _check(kind, holder, place)
        for media in holder.get("content", {}).values():
            _check("media", media, place)
            yield place, media.get("schema", {})


def _check_schema(schema: Any, place: str, *, is_in_a_query: bool = False) -> None:
    _check("schema", schema, place)
    structure = schema.keys() & (_COMBINING | _SHAPES - {"type"})
    if structure & _COMBINING and len(structure) > 1:
        raise GeneratorError(f"{place} combines {' and '.join(sorted(structure))}: add an override")
    if "properties" in schema and (
        absent := {*schema.get("required", ())} - {*schema["properties"]}
    ):
        raise GeneratorError(f"{place} requires {min(absent)!r}, and does not describe it")
    if schema.get("enum") == ["true", "false"] and not is_in_a_query:
        raise GeneratorError(f"{place} is a boolean as a string, which only a query may have")
    inner = [(f"{place}.{key}", each) for key, each in schema.get("properties", {}).items()]
    inner += ((place, each) for key in ("anyOf", "oneOf", "allOf") for each in schema.get(key, ()))
    for key in ("items", "additionalProperties"):
        inner += [(f"{place}[]", schema[key])] if isinstance(schema.get(key), dict | list) else []
    for inner_place, each in inner:
        _check_schema(each, inner_place, is_in_a_query=is_in_a_query)
