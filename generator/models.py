"""The classes and aliases of `opencode_api.models`, ready for the template."""

import graphlib
import re

import attrs
from openapi_python_client.parser import GeneratorData
from openapi_python_client.parser.properties.protocol import PropertyProtocol

from generator import schemas
from generator.annotations import annotate, component_name, is_anonymous, properties_of
from generator.inputs import GeneratorError, Json
from generator.naming import identifier
from generator.normalise import operations_in


@attrs.frozen
class Field:
    name: str
    key: str
    annotation: str
    required: bool
    constant: str | None
    also: str | None
    secret: bool
    is_deprecated: bool
    description: str


@attrs.frozen
class Class:
    name: str
    description: str
    fields: list[Field]


@attrs.frozen
class Alias:
    name: str
    annotation: str
    fallback_tag: str | None = None
    """The field on which its members differ, if it has an `Unknown…` member."""


def describe_models(
    parsed: GeneratorData, document: Json, table: Json
) -> tuple[list[Class], list[Alias]]:
    components = document["components"]["schemas"]
    models = {component_name(model): model for model in parsed.models if not is_anonymous(model)}
    if dropped := components.keys() - models.keys():
        raise GeneratorError(f"the engine dropped these schemas: {', '.join(sorted(dropped))}")
    received = schemas.reachable(
        [op["responses"] for *_, op in operations_in(document)], components
    )

    classes, aliases = [], {}
    for name, schema in components.items():
        properties = properties_of(models[name])
        if "x-alias" in schema:
            annotation, tag = annotate(properties["value"], "model"), None
            if name in received and name not in table["closed_unions"]:
                tag = _tag(schema["properties"]["value"], components)
            aliases[name] = Alias(name, annotation + (f" | Unknown{name}" if tag else ""), tag)
        else:
            fields = [_field(k, properties[k], s, table) for k, s in schema["properties"].items()]
            if not all(field.name.isidentifier() for field in fields):
                raise GeneratorError(f"a field of {name} has no name in Python")
            if len({field.name for field in fields}) < len(fields):
                raise GeneratorError(f"two fields of {name} have the same name in Python")
            classes.append(Class(name, schema.get("description", ""), fields))
    aliases |= {old: Alias(old, new) for old, new in table["aliases"].items() if new in components}
    return classes, _in_order_of_use(aliases)


def _field(key: str, prop: PropertyProtocol, schema: Json, table: Json) -> Field:
    annotation = annotate(prop, "model", optional=not prop.required)
    return Field(
        name=identifier(key),
        key=key,
        annotation=annotation,
        required=prop.required,
        constant=_constant(schema) if prop.required else None,
        also=schema.get("x-also"),
        secret=key in table["secret_fields"] and annotation.startswith(("str", "dict")),
        is_deprecated=bool(schema.get("deprecated")),
        description=(
            "Deprecated. " * bool(schema.get("deprecated")) + schema.get("description", "")
        ).strip(),
    )


def _constant(schema: Json) -> str | None:
    match schema:
        case {"anyOf": [{"const": str(value)}]}:
            return value
    return None


def _tag(union: Json, components: Json) -> str | None:
    """Return the field whose constant differs in every member of a union of classes."""
    members = [schemas.resolve(member, components) for member in union.get("anyOf", [])]
    for key in sorted(members[0].get("properties", {}) if members else ()):
        values = {_constant(member.get("properties", {}).get(key, {})) for member in members}
        if len(values - {None, "unknown"}) == len(members):
            return str(key)
    return None


def _in_order_of_use(aliases: dict[str, Alias]) -> list[Alias]:
    uses = {
        name: sorted(aliases.keys() & set(re.findall(r"\w+", alias.annotation)))
        for name, alias in sorted(aliases.items())
    }
    try:
        return [aliases[name] for name in graphlib.TopologicalSorter(uses).static_order()]
    except graphlib.CycleError as error:
        raise GeneratorError(
            f"the alias {error.args[1][0]} contains itself, which only a class may: add an override"
            " that makes it {}, for any JSON"
        ) from None
