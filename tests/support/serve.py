"""A real `opencode-ext serve` in a process of its own."""

import contextlib
import os
import subprocess
import sys

PASSWORD = "a-password-for-the-workers"


def environment_like(server, data_folder):
    """The environment in which a launch starts another real server on this one's scripted model."""
    return {
        **server._process._env,
        **{name: value for name, value in os.environ.items() if name.startswith("COVERAGE_")},
        "OPENCODE_BIN": str(server._process._binary),
        "XDG_DATA_HOME": str(data_folder),
    }


@contextlib.contextmanager
def serving(launch_env, folder, *arguments):
    """Give the process and its URL."""
    env = {
        **launch_env,
        "OPENCODE_SERVER_PASSWORD": PASSWORD,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    command = [sys.executable, "-m", "opencode_ext", "serve", *arguments]
    pipes = {"stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=env, **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()
