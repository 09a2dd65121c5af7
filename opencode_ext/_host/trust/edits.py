"""Keeping the agent's edit tools from planting settings that opencode would later act on."""

from pathlib import Path

from ..._prompt.front_matter import language_of
from ..._rules.permissions import Rule, lifts
from ..dialects.base import Dialect
from ..dialects.settings import SERVERS_RULES
from .documents import (
    CONFIG_NAMES,
    FILE,
    VARIABLE,
    Objection,
    config_in,
    markdown_in,
    text_of,
)
from .instructions import is_relative
from .layers import Layer
from .restrictions import is_moot
from .settings_files import (
    CODE_FOLDERS,
    FOLDER,
    MARKDOWN_KINDS,
    SHARED_SKILLS,
    SKILL_FOLDERS,
    Source,
)
from .user import User


def is_setting(path: Path, user: User) -> bool:
    is_of_git = ".git" in (part.lower() for part in path.parts)
    return is_of_git or _parts_in_settings(path) is not None or user.owns(path)


def check_edit(path: Path, text: str | None, user: User, dialect: Dialect) -> None:
    """Raise `Objection` unless a file of settings may get this text. None is an unknown one."""
    if (parts := _parts_in_settings(path)) is None or user.owns(path):
        raise Objection(path, "holds settings of git's or of the user's")
    is_markdown, group = parts[-1].endswith(".md"), parts[0]
    kind = next((each for each in MARKDOWN_KINDS if group in (each, f"{each}s")), None)
    source = Source(path, "config") if "/".join(parts) in CONFIG_NAMES else None
    if kind and is_markdown:
        source = Source(path, kind, path.stem)
    if not source and not (group in SKILL_FOLDERS and is_markdown):
        is_text = parts[-1].endswith((".md", ".txt", ".gitkeep", ".gitignore"))
        if group in (*SKILL_FOLDERS, "themes") or (is_text and group not in CODE_FOLDERS):
            return  # Nothing runs a skill's scripts but the agent's shell.
        raise Objection(path, "is code, or a file that is not known to be plain data")
    if text is None:
        raise Objection(path, "holds settings, so write the whole file at once")
    if is_markdown and language_of(text) not in ("yaml", "yml"):
        raise Objection(path, "has front matter that is not YAML, which the server may run")
    if source:
        _check_change(source, text_of(path) if path.is_file() else "", text, dialect)


def _check_change(source: Source, old_text: str, text: str, dialect: Dialect) -> None:
    new = _layer_of(source, text, dialect)
    for mistake in new.mistakes:
        raise Objection(source.path, f"would be malformed, since {mistake}")
    try:
        old = _layer_of(source, old_text, dialect)
    except Objection:
        old = _layer_of(source, "", dialect)
    for key, value in new.others.items():
        if old.others.get(key) != value and not is_moot(key, value):
            raise Objection(source.path, f"sets {'.'.join(key)!r}, which is not plain data")
    added = {*new.instructions, *new.skill_folders} - {*old.instructions, *old.skill_folders}
    is_outside = any(not is_relative(each) or ".." in each for each in added)
    has_placeholder = source.kind == "config" and any(
        {*each.findall(text)} - {*each.findall(old_text)} for each in (VARIABLE, FILE)
    )
    if is_outside or has_placeholder:
        raise Objection(source.path, "could read the user's own data")
    for agent in {None, *(name for name, _ in (*old.rules, *new.rules))}:
        for _, strict in lifts(_rules_of(old, agent), _rules_of(new, agent)):
            raise Objection(source.path, f"lifts the rule for {strict.permission!r}")


def _layer_of(source: Source, text: str, dialect: Dialect) -> Layer:
    if source.kind == "config":
        return Layer(config_in(source.path, text), dialect)
    markdown = markdown_in(source.path, text, source.body_key)
    return Layer(source.as_config(markdown, may_rename=False), dialect)


def _rules_of(layer: Layer, agent: str | None) -> list[Rule]:
    shared_first = sorted(layer.rules, key=lambda each: each[0] is not None)
    return [*SERVERS_RULES, *(rule for name, rule in shared_first if name in (None, agent))]


def _parts_in_settings(path: Path) -> list[str] | None:
    """Return the path as if it lay in `.opencode`, or None if it is not among any settings."""
    spelled = path.as_posix().lower()
    for name in (FOLDER, *SHARED_SKILLS):
        if f"/{name}/" in spelled:
            return [*name.split("/")[1:], *spelled.partition(f"/{name}/")[2].split("/")]
    return [path.name.lower()] if path.name.lower() in CONFIG_NAMES else None
