"""2.x lists only the names of its commands, so a template is read where it is defined."""

import contextlib
import posixpath

from opencode_api import BadRequestError, NotFoundError
from opencode_api.v2 import AsyncClient, models

from .._adapter import Command
from .._prompt.front_matter import body_of, settings_of
from .._prompt.prompt import ModelName
from .._rules.paths import is_within


async def commands_of(api: AsyncClient, directory: str | None, wanted: str) -> dict[str, Command]:
    found = {each.id: Command("skill") for each in await api.skill.list(directory=directory)}
    for listed in await api.command.list(directory=directory):
        found[listed.name] = Command("command")
        own = await _definition(api, directory, wanted) if listed.name == wanted else None
        # Another description shows that the server goes by a file which it does not give us.
        if own and own.description == listed.description:
            is_apart = own.subtask if own.subagent is None else own.subagent
            found[wanted] = Command(
                "command", own.template, own.agent, model_name(own.model), is_apart
            )
    return found


def model_name(
    model: models.ConfigInfoModel | models.ConfigCommandModel | str | None,
) -> ModelName | None:
    if model is None or isinstance(model, str):
        return ModelName.parse(model and model.partition("#")[0])
    return ModelName(model.provider_id, model.model)


async def _definition(
    api: AsyncClient, directory: str | None, name: str
) -> models.ConfigCommand | None:
    for entry in reversed(await api.config.get(directory=directory)):
        if entry.type == "document" and name in (commands := entry.info.commands or {}):
            return commands[name]
        for folder in ("commands", "command") if entry.type == "directory" else ():
            # The server gives only the files within the directory that a request names.
            home = getattr(entry, "path", "")
            base = directory if directory and is_within(home, directory) else home
            path = posixpath.relpath(f"{home}/{folder}/{name}.md", base)
            with contextlib.suppress(NotFoundError, BadRequestError, ValueError):
                text = (await api.fs.read(path, directory=base)).decode("utf-8-sig", "replace")
                return models.ConfigCommand.from_dict(
                    {**settings_of(text), "template": body_of(text)}
                )
    return None
