"""The guard's checks that look at the disk. They block, so the guard runs them in a thread."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..._errors import InvalidRequest
from ..._rules.paths import Place
from ..._rules.permissions import STRICTNESS, action_for, own_denial
from ..protocol import CheckPermission, FilteredSearch, FilterSearch, ShellVariables
from ..sandbox.layout import Layout
from ..sandbox.sandboxes import Sandboxes
from ..trust.checker import TrustChecker
from . import searches, shell_lines
from .files import PERMISSIONS, Files
from .inquiry import Inquiry
from .shell_env import hidden_names


class ToolChecks:
    def __init__(
        self,
        checker: TrustChecker,
        home: Path,
        sandbox: Sandboxes | None,
        *,
        restored: Mapping[str, str | None],
        shell_env: Mapping[str, str | None],
    ) -> None:
        """Make the checks. `restored` has the user's values of the variables that we have set."""
        self.has_sandbox = sandbox is not None
        self._checker, self._home, self._sandbox = checker, home, sandbox
        self._restored, self._shell_env = restored, shell_env

    def shell_variables(self, inquiry: Inquiry, declared: list[list[str]]) -> ShellVariables:
        env = self.changed_variables(inquiry.place, declared)
        return ShellVariables(env=env, is_fixed=not self._sandbox)

    def changed_variables(
        self, place: Place, declared: Sequence[list[str]] = (), *, network: bool = False
    ) -> dict[str, str | None]:
        """Return how a command's variables differ from the server's. None removes one."""
        documents = self._checker.provider_documents(place.directory)
        hidden = dict.fromkeys(hidden_names(declared, documents))
        env = {**self._restored, **hidden, **self._shell_env}
        if self._sandbox:
            env |= self._sandbox.variables(self._layout(place), env, network=network)
        return env

    def check_instructions(self, inquiry: Inquiry, named: list[str]) -> None:
        """Refuse a call of the model if the agent has turned an instruction into a link."""
        self._files(inquiry).check_instructions(inquiry.place.directory)
        layout = self._layout(inquiry.place)
        for path in (each for each in named if inquiry.place.contains(each)):
            if not layout.can_read(path):
                raise InvalidRequest(f"{path} is a link to a file that the sandbox hides.")

    def changes_to(self, inquiry: Inquiry, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments that are to change, or raise `InvalidRequest`."""
        if self._sandbox and tool in self._sandbox.denied_tools:
            raise InvalidRequest("The sandbox has no network.")
        files = self._files(inquiry)
        if tool in PERMISSIONS:
            return files.with_real_path(tool, arguments)
        if tool in ("bash", "shell") and isinstance(line := arguments.get("command"), str):
            runs = shell_lines.checked(line, lambda text: action_for(inquiry.rules, tool, text))
            return {} if runs == line else {"command": runs}
        if tool in ("apply_patch", "patch"):
            files.check_patch(str(arguments.get("patchText")))
        elif tool == "task" and not arguments.get("command"):
            files.check_mentions(str(arguments.get("prompt")))
        elif tool.endswith("session_move"):
            target = files.absolute(str(arguments.get("directory")))
            if (
                self._sandbox
                or files.of_the_folder(files.real(target))
                or self._checker.admit(target) != target
            ):
                raise InvalidRequest(f"The session may not move to {target}.")
        return {}

    def filtered(self, inquiry: Inquiry, search: FilterSearch) -> FilteredSearch | None:
        return searches.filtered(search, inquiry, self._files(inquiry))

    def effect_of(self, inquiry: Inquiry, asked: CheckPermission) -> str:
        """Return the effect of a permission that the server has not denied, for the real paths."""
        files, effects, permission = self._files(inquiry), [asked.effect], asked.permission
        for resource in asked.resources:
            if permission in ("read", "edit"):
                path = os.path.normpath(os.path.join(inquiry.place.directory, resource))
                if (real := files.real(path)) != path:
                    effects.append([*STRICTNESS][files.strictness(permission, real)])
                effects.append([*STRICTNESS][files.overlooked(permission, path)])
            if asked.is_child and inquiry.parent_of(inquiry.session_id):
                session = inquiry.session()
                denied = own_denial(session.agent_rules, session.shared_rules, permission, resource)
                effects += ["deny"] * denied
        return str(max(effects, key=STRICTNESS.__getitem__))

    def _files(self, inquiry: Inquiry) -> Files:
        layout = self._layout(inquiry.place) if self._sandbox else None
        return Files(inquiry, self._checker, self._home, layout)

    def _layout(self, place: Place) -> Layout:
        assert self._sandbox
        return self._sandbox.layout(place, self._checker.project_of(place.directory))
