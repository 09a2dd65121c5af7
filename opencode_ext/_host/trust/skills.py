"""Finding and reading the skills in one folder."""

from pathlib import Path

from ..._prompt.front_matter import raw_body_of, settings_of
from ..dialects.base import Dialect
from ..dialects.settings import Skill
from .documents import Malformed, text_of
from .settings_files import files_below, is_a_script, is_inside

NAME = "SKILL.md"
_SKIPPED = (".*", "node_modules", "venv", "__pycache__")


def skills_in(folder: Path, project: Path, dialect: Dialect) -> tuple[list[Skill], list[Path]]:
    """Return the skills that are plain text of the project's, and the files of the others."""
    try:
        files = files_below(folder, skipped=_SKIPPED) if is_inside(folder, project) else None
    except Malformed:
        files = None
    if files is None:
        return [], [folder]
    chosen = dialect.skill_files([path for path in files if path.suffix == ".md"], folder)
    read = {path: _skill_at(path, project) for path in chosen}
    refused = [path for path, skill in read.items() if not skill]
    # A server that is given a skill's folder also loads those below it.
    holders = {each for path in refused for each in path.parents} - {folder}
    kept = [skill for path, skill in read.items() if skill and path.parent not in holders]
    return kept, refused


def _skill_at(path: Path, project: Path) -> Skill | None:
    try:
        if not is_inside(path, project) or is_a_script(path):
            return None
        settings = settings_of(text := text_of(path).lstrip())
    except (Malformed, ValueError):
        return None
    id = path.parent.name if path.name == NAME else path.stem
    match settings.get("name", id), settings.get("description"):
        case str(name), (str() | None) as description:
            metadata = settings.get("metadata")
            wish = metadata.get("opencode/autoinvoke") if isinstance(metadata, dict) else None
            is_hidden = _is_true(settings.get("disable-model-invocation"))
            is_offered = not is_hidden if wish is None else _is_true(wish)
            return Skill(str(path), id, name, description, raw_body_of(text), is_offered)
    return None


def _is_true(value: object) -> bool:
    return str(value).strip().lower() in ("true", "yes", "on", "1")
