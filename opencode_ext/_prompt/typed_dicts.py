"""Before Python 3.12, pydantic takes only typing_extensions' TypedDict, so typing's is remade."""

import dataclasses
import types
import typing
from typing import Annotated, Any

import pydantic
import typing_extensions


def adapter_for(spec: type[Any]) -> pydantic.TypeAdapter[Any]:
    return pydantic.TypeAdapter(portable(spec))


def portable(annotation: Any) -> Any:
    """Return the annotation, or a twin of it if pydantic would refuse a TypedDict in it."""
    try:
        pydantic.TypeAdapter(annotation)
    except pydantic.PydanticUserError as error:
        if error.code != "typed-dict-version":
            raise
        return _portable(annotation, {})
    return annotation


def _portable(annotation: Any, made: dict[Any, Any]) -> Any:
    is_dataclass = isinstance(annotation, type) and dataclasses.is_dataclass(annotation)
    if is_dataclass or typing_extensions.is_typeddict(annotation):
        if annotation not in made:
            _remake(annotation, made)
        return made[annotation]
    arguments = typing.get_args(annotation)
    remade = tuple(_portable(each, made) for each in arguments)
    if remade == arguments:
        return annotation
    origin = typing.get_origin(annotation)
    return (typing.Union if origin is types.UnionType else origin)[
        remade if len(remade) > 1 else remade[0]
    ]


def _remake(kind: Any, made: dict[Any, Any]) -> None:
    """Rebuild a class as the kind of TypedDict that pydantic accepts.

    A dataclass may hold one too, so it is read as a TypedDict and then built.
    """
    new_typed_dict: Any = typing_extensions.TypedDict
    twin = made[kind] = new_typed_dict(kind.__name__, {})
    hints = typing.get_type_hints(kind, include_extras=True)
    if typing_extensions.is_typeddict(kind):
        twin.__required_keys__ = kind.__required_keys__
    else:
        fields = [field for field in dataclasses.fields(kind) if field.init]
        hints = {field.name: hints[field.name] for field in fields}
        twin.__required_keys__ = {f.name for f in fields if f.default is f.default_factory}
        made[kind] = Annotated[twin, pydantic.AfterValidator(lambda values: kind(**values))]
    twin.__annotations__ = {key: _portable(hint, made) for key, hint in hints.items()}
    twin.__doc__ = kind.__doc__
