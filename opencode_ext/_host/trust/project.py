"""Whether the settings of a project are only inert data."""

import contextlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..._prompt.front_matter import body_of, language_of, settings_of
from .documents import (
    VARIABLE,
    Document,
    Malformed,
    Objection,
    agent_in,
    config_in,
    mapping,
    text_of,
)
from .inert import active_keys
from .sources import Source, way_up

PLUGIN_PACKAGE = "@opencode-ai/plugin"

_FILE = re.compile(r"\{file:([^}]+)\}")
_RELEASE = re.compile(r"[\^~]?\d[\w.+-]*|\*|latest")
_PLAIN_GLOB = re.compile(r"(?![/~])(?!.*\.\.)(?:[\w .*?/@+-]|\{[\w.,-]+\})+")


def documents_in(sources: Sequence[Source], pending: dict[Path, str]) -> list[Document]:
    """Raises `Objection` unless all are inert. `pending` has the text that a file is to get."""
    documents = []
    for source in sources:
        if source.kind == "other":
            raise Objection(source.path, "is code, or a file that is not known to be plain data")
        if source.kind != "text":
            text = pending[source.path] if source.path in pending else text_of(source.path)
            documents += _judged(source, text)
    return documents


def check_instructions(
    sources: Sequence[Source], documents: Sequence[Document], directory: str
) -> list[Path]:
    """Returns the files. The server looks for them from each folder on the way to the root."""
    by_path, found = {str(each.path): each for each in sources}, []
    for document in documents:
        source = by_path[document.source]
        project = os.path.realpath(source.project)
        folders = [
            each
            for each in way_up(directory)
            if Path(os.path.realpath(each)).is_relative_to(project)
        ]
        for pattern in document.settings.get("instructions") or ():
            wider = re.sub(
                r"\*{2,}(?!/)|(?<=[^/*])\*{2,}", "*", re.sub(r"\*?\{.*?\}\*?", "*", pattern)
            )
            # The server follows one link to a folder after `**`, and Python follows none.
            spellings = {wider, wider.replace("**/", "**/*/")} if pattern.strip("./") else ()
            for path in (
                path for each in folders for glob in spellings for path in each.glob(glob)
            ):
                source.check_reach(path)
                found.append(path)
    return found


def templates_in(
    sources: Sequence[Source], documents: Sequence[Document], name: str
) -> Iterator[tuple[Source, str]]:
    """Yields those of the project's commands and skills that may be called so."""
    by_path = {str(each.path): each for each in sources}
    for document in documents:
        for group in ("command", "commands"):
            if isinstance(command := (document.settings.get(group) or {}).get(name), dict):
                yield by_path[document.source], str(command.get("template"))
    for source in (each for each in sources if each.kind in ("command", "skill")):
        text, own = text_of(source.path), name
        with contextlib.suppress(ValueError):
            own = settings_of(text).get("name", source.name)
        if name in (source.name, str(own)):
            yield source, body_of(text)


def _judged(source: Source, text: str) -> list[Document]:
    path = source.path
    if source.kind in ("package", "lock"):
        _check_packages(source, config_in(path, text).settings)
        return []
    if source.kind == "config":
        document = config_in(path, _filled(source, text))
    elif language_of(text) not in ("yaml", "yml"):
        raise Objection(path, "has front matter that is not YAML, which the server may run")
    elif source.kind == "agent":
        document = agent_in(path, source.name, text)
    else:
        return []
    try:
        for key in active_keys(document):
            raise Objection(path, f"sets {key!r}, which may run code or send data elsewhere")
        for group in ("command", "commands"):
            mapping(document.settings.get(group), group)
    except ValueError as error:
        raise Malformed(path, error) from None
    patterns = document.settings.get("instructions") or []
    for pattern in patterns if isinstance(patterns, list) else [None]:
        if not (isinstance(pattern, str) and _PLAIN_GLOB.fullmatch(pattern)):
            raise Objection(path, "has instructions that may come from outside the project")
    return [document]


def _filled(source: Source, text: str) -> str:
    """The server fills these in before it parses, in comments too."""
    if found := VARIABLE.search(text):
        raise Objection(source.path, f"reads the variable {found[1]!r}")

    def content(found: re.Match[str]) -> str:
        if text[text.rfind("\n", 0, found.start()) + 1 : found.start()].lstrip().startswith("//"):
            return found[0]
        path = Path(os.path.normpath(source.path.parent / os.path.expanduser(found[1])))
        source.check_reach(path)
        source.check_reach(source.path.parent / found[1])
        if not path.is_file():
            raise Malformed(source.path, f"there is no file {path}")
        return json.dumps(text_of(path).strip(), ensure_ascii=False)[1:-1]

    return _FILE.sub(content, text)


def _check_packages(source: Source, settings: dict[str, Any]) -> None:
    """Only what 1.x writes there itself is inert. It installs whatever else these files name."""
    if source.kind == "lock":
        # With the packages in place it installs nothing, and without them it goes by the lock.
        packages = settings.get("packages")
        own = packages.get("") if isinstance(packages, dict) else None
        is_installed = (source.path.parent / "node_modules").is_dir()
        has_addresses = bool(
            re.search(r'"resolved": "(?!https://registry\.npmjs\.org/)', json.dumps(settings))
        )
        if has_addresses and not (is_installed and PLUGIN_PACKAGE in json.dumps(own)):
            raise Objection(source.path, "has the server fetch packages from another address")
        return
    wanted = settings.get("dependencies", {})
    is_stub = isinstance(wanted, dict) and all(
        name == PLUGIN_PACKAGE and _RELEASE.fullmatch(str(version))
        for name, version in wanted.items()
    )
    if not is_stub or settings.keys() - {"dependencies"}:
        raise Objection(source.path, "has the server install packages")
