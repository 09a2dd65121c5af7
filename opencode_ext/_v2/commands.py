"""Deciding how to run a slash command so that its arguments stay text."""

import re

import attrs

from opencode_api.v2 import AsyncClient, models

from .._prompt.prompt import Prompt
from .._prompt.templates import danger_in, fill, has_shell_line, is_plain
from .._run.backend import InvalidRequest
from .._util.checks import no_such
from .preflight import until_loaded

_OF_A_SHELL = re.compile(r"""[`$;&|<>(){}\\'"\n]""")


@attrs.frozen
class Plan:
    prompt: Prompt
    """It has no `command` any more if it can be posted as a prompt."""
    skill: str | None = None
    starts_subagent: bool = False
    runs_shell: bool = False


async def plan(api: AsyncClient, prompt: Prompt, directory: str) -> Plan:
    if not (name := prompt.command):
        return Plan(prompt)
    await until_loaded(api, directory)
    commands = [each.name for each in await api.command.list(directory=directory)]
    if name not in commands:
        skills = [each.id for each in await api.skill.list(directory=directory)]
        if name not in skills:
            raise InvalidRequest(no_such("command", name, commands + skills))
        return Plan(attrs.evolve(prompt, command=None, text=prompt.text or f"/{name}"), skill=name)

    if not (command := await _configured(api, name, directory)):
        # The server does not show its template, which may put the arguments in a shell command.
        if found := _OF_A_SHELL.search(prompt.text):
            raise InvalidRequest(
                f"the command {name!r} was not run: its arguments would not stay text if its"
                f" template gave {found[0]!r} to a shell"
            )
        return Plan(prompt, runs_shell=True)
    is_subagent = bool(command.subagent or command.subtask)
    if command.agent and not is_subagent:
        if prompt.agent not in (None, command.agent):
            raise InvalidRequest(
                f"the command {name!r} runs as the agent {command.agent!r}, not {prompt.agent!r}"
            )
        prompt = attrs.evolve(prompt, agent=command.agent)
    if not (danger := danger_in(command.template, prompt.text)):
        return Plan(
            prompt, starts_subagent=is_subagent, runs_shell=has_shell_line(command.template)
        )
    if is_subagent or command.model or not is_plain(command.template):
        raise InvalidRequest(
            f"the command {name!r} was not run: its arguments would not stay text, as the server"
            f" could {danger}"
        )
    return Plan(attrs.evolve(prompt, command=None, text=fill(command.template, prompt.text)))


async def _configured(api: AsyncClient, name: str, directory: str) -> models.ConfigCommand | None:
    """Later documents override earlier ones."""
    entries = reversed(await api.config.get(directory=directory))
    found = ((each.info.commands or {}).get(name) for each in entries if each.type == "document")
    return next(filter(None, found), None)
