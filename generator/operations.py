"""The resources and methods of the client, ready for the template."""

import re
from collections.abc import Iterator

import attrs
from openapi_python_client.parser import GeneratorData
from openapi_python_client.parser.openapi import Endpoint
from openapi_python_client.parser.properties import ModelProperty
from openapi_python_client.parser.properties.protocol import PropertyProtocol
from openapi_python_client.strings import PythonIdentifier

from generator import schemas
from generator.annotations import annotate, properties_of
from generator.inputs import GeneratorError, Json
from generator.media import JSON
from generator.naming import class_word, identifier
from generator.normalise import operations_in
from generator.parameters import query_styles

SCOPE = ("directory", "workspace")
CLIENT_MEMBERS = ("aclose", "base_url", "close", "request", "with_options")


@attrs.frozen
class Argument:
    name: str
    key: str
    annotation: str
    required: bool
    description: str = ""

    @property
    def default(self) -> str | None:
        """The source of the argument's default. Where any JSON will do, None is a value."""
        return None if self.required else "..." if self.annotation == "Any" else "None"


@attrs.frozen
class Operation:
    id: str
    dotted_name: str
    method: str
    path: str
    summary: str
    description: str
    in_path: list[Argument]
    in_query: list[Argument]
    in_header: list[Argument]
    in_body: list[Argument] | None
    whole_body: Argument | None
    styles: dict[str, tuple[str, bool]]
    headers: dict[str, str]
    scoped: bool
    located: str | None
    """Where a 2.x operation takes its directory: in the query, in the body, or as a filter."""
    rest: str | None
    """The argument that fills the rest of the path, slashes and all."""
    reply: str | None
    """Unless it is plain JSON: data, bytes, page, or bare-page if its cursor is in a header."""
    returns: str
    kind: str
    """One of call, stream and websocket."""
    blocks: bool
    consumes: bool
    is_deprecated: bool
    errors: dict[int, list[str]]
    """The models of its errors' bodies, by status."""

    @property
    def pattern(self) -> str:
        return re.sub(r"{(\w+)}", lambda name: ".+" if name[1] == self.rest else "[^/]+", self.path)

    @property
    def route_traits(self) -> dict[str, object]:
        """What `request` must know, since it lacks this operation's method."""
        traits = {
            "located": self.located != "query" and self.located,
            "blocks": self.blocks and self.kind == "call",
            "consumes": self.consumes,
            "streams": self.kind != "call",
        }
        return {name: value for name, value in traits.items() if value}

    @property
    def name(self) -> str:
        return self.dotted_name.rpartition(".")[2]

    @property
    def keywords(self) -> list[Argument]:
        in_body = [*(self.in_body or []), *filter(None, [self.whole_body])]
        return [*self.in_query, *self.in_header, *in_body]


@attrs.define
class Resource:
    name: str
    class_name: str
    operations: list[Operation] = attrs.field(factory=list)
    children: dict[str, "Resource"] = attrs.field(factory=dict)
    called: Operation | None = None
    """The operation whose id is also this resource's, as `vcs.diff` is beside `vcs.diff.raw`."""

    def descendants(self) -> Iterator["Resource"]:
        for child in self.children.values():
            yield from child.descendants()
            yield child


def describe_operations(parsed: GeneratorData, document: Json, table: Json) -> list[Operation]:
    endpoints = {
        endpoint.name: endpoint
        for collection in parsed.endpoint_collections_by_tag.values()
        for endpoint in collection.endpoints
    }
    operations = []
    for path, method, source in operations_in(document):
        endpoint = endpoints.pop(PythonIdentifier(source["operationId"], "field_"), None)
        if endpoint is None:
            raise GeneratorError(f"the engine dropped the operation {source['operationId']}")
        styles = query_styles(source, document["components"]["schemas"])
        operations.append(_operation(endpoint, path, method, source, styles, table))
    return sorted(operations, key=lambda operation: operation.id)


def group(operations: list[Operation]) -> Resource:
    """Arrange operations in a tree by the dots in their ids."""
    root, owners = Resource("", ""), dict[str, object]()
    for operation in sorted(operations, key=lambda each: -each.id.count(".")):
        resource = root
        for name in operation.dotted_name.split(".")[:-1]:
            child = Resource(name, resource.class_name + class_word(name))
            resource = resource.children.setdefault(name, child)
            _claim(owners, resource.class_name, resource, operation)
        _claim(owners, operation.dotted_name, operation, operation)
        if operation.name in resource.children:
            resource.children[operation.name].called = operation
        else:
            resource.operations.append(operation)
    return root


def _claim(owners: dict[str, object], name: str, owner: object, operation: Operation) -> None:
    if owners.setdefault(name, owner) is not owner or not all(
        map(str.isidentifier, name.split("."))
    ):
        raise GeneratorError(f"{operation.id} needs the name {name!r}, which is taken or not valid")


