"""Checks of a prompt against what the server offers. It would check nothing until the turn."""

import attrs

from opencode_api import models
from opencode_api.v2 import AsyncClient
from opencode_api.v2 import models as v2

from .._backend.preflight import check_fit, model_among, unknown_names, unmatched
from .._prompt.permissions import BUILT_IN, did_you_mean
from .._prompt.prompt import ModelName, Prompt
from .._run.backend import InvalidRequest
from .._util.checks import no_such
from . import released


async def checked(
    api: AsyncClient, prompt: Prompt, directory: str, session: v2.SessionInfo | None
) -> Prompt:
    """Returns the prompt with the model that the session must be given, if it needs one."""
    if prompt.output and prompt.output_mode == "tool":
        raise InvalidRequest('opencode 2.x has no tool for typed output: use output_mode="text"')
    # The server does not list its tools, so only a near miss of a known name can be caught.
    for unknown in unknown_names(prompt.permissions or ()):
        if did_you_mean(unknown, BUILT_IN, cutoff=0.75):
            raise unmatched(unknown)

    name, current = prompt.model, session.agent if session else None
    has_media = any(file.mime != "text/plain" for file in prompt.attachments)
    needs_model = has_media or prompt.variant or prompt.needs_price
    kept = (
        ModelName(session.model.provider_id, session.model.id)
        if session and session.model
        else None
    )
    if prompt.agent not in (None, current) or (needs_model and not (name or kept)):
        own = (await agent_named(api, prompt.agent or current, directory)).model
        # Another agent brings its own model.
        name = name or (ModelName(own.provider_id, own.id) if own else None)
    if name or needs_model:
        model = await _model(api, name or kept, directory)
        if model:
            check_fit(prompt, model)
            variant = prompt.variant if prompt.variant in (model.variants or ()) else None
            name = ModelName(model.provider_id, model.id) if name or prompt.variant else None
            return attrs.evolve(
                prompt, model=name, variant=variant or (prompt.variant and "default")
            )
    return prompt


async def agent_named(api: AsyncClient, name: str | None, directory: str) -> v2.AgentInfo:
    agents = await api.agent.list(directory=directory)  # The default agent comes first.
    if found := next((agent for agent in agents if name in (None, agent.id)), None):
        return found
    raise InvalidRequest(
        no_such("agent", name or "", (each.id for each in agents if not each.hidden))
    )


async def _model(api: AsyncClient, name: ModelName | None, directory: str) -> models.Model | None:
    if name:
        return model_among(
            str(name), map(released.model, await api.model.list(directory=directory))
        )
    default = await api.model.default(directory=directory)
    return released.model(default) if default else None


async def until_loaded(api: AsyncClient, directory: str | None) -> None:
    """A directory's commands and its git status are empty at first. Only some routes wait."""
    await api.agent.list(directory=directory)
