"""The answers to a client's requests."""

import asyncio
from typing import assert_never

from .._files.service import FileService
from . import protocol
from .guard.clients import Call, Client
from .guard.guard import Guard
from .readers import Readers
from .shells import Shells
from .trust.admissions import Admissions


class ClientRequests:
    def __init__(
        self, guard: Guard, admissions: Admissions, shells: Shells, files: FileService
    ) -> None:
        self._guard, self._admissions, self._shells, self._files = guard, admissions, shells, files
        self._readers = Readers()
        self._followed: dict[tuple[str, str, str], Call] = {}
        """These calls keep the snapshot store up to date on their turns."""

    async def answer(self, client: Client, request: protocol.AnyClientRequest) -> object:
        """Carry out a client's request, and return its result or raise `InvalidRequest`."""
        guard, admissions = self._guard, self._admissions
        match request:
            case protocol.Admit():
                return await admissions.admit_for_a_prompt(request)
            case protocol.CheckCommand():
                return await asyncio.to_thread(self._command, request)
            case protocol.ListToolServers():
                return [*guard.tools.listings_in(request.directory)]
            case protocol.NoteReader():
                ids = request.session_id, request.prompt_id
                self._readers.note(Call(client, request.call), *ids, is_reading=request.is_reading)
            case protocol.GetUnreadTime():
                return self._readers.unread_for(request.session_id, request.prompt_id)
            case protocol.RunShell():
                return await self._shells.run(Call(client, request.call), request)
            case protocol.StopShell():
                await self._shells.stop(Call(client, request.call))
            case protocol.BeginTurn():
                if not request.resumes:
                    guard.check_not_bypassed()
                return guard.turns.begin(Call(client, request.call), request)
            case protocol.ProposeFollowUp():
                call, chosen = Call(client, request.call), request.follow_up
                if turn := guard.turns.held_by(call, request.session_id):
                    chosen = await turn.follow_ups.choose(call, request.after, chosen)
                return protocol.Decision(follow_up=chosen)
            case protocol.EndTurn():
                return await guard.turns.end(Call(client, request.call), request)
            case protocol.OfferTools():
                call = Call(client, request.call)
                return guard.tools.offer(request.directory, request.tools, call)
            case protocol.WithdrawTools():
                guard.tools.withdraw(Call(client, request.call))
            case protocol.Heartbeat():
                client.keep_only(request.calls, request.latest_call)
            case protocol.Answer():
                client.settle(request.question, request.reply)
            case protocol.FileRequest():
                return await self._about_files(client, request)
            case _:
                assert_never(request)
        return None

    async def sweep(self) -> None:
        """Tell the store of each turn whose worker is lost, so that others bring it up to date."""
        for turn in [turn for turn, call in self._followed.items() if not call.is_alive]:
            if self._followed.pop(turn, None):
                await self._files.unfollow(*turn)

    def _command(self, request: protocol.CheckCommand) -> protocol.ProjectCommand | None:
        checker, directory = self._admissions.checker, request.directory or self._admissions.folder
        checker.check_command(directory, request.name, request.arguments)
        found = checker.project(directory).settings.commands.get(request.name)
        command: protocol.ProjectCommand | None = protocol.convert(
            found, protocol.ProjectCommand | None
        )
        return command

    async def _about_files(self, client: Client, request: protocol.AnyFileRequest) -> object:
        if isinstance(request, protocol.AddWorktree):  # Git would run the repository's filters.
            await asyncio.to_thread(self._admissions.checker.check_git, request.directory)
        result = await self._files.carry_out(request)
        match request, result:
            case protocol.OpenSnapshots(call=int(call)) as turn, protocol.OpenedTurn(root=root):
                self._followed[root, turn.session_id, turn.prompt_id] = Call(client, call)
            case protocol.ReportWork(call=int(call)) as report, _:
                key = report.root, report.session_id, report.prompt_id
                self._followed[key] = Call(client, call)
                if report.then in ("close", "leave"):
                    del self._followed[key]
        return result
