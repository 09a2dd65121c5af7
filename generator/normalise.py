"""Rewrites the corrected document into one that openapi-python-client reads faithfully.

The preview of 2.x in 1.x's document is left out. Every class and alias becomes a named component.
The engine dissolves components that are not objects, so an alias travels as an object with one
property, `value`.
"""

import itertools
from collections.abc import Iterator
from typing import Any

import attrs

from generator import schemas
from generator.inputs import GeneratorError, Json
from generator.naming import Names, Node, class_word, singular
from generator.twins import without_numbers

METHODS = ("get", "put", "post", "delete", "patch")


@attrs.frozen
class Normalised:
    document: Json
    origins: dict[str, str]
    """The name of each type, by its origin."""
    notices: list[str]


def operations_in(document: Json) -> Iterator[tuple[str, str, Json]]:
    for path, item in sorted(document["paths"].items()):
        for method, operation in sorted(item.items()):
            if method not in METHODS or "operationId" not in operation:
                raise GeneratorError(f"{method} {path} is not an operation that can be generated")
            if not operation["operationId"].startswith("v2."):
                yield path, method, operation


def normalise(document: Json, table: Json, surface: Json) -> Normalised:
    """Return the document for the engine. Names stay as in `surface`, the last generation's."""
    paths: Json = {}
    for path, method, operation in operations_in(document):
        paths.setdefault(path, {})[method] = operation
    paths, components = without_numbers(paths, document["components"]["schemas"], surface)
    previous = surface.get("origin", {})
    hoister = _Hoister(paths, components, previous)
    paths = {
        path: {method: hoister.operation(operation) for method, operation in item.items()}
        for path, item in paths.items()
    }

    names = Names(hoister.nodes, table["types"], previous)
    emitter = _Emitter(names)
    for node in sorted(emitter.used(paths), key=lambda n: (n.parent is not None, n.origin)):
        names.of(node)
    components = {names.of(node): emitter.component(node) for node in emitter.used(paths)}
    normalised = {
        "openapi": "3.1.0",
        "info": document["info"],
        "paths": emitter.emit(paths),
        "components": {"schemas": dict(sorted(components.items()))},
    }
    origins = {node.origin: names.of(node) for node in emitter.used(paths)}
    return Normalised(normalised, dict(sorted(origins.items())), names.notices)


