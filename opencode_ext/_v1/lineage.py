"""The sessions that descend from a session."""

import asyncio
from collections.abc import Callable

from opencode_api import AsyncClient, NotFoundError, models

from .messages import is_side_job


async def descendants(
    api: AsyncClient,
    session_id: str,
    *,
    look_below: Callable[[models.Session], bool] = lambda child: True,
    timeout: float | None = None,
) -> list[models.Session]:
    """Parents come before their children. Side jobs are runs of their own, and are left out."""

    async def below(child: models.Session) -> list[models.Session]:
        try:
            return await descendants(api, child.id, look_below=look_below, timeout=timeout)
        except NotFoundError:
            return []

    listed = await api.session.children(session_id, timeout=timeout)
    children = [child for child in listed if not is_side_job(child)]
    deeper = await asyncio.gather(*map(below, filter(look_below, children)))
    return children + [each for family in deeper for each in family]
