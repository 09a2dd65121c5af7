import contextlib
import functools
import json

import pytest

from opencode_ext import Opencode
from tests.trust.checkouts import SECRET, Trap


def user_env(server, home, more=None):
    """The scripted model is in the user's own config, so that a project's lies over it.

    That config allows the shell, unless `more` takes the place of that.
    """
    env = dict(server._process._env)
    config = json.loads(env["OPENCODE_CONFIG_CONTENT"])
    for key in ("formatter", "lsp", "permission", "command"):
        config.pop(key, None)
    config |= {"permission": {"bash": {"*": "allow"}}} if more is None else more
    (file := home / "opencode.json").write_text(json.dumps(config))
    lifted = ("OPENCODE_CONFIG_CONTENT", "OPENCODE_DISABLE_EXTERNAL_SKILLS", "npm_config_offline")
    return (
        env
        | dict.fromkeys(lifted)
        | {
            "OPENCODE_CONFIG": str(file),
            "OPENCODE_BIN": str(server._process._binary),
            "XDG_DATA_HOME": str(home / "data"),
            "A_PROVIDERS_KEY": SECRET,
            "npm_config_registry": "http://127.0.0.1:1/",
        }
    )


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    """Gives the one client of a server with this `trust_project`."""

    @functools.cache
    def launch(server, trust, prepare=lambda server, home: {"env": user_env(server, home)}):
        arguments = prepare(server, home := tmp_path_factory.mktemp("user"))
        return stack.enter_context(
            Opencode.launch(directory=home, trust_project=trust, **arguments)
        )

    with contextlib.ExitStack() as stack:
        yield launch


@pytest.fixture
def trap(tmp_path):
    with Trap(tmp_path) as trap:
        yield trap


@pytest.fixture(autouse=True)
def no_leaked_threads_or_sockets():
    """The launched servers outlive a test, and their threads with them."""
