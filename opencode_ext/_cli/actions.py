"""`run` and `replay`, and the one place where each action's failure is reported."""

import argparse
import contextlib
import json
import os
import sys
from collections.abc import Callable
from typing import Any

from .. import (
    HighEvent,
    NotFoundError,
    Opencode,
    OpencodeError,
    Permissions,
    RunError,
    RunOptions,
    RunResult,
    replay,
)
from .._client.redaction import Redaction
from .._files.place import FilesError
from . import flag_values, progress
from .launching import launch_arguments
from .patch_flag import PatchFile, repository_of
from .statuses import BY_REASON, Status
from .stdio import answer, say
from .stopping import ClosedPipe, Stopping


def carry_out(options: argparse.Namespace, stopping: Stopping) -> Status:
    """Run the chosen command, and report any failure as one message."""
    try:
        match options.action:
            case "serve":
                from .serving import serve

                return serve(options)
            case "install":
                from .installing import install

                return install(options)
            case "doctor":
                from .doctor.report import doctor

                return doctor(options)
        return _run(options, stopping) if options.action == "run" else _replay(options)
    except RunError as error:
        status, message = BY_REASON.get(error.reason, Status.FAILURE), str(error)
    except (ValueError, TypeError, NotFoundError) as error:
        status, message = Status.BAD_INPUT, str(error)
    except OSError as error:
        status = Status.BAD_INPUT if error.filename else Status.FAILURE
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Exception as error:
        is_explained = isinstance(error, OpencodeError | ImportError | FilesError)
        status, message = Status.FAILURE, str(error) if is_explained else repr(error)
    say(f"error: {message}")
    return status


def _run(options: argparse.Namespace, stopping: Stopping) -> Status:
    prompt = flag_values.prompt_from(options.prompt)
    schema = flag_values.json_object_in(options.schema) if options.schema else None
    settings = _settings(options)

    unwritten: list[OSError] = []

    def print_event(event: HighEvent) -> None:
        if event.kind in ("result", "error"):
            stopping.turn_is_over()
        try:
            for entry in redaction.push(event) if options.json else ():
                if not answer(json.dumps(entry)):
                    stopping.pipe_has_closed()
        except OSError as error:
            unwritten.append(error)
            stopping.pipe_has_closed()

    with Opencode() as unconnected:  # It checks the options and sends nothing.
        unconnected.stream(prompt, output=schema, **settings)
    stopping.watch_the_pipe()
    with contextlib.ExitStack() as stack:
        stack.callback(_raise_any, unwritten)
        patch = stack.enter_context(PatchFile(options.patch, options.record))
        show = progress.live_view(stack)
        oc = stack.enter_context(_client(options))
        redaction = Redaction(oc)
        if options.patch and options.session:
            repository_of(oc.conversation(options.session).directory)
        elif options.patch and options.url and not options.dir:
            settings["session_id"] = (chat := oc.conversation()).id
            try:
                repository_of(chat.directory)
            except ValueError:
                chat.delete()
                raise
        if options.check:
            settings["before_finish"] = _check(options, oc, settings)
        settings["on_event"] = print_event
        with oc.stream(prompt, output=schema, **settings) as run:
            show(run) if show else progress.follow_plainly(run, oc.redact)
        try:
            result = run.result()
        except RunError as error:
            try:
                patch.take(oc, error.partial)
            except OpencodeError as problem:  # The run's own failure comes first.
                say(f"warning: the patch is left empty: {problem}")
            raise
        is_on_screen = bool(show) and sys.stdout.isatty() and not schema
        try:
            return _conclude(result, redaction.masked, is_printed=options.json or is_on_screen)
        finally:
            patch.take(oc, result)


def _check(options: argparse.Namespace, oc: Opencode, settings: RunOptions) -> Callable[..., Any]:
    from .check_flag import checking

    folder = os.path.abspath(os.path.expanduser(options.dir or "."))
    if options.session or (options.url and not options.dir):
        chat = oc.conversation(settings.get("session_id"))
        folder, settings["session_id"] = chat.directory, chat.id
    return checking(options.check, folder, oc)


def _raise_any(errors: list[OSError]) -> None:
    """Raise the first error that an observer has met, which would otherwise only be logged."""
    if errors:
        raise errors[0]


def _settings(options: argparse.Namespace) -> RunOptions:
    for path in options.file:
        path.open("rb").close()
    sources = [*options.file, options.schema, options.permissions]
    flag_values.check_outputs(
        [*filter(None, (options.patch, options.record))], [*filter(None, sources)]
    )
    if options.dir and not options.url and not os.path.isdir(os.path.expanduser(options.dir)):
        raise ValueError(f"--dir {options.dir} is not a folder")
    if options.patch and not options.session and (options.dir or not options.url):
        repository_of(options.dir or ".")
    return RunOptions(
        session_id=options.session,
        model=options.model,
        fallback_models=options.fallback_model,
        agent=options.agent,
        command=options.command,
        files=options.file,
        permissions=_permissions(options),
        timeout=options.timeout,
        max_cost=options.max_cost,
        max_steps=options.max_steps,
        record=options.record,
        # A remote 1.x server has no diff of a turn whose output came through its own tool.
        output_mode="text" if options.schema and options.patch and options.url else None,
    )


def _permissions(options: argparse.Namespace) -> Permissions | None:
    """Combine the flags for permissions into one set of rules.

    The file's rules come after `--allow-shell`, and so can take some of it back.
    """
    rules = flag_values.permissions_from(options.permissions, read_only=options.read_only)
    if not options.allow_shell:
        return rules
    # The file may have the shell under either of its names, and a dict has each name once.
    name = "shell" if rules and "bash" in rules else "bash"
    return {name: "allow", **(rules or {})}


def _client(options: argparse.Namespace) -> Opencode:
    if not options.url:
        patience = {"start_timeout": options.start_timeout} if options.start_timeout else {}
        return Opencode.launch(**launch_arguments(options), **patience)
    return Opencode(options.url, directory=options.dir)


def _replay(options: argparse.Namespace) -> Status:
    events = replay(options.recording)
    for event in events:
        progress.report(event, str)  # A recording is masked already.
        if options.json and not answer(json.dumps(event.to_dict())):
            raise ClosedPipe
    end = events[-1]
    if end.kind == "error":
        raise end.error
    assert end.kind == "result"
    return _conclude(end.result, lambda data: data, is_printed=options.json)


def _conclude(result: RunResult, masked: Callable[[Any], Any], *, is_printed: bool) -> Status:
    if result.finish == "rejected":
        say("error: the turn ended with no answer, since an ask was rejected")
        return Status.FAILURE
    if result.finish == "length":
        say("warning: the answer was cut off at the model's length limit")
    shown = masked(result.text if result.output is None else result.output)
    if result.output is not None and shown != result.output:
        say("error: the output is withheld, since it holds the value of a password or a key")
        return Status.INVALID_OUTPUT
    text = shown if result.output is None else json.dumps(shown)
    if not is_printed and not answer(text.removesuffix("\n")):
        raise ClosedPipe
    return Status.SUCCESS
