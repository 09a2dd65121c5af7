"""Checks that the runtime can write each parameter as the spec says."""

from generator import schemas
from generator.inputs import GeneratorError, Json

# By a parameter's place, each `style` and `explode` that runtime/parameters.py writes.
WRITTEN = {
    "path": [("simple", False), ("simple", True)],
    "query": [("form", True), ("form", False), ("deepObject", True)],
    "header": [("simple", False), ("simple", True)],
}


def query_styles(operation: Json, components: Json) -> dict[str, tuple[str, bool]]:
    """The styles that are not the default, by the names of their parameters."""
    styles = {}
    for parameter in operation["parameters"]:
        place, style = parameter["in"], _style(parameter)
        if style not in WRITTEN.get(place, ()) or not _fits(parameter, components):
            raise _unsupported(operation, parameter)
        if place == "query" and style != ("form", True):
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
    """A segment of the path is a string, and only an object can be deep."""
    schema = schemas.resolve(parameter["schema"], components)
    schema = schema["properties"]["value"] if "x-alias" in schema else schema
    members = [schemas.resolve(each, components) for each in schema.get("anyOf", [schema])]
    kinds = {"string" if "const" in each else each.get("type") for each in members} - {"null"}
    if parameter["in"] == "path":
        return kinds == {"string"}
    return kinds == {"object"} or parameter.get("style") != "deepObject"


def _unsupported(operation: Json, parameter: Json) -> GeneratorError:
    style, explode = _style(parameter)
    return GeneratorError(
        f"{operation['operationId']} has the {parameter['in']} parameter {parameter['name']} in the"
        f" style {style} with explode={str(explode).lower()}, which is not implemented for its type"
    )
