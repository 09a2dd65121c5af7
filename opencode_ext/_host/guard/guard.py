"""The answers to the plugin's questions, and to those of the server's clients."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._line import InvalidRequest
from ..._prompt.permissions import STRICTNESS, action_for, own_denial
from ..trust.judge import Judge
from ..trust.sources import git_root_of
from . import searches, shell_lines
from .files import PERMISSIONS, Files
from .limits import RunLimits
from .question import Lookup, Question
from .shell_env import hidden_names

MAX_REMEMBERED = 1000


class Guard:
    """Any thread may call it."""

    def __init__(
        self,
        judge: Judge,
        line: int,
        home: Path,
        folder: str,
        *,
        restored: Mapping[str, str | None],
        shell_env: Mapping[str, str | None],
    ) -> None:
        """`restored` has the user's values of the variables that we have set for the server."""
        self._judge, self._line, self._home, self._folder = judge, line, home, folder
        self._restored, self._shell_env = restored, shell_env
        self._limits = RunLimits()
        self._loaded: dict[str, object] = {}

    def answer(self, body: dict[str, Any]) -> dict[str, Any]:
        body["directory"] = body.get("directory") or self._folder
        try:
            return self._answer(Question(body, self._line)) or {}
        except Lookup as lookup:
            return {"lookup": str(lookup)}
        except InvalidRequest as refusal:
            return {"refusal": str(refusal)}

    def _answer(self, question: Question) -> dict[str, Any] | None:
        body, directory = question.body, question.place.directory
        match body["event"]:
            # The plugin asks these.
            case "load":
                return {"system": _about(self._judge.project_of(directory))}
            case "shell":
                names = hidden_names(body["declared"], self._judge.provider_documents(directory))
                return {"env": {**self._restored, **dict.fromkeys(names), **self._shell_env}}
            case "model":
                self._limits.check(question)
            case "tool":
                return {"input": self._changes(question, body["tool"], body["input"])}
            case "search":
                return searches.filtered(question, self._files(question))
            case "permission":
                return {"effect": self._effect(question)}
            # A client asks these.
            case "admit":
                return self._admit(directory)
            case "reloaded":
                self._loaded.pop(directory, None)
                return self._admit(directory)
            case "command":
                self._judge.check_command(directory, body["name"], body["arguments"])
            case "begin":
                self._limits.begin(question)
            case "end":
                return {"stop": self._limits.end(question.session_id, body["prompt"])}
            case unknown:
                raise InvalidRequest(f"this server's opencode-ext does not know {unknown!r}")
        return None

    def _admit(self, wanted: str) -> dict[str, Any]:
        directory = self._judge.admit(wanted)
        settings, project = self._judge.review(directory), self._judge.project_of(directory)
        if len(self._loaded) > MAX_REMEMBERED:
            self._loaded = dict.fromkeys([*self._loaded][MAX_REMEMBERED // 2 :])
        root = git_root_of(Path(project)) if project else None
        return {
            "directory": directory,
            "project": project and [project, root and str(root)],
            "has_changed": self._loaded.setdefault(directory, settings) != settings,
        }

    def _files(self, question: Question) -> Files:
        return Files(question, self._judge, self._home)

    def _changes(self, question: Question, tool: str, arguments: Any) -> dict[str, Any]:
        if not isinstance(arguments, dict):
            return {}  # The server refuses it.
        files = self._files(question)
        if tool in PERMISSIONS:
            return files.with_real_path(tool, arguments)
        if tool in ("bash", "shell") and isinstance(line := arguments.get("command"), str):
            runs = shell_lines.checked(line, lambda text: action_for(question.rules, tool, text))
            return {} if runs == line else {"command": runs}
        if tool in ("apply_patch", "patch"):
            files.check_patch(str(arguments.get("patchText")))
        elif tool == "task" and not arguments.get("command"):
            files.check_mentions(str(arguments.get("prompt")))
            if isinstance(resumed := arguments.get("task_id"), str) and resumed:
                self._limits.check_bound(question, resumed)
        elif tool.endswith("session_move"):
            target = files.absolute(str(arguments.get("directory")))
            if files.of_the_folder(files.real(target)) or self._judge.admit(target) != target:
                raise InvalidRequest(f"The session may not move to {target}.")
        return {}

    def _effect(self, question: Question) -> str:
        """2.x tells us of each permission that it has not denied, with the paths that it uses."""
        body, files = question.body, self._files(question)
        effects, permission = [body["effect"]], body["permission"]
        for resource in body["resources"]:
            if permission in ("read", "edit"):
                path = os.path.normpath(os.path.join(question.place.directory, resource))
                if (real := files.real(path)) != path:
                    effects.append([*STRICTNESS][files.strictness(permission, real)])
                effects.append([*STRICTNESS][files.overlooked(permission, path)])
            if body["is_child"] and (session := question.session()).parent_id:
                denied = own_denial(session.agent_rules, session.shared_rules, permission, resource)
                effects += ["deny"] * denied
        return str(max(effects, key=STRICTNESS.__getitem__))


def _about(project: str | None) -> str | None:
    return project and (
        f"The project is in {project}, and not in the working directory. Relative paths lead there."
    )