def _operation(
    endpoint: Endpoint,
    path: str,
    method: str,
    source: Json,
    styles: dict[str, tuple[str, bool]],
    table: Json,
) -> Operation:
    operation_id = source["operationId"]
    is_scoped = source.get("x-located") or not path.startswith("/api/")
    taken = {
        *(SCOPE if is_scoped else ()),
        "timeout",
        "builtins",
        "bytes",
        "header_values",
        "encode",
        "fields",
        "models",
        "segment",
        "segments",
    }

    body_schema = source.get("requestBody", {}).get("content", {}).get(JSON, {}).get("schema")
    if body_schema is not None and "x-keywords" not in body_schema:
        taken.add("body")
    described = {each["name"]: each.get("description") for each in source["parameters"]}
    deprecated = {each["name"] for each in source["parameters"] if each.get("deprecated")}

    def argument(prop: PropertyProtocol, place: str) -> Argument:
        key = prop.name.get_untrusted_value()
        name = table["arguments"].get(f"{operation_id}:{place}.{key}") or identifier(key)
        if name in taken:
            name = f"{place}_{name}"
        if name in taken or not name.isidentifier():
            raise GeneratorError(f"{operation_id} has no name for its {place} argument {key!r}")
        taken.add(name)
        said = prop.description.get_untrusted_value() if prop.description else described.get(key)
        description = (
            table["meanings"].get(f"{operation_id}:{name}")
            or said
            or table["meanings"].get(name, "")
        )
        if key in deprecated:
            description = f"Deprecated. {description}".strip()
        annotation = annotate(prop, "argument", optional=not prop.required)
        return Argument(name, key, annotation, prop.required, description)

    query = {prop.name.get_untrusted_value(): prop for prop in endpoint.query_parameters}
    scoped = "directory" in query and not path.startswith("/api/")
    scope = query.keys() & SCOPE if scoped or source.get("x-located") == "filter" else set()
    if any(annotate(query[key], "argument") not in ("str", "str | None") for key in scope):
        raise GeneratorError(f"{operation_id} has a directory or a workspace that is not a string")
    in_path = [argument(prop, "path") for prop in endpoint.path_parameters]
    names = {each.key: each.name for each in in_path}
    path = re.sub(r"(?<={)\w+", lambda key: names[key[0]], path)
    in_query = [argument(prop, "query") for key, prop in query.items() if key not in scope]
    in_header = [argument(prop, "header") for prop in endpoint.header_parameters]
    if len(query) + len(in_path) + len(in_header) != len(source["parameters"]):
        raise GeneratorError(f"the engine dropped a parameter of {operation_id}")
    in_body = whole_body = None
    for body in endpoint.bodies:
        if isinstance(body.prop, ModelProperty) and "x-keywords" in (
            body.prop.data.model_extra or {}
        ):
            in_body = [argument(prop, "body") for prop in properties_of(body.prop).values()]
        else:
            kind = "bytes" if source.get("x-sends-bytes") else annotate(body.prop, "argument")
            whole_body = Argument("body", "", kind, required=True)
    if source.get("x-websocket") and (in_header or endpoint.bodies):
        raise GeneratorError(f"{operation_id} is a WebSocket, whose URL has no header and no body")

    replies = [r.prop for r in endpoint.responses if r.source["attribute"] != "None"]
    kind = (
        "websocket" if source.get("x-websocket") else "stream" if source.get("x-stream") else "call"
    )
    returns = " | ".join(annotate(reply, "result") for reply in replies) or "None"
    if source.get("x-reply", "").endswith("page"):
        returns = returns.replace("builtins.list", "Page")
    return Operation(
        id=operation_id,
        dotted_name=".".join(
            identifier(
                word, reserved={"models", "with_raw_response", *(() if depth else CLIENT_MEMBERS)}
            )
            for depth, word in enumerate(operation_id.split("."))
        ),
        method=method.upper(),
        path=path,
        summary=source.get("summary", ""),
        description=source.get("description", ""),
        in_path=in_path,
        in_query=in_query,
        in_header=in_header,
        in_body=in_body,
        whole_body=whole_body,
        styles=styles,
        headers=source.get("x-headers", {}),
        scoped=scoped,
        located=source.get("x-located"),
        rest=source.get("x-rest"),
        reply=source.get("x-reply"),
        returns="bytes" if source.get("x-reply") == "bytes" else returns,
        kind=kind,
        blocks=kind == "stream" or operation_id in table["blocking_operations"],
        consumes=operation_id in table["consuming_operations"],
        is_deprecated=bool(source.get("deprecated")),
        errors={
            int(status): list(schemas.references(bodies))
            for status, bodies in sorted(source["x-errors"].items())
            if status.isdigit() and status >= "400" and kind != "websocket"
        },
    )
