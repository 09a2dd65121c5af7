"""Giving each directory our defaults, the agents that were defined in code, and its settings."""

import asyncio
import hashlib
import tempfile
from pathlib import Path

from ..._errors import InvalidRequest
from ..._prompt.templates import fill
from ..._rules.permissions import Rule, resolve_defaults, tightening
from ..._util.recent import remember
from .. import protocol
from ..dialects.settings import Wanted
from ..launch.launch_options import LaunchOptions
from ..trust.admissions import MAX_DIRECTORIES, Admissions
from ..trust.project import Project
from .agent_rules import placed_rules
from .inquiry import Inquiry


class Configurator:
    def __init__(self, admissions: Admissions, options: LaunchOptions) -> None:
        self._admissions, self._checker, self._options = admissions, admissions.checker, options
        self._settled: dict[str, tuple[protocol.Configure, Project]] = {}
        """The plugin's request with these settings has last been answered with "no change"."""

    async def configure(
        self, inquiry: Inquiry, request: protocol.Configure
    ) -> protocol.Configuration | None:
        """Return what the plugin is to apply, or None if it has that already."""
        directory = request.directory
        try:
            project = await asyncio.to_thread(self._checker.project, directory)
        except InvalidRequest:
            if not request.version:
                raise
            return None  # A turn under way keeps its settings, and the next one is refused.
        self._admissions.note_loaded(directory, project)
        if self._settled.get(directory) == (request, project):
            return None
        wanted = self._wanted(inquiry, project)
        settings = await asyncio.to_thread(inquiry.dialect.configuration, request, wanted)
        version = hashlib.sha256(protocol.encode(settings)).hexdigest()
        if version != request.version:
            return protocol.Configuration(version=version, settings=settings)
        remember(self._settled, directory, (request, project), MAX_DIRECTORIES)
        return None

    def hidden_tools(self, inquiry: Inquiry, request: protocol.ListHiddenTools) -> list[str]:
        has_plugins = bool(self._checker.trust) or self._checker.user.has_code
        tools = protocol.Tools(names=request.names, early=request.names, has_plugins=has_plugins)
        return inquiry.dialect.unknown_among(tools)

    def fill_command(self, request: protocol.FillCommand) -> str:
        self._checker.check_command(request.directory, request.name, request.arguments)
        commands = self._checker.project(request.directory).settings.commands
        if request.name not in commands:
            raise InvalidRequest(f"the project no longer has the command {request.name!r}")
        return fill(commands[request.name]["template"], request.arguments)

    def refusal_of(self, directory: str, provider: str) -> str | None:
        """Return why the project's settings keep its runs from this provider, if they do."""
        project = self._admissions.loaded_in(directory) or Project()
        return next(filter(None, (bar.refusal(provider) for bar in project.bars)), None)

    def instruction_files(self, directory: str) -> list[str]:
        return [*(self._admissions.loaded_in(directory) or Project()).settings.instructions]

    def _wanted(self, inquiry: Inquiry, project: Project) -> Wanted:
        user, dialect = self._checker.user, inquiry.dialect

        def rules_after(name: str, base: list[Rule]) -> list[Rule]:
            own = [rule for agent, rule in project.settings.rules if agent in (None, name)]
            added = tightening(base, dialect.renamed(own))
            if agent := self._options.agents.get(name):
                of_code = dialect.renamed(placed_rules(agent, inquiry.place, user.home))
                added += resolve_defaults(of_code, base + added)
            return added

        temporary = next(filter(None, map(user.env.get, ("TMPDIR", "TMP", "TEMP"))), None)
        return Wanted(
            project.settings,
            rules_after,
            asks_for_the_shell=self._options.asks_for_the_shell,
            has_sandbox=self._options.sandbox is not None,
            home=user.home,
            servers_folders=[
                *(user.data / name for name in ("shell", "tool-output")),
                user.home / ".opencode" / "plan",
                Path(temporary or tempfile.gettempdir(), "opencode"),
            ],
        )
