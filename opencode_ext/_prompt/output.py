"""Typed output. The server passes the schema to the model but validates nothing."""

import contextlib
import json
import math
import re
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from .._util.depth import is_too_deep, too_deep
from .._util.extras import needs_extra
from .options import OutputSpec


@attrs.frozen
class OutputType:
    schema: dict[str, Any]
    validate: Callable[[Any], Any]
    """Returns the typed value, or raises ValueError with the reason."""

    @property
    def instruction(self) -> str:
        """The request for JSON that text mode adds, as the server knows nothing of the schema."""
        return (
            "When you are done, answer with nothing but one JSON object that fits this JSON Schema:"
            f"\n{json.dumps(self.schema, ensure_ascii=False)}"
        )


def candidates_in(answer: str) -> list[Any]:
    """Return the JSON that an answer is, or that its last fenced block is, or else its objects.

    It raises `ValueError` if there is none.
    """
    text = answer.strip()
    fenced = re.split(r"(?m)^[ \t]*```\w*[ \t\r]*$", text)[1::2]
    if not text.startswith("{") and fenced:
        text = fenced[-1]
    elif text.startswith("```"):
        text = text.strip("`").removeprefix("json")
    try:
        return [_DECODER.decode(text)]
    except RecursionError:
        raise ValueError(too_deep("the answer")) from None
    except ValueError as error:
        if found := _objects_in(answer):
            return found
        raise ValueError(f"the answer is not JSON ({error})") from None


def _objects_in(prose: str) -> list[Any]:
    """Find the whole JSON objects in a text.

    A piece of an object that is broken, or was cut off, is no answer.
    """
    found, depth, start = [], 0, 0
    for token in _TOKEN.finditer(prose):
        if token[0] == "}" and depth == 1:
            with contextlib.suppress(ValueError, RecursionError):
                found.append(_DECODER.decode(prose[start : token.end()]))
        start = start if depth else token.start()
        depth = max(depth + {"{": 1, "}": -1}.get(token[0], 0), 0)
    return found


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError(f"{number[:20]} is not a finite number")
    return value


_DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)
# A string counts only where JSON has one, since prose may have a quotation mark by itself.
_TOKEN = re.compile(r'[{}]|(?<=[{\[,:])\s*+"(?:[^"\\\n]|\\.)*+"')


def output_type(spec: OutputSpec) -> OutputType:
    with needs_extra("output"):
        result = _from_schema(dict(spec)) if isinstance(spec, Mapping) else _from_type(spec)
    if result.schema.get("type") != "object":
        raise ValueError(
            "output must describe a JSON object, as a tool's arguments are one: wrap it in a field"
        )
    return result


def _from_schema(schema: dict[str, Any]) -> OutputType:
    from .json_schema import check_schema, problems_of

    if is_too_deep(schema):
        raise ValueError(too_deep("the schema of output"))
    check_schema(schema)

    def validate(value: Any) -> Any:
        if problems := problems_of(value, schema):
            raise ValueError("; ".join(problems))
        return value

    return OutputType(schema, validate)


def _from_type(spec: type[Any]) -> OutputType:
    import pydantic

    from .typed_dicts import adapter_for

    try:
        adapter = adapter_for(spec)
        schema = adapter.json_schema()
    except (pydantic.PydanticUserError, pydantic.PydanticUndefinedAnnotation) as error:
        raise TypeError(
            f"output must be a dataclass, TypedDict, pydantic model or JSON Schema: {error}"
        ) from None
    if "$ref" in schema:  # A recursive type.
        schema |= schema["$defs"][schema.pop("$ref").rpartition("/")[2]]

    def parse(value: Any) -> Any:
        try:
            return adapter.validate_json(json.dumps(value), strict=True)
        except pydantic.ValidationError as error:
            from .json_schema import problems_of

            # Behind a "before" validator, strict mode takes no string for a date or an enum.
            is_about_types = any(_is_about_a_type(each["type"]) for each in error.errors())
            if not is_about_types or problems_of(value, schema):
                raise
        return adapter.validate_json(json.dumps(value))

    def validate(value: Any) -> Any:
        try:
            return parse(value)
        except pydantic.ValidationError as error:
            problems = (
                f"{'.'.join(map(str, ['$', *each['loc']]))}: {each['msg']}"
                for each in error.errors()
            )
            raise ValueError("; ".join(problems)) from None

    return OutputType(schema, validate)


def _is_about_a_type(error_type: str) -> bool:
    return error_type.endswith("_type") or error_type == "is_instance_of"
