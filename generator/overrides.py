"""Applies `spec/overrides.toml` to a copy of the server's document."""

import copy
from fnmatch import fnmatchcase
from typing import Any

from generator.inputs import GeneratorError, Json
from generator.schemas import simplify


def apply_overrides(document: Json, overrides: list[Json]) -> tuple[Json, list[str]]:
    """Return the corrected document, and a notice for each override that no longer applies."""
    corrected = copy.deepcopy(document)
    notices = []
    for override in overrides:
        name, pointer = override["name"], override["pointer"]
        targets = _find(corrected, pointer)
        before = copy.deepcopy(targets)
        for target in targets:
            _change(target, override)
        if not targets:
            notices.append(f"override {name!r} no longer applies: nothing is at {pointer}")
        elif "expect" in override:
            if not all(key in target for target in targets for key in override["expect"]):
                notices.append(f"override {name!r} no longer applies: {pointer} has changed")
        elif targets == before:
            notices.append(f"override {name!r} no longer applies: the spec now agrees with it")
    return corrected, notices


def _find(document: Json, pointer: str) -> list[Any]:
    """Follow a JSON pointer whose tokens may hold `*`."""
    found: list[Any] = [document]
    for token in pointer.split("/")[1:]:
        pattern = token.replace("~1", "/").replace("~0", "~")
        found = [
            child
            for node in found
            if isinstance(node, dict)
            for key, child in node.items()
            if fnmatchcase(key, pattern)
        ]
    return found


def _change(target: Any, override: Json) -> None:
    match override:
        case {"set": dict(values)}:
            target.update(copy.deepcopy(values))
        case {"append": item}:
            if item not in target:
                target.append(copy.deepcopy(item))
        case {"optional": list(keys)}:
            target["required"] = [key for key in target.get("required", []) if key not in keys]
        case {"nullable": list(keys)}:
            properties, null = target["properties"], {"type": "null"}
            for key in keys:
                if key in properties and null not in properties[key].get("anyOf", []):
                    properties[key] = {"anyOf": [properties[key], null]}
        case {"integers": list(names)}:
            for each in target.get("parameters", []):
                if {each["name"], f"{each['name']}:{target['operationId']}"} & set(names):
                    said = simplify(each["schema"]).get("description")
                    each["schema"] = {"type": "integer"} | ({"description": said} if said else {})
        case {"expect": list()}:
            pass
        case _:
            raise GeneratorError(
                f"override {override['name']!r} needs set, append, optional, nullable, integers"
                " or expect"
            )
