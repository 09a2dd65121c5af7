"""The whole pipeline, from the inputs to the text of every file that `make regen` owns."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

import attrs

from generator import engine
from generator.conventions import conventional
from generator.inputs import GeneratorError, Inputs
from generator.models import describe_models
from generator.naming import identifier
from generator.normalise import normalise
from generator.operations import describe_operations, group
from generator.overrides import apply_overrides
from generator.surface import changes, describe_surface

PACKAGE = "generated/opencode_api"
HERE = Path(__file__).parent
HEADER = "# Written by `make regen`. Do not edit: change spec/ or generator/.\n"


@attrs.frozen
class Output:
    files: dict[str, str]
    changes: list[str]
    notices: list[str]


def build_all(root: Path) -> Output:
    """Both lines of opencode."""
    whole = build(Inputs.read(root / "spec"))
    if (root / "spec/v2").exists():
        second = build(Inputs.read(root / "spec/v2"))
        whole.files.update(second.files)
        whole.changes.extend(f"v2: {change}" for change in second.changes)
        whole.notices.extend(f"v2: {notice}" for notice in second.notices)
    return whole


def build(inputs: Inputs) -> Output:
    table = inputs.table
    line, folder = ("v2", "/v2") if inputs.events else ("v1", "")
    document = conventional(inputs.document, inputs.events) if inputs.events else inputs.document
    corrected, notices = apply_overrides(document, inputs.overrides)
    normalised = normalise(corrected, table, inputs.surface.get("origin", {}))
    parsed, environment = engine.parse(normalised.document)
    classes, aliases = describe_models(parsed, normalised.document, normalised.origins, table)
    operations = describe_operations(parsed, normalised.document, table)
    surface = {**describe_surface(classes, aliases, operations), "origin": normalised.origins}

    environment.filters.update(prose=_prose, literal=json.dumps, identifier=identifier)

    def render(name: str) -> str:
        return environment.get_template(f"{name}.jinja").render(
            classes=classes,
            aliases=aliases,
            operations=operations,
            root=group(operations),
            version=inputs.version,
            line=line,
            runtime=".._runtime" if folder else "._runtime",
        )

    runtime = () if folder else (HERE / "runtime").glob("*.py")
    sources = {f"_runtime/{path.name}": path.read_text("utf-8") for path in runtime}
    for name in ("__init__.py", "models.py", "_client.py"):
        sources[name] = _tidy(render(name), name)
    files = {f"{PACKAGE}{folder}/{name}": HEADER + text for name, text in sources.items()}
    files[f"{PACKAGE}/py.typed"] = ""
    files[f"docs/operations{folder.replace('/', '-')}.md"] = render("operations.md")
    files[f"spec{folder}/surface.json"] = json.dumps(surface, indent=1, sort_keys=True) + "\n"

    arguments = {f"{op.id}:body.{each.key}" for op in operations for each in op.in_body or []}
    unused = [key for key in table["arguments"] if key not in arguments]
    unused += [name for name in table["closed_unions"] if name not in surface["alias"]]
    unused += sorted(set(table["blocking_operations"]) - {op.id for op in operations})
    unused += [name for name in table["aliases"] if name not in surface["alias"]]
    notices += normalised.notices + [f"name {name!r} no longer applies" for name in unused]
    return Output(files, list(changes(inputs.surface, surface)), notices)


def _prose(text: str, indent: int) -> str:
    """Wrap the spec's words for a docstring that they cannot break out of."""
    lines = textwrap.wrap(text, 96 - indent, break_long_words=False, break_on_hyphens=False)
    return f"\n{' ' * indent}".join(lines).replace("\\", "\\\\").replace('"', "'")


def _tidy(source: str, name: str) -> str:
    for command in (["check", "--select=F401,I", "--fix-only"], ["format"]):
        arguments = ["--config", str(HERE.parent / "pyproject.toml"), "--stdin-filename", name]
        done = subprocess.run(
            [sys.executable, "-m", "ruff", *command, "--quiet", *arguments],
            input=source,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise GeneratorError(f"the template for {name} gave invalid Python: {done.stderr}")
        source = done.stdout
    return source
