"""Deciding how to run a slash command so that its arguments stay text."""

import attrs

from opencode_api import AsyncClient

from .._prompt.prompt import ModelName, Prompt
from .._prompt.templates import danger_in, fill, has_shell_line, is_plain
from .._run.backend import InvalidRequest
from .._util.checks import no_such


@attrs.frozen
class Plan:
    prompt: Prompt
    """It has no `command` any more if its template has been filled in here."""
    starts_subagent: bool = False
    runs_shell: bool = False


async def plan(api: AsyncClient, prompt: Prompt, directory: str | None) -> Plan:
    """The server's route is preferred, since plugins hook into it."""
    if not (name := prompt.command):
        return Plan(prompt)
    commands = {each.name: each for each in await api.command.list(directory=directory)}
    if not (command := commands.get(name)):
        raise InvalidRequest(no_such("command", name, commands))
    agents = {each.name: each for each in await api.app.agents(directory=directory)}
    agent = agents.get(command.agent or prompt.agent or "")
    is_subtask = bool(agent and agent.mode == "subagent")
    is_subtask = is_subtask if command.subtask is None else command.subtask
    if command.agent and not is_subtask:
        if prompt.agent not in (None, command.agent):
            raise InvalidRequest(
                f"the command {name!r} runs as the agent {command.agent!r}, not {prompt.agent!r}"
            )
        prompt = attrs.evolve(prompt, agent=command.agent)

    obstacle = None
    if danger := danger_in(command.template, prompt.text):
        obstacle = f"its arguments would not stay text, as the server would {danger}"
    elif prompt.output or prompt.system or prompt.tools:
        obstacle = "the server takes no output=, system= or tools= with such a command"
    if not obstacle:
        return Plan(prompt, is_subtask, command.source == "mcp" or has_shell_line(command.template))
    if is_subtask or command.source == "mcp" or not is_plain(command.template):
        raise InvalidRequest(f"the command {name!r} was not run: {obstacle}")
    provider_id, _, model_id = (command.model or "").partition("/")
    model = ModelName(provider_id, model_id) if model_id else prompt.model
    text = fill(command.template, prompt.text)
    return Plan(attrs.evolve(prompt, command=None, text=text, model=model))
