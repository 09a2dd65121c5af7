"""What a server that we start may load, by the value of `trust_project`."""

import os
import threading
from pathlib import Path
from typing import TypeAlias

from ..._errors import InvalidRequest
from ..._files.git import Git, split
from ..._files.place import data_folder, make_private
from ..._prompt.templates import fillings, has_shell_line, mentions_in
from ..._util.recent import remember
from ..dialects.base import Dialect
from .documents import CONFIG_NAMES, Document, Malformed, Objection, config_in, text_of
from .git_settings import check_git_settings, check_no_bare_repository
from .project import check_instructions, documents_in, templates_in
from .rules import check_none_is_lifted, rules_in
from .sources import FOLDER_NAMES, Source, git_root_of, source_at, sources_of, way_up
from .stamps import Stamps
from .user import User

WAYS_OUT = (
    "Pass trust_project=True (--trust-project) if you trust this project, or trust_project=False"
    " (--no-trust-project) to work without its settings"
)
MAX_DIRECTORIES = 1000

_Reading: TypeAlias = tuple[list[Source], list[Document]]


class TrustChecker:
    def __init__(self, trust: bool | None, user: User, dialect: Dialect) -> None:
        self.trust, self._user, self._dialect = trust, user, dialect
        self._stand_ins = data_folder() / "stand-ins"
        self._readings: dict[str, tuple[Stamps, object, _Reading | Objection]] = {}
        self._remembering = threading.Lock()

    def admit(self, directory: str) -> str:
        """Returns the directory for the server to load, or raises `InvalidRequest`."""
        if self.trust:
            return directory
        try:
            self._check(directory)
        except (Objection, OSError) as objection:
            if self.trust is None or self.project_of(directory):
                raise _refusal(objection) from None
            return self.admit(self._stand_in_for(directory))
        return directory

    def review(self, directory: str) -> object:
        """This is the slower part, for before a prompt. The result changes with the settings."""
        try:
            files, sources = [*self._user.files()], list[Source]()
            for document in (each for part in self._user.documents() for each in part):
                rules_in(document)
                files.append(Path(document.source))
            if self.trust:
                self._check_syntax(directory)
                return None
            if self.trust is None:
                sources, documents = self._read(directory)
                files += check_instructions(sources, documents, directory)
            files += (each.path for each in sources)
            return [(path, os.stat(path).st_ctime_ns) for path in files if os.path.exists(path)]
        except (Objection, OSError) as objection:
            raise _refusal(objection) from None

    def project_of(self, directory: str) -> str | None:
        """Returns the project for which this directory stands in."""
        if not (path := Path(directory)).is_relative_to(self._stand_ins):
            return None
        drive, *parts = path.relative_to(self._stand_ins).parts or ("",)
        return str(Path(f"{drive.removeprefix('_')}{':' * (drive != '_')}{os.sep}", *parts))

    def check_command(self, directory: str, name: str, arguments: str) -> None:
        if self.trust is not None:
            return
        try:
            sources, documents = self._read(directory)
            for source, template in templates_in(sources, documents, name):
                for text in fillings(template, arguments):
                    if has_shell_line(text):
                        raise Objection(source.path, f"has a shell line in the command {name!r}")
                    for mention in mentions_in(text):
                        root = git_root_of(Path(directory)) or Path(os.sep)
                        if os.path.exists(path := root / os.path.expanduser(mention)):
                            source.check_reach(path)
        except (Objection, OSError) as objection:
            raise _refusal(objection) from None

    def check_head(self, directory: str) -> None:
        """Raise `InvalidRequest` if a new checkout of this repository would have settings."""
        if self.trust or not (root := git_root_of(Path(os.path.realpath(directory)))):
            return
        names = [*CONFIG_NAMES, *{name.partition("/")[0] for name in FOLDER_NAMES}]
        listed = Git.in_checkout(root)("ls-tree", "-z", "--name-only", "HEAD", passing=128)
        for name in {*names} & {*map(str.lower, split(listed))}:
            why = "is committed, and the server would load it unchecked. Use oc.worktree()"
            raise _refusal(Objection(root / name, why))

    def is_setting(self, path: Path) -> bool:
        is_of_git = ".git" in (part.lower() for part in path.parts)
        return not self.trust and bool(is_of_git or _holder_of(path) or self._user.owns(path))

    def check_edit(self, path: Path, text: str | None) -> None:
        """`text` is what this file of settings would then hold, if that is known."""
        try:
            if not (folder := _holder_of(path)) or self._user.owns(path):
                raise Objection(path, "holds settings of git's or of the user's")
            source = source_at(path, folder, git_root_of(folder) or folder)
            if source.kind == "text":
                return
            if text is None:
                raise Objection(path, "holds settings, so write the whole file at once")
            others = [each for each in self._sources(str(folder)) if each.path != path]
            documents = documents_in([*others, source], {path: text})
            self._check_rules(documents)
        except (Objection, OSError) as objection:
            raise InvalidRequest(
                f"This was not written, as the project is not trusted: {objection}"
            ) from None

    def provider_documents(self, directory: str) -> list[Document]:
        """Their `{env:…}` are not filled in. Those that cannot be parsed so come as one text."""
        texts = [*self._user.texts()]
        if self.trust:
            texts += [(str(path), text_of(path)) for path in _config_files(directory)]
        documents = []
        for source, text in texts:
            try:
                documents.append(config_in(source, text))
            except Malformed:
                documents.append(Document(source, {"provider": {"": {"options": text}}}))
        return documents

    def _check(self, directory: str) -> None:
        if root := git_root_of(real := Path(os.path.realpath(directory))):
            check_git_settings(root, self._user.search_path)
        check_no_bare_repository(real, root, self._user.search_path)
        if self.trust is None:
            self._read(directory)
        elif not self._dialect.can_ignore_a_project:
            for source in self._read(directory)[0]:
                if source.kind == "skill" and ".opencode" not in source.path.parts:
                    raise Objection(source.path, "is a skill")
        else:  # It still adds these to a file that is read.
            for path in (folder / "AGENTS.md" for folder in way_up(directory)):
                if path.is_symlink() and path.is_relative_to(root or directory):
                    Source(path, "text", root or Path(directory)).check_reach(path)

    def _sources(self, directory: str) -> list[Source]:
        return [*sources_of(directory, self._user, self._dialect)]

    def _read(self, directory: str) -> _Reading:
        """Return a project's settings, or raise `Objection`. It reads only what has changed."""
        real = Path(os.path.realpath(directory))
        stamps, place, outcome = self._readings.get(directory, (None, None, None))
        if not (
            stamps and outcome and place == (real, git_root_of(real)) and stamps.are_unchanged()
        ):
            place, stamps = (real, git_root_of(real)), Stamps()
            try:
                with stamps.noting():
                    outcome = (sources := self._sources(directory)), documents_in(sources, {})
                    if self.trust is None:
                        self._check_rules(outcome[1])
            except Objection as objection:
                outcome = objection
            with self._remembering:
                remember(self._readings, directory, (stamps, place, outcome), MAX_DIRECTORIES)
        if isinstance(outcome, Objection):
            raise outcome.with_traceback(None)
        return outcome

    def _check_rules(self, documents: list[Document]) -> None:
        if documents:
            below, above = self._user.documents()
            check_none_is_lifted(
                documents, below, above, str(self._user.home), merges=self._dialect.merges_rules
            )

    def _check_syntax(self, directory: str) -> None:
        for path in () if self._dialect.refuses_malformed_settings else _config_files(directory):
            rules_in(config_in(path, self._user.filled(text_of(path))))

    def _stand_in_for(self, directory: str) -> str:
        project = Path(os.path.realpath(directory))
        folder = Path(self._stand_ins, f"_{project.drive.removesuffix(':')}", *project.parts[1:])
        make_private(folder)
        return str(folder)


def _config_files(directory: str) -> list[Path]:
    folders = (folder / inner for folder in way_up(directory) for inner in ("", ".opencode"))
    return [*filter(Path.is_file, (folder / name for folder in folders for name in CONFIG_NAMES))]


def _holder_of(path: Path) -> Path | None:
    """Returns the folder whose settings this file is among."""
    spelled = path.as_posix().lower()
    for name in FOLDER_NAMES:
        if (at := spelled.find(f"/{name}/")) >= 0:
            return Path(path.as_posix()[: at + 1])
    return path.parent if path.name.lower() in CONFIG_NAMES else None


def _refusal(objection: Exception) -> InvalidRequest:
    return InvalidRequest(
        str(objection) if isinstance(objection, Malformed) else f"{objection}. {WAYS_OUT}"
    )
