"""Rewrites the 2.x documents in the conventions of the 1.x one, so that one pipeline reads both.

Its events are described apart from its routes, its replies are wrapped, its directory is a deep
object, and each kind of ID is a component of its own.
"""

import re
from typing import Any

from generator import schemas
from generator.inputs import GeneratorError, Json
from generator.media import JSON, STREAM
from generator.twins import without_equal_twins

TICKET = "x-opencode-ticket"


def conventional(document: Json, events: Json) -> Json:
    components = _joined(document["components"]["schemas"], _apart(events["definitions"]))
    paths = {_with_rest(path, item): item for path, item in document["paths"].items()}
    document = _renamed({**document, "paths": paths, "components": {"schemas": components}})
    for item in document["paths"].values():
        for operation in item.values():
            _rewrite(operation, document["components"]["schemas"])
    return document


def _apart(definitions: Json) -> Json:
    """Give the numbered schemas of the events' document numbers that the server's cannot have.

    Each document numbers its twins by itself, so one name may stand for two types.
    """
    _, definitions = without_equal_twins(None, definitions)
    names = {name: f"{name}000" for name in definitions if re.search(r"_\d+$", name)}
    return {names.get(k, k): v for k, v in schemas.redirected(definitions, names).items()}


def _joined(components: Json, definitions: Json) -> Json:
    """Join the schemas of both documents. Where both define a type, the server's own wins."""
    joined = {**definitions, **components}
    union = joined.pop("V2Event")
    members = [joined[member["$ref"].rpartition("/")[2]] for member in union["anyOf"]]
    # An `rpc.*` event has no fixed type, and so is read as an unknown one.
    events = {tag: member for member in members if (tag := schemas.tags(member).get("type"))}
    for tag, event in events.items():
        if durable := event["properties"].get("durable"):
            durable["properties"]["version"] = {"type": "integer"}
            joined["Event.Durable"] = durable
            event["properties"]["durable"] = schemas.reference("Event.Durable")
        joined[f"Event.{tag}"] = event
    joined["Event"] = {"anyOf": [schemas.reference(f"Event.{tag}") for tag in events]}
    joined["V2EventEncoded"] = joined["Event"]
    return joined


def _renamed(document: Json) -> Json:
    """Drop `Encoded` from names, and put plain strings and numbers in place."""
    components = document["components"]["schemas"]
    names = {name: re.sub(r"Encoded(?=(_\d+)?$)", "", name) for name in components}
    names = {old: old if new != old and new in components else new for old, new in names.items()}
    names["V2EventEncoded"] = "Event"

    def visit(node: Any) -> Any:
        if isinstance(node, list):
            return [visit(each) for each in node]
        if not isinstance(node, dict):
            return node
        # `prefixItems` beside `items` says only that the array is not empty.
        dropped = ("$ref", "prefixItems") if "items" in node else ("$ref",)
        rest = {key: visit(each) for key, each in node.items() if key not in dropped}
        if not isinstance(node.get("$ref"), str):
            return rest
        name = node["$ref"].rpartition("/")[2]
        if name not in components:
            raise GeneratorError(f"the spec refers to {name}, which it does not define")
        target = components[name]
        is_scalar = target.get("type") in ("string", "number", "integer") and "enum" not in target
        return (
            {"type": target["type"], **rest} if is_scalar else schemas.reference(names[name]) | rest
        )

    renamed = {names[name]: visit(schema) for name, schema in components.items()}
    return {**document, "paths": visit(document["paths"]), "components": {"schemas": renamed}}


def _with_rest(path: str, item: Json) -> str:
    if not path.endswith("/*"):
        return path
    rest = {"name": "path", "in": "path", "required": True, "schema": {"type": "string"}}
    for operation in item.values():
        operation["parameters"] = [*operation.get("parameters", []), rest]
        operation["x-rest"] = "path"
    return path.removesuffix("*") + "{path}"


def _rewrite(operation: Json, components: Json) -> None:
    name, parameters = operation["operationId"], operation.get("parameters", [])
    if name.startswith("v2."):
        raise GeneratorError(f"{name} would be taken for a preview, which only 1.x has")
    located = [p for p in parameters if p["in"] == "query" and p["name"].startswith("location")]
    if located:
        is_a_directory = located[0]["name"] != "location" or _is_a_location(
            located[0]["schema"], components
        )
        if len(located) > 1 or not is_a_directory:
            raise GeneratorError(f"{name} has a location that is not just a directory")
        operation["x-located"], operation["x-location"] = "query", located[0]
    if tickets := [p for p in parameters if (p["in"], p["name"]) == ("header", TICKET)]:
        operation["x-headers"] = {**operation.get("x-headers", {}), TICKET: "1"}
    operation["parameters"] = [each for each in parameters if each not in (*located, *tickets)]

    body = operation.get("requestBody", {}).get("content", {}).get(JSON, {}).get("schema", {})
    if not located and _is_a_location(body.get("properties", {}).get("location", {}), components):
        del body["properties"]["location"]
        operation["x-located"] = "body"
    for status, response in operation["responses"].items():
        for media, each in response.get("content", {}).items() if status < "300" else ():
            each["schema"] = _reply(operation, media, each["schema"], components)


def _is_a_location(schema: Json, components: Json) -> bool:
    members = (schemas.resolve(each, components) for each in schema.get("anyOf", [schema]))
    return any("directory" in each.get("properties", ()) for each in members)


def _reply(operation: Json, media: str, schema: Json, components: Json) -> Json:
    """Return the schema of what a method gives, which is the reply without its wrapper."""
    wrapper = schemas.resolve(schema, components)
    fields: Json = wrapper.get("properties", {})
    if media == STREAM:
        if "data" not in fields:
            raise GeneratorError(f"{operation['operationId']} streams frames that have no data")
        return fields["data"] if fields["data"] == schemas.reference("Event") else {}
    if "data" not in fields:
        return schema
    data: Json = fields["data"]
    takes_a_cursor = any(p["name"] == "cursor" for p in operation["parameters"])
    if "cursor" in fields and takes_a_cursor and data.get("type") == "array":
        operation["x-reply"] = "page"
    elif fields.keys() <= {"data", "location"}:
        operation["x-reply"] = "data"
    return data if "x-reply" in operation else schema
