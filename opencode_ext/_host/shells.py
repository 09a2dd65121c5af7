"""Running a client's shell lines where and as the agent's shell would."""

import asyncio
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from .._errors import InvalidRequest
from .._util.programs import find_program
from .guard.clients import Call
from .guard.tool_checks import ToolChecks
from .launch.command import run_command
from .protocol import RunShell
from .sandbox.sandboxes import Sandboxes, place_of
from .trust.admissions import Admissions

# The server passes over these in `SHELL`, since their syntax is not that of sh.
_UNFIT = ("fish", "nu")


class Shells:
    def __init__(
        self,
        env: Mapping[str, str],
        admissions: Admissions,
        checks: ToolChecks,
        sandbox: Sandboxes | None,
    ) -> None:
        """Make the service. `env` is the server's environment."""
        self._env, self._admissions, self._checks = env, admissions, checks
        self._sandbox = sandbox
        self._running: dict[Call, asyncio.Task[tuple[int, str]]] = {}

    async def run(self, call: Call, request: RunShell) -> tuple[int, str]:
        """Return the command's status and output. It is stopped if its caller is lost."""
        call.client.add(call.number)
        task = self._running[call] = asyncio.create_task(self._run(request))
        try:
            while call.is_alive and not task.done():
                await asyncio.wait([task], timeout=0.5)
        finally:
            await self.stop(call)
        if task.cancelled():
            raise InvalidRequest("the command was stopped, since its caller has left or was lost")
        return task.result()

    async def stop(self, call: Call) -> None:
        call.client.remove(call.number)
        if task := self._running.get(call):
            task.cancel()
            await asyncio.wait([task])
            self._running.pop(call, None)

    async def aclose(self) -> None:
        await asyncio.gather(*map(self.stop, [*self._running]))

    async def _run(self, request: RunShell) -> tuple[int, str]:
        directory = os.path.join(self._admissions.folder, request.directory or "")
        directory = os.path.normpath(self._admissions.checker.project_of(directory) or directory)
        shell, env = await asyncio.to_thread(self._prepare, directory, request.network)
        result = await run_command(
            request.command, shell=shell, directory=directory, env=env, timeout=request.timeout
        )
        return result.exit_code, result.output

    def _prepare(self, directory: str, network: bool) -> tuple[str | None, dict[str, str]]:
        """Return the agent's shell and its variables."""
        if not os.path.isdir(directory):
            raise InvalidRequest(f"the server's machine has no folder {directory}")
        changes = self._checks.changed_variables(place_of(directory), network=network)
        env = {k: v for k, v in {**self._env, **changes}.items() if v is not None}
        if self._sandbox:
            return str(self._sandbox.shell), env
        documents = self._admissions.checker.provider_documents(directory)
        names = [each.settings.get("shell") for each in reversed(documents)]
        names += [] if sys.platform == "win32" else [env.get("SHELL"), "bash"]
        for name in (each for each in names if each and Path(str(each)).name not in _UNFIT):
            is_a_path = os.path.isabs(name := str(name)) and os.path.isfile(name)
            if found := name if is_a_path else find_program(name, self._env):
                return found, env
        return None, env
