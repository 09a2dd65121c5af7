"""The generated package's public names and types, and how two generations differ."""

from collections.abc import Iterator

from generator.inputs import Json
from generator.models import Alias, Class
from generator.operations import Operation


def describe_surface(
    classes: list[Class], aliases: list[Alias], operations: list[Operation]
) -> Json:
    events = next(alias for alias in aliases if alias.name == "Event").annotation.split(" | ")
    return {
        "operation": {
            op.dotted_name: {
                **{each.name: each.annotation for each in (*op.in_path, *op.keywords)},
                **({"directory": "Directory | None"} if op.scoped or op.located else {}),
                "(route)": f"{op.method} {op.path}",
                "(returns)": op.returns,
            }
            for op in operations
        },
        "event": {
            field.constant: {"(class)": each.name}
            for each in classes
            for field in each.fields
            if each.name in events and field.key == "type"
        },
        "model": {each.name: {f.name: f.annotation for f in each.fields} for each in classes}
        | {f"Unknown{each.name}": {"raw": "Any"} for each in aliases if each.fallback_tag},
        "required": sorted(
            [f"field {c.name}.{f.name}" for c in classes for f in c.fields if f.required]
            + [
                f"argument {op.dotted_name}.{a.name}"
                for op in operations
                for a in (*op.in_path, *op.keywords)
                if a.required
            ]
        ),
        "deprecated": sorted(
            [f"field {c.name}.{f.name}" for c in classes for f in c.fields if f.is_deprecated]
            + [f"operation {op.dotted_name}" for op in operations if op.is_deprecated]
        ),
        "alias": {
            each.name: dict.fromkeys(_members(each.annotation), "member") for each in aliases
        },
    }


def _members(annotation: str) -> list[str]:
    return [annotation] if "[" in annotation else annotation.split(" | ")


def changes(old: Json, new: Json) -> Iterator[str]:
    """Yield a line for each difference that users can notice."""
    newly_required = {*new["required"]} - {*old["required"]} if "required" in old else set()
    for kind in ("operation", "event", "model", "alias"):
        before, after = old.get(kind, {}), new[kind]
        piece = {"operation": "argument", "alias": "member"}.get(kind, "field")
        for name in sorted(before.keys() | after.keys()):
            if name not in before or name not in after:
                yield f"{'added' if name in after else 'removed'} {kind} {name}"
                continue
            for key in sorted(before[name].keys() | after[name].keys()):
                was, now = before[name].get(key), after[name].get(key)
                what = f"{piece} {name}.{key}"
                if was is None or now is None:
                    required = "required " * (what in newly_required)
                    yield f"{'added' if now else 'removed'} {required}{what}"
                elif what in newly_required:
                    yield f"now required: {what}"
                if was and now and was != now:
                    yield f"retyped {what}: {was} -> {now}"
    for what in sorted({*new["deprecated"]}.difference(old.get("deprecated", ()))):
        yield f"deprecated {what}"
