"""What a managed server may load of a directory, by the value of `trust_project`."""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from ..._errors import InvalidRequest
from ..._files.git import Git, split
from ..._files.place import data_folder, make_private
from ..._prompt.templates import fillings, has_shell_line, mentions_in
from ..._rules.paths import with_home
from ..._util.recent import remember
from ..dialects.base import Dialect
from . import edits, obstacles, project
from .documents import CONFIG_NAMES, Document, Malformed, Objection, config_in, text_of
from .places import Places
from .project import Project
from .settings_files import FOLDER, SHARED_SKILLS, git_root_of, is_inside
from .skills import skills_in
from .stamps import Stamps
from .user import User

T = TypeVar("T")

WAYS_OUT = (
    "Pass trust_project=True (--trust-project) if you trust this project, or trust_project=False"
    " (--no-trust-project) to work without its settings"
)
MAX_READINGS = 2000


class TrustChecker:
    """Decides what of a project may be loaded or written.

    Its methods read the disk, and raise `InvalidRequest` to refuse.
    """

    def __init__(self, trust: bool | None, user: User, dialect: Dialect) -> None:
        self.trust, self.user, self._dialect = trust, user, dialect
        self._stand_ins = data_folder() / "stand-ins"
        self._readings: dict[object, tuple[Stamps, object, object]] = {}
        self._remembering = threading.Lock()

    def admit(self, directory: str) -> str:
        """Return the directory for the server to load: this one, or one that stands in for it."""
        if self.trust:
            return directory
        if self.trust is None:
            self._reading(self.project_of(directory) or directory)
        if not (obstacle := self.obstacle_in(directory)):
            return directory
        if self.project_of(directory):
            raise InvalidRequest(obstacle)
        return self.admit(self._stand_in_for(directory))

    def obstacle_in(self, directory: str) -> str:
        """Return why the server cannot be kept from a directory's settings, if it cannot."""
        places = Places(directory, self.user, self._dialect)
        try:
            obstacles.check_git(places)
            self._cached(
                ("obstacles", directory),
                places,
                lambda: obstacles.check_files(
                    directory, places, with_shared_skills=self.trust is None
                ),
            )
        except (Objection, OSError) as objection:
            return str(objection)
        return ""

    def project(self, directory: str) -> Project:
        """Return the present settings of a directory, or of the project that it stands in for."""
        directory = self.project_of(directory) or directory
        if self.trust is not None:
            return self._reading(directory)
        places = Places(directory, self.user, self._dialect)
        return project.with_instructions(self._reading(directory), places)

    def project_of(self, directory: str) -> str | None:
        """Return the project for which this directory stands in."""
        if not (path := Path(directory)).is_relative_to(self._stand_ins):
            return None
        drive, *parts = path.relative_to(self._stand_ins).parts or ("",)
        return str(Path(f"{drive.removeprefix('_')}{':' * (drive != '_')}{os.sep}", *parts))

    def check_command(self, directory: str, name: str, arguments: str) -> None:
        """Refuse a command or a skill of the project's that runs a shell line or reads outside."""
        if self.trust is not None:
            return
        root, home = git_root_of(Path(directory)) or Path(os.sep), str(self.user.home)
        for source, reach, template in self._templates(directory, name):
            for text in fillings(template, arguments):
                if has_shell_line(text):
                    raise _refusal(Objection(source, f"has a shell line in the command {name!r}"))
                for path in (root / with_home(each, home) for each in mentions_in(text)):
                    if os.path.exists(path) and not is_inside(path, reach):
                        why = f"attaches {path}, which is outside the project or may hold keys"
                        raise _refusal(Objection(source, why))

    def check_git(self, directory: str) -> None:
        """Refuse a repository in which git would run a program of the project's."""
        try:
            if not self.trust:
                obstacles.check_git(Places(directory, self.user, self._dialect))
        except Objection as objection:
            raise _refusal(objection) from None

    def check_head(self, directory: str) -> None:
        """Refuse a repository of which a new checkout would have settings."""
        if self.trust or not (root := git_root_of(Path(os.path.realpath(directory)))):
            return
        names = [*CONFIG_NAMES, FOLDER, *(name.partition("/")[0] for name in SHARED_SKILLS)]
        listed = Git.in_checkout(root)("ls-tree", "-z", "--name-only", "HEAD", passing=128)
        for name in {*names} & {*map(str.lower, split(listed))}:
            why = "is committed, and the server would load it unchecked. Use oc.worktree()"
            raise _refusal(Objection(root / name, why))

    def check_loads_whole(self, directory: str) -> None:
        """Refuse a project with settings that are not inert, for a route that reads them all."""
        places = Places(directory, self.user, self._dialect)
        try:
            inert = self._cached(("whole", directory), places, lambda: project.inert_part(places))
            for source in project.with_instructions(inert, places).left_out:
                raise Objection(source, "is not plain data, and this route would load it")
        except (Objection, OSError) as objection:
            raise _refusal(objection) from None

    def is_setting(self, path: Path) -> bool:
        return not self.trust and edits.is_setting(path, self.user)

    def check_edit(self, path: Path, text: str | None) -> None:
        """Refuse an edit that would make the server load code.

        `text` is what the file would then hold, if that is known.
        """
        try:
            edits.check_edit(path, text, self.user, self._dialect)
        except (Objection, OSError) as objection:
            raise InvalidRequest(
                f"This was not written, as the project is not trusted: {objection}"
            ) from None

    def provider_documents(self, directory: str) -> list[Document]:
        """Return the configs that the server loads, with their `{env:…}` not filled in."""
        texts = [*self.user.texts()]
        if self.trust:
            places = Places(directory, self.user, self._dialect)
            sources = (each for _, each in (*places.config_files(), *places.files_in_folders()))
            texts += [(str(s.path), text_of(s.path)) for s in sources if s.kind == "config"]
        documents = []
        for source, text in texts:
            try:
                documents.append(config_in(source, text))
            except Malformed:  # Every variable that it names then counts as a provider's.
                documents.append(Document(source, {"provider": {"": {"options": text}}}))
        return documents

    def users_secrets(self) -> list[str]:
        return self._cached("secrets", None, lambda: [*dict.fromkeys(self.user.secrets())])

    def _reading(self, directory: str) -> Project:
        places = Places(directory, self.user, self._dialect)
        read = {None: project.inert_part, True: project.trusted, False: project.without_settings}
        try:
            return self._cached(("settings", directory), places, lambda: read[self.trust](places))
        except (Objection, OSError) as objection:
            raise _refusal(objection) from None

    def _cached(self, key: object, places: Places | None, read: Callable[[], T]) -> T:
        """Return or raise as `read` does. It is called again only if a file has changed."""
        place = places and (places.directory.resolve(), places.root)
        stamps, known_place, outcome = self._readings.get(key) or (Stamps(), (), None)
        if place != known_place or not stamps.are_unchanged():
            try:
                with (stamps := Stamps()).noting():
                    outcome = read()
            except Objection as objection:
                outcome = objection
            with self._remembering:
                remember(self._readings, key, (stamps, place, outcome), MAX_READINGS)
        if isinstance(outcome, Objection):
            raise outcome.with_traceback(None)
        return cast("T", outcome)

    def _templates(self, directory: str, name: str) -> list[tuple[str, Path, str]]:
        """Return the file, the reach and the text of each command or skill with this name."""
        read = self.project(directory)
        skills = [(skill, read.origins[skill.id][1]) for skill in read.settings.skills]
        places = Places(directory, self.user, self._dialect)
        for folder in places.shared_skill_folders() if self._dialect.shared_skills_switch else ():
            reach = places.project_of(folder.parents[1])
            skills += ((each, reach) for each in skills_in(folder, reach, self._dialect)[0])
        found = [(s.path, reach, s.content) for s, reach in skills if name in (s.id, s.name)]
        if command := read.settings.commands.get(name):
            found.append((*read.origins[name], command["template"]))
        return found

    def _stand_in_for(self, directory: str) -> str:
        real = Path(os.path.realpath(directory))
        folder = Path(self._stand_ins, f"_{real.drive.removesuffix(':')}", *real.parts[1:])
        make_private(folder)
        return str(folder)


def _refusal(objection: Exception) -> InvalidRequest:
    return InvalidRequest(
        str(objection) if isinstance(objection, Malformed) else f"{objection}. {WAYS_OUT}"
    )
