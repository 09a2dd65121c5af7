"""Validating against a JSON Schema, whose patterns may use what `re` lacks, such as `\\p{L}`."""

from collections.abc import Iterator
from typing import Any

import jsonschema
import referencing
import regex
from referencing.exceptions import Unresolvable


def check_schema(schema: dict[str, Any]) -> None:
    formats = jsonschema.FormatChecker(())
    formats.checks("regex", regex.error)(
        lambda it: not isinstance(it, str) or bool(regex.compile(it))
    )
    kind: Any = jsonschema.validators.validator_for(schema)
    try:
        kind.check_schema(schema, format_checker=formats)
    except jsonschema.SchemaError as error:
        raise ValueError(f"output is not a valid JSON Schema: {error.message}") from None


def problems_of(value: Any, schema: dict[str, Any]) -> list[str]:
    base = jsonschema.validators.validator_for(schema)
    keywords = {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties(base.VALIDATORS["additionalProperties"]),
    }
    kind = jsonschema.validators.extend(base, keywords)  # type: ignore[no-untyped-call]
    # With `$schema`, a reference to the root would bring the plain validator back.
    plain = {key: each for key, each in schema.items() if key != "$schema"}
    validator = kind(plain, registry=referencing.Registry())  # An empty one fetches no URL.
    try:
        return [f"{each.json_path}: {each.message}" for each in validator.iter_errors(value)]
    except Unresolvable as error:
        return [f"the schema's $ref {error.ref!r} leads nowhere"]


def _pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Iterator[Any]:
    if isinstance(value, str) and not regex.search(pattern, value):
        yield jsonschema.ValidationError(f"{value!r} does not match {pattern!r}")


def _pattern_properties(validator: Any, patterns: Any, value: Any, schema: Any) -> Iterator[Any]:
    for name, member in value.items() if isinstance(value, dict) else ():
        for pattern in (each for each in patterns if regex.search(each, name)):
            yield from validator.descend(member, patterns[pattern], path=name)


def _additional_properties(plain: Any) -> Any:
    def check(validator: Any, allowed: Any, value: Any, schema: Any) -> Any:
        patterns = schema.get("patternProperties", ())
        names = value if isinstance(value, dict) else ()
        matched = [name for name in names if any(regex.search(each, name) for each in patterns)]
        known = dict.fromkeys([*schema.get("properties", ()), *matched], True)
        return plain(validator, allowed, value, {"properties": known})

    return check
