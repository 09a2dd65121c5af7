"""Values as plain JSON data, with their Python names."""

from typing import Any

import attrs

from opencode_api._runtime import Record


def plain(value: Any) -> Any:
    if value is None or type(value) in (str, int, float, bool):
        return value
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict) and all(type(key) is str for key in value):
        return {key: plain(item) for key, item in value.items()}
    if attrs.has(type(value)):
        data = {
            field.name: plain(getattr(value, field.name)) for field in attrs.fields(type(value))
        }
        if isinstance(value, Record) and not value.additional_properties:
            del data["additional_properties"]
        return data
    if isinstance(value, Exception):
        return plain({key: each for key, each in vars(value).items() if key[0] != "_"})
    import pydantic_core  # Only a typed output gets here, and that needs pydantic.

    return pydantic_core.to_jsonable_python(value, by_alias=True)
