"""The folders from which the server would take a directory's settings."""

import os
from pathlib import Path

from ..dialects.base import Dialect
from .settings_files import (
    FOLDER,
    SHARED_SKILLS,
    Source,
    configs_in,
    git_root_of,
    markdown_files_in,
)
from .stamps import note
from .user import User


class Places:
    def __init__(self, directory: str, user: User, dialect: Dialect) -> None:
        self.user, self.dialect = user, dialect
        real = Path(os.path.realpath(directory))
        self.directory = real if dialect.resolves_directories else Path(os.path.abspath(directory))
        self.root = git_root_of(real)
        self.folders = [
            folder
            for folder in (self.directory, *self.directory.parents)
            if dialect.reads_above_the_checkout or not self.is_above(folder)
        ]
        """The nearest comes first."""

    def is_above(self, folder: Path) -> bool:
        """Say whether this parent of the directory lies outside the checkout."""
        return bool(self.root) and not folder.resolve().is_relative_to(self.root or "")

    def project_of(self, folder: Path) -> Path:
        """Return the folder whose files the settings of this one may read."""
        folder = folder.parent if folder.name == FOLDER else folder
        return self.root if self.root and not self.is_above(folder) else folder

    def config_files(self) -> list[tuple[Path, Source]]:
        """Return the files that lie beside the code, weakest first, each with its folder."""
        return [
            (folder, source)
            for folder in reversed(self.folders)
            for source in configs_in(folder)
            if not self.user.owns(source.path)
        ]

    def settings_folders(self) -> list[Path]:
        """Return each `.opencode`, weakest first."""
        found = self._folders_named(FOLDER)
        return found if self.dialect.lets_the_root_win else found[::-1]

    def files_in_folders(self) -> list[tuple[Path, Source]]:
        return [
            (folder, source)
            for folder in self.settings_folders()
            for source in (*configs_in(folder), *markdown_files_in(folder))
            if not self.user.owns(source.path)
        ]

    def shared_skill_folders(self) -> list[Path]:
        """Return the folders of other programs' skills, such as `.claude/skills`, weakest first."""
        return [
            folder
            for name in SHARED_SKILLS
            if self.user.reads_skills_in(name)
            for folder in reversed(self._folders_named(name))
        ]

    def _folders_named(self, name: str) -> list[Path]:
        paths = [folder / name for folder in self.folders]
        for path in paths:
            note(path)
        return [path for path in paths if path.is_dir() and not self.user.owns(path)]
