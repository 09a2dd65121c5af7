"""The flags that say how a server is to be launched, as the arguments of `launch`."""

import argparse
import os
from typing import Any

from .. import Agent, Sandbox
from . import flag_values
from .installing import fetch


def launch_arguments(options: argparse.Namespace) -> dict[str, Any]:
    for name in (each for each in options.shell_env if each not in os.environ):
        # It is not quoted whole, since a value may have been given too.
        raise ValueError(
            f"--shell-env takes the name of a variable that is set, not {name.partition('=')[0]}"
        )
    if options.server_version:
        fetch(options.server_version)
    return {
        "directory": options.dir or ".",
        "version": options.server_version,
        "config": flag_values.json_object_in(options.config) if options.config else None,
        "trust_project": options.trust_project,
        "shell_env": {name: os.environ[name] for name in options.shell_env},
        "sandbox": _sandbox_of(options),
        "agents": _agents_in(options) if options.agents else (),
    }


def _sandbox_of(options: argparse.Namespace) -> Sandbox | None:
    wanted = Sandbox(
        options.sandbox_network, options.sandbox_writable, readable=options.sandbox_readable
    )
    return wanted if options.sandbox or wanted != Sandbox() else None


def _agents_in(options: argparse.Namespace) -> list[Agent]:
    try:
        return [
            Agent(name, **fields)
            for name, fields in flag_values.json_object_in(options.agents).items()
        ]
    except TypeError as error:
        raise ValueError(
            f"{options.agents} must map names to the fields of an Agent: {error}"
        ) from None
