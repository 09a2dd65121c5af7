"""Takes the numbers off components such as `Shell.Info_1`, which upstream gives out by chance.

A twin that equals another is the same type. One that differs is known by a place where it is
used, as in `ProviderAuthError@provider.oauth.authorize`.
"""

import collections
import itertools
import re
from collections.abc import Iterator
from typing import Any

from generator import schemas
from generator.inputs import GeneratorError, Json
from generator.naming import identifier


def without_equal_twins(document: Any, components: Json) -> tuple[Any, Json]:
    """Merge the numbered schemas that are equal, until none is left.

    Twins that refer to twins are equal only once those are one.
    """
    while same := {
        later: earlier
        for family in _families(components).values()
        for earlier, later in reversed([*itertools.combinations(family, 2)])
        if _form(earlier, components) == _form(later, components)
    }:
        kept = {name: schema for name, schema in components.items() if name not in same}
        document, components = schemas.redirected([document, kept], same)
    return document, components


def without_numbers(paths: Json, components: Json, surface: Json) -> tuple[Json, Json]:
    """Name each numbered schema by where it is used.

    Each twin keeps the origin that it had in the last generation's `surface`.
    """
    used = schemas.reachable(paths, components)
    paths, components = without_equal_twins(paths, {k: components[k] for k in sorted(used)})
    origins: dict[str, str] = {}
    for base, family in _families(components).items():
        if family != [base]:
            places = {name: sorted(_places(name, paths, components)) for name in family}
            origins |= _origins(base, places, components, surface)
    renamed = {origins.get(name, name): schema for name, schema in components.items()}
    if len(renamed) < len(components):
        raise GeneratorError(f"no place tells these apart: add an override for {sorted(origins)}")
    paths, components = schemas.redirected([paths, renamed], origins)
    return paths, components


def _families(components: Json) -> dict[str, list[str]]:
    """Group the schemas whose names differ only by a number. The 64 of `Base64` is none."""
    families = collections.defaultdict(list)
    for name in sorted(components):
        base = re.sub(r"_?\d+$", "", name)
        is_numbered = base in components or re.search(r"_\d+$", name)
        families[base if is_numbered else name].append(name)
    return families


def _form(name: str, components: Json) -> Any:
    """Return a schema's shape without its own name, since a type may contain itself."""
    return schemas.shape(schemas.redirected(components[name], {name: ""}))


def _places(name: str, paths: Json, components: Json) -> Iterator[str]:
    for operation in (each for item in paths.values() for each in item.values()):
        if name in schemas.references(operation):
            yield operation["operationId"]
    for base, family in _families(components).items():
        for schema in (components[holder] for holder in family if holder != name):
            fields = schema.get("properties") or {"": schema}
            keys = (key for key, field in fields.items() if name in schemas.references(field))
            yield from (f"{base}.{key}".rstrip(".") for key in keys)


def _origins(base: str, places: dict[str, list[str]], components: Json, surface: Json) -> Json:
    known = surface.get("origin", {})
    had = set(surface.get("model", {}).get(known.get(base), ()))

    def distance(name: str) -> tuple[object, ...]:
        fields = {identifier(key) for key in components[name].get("properties", ())}
        return len(fields ^ had) if had else 0, -len(places[name]), places[name]

    def placed(name: str) -> list[str]:
        return [f"{base}@{place}" for place in places[name]]

    origins = {name: each for name in places for each in placed(name) if each in known}
    if new := sorted(places.keys() - origins.keys(), key=distance):
        origins |= {name: placed(name)[0] for name in new[1:]} | {new[0]: base}
    return origins
