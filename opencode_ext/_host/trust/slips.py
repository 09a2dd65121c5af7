"""Checking the files that the server reads by itself: the user's, and a trusted project's.

The server passes over a file, an agent or a rule that has a slip in it, and says nothing. That is
an error here if a restriction could be lost with it.
"""

import re

from ..dialects.base import Dialect
from .documents import Document, Malformed, text_of
from .layers import Layer
from .settings_files import Source, is_a_script

_OF_RULES = ("tools", "permission", "permissions")
_RESTRICTS = re.compile(r"(?i)\b(den(y|ied)|ask|disabled?|tools|permissions?)\b")


def layer_as_served(source: Source, env: dict[str, str], dialect: Dialect) -> Layer | None:
    """Return a file's settings, or None if they cannot be read and restrict nothing."""
    if source.kind != "config" and is_a_script(source.path):
        return None
    try:
        document = source.document(env, may_rename=dialect.lets_files_rename)
    except Malformed:
        if source.kind == "config" or (source.kind != "command" and _has_rules(source)):
            raise
        return None
    return checked_layer(document, dialect)


def checked_layer(document: Document, dialect: Dialect) -> Layer:
    """Return a document's settings. Raise `Malformed` if the server could lose a restriction."""
    for part in _restricting_parts(document):
        layer = Layer(document._replace(settings=part), dialect)
        for problem in (*layer.mistakes, *layer.slips):
            raise Malformed(document.source, problem)
    return Layer(document, dialect)


def _restricting_parts(document: Document) -> list[dict[str, object]]:
    """Return the rules for all agents, and each agent, if they restrict anything."""
    settings = document.settings
    shared: dict[str, object] = {key: settings[key] for key in _OF_RULES if key in settings}
    parts = [shared] * (_restricts(shared) or "permission" in document.repeated)
    for group in ("agent", "agents", "mode"):
        agents = settings.get(group)
        for name, fields in agents.items() if isinstance(agents, dict) else ():
            if _restricts(fields) or document.repeated.startswith(f"{group}.{name}"):
                parts.append({group: {name: fields}})
    return parts + [{}] * (document.repeated in ("agent", "agents", "mode", "tools"))


def _restricts(fields: object) -> bool:
    """Say whether these fields have a rule or a switch that does anything but allow."""
    if not isinstance(fields, dict):
        return False
    rules = [fields.get(key) for key in _OF_RULES]
    is_disabled = any(fields.get(key) for key in ("disable", "disabled"))
    return is_disabled or not all(map(_only_allows, rules))


def _only_allows(value: object) -> bool:
    if isinstance(value, list):
        return all(isinstance(each, dict) and each.get("effect") == "allow" for each in value)
    if isinstance(value, dict):
        return all(map(_only_allows, value.values()))
    return value in (None, True, "allow")


def _has_rules(source: Source) -> bool:
    return bool(_RESTRICTS.search(text_of(source.path).lstrip().partition("\n---")[0]))
