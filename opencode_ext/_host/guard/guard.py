"""The answers to the plugin's questions, and to those of the server's clients."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._adapter import OUTPUT_TOOL, InvalidRequest
from ..._prompt.agents import Agent
from ..._rules.permissions import STRICTNESS, Rule, action_for, own_denial
from ..._session.host_link import Taken
from ..channel import Channel
from ..sandbox.layout import Layout
from ..sandbox.sandboxes import Sandboxes
from ..tools.registry import PythonTools
from ..trust.checker import TrustChecker
from ..trust.documents import Document
from ..trust.rules import OF_THE_SERVER, rules_in
from ..trust.sources import git_root_of
from . import searches, shell_lines
from .agents import as_table, compiled
from .files import PERMISSIONS, Files
from .question import Lookup, Question
from .runs import STOPPED, Runs
from .shell_env import hidden_names

MAX_REMEMBERED = 1000
# Neither acts: one carries the typed output, and the other says that a call was invalid.
UNHOOKED = (OUTPUT_TOOL, "invalid")


class Guard:
    """Any thread may call it."""

    def __init__(
        self,
        checker: TrustChecker,
        major: int,
        home: Path,
        folder: str,
        *,
        restored: Mapping[str, str | None],
        shell_env: Mapping[str, str | None],
        agents: Mapping[str, Agent],
        sandbox: Sandboxes | None,
    ) -> None:
        """`restored` has the user's values of the variables that we have set for the server."""
        self._checker, self._major, self._home, self._folder = checker, major, home, folder
        self._restored, self._shell_env = restored, shell_env
        self.has_been_used = False
        """This says whether the server has got as far as a call of the model since it started."""
        self._agents, self._runs = agents, Runs()
        self._tools = PythonTools(self._runs)
        self.listing_for = self._tools.listing_for
        self._loaded: dict[str, object] = {}
        self._starts, self._sandbox = 0, sandbox

    def answer(self, body: dict[str, Any], channel: Channel | None = None) -> dict[str, Any]:
        body["directory"] = body.get("directory") or self._folder
        try:
            question = Question(body, self._major)
            for_a_client = self._for_a_client(question, channel)
            return (self._for_the_plugin(question) if for_a_client is None else for_a_client) or {}
        except Lookup as lookup:
            return {"lookup": str(lookup)}
        except InvalidRequest as refusal:
            return {"refusal": str(refusal), "is_taken": isinstance(refusal, Taken)}

    def note_start(self) -> None:
        self._starts += 1
        self._loaded.clear()
        self.has_been_used = False

    def close(self) -> None:
        self._tools.close()
        for run in self._runs.all():
            run.end()

    def _for_a_client(self, question: Question, channel: Channel | None) -> dict[str, Any] | None:
        body, directory = question.body, question.place.directory
        match body["event"]:
            case "admit":
                return self._admit(directory)
            case "judge":
                return {"directory": self._checker.admit(directory)}
            case "reloaded":
                self._loaded.pop(directory, None)
                return self._admit(directory)
            case "command":
                self._checker.check_command(directory, body["name"], body["arguments"])
                return {}
            case "begin":
                return self._runs.begin(body, channel)
            case "end":
                return {"stop": self._runs.end(body)}
            case "offer" if channel:
                self._tools.offer(directory, body["tools"], channel)
                return {"is_open": True}
            case "withdraw":
                self._tools.withdraw(directory)
                return {}
        return None

    def _for_the_plugin(self, question: Question) -> dict[str, Any] | None:
        body, directory = question.body, question.place.directory
        match body["event"]:
            case "load":
                agents = [name for name, each in self._agents.items() if each.permissions]
                return {
                    "system": _about(self._checker.project_of(directory)),
                    "agents": agents,
                    "folder": self._folder,
                    "judges": not self._checker.trust,
                }
            case "agent":
                return {"rules": self._rules_of(self._agents[body["name"]], question)}
            case "shell":
                names = hidden_names(body["declared"], self._checker.provider_documents(directory))
                env = {**self._restored, **dict.fromkeys(names), **self._shell_env}
                if not self._sandbox:
                    return {"env": env, "is_fixed": True}
                return {"env": env | self._sandbox.variables(self._layout(question), env)}
            case "prompt":
                return self._on_prompt(question)
            case "connect":
                self.listing_for(directory).start_over()
            case "listed":
                self.listing_for(directory).note_arrival()
            case "tools":
                return {"tools": self._tools.of(question), "text": self._tools.described(question)}
            case "model":
                self.has_been_used = True
                if self._sandbox:
                    self._files(question).check_instructions(directory)
                headers = self._runs.headers_for(question)
                if not body["is_title"]:
                    self._runs.check_call(question)
                return {"headers": headers, "is_shown": self._tools.shown_to(question)}
            case "headers":
                return {"headers": self._runs.headers_for(question)}
            case "tool":
                return self._on_tool(question)
            case "before" | "after":
                return self._ask_a_hook(question)
            case "call":
                return self._tools.call(question)
            case "stopped":
                of_runs = (each for run in self._runs.all() for each in run.channels)
                for channel in (*of_runs, *self._tools.channels):
                    channel.take_back(question.session_id)
            case "search":
                return searches.filtered(question, self._files(question))
            case "permission":
                return {"effect": self._effect(question)}
            case unknown:
                raise InvalidRequest(f"this server's opencode-ext does not know {unknown!r}")
        return None

    def _rules_of(self, agent: Agent, question: Question) -> object:
        body, about = question.body, (question.place, str(self._home), self._major)
        if self._major == 2:
            return compiled(agent, [*map(Rule._make, body["base"])], *about)
        base = rules_in(Document("the config", {"permission": body["base"] or {}}))
        return as_table(compiled(agent, [*OF_THE_SERVER, *base], *about))

    def _on_prompt(self, question: Question) -> dict[str, Any]:
        """Returns the names of the Python tools that the server must know in this directory."""
        directory = question.place.directory
        if question.body["is_typed"]:
            self._runs.note_prompt(question.session_id)
        if not (offers := self._tools.offers_in(directory)):
            return {"names": []}
        if self._major == 2:
            return {"names": sorted({name for offer in offers for name in offer})}
        listing = self.listing_for(directory)
        listing.update(
            lambda: self._tools.offers_in(directory), is_connected=question.body["is_connected"]
        )
        return {"names": sorted(listing.names)}

    def _on_tool(self, question: Question) -> dict[str, Any]:
        """Our own checks come after the hook, since they are about the input that will run."""
        body, run = question.body, self._runs.of(question)
        if run and run.is_over:
            run.check()
        is_hooked = run and (run.has("before_tool") or run.has("after_tool"))
        if is_hooked and not body.get("is_seen") and body["tool"] not in UNHOOKED:
            return {"is_hooked": True}
        return {"input": self._changes(question, body["tool"], body["input"])}

    def _ask_a_hook(self, question: Question) -> dict[str, Any]:
        body, run = question.body, self._runs.of(question)
        if body["event"] == "after" and (
            body["tool"] in UNHOOKED or not (run and run.has("after_tool"))
        ):
            return {}
        if not run or not isinstance(body["input"], dict):
            raise InvalidRequest("The arguments must be an object." if run else STOPPED)
        return run.ask(question.for_a_client)

    def _admit(self, wanted: str) -> dict[str, Any]:
        if self._sandbox:
            self._sandbox.sweep()
        directory = self._checker.admit(wanted)
        settings, project = self._checker.review(directory), self._checker.project_of(directory)
        if len(self._loaded) > MAX_REMEMBERED:
            self._loaded = dict([*self._loaded.items()][MAX_REMEMBERED // 2 :])
        root = git_root_of(Path(project)) if project else None
        return {
            "directory": directory,
            "starts": self._starts,
            "project": project and [project, root and str(root)],
            "has_changed": self._loaded.setdefault(directory, settings) != settings,
        }

    def _files(self, question: Question) -> Files:
        layout = self._layout(question) if self._sandbox else None
        return Files(question, self._checker, self._home, layout)

    def _layout(self, question: Question) -> Layout:
        assert self._sandbox
        return self._sandbox.layout(
            question.place, self._checker.project_of(question.place.directory)
        )

    def _changes(self, question: Question, tool: str, arguments: Any) -> dict[str, Any]:
        if not isinstance(arguments, dict):
            return {}  # The server refuses it.
        if self._sandbox and tool in self._sandbox.denied_tools:
            raise InvalidRequest("The sandbox has no network.")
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
            # The session that the agent resumes may be anyone's.
            resumed, run = arguments.get("task_id"), self._runs.of(question)
            if run and isinstance(resumed, str) and resumed:
                run.check(run.limits.on_subagent(question, resumed))
                if run.terms["hooks"] and self._runs.of(question, resumed) is not run:
                    raise InvalidRequest(f"The session {resumed} is not a subagent of this one.")
        elif tool.endswith("session_move"):
            target = files.absolute(str(arguments.get("directory")))
            if (
                self._sandbox
                or files.of_the_folder(files.real(target))
                or self._checker.admit(target) != target
            ):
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
