"""What the server takes from a project even when it is told to read none of its settings."""

from pathlib import Path

from .documents import Objection, config_at
from .git_settings import check_git_settings, check_no_bare_repository
from .layers import Layer
from .places import Places
from .settings_files import (
    FOLDER,
    configs_in,
    files_below,
    is_a_script,
    is_inside,
    markdown_files_in,
    way_up,
)
from .skills import NAME
from .stamps import note

_LEADS_OUTSIDE = "is a link that leads outside the project, or to a file that may hold keys"
_IS_A_SCRIPT = "has front matter that is not YAML, which the server may run"


def check_git(places: Places) -> None:
    """Raise `Objection` if the server's git could run a program of the project's."""
    if places.root:
        check_git_settings(places.root, places.user.search_path)
    check_no_bare_repository(places.directory.resolve(), places.root, places.user.search_path)


def check_files(directory: str, places: Places, *, with_shared_skills: bool) -> None:
    """Raise `Objection` for a file that the server would load, and that is not harmless."""
    for folder in (each for each in way_up(directory) if not places.is_above(each)):
        for path in (folder / name for name in places.dialect.instruction_names):
            note(path)
            is_loaded = path.is_symlink() and (places.root or folder == places.directory)
            if is_loaded and not is_inside(path, places.project_of(folder)):
                raise Objection(path, _LEADS_OUTSIDE)
        if places.dialect.has_a_second_loader and folder.resolve() != places.user.home.resolve():
            _check_has_no_code(folder, places)
    if places.dialect.shared_skills_switch and with_shared_skills:
        for folder in places.shared_skill_folders():
            _check_skills(folder, places.project_of(folder.parents[1]))


def _check_has_no_code(folder: Path, places: Places) -> None:
    inner = [] if places.user.owns(folder / FOLDER) else [folder / FOLDER]
    for source in (each for place in (folder, *inner) for each in configs_in(place)):
        if places.user.owns(source.path):
            continue
        others = Layer(config_at(source.path), places.dialect).others
        for key in (key for key in ("plugin", "references") if others.get((key,))):
            raise Objection(source.path, f"sets {key!r}, which opencode 1.x always loads")
    for place in inner:
        for path in (*files_below(place / "plugin"), *files_below(place / "plugins")):
            if path.suffix.lower() in (".js", ".ts"):
                raise Objection(path, "is a plugin, which opencode 1.x always runs")
        for source in markdown_files_in(place):
            if is_a_script(source.path):
                raise Objection(source.path, _IS_A_SCRIPT)


def _check_skills(folder: Path, project: Path) -> None:
    for path in (
        folder,
        *(each for each in files_below(folder) if each.name.upper() == NAME.upper()),
    ):
        if not is_inside(path, project):
            raise Objection(path, _LEADS_OUTSIDE)
        if path != folder and is_a_script(path):
            raise Objection(path, _IS_A_SCRIPT)
