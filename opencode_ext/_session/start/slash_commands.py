"""Deciding how to run a slash command so that its arguments stay text."""

import re

import attrs

from ..._adapter import Command
from ..._errors import InvalidRequest
from ..._host.protocol import CheckCommand
from ..._prompt.prompt import CommandPlan, ModelName, Prompt
from ..._prompt.templates import danger_in, fill, has_shell_line, is_plain
from ..._util.validation import no_such
from ..server import Server

_OF_A_SHELL = re.compile(r"""[`$;&|<>(){}\\'"\n]""")


async def planned(server: Server, prompt: Prompt, directory: str | None) -> Prompt:
    """Decide whether the server runs a command, or we expand its template.

    The server's own route is preferred, since plugins hook into it.
    """
    if not (name := prompt.command):
        return prompt
    commands = await server.adapter.commands(directory, name)
    if not (command := commands.get(name)):
        raise InvalidRequest(no_such("command", name, commands))
    check = CheckCommand(directory=directory, name=name, arguments=prompt.text)
    if server.host and (own := await server.host.ask(check)):
        model = ModelName.parse(own.model)
        command = Command("command", own.template, own.agent, model, own.subtask)
    if command.kind == "skill":
        plan = CommandPlan(skill=name)
        return attrs.evolve(prompt, command=None, plan=plan, text=prompt.text or f"/{name}")
    is_apart = command.starts_subagent
    if is_apart is None and (agent := command.agent or prompt.agent):
        is_apart = any(
            each.name == agent and each.mode == "subagent"
            for each in await server.adapter.agents(directory)
        )
    if command.agent and not is_apart:
        if prompt.agent not in (None, command.agent):
            raise InvalidRequest(
                f"the command {name!r} runs as the agent {command.agent!r}, not {prompt.agent!r}"
            )
        prompt = attrs.evolve(prompt, agent=command.agent)
    template = None if command.kind == "mcp" else command.template
    if not (obstacle := _obstacle(server, prompt, command)):
        runs_shell = template is None or has_shell_line(template)
        plan = CommandPlan(starts_subagent=bool(is_apart), runs_shell=runs_shell)
        return attrs.evolve(prompt, plan=plan)
    if is_apart or template is None or not is_plain(template):
        raise InvalidRequest(f"the command {name!r} was not run: {obstacle}")
    return attrs.evolve(
        prompt, command=None, text=fill(template, prompt.text), model=command.model or prompt.model
    )


def _obstacle(server: Server, prompt: Prompt, command: Command) -> str | None:
    """Return why the server cannot be left to fill the template in."""
    if command.template is None and (found := _OF_A_SHELL.search(prompt.text)):
        return f"its arguments would not stay text if its template gave {found[0]!r} to a shell"
    is_hidden = command.template is None and command.kind == "command"
    if is_hidden and any(word.startswith("-") for word in prompt.text.split()):
        return "its arguments would not stay text if its template gave an option to a program"
    if command.template is not None and (danger := danger_in(command.template, prompt.text)):
        return f"its arguments would not stay text, as the server would {danger}"
    if (prompt.output or prompt.system) and not server.adapter.traits.keeps_settings:
        return "the server takes no output= or system= with such a command"
    return None
