"""The Python annotation of a property that the engine has parsed."""

import json
from typing import Literal

from openapi_python_client.parser.properties import (
    AnyProperty,
    BooleanProperty,
    ConstProperty,
    FloatProperty,
    IntProperty,
    ListProperty,
    ModelProperty,
    NoneProperty,
    StringProperty,
    UnionProperty,
)
from openapi_python_client.parser.properties.protocol import PropertyProtocol
from openapi_python_client.schema import UntrustedString

Place = Literal["model", "argument", "result"]

SCALARS: dict[type, str] = {
    AnyProperty: "Any",
    BooleanProperty: "bool",
    FloatProperty: "float",
    IntProperty: "int",
    NoneProperty: "None",
    StringProperty: "str",
}
# Resources have methods named `list`, which hide the builtin.
LIST = {"model": "list", "argument": "Sequence", "result": "builtins.list"}
DICT = {"model": "dict", "argument": "Mapping", "result": "dict"}


def annotate(prop: PropertyProtocol, place: Place, *, optional: bool = False) -> str:
    members = prop.inner_properties if isinstance(prop, UnionProperty) else [prop]
    constants = [json.dumps(m.value.raw_value) for m in members if isinstance(m, ConstProperty)]
    others = sorted({_single(m, place) for m in members if not isinstance(m, ConstProperty)})
    if others == ["Any"]:
        return "Any"
    parts = [each for each in others if each != "None"]
    if constants:
        parts.append(f"Literal[{', '.join(constants)}]")
    if optional or "None" in others:
        parts.append("None")
    return " | ".join(parts)


def _single(prop: PropertyProtocol, place: Place) -> str:
    if isinstance(prop, ListProperty):
        return f"{LIST[place]}[{annotate(prop.inner_property, place)}]"
    if not isinstance(prop, ModelProperty):
        return SCALARS[type(prop)]
    if is_anonymous(prop):
        assert prop.additional_properties
        return f"{DICT[place]}[str, {annotate(prop.additional_properties, place)}]"
    name = component_name(prop)
    return name if place == "model" else f"models.{name}"


def is_anonymous(model: ModelProperty) -> bool:
    return model.data.title is not None


def component_name(model: ModelProperty) -> str:
    """Return the name that we gave a model. The engine's own spelling of it may differ."""
    path = next(root for root in model.roots if isinstance(root, UntrustedString))
    return path.get_untrusted_value().rpartition("/")[2]


def properties_of(model: ModelProperty) -> dict[str, PropertyProtocol]:
    both = [*(model.required_properties or []), *(model.optional_properties or [])]
    return {prop.name.get_untrusted_value(): prop for prop in both}
