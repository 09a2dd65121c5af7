"""Running what the agent has written, as `--check` does, with no more rights than the agent has."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence

from ..._prompt.sandbox import Sandbox
from ..dialects import dialect_of
from ..guard.shell_env import hidden_names
from ..trust.checker import TrustChecker
from ..trust.user import User
from .sandboxes import Sandboxes


@contextlib.contextmanager
def like_the_agents_shell(
    directory: str, sandbox: Sandbox | None, kept: Sequence[str]
) -> Iterator[tuple[str | None, dict[str, str]]]:
    """Gives the shell, unless it is the system's, and its variables."""
    user = User(os.environ, dialect_of(1))
    documents = TrustChecker(True, user, dialect_of(1)).provider_documents(directory)
    hidden = set(hidden_names((), documents)) - set(kept)
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    if not sandbox:
        yield None, env
        return
    with contextlib.closing(Sandboxes(sandbox, user, sys.executable, directory)) as sandboxes:
        yield sandboxes.start(env, {})["shell"], env


def end_tree(pid: int) -> None:
    import psutil

    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                process.kill()