class _Hoister:
    """Walks the operations, making a node of each schema that needs a name."""

    def __init__(self, paths: Json, components: Json, previous: dict[str, str]) -> None:
        self.nodes: dict[str, Node] = {}
        self._components, self._previous = components, previous
        outside_errors = [
            {**op, "responses": [r for status, r in op["responses"].items() if status < "300"]}
            for _, _, op in operations_in({"paths": paths})
        ]
        self._data = schemas.reachable(outside_errors, components)

    def operation(self, operation: Json) -> Json:
        name = operation["operationId"]
        word = class_word(name)
        result = {**operation, "tags": ["v1"], "responses": {}, "x-errors": {}}
        result["parameters"] = [
            {
                **_kept(schemas.simplify(each["schema"]), "description"),
                **each,
                "schema": self._walk(each["schema"], f"{name}:{each['name']}", None, word),
            }
            for each in operation.get("parameters", [])
        ]
        if "requestBody" in operation:
            body = operation["requestBody"]["content"]["application/json"]["schema"]
            result["requestBody"] = _content(self._body(body, name))
        for status, response in operation["responses"].items():
            contents = [each.get("schema", {}) for each in response.get("content", {}).values()]
            if status >= "300":
                named = sorted(set(schemas.references(contents)))
                result["x-errors"][status] = [{"node": self._component(each)} for each in named]
            elif contents:
                reply = self._walk(contents[0], f"{name}:reply", None, f"{word}Result")
                result["responses"][status] = _content(reply)
                result["x-stream"] = "text/event-stream" in response["content"]
            else:
                result["responses"][status] = {"description": ""}
        return result

    def _body(self, schema: Json, operation: str) -> Json:
        """Normalise a request's body. An object's fields become keywords, so it gets no name."""
        word, resolved = class_word(operation), schemas.resolve(schema, self._components)
        if not schemas.is_class(resolved):
            return self._walk(schema, f"{operation}:body", None, f"{word}Input")
        if "$ref" in schema:
            fields = self._component(schema["$ref"].removeprefix(schemas.PREFIX)).schema
        else:
            fields = self._object(schema, f"{operation}:body", None, word)
        return {**fields, "x-keywords": True}

    def _component(self, name: str) -> Node:
        if name not in self.nodes:
            # An error's body must not be mistaken for the exception of the same name.
            word = class_word(name) + ("" if name in self._data else "Body")
            if self._previous.get(name) in (class_word(name), f"{class_word(name)}Body"):
                word = self._previous[name]  # A further use of a type does not rename it.
            self._node(schemas.simplify(self._components[name]), name, None, word)
        return self.nodes[name]

    def _node(self, schema: Json, origin: str, parent: Node | None, word: str) -> Node:
        if origin in self.nodes:
            raise GeneratorError(f"two schemas are both known as {origin}: add an override")
        node = self.nodes[origin] = Node(origin, parent, word, schema)
        if schemas.is_class(schema):
            node.schema = self._object(schema, origin, node, "")
        else:
            node.schema = self._anonymous(schema, origin, node, "")
        return node

    def _object(self, schema: Json, origin: str, parent: Node | None, word: str) -> Json:
        properties = {
            key: self._walk(value, f"{origin}.{key}", parent, word + class_word(key))
            | _kept(schemas.simplify(value), "description")
            | _kept(value, "x-also", "deprecated")
            for key, value in schema["properties"].items()
        }
        return {
            "type": "object",
            "properties": properties,
            **_kept(schema, "required", "description"),
        }

    def _walk(self, schema: Json, origin: str, parent: Node | None, word: str) -> Json:
        schema = schemas.simplify(schema)
        if "$ref" in schema:
            return {"node": self._component(schema["$ref"].removeprefix(schemas.PREFIX))}
        if schemas.is_class(schema) or len(self._classes(schema.get("anyOf", []))) > 1:
            return {"node": self._node(schema, origin, parent, word)}
        return self._anonymous(schema, origin, parent, word)

    def _anonymous(self, schema: Json, origin: str, parent: Node | None, word: str) -> Json:
        if "$ref" in schema:
            return self._walk(schema, origin, parent, word)
        if "anyOf" in schema:
            return {"anyOf": list(self._variants(schema["anyOf"], origin, parent, word))}
        if schema.get("type") == "array":
            items = {} if "prefixItems" in schema else schema.get("items", {})
            return {
                "type": "array",
                "items": self._walk(items, f"{origin}[]", parent, singular(word)),
            }
        if schema.get("type") == "object":
            values = schema.get("additionalProperties")
            values = values if isinstance(values, dict) else {}
            values = self._walk(values, f"{origin}[]", parent, singular(word))
            return {"type": "object", "additionalProperties": values}
        if "enum" in schema and schema.get("type") != "boolean":
            return {"anyOf": [{"const": choice} for choice in schema["enum"]]}
        return _kept(schema, "type")

    def _variants(
        self, members: list[Json], origin: str, parent: Node | None, word: str
    ) -> Iterator[Json]:
        several = len(self._classes(members)) > 1
        required = [member.get("required") for member in self._classes(members)]
        for member in members:
            label, is_ambiguous = "", required.count(member.get("required")) > 1
            if schemas.is_class(member):
                keys = member.get("required") or member["properties"]
                label = "-".join(sorted(schemas.tags(member).values()) or sorted(keys))
                label += "".join(f"-{word}" for word in schemas.flags(member) if is_ambiguous)
            suffix = class_word(label) if several else "" if word else "Object"
            place = f"{origin}|{label or member.get('type')}"
            yield self._walk(member, place, parent, word + suffix)

    def _classes(self, members: list[Json]) -> list[Json]:
        return [m for m in members if schemas.is_class(schemas.resolve(m, self._components))]


class _Emitter:
    """Writes nodes out as references to named components."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._titles = itertools.count()

    def used(self, root: Any) -> set[Node]:
        found: set[Node] = set()
        waiting = [root]
        while waiting:
            value = waiting.pop()
            if isinstance(value, Node) and (node := self._names.canonical(value)) not in found:
                found.add(node)
                waiting.append(node.schema)
            elif isinstance(value, dict | list):
                waiting += value.values() if isinstance(value, dict) else value
        return found

    def component(self, node: Node) -> Json:
        schema: Json = self.emit(node.schema)
        if schemas.is_class(node.source):
            return schema
        return {
            "type": "object",
            "properties": {"value": schema},
            "required": ["value"],
            "x-alias": True,
        }

    def emit(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.emit(each) for each in value]
        if not isinstance(value, dict):
            return value
        if isinstance(value.get("node"), Node):
            return schemas.reference(self._names.of(value["node"])) | _kept(
                value, "description", "x-also", "deprecated"
            )
        result = {key: self.emit(each) for key, each in value.items()}
        if value.get("type") == "object" and (
            "additionalProperties" in value or "x-keywords" in value
        ):
            # The engine makes a class of every object, and needs the names to differ.
            result["title"] = f"Anonymous{next(self._titles)}"
        return result


def _content(schema: Json) -> Json:
    return {"description": "", "content": {"application/json": {"schema": schema}}}


def _kept(schema: Json, *keys: str) -> Json:
    return {key: schema[key] for key in keys if key in schema}
