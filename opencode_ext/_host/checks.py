"""Running the project's own code outside the server, as `--check` does."""

import contextlib
from collections.abc import Mapping

from .guard.shell_env import hidden_names
from .trust.judge import Judge
from .trust.user import User


def without_keys(env: Mapping[str, str], directory: str) -> dict[str, str]:
    documents = Judge(True, User(env), 1).provider_documents(directory)
    hidden = set(hidden_names((), documents))
    return {name: value for name, value in env.items() if name not in hidden}


def end_tree(pid: int) -> None:
    import psutil

    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                process.kill()
