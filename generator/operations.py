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
        """Where any JSON will do, None is a value."""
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
        return [*self.in_query, *(self.in_body or []), *filter(None, [self.whole_body])]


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
    root = Resource("", "")
    for operation in sorted(operations, key=lambda each: -each.id.count(".")):
        resource = root
        for name in operation.dotted_name.split(".")[:-1]:
            child = Resource(name, resource.class_name + class_word(name))
            resource = resource.children.setdefault(name, child)
        if operation.name in resource.children:
            resource.children[operation.name].called = operation
        else:
            resource.operations.append(operation)
    return root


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
        "encode",
        "fields",
        "models",
        "segment",
        "segments",
    }

    described = {each["name"]: each.get("description") for each in source["parameters"]}

    def argument(prop: PropertyProtocol, place: str) -> Argument:
        key = prop.name.get_untrusted_value()
        name = table["arguments"].get(f"{operation_id}:{place}.{key}") or identifier(key)
        if name in taken:
            name = f"{place}_{name}"
        taken.add(name)
        said = prop.description.get_untrusted_value() if prop.description else described.get(key)
        description = (
            table["meanings"].get(f"{operation_id}:{name}")
            or said
            or table["meanings"].get(name, "")
        )
        annotation = annotate(prop, "argument", optional=not prop.required)
        return Argument(name, key, annotation, prop.required, description)

    scope = SCOPE if not path.startswith("/api/") or source.get("x-located") == "filter" else ()
    in_path = [argument(prop, "path") for prop in endpoint.path_parameters]
    for each in in_path:
        path = path.replace(f"{{{each.key}}}", f"{{{each.name}}}")
    query = {prop.name.get_untrusted_value(): prop for prop in endpoint.query_parameters}
    in_query = [argument(prop, "query") for key, prop in query.items() if key not in scope]
    in_body = whole_body = None
    for body in endpoint.bodies:
        if isinstance(body.prop, ModelProperty) and "x-keywords" in (
            body.prop.data.model_extra or {}
        ):
            in_body = [argument(prop, "body") for prop in properties_of(body.prop).values()]
        else:
            kind = "bytes" if source.get("x-sends-bytes") else annotate(body.prop, "argument")
            whole_body = Argument("body", "", kind, required=True)
    if any(prop.required for prop in endpoint.header_parameters):
        raise GeneratorError(f"{operation_id} requires a header: set it in an x-headers override")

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
            identifier(word, reserved={"models", *(() if depth else CLIENT_MEMBERS)})
            for depth, word in enumerate(operation_id.split("."))
        ),
        method=method.upper(),
        path=path,
        summary=source.get("summary", ""),
        description=source.get("description", ""),
        in_path=in_path,
        in_query=in_query,
        in_body=in_body,
        whole_body=whole_body,
        styles=styles,
        headers=source.get("x-headers", {}),
        scoped="directory" in query and not path.startswith("/api/"),
        located=source.get("x-located"),
        rest=source.get("x-rest"),
        reply=source.get("x-reply"),
        returns="bytes" if source.get("x-reply") == "bytes" else returns,
        kind=kind,
        blocks=kind == "stream" or operation_id in table["blocking_operations"],
        consumes=operation_id in table["consuming_operations"],
        errors={
            int(status): list(schemas.references(bodies))
            for status, bodies in sorted(source["x-errors"].items())
            if status.isdigit() and status >= "400" and kind != "websocket"
        },
    )
