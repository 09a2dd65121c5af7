"""Questions about JSON schemas, and their reduction to the few shapes that Python needs."""

from collections.abc import Iterator
from typing import Any

from generator.inputs import GeneratorError, Json

PREFIX = "#/components/schemas/"


def reference(name: str) -> Json:
    return {"$ref": PREFIX + name}


def resolve(schema: Json, components: Json) -> Json:
    seen = set()
    while "$ref" in schema:
        if (name := schema["$ref"].removeprefix(PREFIX)) in seen:
            raise GeneratorError(f"the schema {name} stands only for itself")
        seen.add(name)
        if name not in components:
            raise GeneratorError(f"the spec refers to {name}, which it does not define")
        schema = components[name]
    return schema


def reachable(root: Any, components: Json) -> set[str]:
    """Return the components that `root` refers to, at any depth."""
    found: set[str] = set()
    waiting = list(references(root))
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            resolve(reference(name), components)
            waiting += references(components[name])
    return found


def references(node: Any) -> Iterator[str]:
    if isinstance(node, dict) and isinstance(node.get("$ref"), str):
        yield node["$ref"].removeprefix(PREFIX)
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from references(child)


def redirected(node: Any, names: dict[str, str]) -> Any:
    """Return a copy in which references to the keys of `names` lead to its values."""
    if isinstance(node, list):
        return [redirected(each, names) for each in node]
    if not isinstance(node, dict):
        return node
    copy = {key: redirected(each, names) for key, each in node.items()}
    if isinstance(node.get("$ref"), str) and (name := node["$ref"].rpartition("/")[2]) in names:
        copy |= reference(names[name])
    return copy


def is_class(schema: Json) -> bool:
    """Say whether a schema becomes a class.

    An object whose keys are all optional and whose other keys are typed is a dict.
    """
    others = schema.get("additionalProperties")
    is_map = isinstance(others, dict) and bool(others) and not schema.get("required")
    return bool(schema.get("properties")) and not is_map


def tags(schema: Json) -> dict[str, str]:
    """Return the required properties that have one possible string."""
    return {
        key: value["enum"][0]
        for key, value in schema.get("properties", {}).items()
        if key in schema.get("required", [])
        and len(value.get("enum", [])) == 1
        and isinstance(value["enum"][0], str)
    }


def flags(schema: Json) -> list[str]:
    """Return the values of the properties that have one possible boolean."""
    enums = (value.get("enum") for value in schema.get("properties", {}).values())
    return [str(enum[0]).lower() for enum in enums if enum in ([True], [False])]


def simplify(schema: Json) -> Json:
    """Reduce the top level of a schema: one spelling of unions, and no redundant members."""
    if "allOf" in schema:
        return simplify(_merge_all(schema))
    if "const" in schema:
        schema = {**schema, "enum": [schema["const"]]}
    if isinstance(schema.get("type"), list):
        members = [{**schema, "type": kind} for kind in schema["type"]]
    else:
        members = schema.get("anyOf") or schema.get("oneOf") or []
    if not members:
        return {"type": "boolean"} if schema.get("enum") == ["true", "false"] else schema

    flat = [each for member in map(simplify, members) for each in member.get("anyOf", [member])]
    words = [m for m in flat if m.get("type") == "string"]
    kept = [m for m in flat if m not in words]
    if words and all("enum" in word for word in words):
        choices = dict.fromkeys(choice for word in words for choice in word["enum"])
        kept.append({"type": "string", "enum": list(choices)})
    elif words:
        kept.append({"type": "string"})
    kept = [member for index, member in enumerate(kept) if member not in kept[:index]]
    # An optional field of 2.x is a union with null, whose other member has the description.
    present = [member for member in members if member.get("type") != "null"]
    speaker = present[0] if len(present) == 1 and "description" not in schema else schema
    described = {"description": speaker["description"]} if "description" in speaker else {}
    if {} in kept:
        return described
    return {**(kept[0] if len(kept) == 1 else {"anyOf": kept}), **described}


def _merge_all(schema: Json) -> Json:
    """Merge the parts of an `allOf`, which opencode uses only to add constraints to a schema."""
    parts = [{k: v for k, v in schema.items() if k != "allOf"}, *schema["allOf"]]
    if sum("$ref" in part or "properties" in part for part in parts) > 1:
        raise GeneratorError("allOf over several objects is not supported: add an override")
    return {key: value for part in parts for key, value in part.items()}


def shape(schema: Any) -> Any:
    """Return a schema without what makes no difference to its Python type, for comparing."""
    if isinstance(schema, list):
        return sorted(map(shape, schema), key=repr)
    if not isinstance(schema, dict):
        return schema
    kept = {
        key: shape(schema[key])
        for key in ("$ref", "type", "enum", "const", "anyOf", "oneOf", "allOf", "items", "required")
        if key in schema
    }
    if isinstance(schema.get("additionalProperties"), dict):
        kept["values"] = shape(schema["additionalProperties"])
    properties = schema.get("properties", {})
    return {**kept, "properties": {key: shape(properties[key]) for key in sorted(properties)}}
