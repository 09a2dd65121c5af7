"""Giving a session another model for one run. The server would keep it for the next too."""

import attrs

from ..._adapter import Settings
from ..._prompt.prompt import ModelName, Prompt
from ..._turn import metadata_keys
from ..._turn.stored import SessionInfo
from ..session import Session


def first_model(session: SessionInfo) -> tuple[ModelName, str | None] | None:
    """Return the model that a fallback has taken the place of, with its variant."""
    match session.metadata.get(metadata_keys.FIRST_MODEL):
        case [str(provider_id), str(model_id), variant]:
            return ModelName(provider_id, model_id), variant
    return None


async def fall_back(
    session: Session, settings: Settings, to: ModelName, failed: tuple[str, str] | None
) -> Settings:
    """Switch the session to a fallback model.

    The first model is noted first, so that a crash cannot lose it.
    """
    info = await session.refresh()
    kept = info.public().model
    first = [kept.provider_id, kept.id, kept.variant] if kept else failed and [*failed, None]
    if first and not first_model(info):
        await session.set_metadata({**info.metadata, metadata_keys.FIRST_MODEL: first})
    settings = settings._replace(model=to, variant=None)
    await session.adapter.prepare(session.info, Prompt(model=to), settings, mid_turn=True)
    return settings


def with_first_model(session: SessionInfo, prompt: Prompt) -> Prompt:
    if prompt.model or not (first := first_model(session)):
        return prompt
    return attrs.evolve(prompt, model=first[0], variant=prompt.variant or first[1])


async def forget_first_model(session: Session) -> None:
    """Drop the note of the first model, since a prompt has given the session its model again."""
    if first_model(info := session.info):
        await session.set_metadata(
            {k: v for k, v in info.metadata.items() if k != metadata_keys.FIRST_MODEL}
        )
