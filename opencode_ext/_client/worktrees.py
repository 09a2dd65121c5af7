"""A git worktree for the length of a block."""

import contextlib
import re
from collections.abc import AsyncIterator

from opencode_api import OpencodeError

from .._util.log import log
from .core import Core
from .refusals import refusals

MAX_NAME_LENGTH = 80


def check_name(name: str) -> None:
    if not isinstance(name, str):
        raise TypeError(f"name must be str, not {type(name).__name__}")
    if re.search(r"[/\\]|\.\.|^[.~]", name.strip()):
        raise ValueError(f"a worktree's name cannot be a path, as {name!r} is")
    if len(name) > MAX_NAME_LENGTH or not re.search("[A-Za-z0-9]", name):
        raise ValueError(
            f"a worktree's name needs an ASCII letter or digit, and {MAX_NAME_LENGTH} characters"
            " at most"
        )


@contextlib.asynccontextmanager
async def using(core: Core, name: str, project: str | None, *, keep: bool) -> AsyncIterator[str]:
    worktree = (await core.backend()).new_worktree(project)
    with refusals():
        await worktree.create(re.sub("[^a-z0-9]+", "-", name.lower()).strip("-"))
    try:
        yield worktree.directory
    finally:
        try:
            if keep or await worktree.holds_work():
                log.info("keeping the worktree %s", worktree.directory)
            else:
                await worktree.remove()
        except OpencodeError as error:
            log.warning("could not remove the worktree %s: %s", worktree.directory, error)
