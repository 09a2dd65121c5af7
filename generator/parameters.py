"""Checks that the runtime can write each parameter as the spec says."""

from generator import schemas
from generator.inputs import GeneratorError, Json

# By a parameter's place, each `style` and `explode` that runtime/parameters.py writes.
WRITTEN = {
    "path": [("simple", False), ("simple", True)],
    "query": [("form", True), ("form", False), ("deepObject", True)],
    "header": [("simple", False), ("simple", True)],
}
_SCALARS = {"string", "integer", "number", "boolean"}
# The client or its HTTP library sets these.
_OWN_HEADERS = ("authorization", "content-length", "content-type", "host", "transfer-encoding")


def query_styles(operation: Json, components: Json) -> dict[str, tuple[str, bool]]:
    """Return the styles that are not the default, by the names of their parameters."""
    styles = {}
    for parameter in operation["parameters"]:
        place, style = parameter["in"], _style(parameter)
        if style not in WRITTEN.get(place, ()) or not _fits(parameter, components):
            raise _unsupported(operation, parameter)
        if place == "query" and (style != ("form", True) or parameter["name"] == "location"):
            styles[parameter["name"]] = style
    location = operation.get("x-location")
    if location and (location["name"], _style(location)) not in (
        ("location", ("deepObject", True)),
        ("location[directory]", ("form", True)),
    ):
        raise _unsupported(operation, location)
    return styles


def _style(parameter: Json) -> tuple[str, bool]:
    style = parameter.get("style", "form" if parameter["in"] in ("query", "cookie") else "simple")
    return style, parameter.get("explode", style == "form")


def _fits(parameter: Json, components: Json) -> bool:
    """Say whether the parameter's type can be written in its place and style."""
    members = _members(parameter["schema"], components)
    kinds = {*map(_kind, members)}
    if parameter["in"] == "path":
        return kinds == {"string"}
    if parameter["in"] == "header":
        return kinds <= _SCALARS and parameter["name"].lower() not in _OWN_HEADERS
    if parameter.get("style") == "deepObject" and kinds != {"object"}:
        return False
    inner = (
        schema
        for each in members
        for schema in (
            each.get("items"),
            each.get("additionalProperties"),
            *each.get("properties", {}).values(),
        )
        if schema is not None
    )
    inner_kinds = {_kind(each) for schema in inner for each in _members(schema, components)}
    return kinds <= {*_SCALARS, "array", "object"} and inner_kinds <= _SCALARS


def _members(schema: Json, components: Json) -> list[Json]:
    schema = schemas.resolve(schema, components)
    schema = schema["properties"]["value"] if "x-alias" in schema else schema
    if "anyOf" in schema:
        return [each for member in schema["anyOf"] for each in _members(member, components)]
    return [] if schema.get("type") == "null" else [schema]


def _kind(schema: Json) -> str | None:
    if "const" in schema:
        return "string" if isinstance(schema["const"], str) else "number"
    return schema.get("type")


def _unsupported(operation: Json, parameter: Json) -> GeneratorError:
    style, explode = _style(parameter)
    return GeneratorError(
        f"{operation['operationId']} has the {parameter['in']} parameter {parameter['name']} in the"
        f" style {style} with explode={str(explode).lower()}, which is not implemented for its type"
        " or its name"
    )
