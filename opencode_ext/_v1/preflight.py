"""Checks of a prompt against what the server offers.

They come before the prompt, since the server stores a bad model as the session's own, and
reports it only in an event that a gap could swallow.
"""

from collections.abc import Sequence

from opencode_api import APIError, AsyncClient, models
from opencode_api._runtime import PERCENT_ESCAPE, transport_of

from .._backend.preflight import check_fit, check_is_no_file, model_among, unknown_names, unmatched
from .._prompt.permissions import BUILT_IN, Rule
from .._prompt.prompt import Prompt
from .._run.backend import InvalidRequest
from .._util.checks import no_such
from .reloads import LOAD_WAS_CUT_OFF


class Preflight:
    def __init__(self, api: AsyncClient) -> None:
        self._api = api
        # Only successes are remembered, so a model added later is found.
        self._known: set[tuple[str | None, str, str]] = set()
        self._loaded: set[str | None] = set()

    async def check(
        self, prompt: Prompt, directory: str | None, session: models.Session | None
    ) -> None:
        check_directory(directory)
        check_is_no_file(directory, is_local=transport_of(self._api).settings.is_loopback)
        await self._load(directory)
        agent, model = prompt.agent, prompt.model
        if agent and (directory, "", agent) not in self._known:
            await self._agent(agent, directory)
            self._known.add((directory, "", agent))
        if model and (key := (directory, model.provider_id, model.model_id)) not in self._known:
            await self._model(str(model), directory)
            self._known.add(key)
        await self._permission_names(prompt.permissions or (), directory)

        media = [file for file in prompt.attachments if file.mime != "text/plain"]
        if not (media or prompt.variant or prompt.needs_price):
            return
        if name := await self._model_name(prompt, directory, session):
            check_fit(prompt, await self._model(name, directory))

    async def _load(self, directory: str | None) -> None:
        """A load that was cut off fails every turn there, and can be cured only before one."""
        if directory not in self._loaded:
            try:
                await self._api.app.agents(directory=directory)
            except APIError as error:  # A gateway need not pass that route on.
                if error.status == LOAD_WAS_CUT_OFF:
                    raise
            self._loaded.add(directory)

    async def _permission_names(self, rules: Sequence[Rule], directory: str | None) -> None:
        if names := unknown_names(rules):
            known = {*BUILT_IN, *await self._api.tool.ids(directory=directory)}
            for agent in await self._api.app.agents(directory=directory):
                known |= {rule.permission for rule in agent.permission}
            if unknown := min(names - known, default=None):
                raise unmatched(unknown)

    async def _agent(self, name: str, directory: str | None) -> models.Agent:
        agents = {agent.name: agent for agent in await self._api.app.agents(directory=directory)}
        if name not in agents:
            raise InvalidRequest(
                no_such("agent", name, (k for k, v in agents.items() if not v.hidden))
            )
        return agents[name]

    async def _model(self, name: str, directory: str | None) -> models.Model:
        providers = (await self._api.config.providers(directory=directory)).providers
        return model_among(name, (model for each in providers for model in each.models.values()))

    async def _model_name(
        self, prompt: Prompt, directory: str | None, session: models.Session | None
    ) -> str | None:
        """The model that the server will choose. None if that is left to its recent history."""
        current = session.agent if session else None
        if prompt.model:
            return str(prompt.model)
        kept = session and session.model and f"{session.model.provider_id}/{session.model.id}"
        if kept and prompt.agent in (None, current):
            return kept
        agents = await self._api.app.agents(directory=directory)  # The default agent comes first.
        agent = next((each for each in agents if each.name == (prompt.agent or current)), agents[0])
        if agent.model:
            return f"{agent.model.provider_id}/{agent.model.model_id}"
        return kept or (await self._api.config.get(directory=directory)).model


def check_directory(directory: str | None) -> None:
    if directory and (escape := PERCENT_ESCAPE.search(directory)):
        raise InvalidRequest(
            f"the directory {directory!r} has a literal {escape[0]} in its path. The server"
            " would percent-decode that and run its tools in another folder: rename it"
        )
