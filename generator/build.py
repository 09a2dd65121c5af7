"""The whole pipeline, from the inputs to the text of every file that `make regen` owns."""

import json
import subprocess
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path

import attrs

from generator import engine
from generator.conventions import conventional
from generator.inputs import GeneratorError, Inputs, Json
from generator.keywords import check_keywords
from generator.markdown import as_text, linker
from generator.media import with_plain_media
from generator.models import Alias, Class, describe_models
from generator.naming import identifier
from generator.normalise import Normalised, normalise
from generator.operations import Operation, describe_operations, group
from generator.overrides import apply_overrides
from generator.prose import Uses, arguments_of, errors_of, paragraphs_of, sentence
from generator.surface import changes, describe_surface
from opencode_ext import __version__

PACKAGE = "generated/opencode_api"
HERE = Path(__file__).parent
HEADER = "# Written by `make regen`. Do not edit: change spec/ or generator/.\n"


@attrs.frozen
class Output:
    files: dict[str, str]
    changes: list[str]
    notices: list[str]


def build_all(root: Path) -> Output:
    """Return the files for both major versions of opencode."""
    whole = build(Inputs.read(root / "spec"))
    if (root / "spec/v2").exists():
        second = build(Inputs.read(root / "spec/v2"))
        whole.files.update(second.files)
        whole.changes.extend(f"v2: {change}" for change in second.changes)
        whole.notices.extend(f"v2: {notice}" for notice in second.notices)
    return whole


@attrs.frozen
class Api:
    """One major version's API, as the templates see it."""

    classes: list[Class]
    aliases: list[Alias]
    operations: list[Operation]
    normalised: Normalised
    notices: list[str]
    render: Callable[[str], str]


def prepare(inputs: Inputs) -> tuple[Normalised, list[str]]:
    """Correct and normalise a spec, and return it with the notices about its overrides."""
    document = with_plain_media(inputs.document)
    document = conventional(document, inputs.events) if inputs.events else document
    corrected, notices = apply_overrides(document, inputs.overrides)
    return normalise(corrected, inputs.table, inputs.surface), notices


def describe(inputs: Inputs) -> Api:
    check_keywords(inputs.document, inputs.events)
    normalised, notices = prepare(inputs)
    parsed, environment = engine.parse(normalised.document)
    classes, aliases = describe_models(parsed, normalised.document, inputs.table)
    operations = describe_operations(parsed, normalised.document, inputs.table)
    environment.filters.update(
        prose=_prose, literal=json.dumps, python=repr, identifier=identifier, sentence=sentence
    )
    environment.filters.update(as_text=as_text, linked=linker([*classes, *aliases]))
    context = {
        "classes": classes,
        "aliases": aliases,
        "operations": operations,
        "root": group(operations),
        "uses": Uses(classes, aliases, operations),
        "paragraphs_of": paragraphs_of,
        "arguments_of": arguments_of,
        "errors_of": errors_of,
        "version": inputs.version,
        "our_version": __version__,
        "major": "v2" if inputs.events else "v1",
        "runtime": ".._runtime" if inputs.events else "._runtime",
    }

    def render(name: str) -> str:
        return environment.get_template(f"{name}.jinja").render(context)

    return Api(classes, aliases, operations, normalised, notices + normalised.notices, render)


def build(inputs: Inputs) -> Output:
    api, folder = describe(inputs), "/v2" if inputs.events else ""
    surface = describe_surface(api.classes, api.aliases, api.operations)
    surface["origin"] = api.normalised.origins

    runtime = () if folder else (HERE / "runtime").glob("*.py")
    sources = {f"_runtime/{path.name}": path.read_text("utf-8") for path in runtime}
    for name in ("__init__.py", "models.py", "_client.py"):
        sources[name] = _tidy(api.render(name), name)
    files = {f"{PACKAGE}{folder}/{name}": HEADER + text for name, text in sources.items()}
    files[f"{PACKAGE}/py.typed"] = ""
    files[f"docs/operations{folder.replace('/', '-')}.md"] = api.render("operations.md")
    files[f"spec{folder}/surface.json"] = json.dumps(surface, indent=1, sort_keys=True) + "\n"

    unused = _unused_names(inputs.table, api.operations, surface)
    notices = api.notices + [f"name {name!r} no longer applies" for name in unused]
    return Output(files, list(changes(inputs.surface, surface)), notices)


def _unused_names(table: Json, operations: list[Operation], surface: Json) -> list[str]:
    ids = {op.id for op in operations}
    in_bodies = {f"{op.id}:body.{each.key}" for op in operations for each in op.in_body or []}
    arguments = [(op.id, each.name) for op in operations for each in (*op.in_path, *op.keywords)]
    known = {
        "arguments": in_bodies,
        "closed_unions": surface["alias"],
        "blocking_operations": ids,
        "consuming_operations": ids,
        "aliases": surface["alias"],
        "meanings": {key for id, name in arguments for key in (name, f"{id}:{name}")},
    }
    unused = (name for kind, names in known.items() for name in table[kind] if name not in names)
    return [*dict.fromkeys(unused)]


def _prose(text: str, indent: int) -> str:
    """Wrap the spec's words for a docstring that they cannot break out of."""
    lines = textwrap.wrap(text, 96 - indent, break_long_words=False, break_on_hyphens=False)
    return f"\n{' ' * indent}".join(lines).replace("\\", "\\\\").replace('"', "'")


def _tidy(source: str, name: str) -> str:
    for command in (["check", "--select=F401,I", "--fix-only"], ["format"]):
        arguments = ["--config", str(HERE.parent / "pyproject.toml"), "--stdin-filename", name]
        done = subprocess.run(
            [sys.executable, "-m", "ruff", *command, *arguments],
            input=source,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise GeneratorError(f"the template for {name} gave invalid Python: {done.stderr}")
        source = done.stdout
    return source
