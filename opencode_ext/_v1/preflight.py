"""Checks of a prompt against what the server offers.

They come before the prompt, since the server stores a bad model as the session's own, and
reports it only in an event that a gap could swallow.
"""

from opencode_api import AsyncClient, models
from opencode_api._runtime import PERCENT_ESCAPE

from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._util.checks import no_such


class Preflight:
    def __init__(self, api: AsyncClient) -> None:
        self._api = api
        # Only successes are remembered, so a model added later is found.
        self._known: set[tuple[str | None, str, str]] = set()

    async def check(
        self, prompt: Prompt, directory: str | None, session: models.Session | None
    ) -> None:
        check_directory(directory)
        agent, model = prompt.agent, prompt.model
        if agent and (directory, "", agent) not in self._known:
            await self._agent(agent, directory)
            self._known.add((directory, "", agent))
        if model and (key := (directory, model.provider_id, model.model_id)) not in self._known:
            await self._model(str(model), directory)
            self._known.add(key)

        media = [file for file in prompt.attachments if file.mime != "text/plain"]
        if media and (name := await self._model_name(prompt, directory, session)):
            chosen = await self._model(name, directory)
            for file in media:
                if not _accepts(chosen, file.mime):
                    raise ValueError(f"{name} does not accept {file.mime}, the type of {file.name}")

    async def _agent(self, name: str, directory: str | None) -> models.Agent:
        agents = {agent.name: agent for agent in await self._api.app.agents(directory=directory)}
        if name not in agents:
            raise InvalidRequest(
                no_such("agent", name, (k for k, v in agents.items() if not v.hidden))
            )
        return agents[name]

    async def _model(self, name: str, directory: str | None) -> models.Model:
        providers = (await self._api.config.providers(directory=directory)).providers
        offered = {f"{p.id}/{id}": model for p in providers for id, model in p.models.items()}
        if name not in offered:
            same_provider = [
                each for each in offered if each.startswith(name.partition("/")[0] + "/")
            ]
            raise InvalidRequest(no_such("model", name, same_provider or offered))
        return offered[name]

    async def _model_name(
        self, prompt: Prompt, directory: str | None, session: models.Session | None
    ) -> str | None:
        """The model that the server will choose. None if that is left to its recent history."""
        config = await self._api.config.get(directory=directory)
        agent = await self._agent(prompt.agent or config.default_agent or "build", directory)
        if chosen := prompt.model or agent.model:
            return f"{chosen.provider_id}/{chosen.model_id}"
        if session and session.model:
            return f"{session.model.provider_id}/{session.model.id}"
        return config.model


def check_directory(directory: str | None) -> None:
    if directory and (escape := PERCENT_ESCAPE.search(directory)):
        raise InvalidRequest(
            f"the directory {directory!r} has a literal {escape[0]} in its path. The server"
            " would percent-decode that and run its tools in another folder: rename it"
        )


def _accepts(model: models.Model, mime: str) -> bool:
    modality = "pdf" if mime == "application/pdf" else mime.partition("/")[0]
    return bool(getattr(model.capabilities.input, modality))
