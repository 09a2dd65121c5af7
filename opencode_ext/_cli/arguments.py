"""The command's flags."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from .statuses import Status
from .stdio import say

_EPILOGUE = """\
exit status: 0 success, 2 bad usage or input, 3 a limit or timeout, 4 invalid output or
a failing check, 130 an interrupt, 1 any other failure.
The password of a server at --url is read from OPENCODE_SERVER_PASSWORD or OPENCODE_PASSWORD."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"error: {message}; see `{self.prog} --help`")
        self.exit(Status.BAD_INPUT)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="opencode-ext",
        description="Run an opencode agent.",
        epilog=_EPILOGUE,
        allow_abbrev=False,
    )
    version = f"opencode-ext {__version__}"
    parser.add_argument("--version", action="version", version=version)
    actions = parser.add_subparsers(
        dest="action", required=True, metavar="{run,replay,serve,install,doctor}"
    )
    run = actions.add_parser("run", help="run one turn", epilog=_EPILOGUE, allow_abbrev=False)
    replay = actions.add_parser("replay", help="print a recorded run", allow_abbrev=False)
    replay.add_argument("recording", type=_path, help="a file that --record wrote")
    serve = actions.add_parser("serve", help="run a server for other processes", allow_abbrev=False)
    serve.add_argument(
        "--host",
        type=lambda text: _word(text).strip().strip("[]"),
        default="127.0.0.1",
        metavar="ADDRESS",
        help="listen on this address (default: 127.0.0.1)",
    )
    serve.add_argument(
        "--port", type=_port, metavar="N", help="listen on this port (default: a free one)"
    )
    serve.add_argument("--dir", type=_word, help="the server's own folder (default: this one)")
    install = actions.add_parser(
        "install", help="download opencode, and print its path", allow_abbrev=False
    )
    install.add_argument(
        "release",
        nargs="?",
        default="1",
        metavar="VERSION",
        help="a release, or 1 or 2 for the tested one of that major version (default: 1)",
    )
    doctor = actions.add_parser(
        "doctor", help="try the promises on the installed opencode", allow_abbrev=False
    )
    _add_flags(run)
    of_a_launch = _add_launch_flags(run)
    _add_launch_flags(serve)
    _add_version_flag(doctor)
    for each in (run, replay):
        each.add_argument("--json", action="store_true", help="print each event as a line of JSON")

    options, unknown = parser.parse_known_args(arguments)
    # Values are not quoted, since one may be a password.
    if flags := [each.partition("=")[0] for each in unknown if each.startswith("--")]:
        actions.choices[options.action].error(f"there is no flag {flags[0]}")
    if unknown:
        parser.error("there are too many arguments: put the prompt in quotes")
    if options.action == "run" and options.prompt is None and not options.command:
        run.error("give a prompt, or - to read it from standard input")
    if options.action == "run" and options.allow_shell and options.read_only:
        run.error("--allow-shell would undo --read-only, since a shell can write")
    if options.action == "run" and "@" in (options.url or "").split("://")[-1].partition("/")[0]:
        run.error("--url must not hold a password: set OPENCODE_SERVER_PASSWORD")
    if options.action == "run" and options.url and options.trust_project is not None:
        run.error("the server at --url decides for itself whether it trusts a project")
    for flag in of_a_launch if options.action == "run" and options.url else ():
        if getattr(options, flag.dest):
            run.error(f"{flag.option_strings[0]} is for a launch, so it cannot go with --url")
    return options


def _add_flags(run: argparse.ArgumentParser) -> None:
    add = run.add_argument
    add("prompt", nargs="?", help="the prompt, or - to read it from standard input")
    add("--url", type=_word, help="use this server, and launch none")
    add("--dir", type=_word, help="the folder to work in (default: this one, or the server's own)")
    add("--session", type=_word, metavar="ID", help="continue this session")
    add("--model", type=_word, metavar="PROVIDER/MODEL", help="the model to call")
    add(
        "--fallback-model",
        type=_word,
        action="append",
        default=[],
        metavar="PROVIDER/MODEL",
        help="go on with this model if the provider fails; repeatable",
    )
    add("--agent", type=_word, metavar="NAME", help="the agent to run as")
    add("--command", type=_word, metavar="NAME", help="run this slash command on the prompt")
    add("--file", type=_path, action="append", default=[], help="attach this file; repeatable")
    add("--read-only", action="store_true", help="deny every tool but reading and searching")
    add("--allow-shell", action="store_true", help="let the agent use the shell without asking")
    add("--permissions", type=_path, metavar="FILE", help="the rules, as JSON")
    add("--schema", type=_path, metavar="FILE", help="the answer's JSON Schema")
    add(
        "--check",
        type=_word,
        metavar="COMMAND",
        help="send the agent back until this shell line passes",
    )
    add("--timeout", type=_amount, metavar="SECONDS", help="stop after this long")
    add("--max-cost", type=_amount, metavar="DOLLARS", help="stop at this cost")
    add("--max-steps", type=_count, metavar="N", help="stop after this many model calls")
    add("--patch", type=_path, metavar="FILE", help="write the turn's changes here, for git apply")
    add("--record", type=_path, metavar="FILE", help="write a recording here, for replay")


def _add_launch_flags(parser: argparse.ArgumentParser) -> list[argparse.Action]:
    add = parser.add_argument_group("the server that is launched").add_argument
    add(
        "--trust-project",
        action=argparse.BooleanOptionalAction,
        help="load all of the project's settings, or none (default: those that are plain data)",
    )
    return [
        add(
            "--sandbox",
            action="store_true",
            help="keep the shell and the file tools to the project",
        ),
        add("--sandbox-network", action="store_true", help="use the sandbox, with the network"),
        add(
            "--sandbox-writable",
            type=_path,
            action="append",
            default=[],
            metavar="DIR",
            help="use the sandbox, and allow writing here; repeatable",
        ),
        add(
            "--sandbox-readable",
            type=_path,
            action="append",
            default=[],
            metavar="DIR",
            help="use the sandbox, and allow reading here; repeatable",
        ),
        add(
            "--shell-env",
            type=_word,
            action="append",
            default=[],
            metavar="NAME",
            help="give the agent's shell this key; repeatable",
        ),
        add("--config", type=_path, metavar="FILE", help="merge these settings over your config"),
        add("--agents", type=_path, metavar="FILE", help="define these agents, as JSON"),
        add(
            "--start-timeout",
            type=_amount,
            metavar="SECONDS",
            help="wait this long for it to start",
        ),
        _add_version_flag(parser),
    ]


def _add_version_flag(parser: argparse.ArgumentParser) -> argparse.Action:
    return parser.add_argument(
        "--server-version",
        type=_word,
        metavar="VERSION",
        help="use this release of opencode, which is downloaded once",
    )


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port")
    return int(text)


def _word(text: str) -> str:
    """Refuse an empty value, so that an unset shell variable cannot turn a flag off."""
    if not text.strip():
        raise argparse.ArgumentTypeError("its value is empty")
    return text


def _path(text: str) -> Path:
    return Path(_word(text)).expanduser()


def _amount(text: str) -> float:
    try:
        if 0 < (value := float(text)) < math.inf:
            return value
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a plain number above zero, such as 0.5")


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)
