"""What the generator reads from `spec/`."""

import json
import tomllib
from pathlib import Path
from typing import Any, Self

import attrs

Json = dict[str, Any]


class GeneratorError(Exception):
    """The spec cannot be turned into a whole client."""


@attrs.frozen
class Inputs:
    document: Json
    version: str
    overrides: list[Json]
    table: Json
    surface: Json
    """The public names of the last generation."""
    events: Json | None = None
    """The schemas of 2.x's events, which its document lacks."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        def text(name: str) -> str:
            return (folder / name).read_text(encoding="utf-8-sig")

        return cls(
            document=json.loads(text("openapi.json")),
            version=text("VERSION").strip(),
            overrides=tomllib.loads(text("overrides.toml"))["override"],
            table=tomllib.loads(text("names.toml")),
            surface=json.loads(text("surface.json")),
            events=json.loads(text("events.json")) if (folder / "events.json").exists() else None,
        )
