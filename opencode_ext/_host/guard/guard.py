"""The answers to the plugin's requests. A refusal keeps a tool or a model call from happening."""

import asyncio
import contextlib
from typing import assert_never

from ..._adapter import OUTPUT_TOOL
from ..._errors import InvalidRequest
from ..._util.log import log
from ..._util.tasks import Tasks
from .. import protocol
from ..dialects.base import Dialect
from ..session_directories import SessionDirectories
from ..tools.registry import PythonTools
from ..trust.checker import TrustChecker
from ..upstream import Unreachable, Upstream
from .agent_rules import handed_down
from .clients import Clients
from .configurator import Configurator
from .guarded_turn import STOPPED
from .inquiry import Inquiry
from .monitor import Monitor
from .tool_checks import ToolChecks
from .turns import Turns

# Neither acts: one carries the typed output, and the other says that a call was invalid.
UNHOOKED = (OUTPUT_TOOL, "invalid")
BARRED = "opencode-ext does not call this provider, as the project's settings for it were left out"
TIMED_OUT = "The command was stopped, since it had reached its timeout."


class Guard:
    def __init__(
        self,
        dialect: Dialect,
        server: Upstream,
        directories: SessionDirectories,
        checker: TrustChecker,
        checks: ToolChecks,
        configurator: Configurator,
    ) -> None:
        self.clients = Clients()
        self.monitor = Monitor(dialect, on_bypass=self._on_bypass, on_idle=self._on_idle)
        self.turns = Turns(self.monitor.busy)
        self.tools = PythonTools(self.turns)
        self.has_been_used = False
        """Whether the server has got as far as a call of the model since it started."""
        self._dialect, self._server, self._directories = dialect, server, directories
        self._checker, self._checks, self._configurator = checker, checks, configurator
        self._version, self._bypassed = "", ""
        self._tasks = Tasks(lambda error: log.error("a turn was not stopped", exc_info=error))

    async def follow_the_server(self) -> None:
        """Watch one start of the server, until cancelled."""
        self.has_been_used = False
        self.turns.note_unloading()
        with contextlib.suppress(Unreachable):
            self._version = await self._dialect.version(self._server)
        await self.monitor.watch(self._server)

    def check_not_bypassed(self) -> None:
        if self._bypassed:
            raise InvalidRequest(self._bypassed)

    async def answer(self, request: protocol.AnyPluginRequest) -> object:
        """Answer the plugin. Raise `InvalidRequest` to refuse, and `LookUp` for more facts."""
        inquiry, directory = Inquiry(request, self._dialect), request.directory
        match request:
            case protocol.CheckModelCall():
                return await self._check_model_call(inquiry, request)
            case protocol.GetHeaders():
                return self._headers_for(inquiry, request)
            case protocol.CheckTool():
                return await self._check_tool(inquiry, request)
            case protocol.BeforeTool() | protocol.AfterTool():
                return await self._ask_a_hook(inquiry, request)
            case protocol.CallFunction():
                return await self.tools.call(inquiry, request)
            case protocol.NoteStopped():
                self.clients.withdraw_all_of(request.session)
            case protocol.StopCommand():
                return await self._stop_command(inquiry, request)
            case protocol.PrepareTools():
                return await self.tools.prepare(inquiry, request.connected)
            case protocol.ConnectTools():
                self.tools.listing_for(directory, request.server).start_over()
            case protocol.NoteToolsListed():
                self.tools.listing_for(directory, request.server).note_arrival()
            case protocol.ListTools():
                text = self.tools.described(inquiry)
                return protocol.SessionTools(tools=self.tools.of(inquiry), text=text)
            case protocol.Load():
                return self._about_a_stand_in(directory)
            case protocol.Configure():
                return await self._configurator.configure(inquiry, request)
            case protocol.ListHiddenTools():
                return await asyncio.to_thread(self._configurator.hidden_tools, inquiry, request)
            case protocol.FillCommand():
                return await asyncio.to_thread(self._configurator.fill_command, request)
            case protocol.HandDownRules():
                parent_id = self.turns.parent_of(inquiry)
                return (
                    handed_down(inquiry.session(parent_id), inquiry.session()) if parent_id else []
                )
            case protocol.PrepareShell():
                declared = request.declared
                return await asyncio.to_thread(self._checks.shell_variables, inquiry, declared)
            case protocol.FilterSearch():
                return await asyncio.to_thread(self._checks.filtered, inquiry, request)
            case protocol.CheckPermission():
                return await asyncio.to_thread(self._checks.effect_of, inquiry, request)
            case _:
                assert_never(request)
        return None

    async def _check_model_call(
        self, inquiry: Inquiry, request: protocol.CheckModelCall
    ) -> protocol.ModelCallTerms:
        self.has_been_used = True
        self._directories.note(request.session, request.directory)
        await self.monitor.until_tools_have_ended(request.session)
        if self._checks.has_sandbox:
            files = self._configurator.instruction_files(request.directory)
            await asyncio.to_thread(self._checks.check_instructions, inquiry, files)
        self._check_may_act(inquiry)
        turn, provider = self.turns.of(inquiry), request.model.partition("/")[0]
        if why := self._configurator.refusal_of(request.directory, provider):
            if turn:
                turn.check(("invalid_request", why))
            raise InvalidRequest(BARRED)
        if turn and not request.is_title:
            await turn.check_model_call(inquiry, request.model)
        terms = protocol.ModelCallTerms(
            headers=self._headers_for(inquiry, request), is_shown=self.tools.shown_to(inquiry)
        )
        if not request.is_title:
            self.monitor.note_model_check(request.session)
        return terms

    def _headers_for(
        self, inquiry: Inquiry, request: protocol.CheckModelCall | protocol.GetHeaders
    ) -> dict[str, str]:
        self._check_may_act(inquiry)  # The turn may have been closed since the check.
        policy = turn.policy if (turn := self.turns.of(inquiry)) else None
        return policy.headers if policy and request.model.startswith(f"{policy.provider}/") else {}

    async def _check_tool(
        self, inquiry: Inquiry, request: protocol.CheckTool
    ) -> protocol.ToolVerdict:
        """Decide whether a tool call may run, and with which input.

        Our own checks come after the hook, since they are about the input that will run.
        """
        self.monitor.note_tool_check(request.session, request.id)
        self._check_may_act(inquiry)
        turn, tool, arguments = self.turns.of(inquiry), request.tool, request.input
        is_hooked = turn and {"before_tool", "after_tool"} & {*turn.policy.options}
        if is_hooked and not request.is_seen and tool not in UNHOOKED:
            return protocol.ToolVerdict(is_hooked=True)
        if not isinstance(arguments, dict):
            return protocol.ToolVerdict()  # The server refuses it.
        # The session that the agent resumes may be anyone's.
        if (
            turn
            and tool == "task"
            and isinstance(resumed := arguments.get("task_id"), str)
            and resumed
        ):
            turn.check_subagent(inquiry, resumed)
            if turn.policy.options and self.turns.of(inquiry, resumed) is not turn:
                raise InvalidRequest(f"The session {resumed} is not a subagent of this one.")
        if tool.endswith("session_move"):
            self._directories.note_move()
        changes = await asyncio.to_thread(self._checks.changes_to, inquiry, tool, arguments)
        return protocol.ToolVerdict(changes=changes)

    async def _ask_a_hook(
        self, inquiry: Inquiry, request: protocol.BeforeTool | protocol.AfterTool
    ) -> object:
        self._check_may_act(inquiry)
        options = turn.policy.options if (turn := self.turns.of(inquiry)) else []
        if isinstance(request, protocol.BeforeTool):  # A run with only `after_tool` checks it too.
            need = "before_tool" if "before_tool" in options else "after_tool"
        elif (need := "after_tool") not in options or request.tool in UNHOOKED:
            return None
        if not turn or not isinstance(request.input, dict):
            raise InvalidRequest("The arguments must be an object." if turn else STOPPED)
        return await turn.ask(need, request, request.session)

    async def _stop_command(self, inquiry: Inquiry, request: protocol.StopCommand) -> str | None:
        """Stop a command that has reached its timeout.

        From 2.3.1 on, a command that reaches its timeout would outlast its run.
        """
        if not self.turns.of(inquiry):
            return None
        output = await self._dialect.stop_command(
            self._server, request.session, request.directory, request.shell_id, request.command
        )
        return None if output is None else f"{output}\n\n{TIMED_OUT}".lstrip()

    def _check_may_act(self, inquiry: Inquiry) -> None:
        if self._bypassed:
            raise InvalidRequest(STOPPED)
        self.turns.check_not_parked(inquiry)

    def _on_idle(self, session_id: str) -> None:
        self.turns.note_idle(session_id)

    def _on_bypass(self, session_id: str, act: str) -> None:
        self._bypassed = self._bypassed or (
            f"opencode {self._version} has {act} without asking the guard of opencode-ext, so this"
            " server takes no more prompts. Use a tested release: run `opencode-ext install`"
        )
        log.error("%s", self._bypassed)
        for turn in self.turns.all():
            turn.halt(("invalid_request", self._bypassed))
        for id in {session_id, *self.monitor.busy}:
            self._tasks.start(self._interrupt(id))

    async def _interrupt(self, session_id: str) -> None:
        if directory := await self._directories.of(session_id):
            await self._dialect.interrupt(self._server, session_id, directory)

    def _about_a_stand_in(self, directory: str) -> str | None:
        return (project := self._checker.project_of(directory)) and (
            f"The project is in {project}, and not in the working directory. Relative paths lead"
            " there."
        )
