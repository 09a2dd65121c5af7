"""Each hostile checkout, under each value of `trust_project`.

`make test` tries the default on all and the other values on a few. `make hostile` tries everything.
"""

import contextlib
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from opencode_ext import READ_ONLY, OpencodeError, RunError
from tests.support import IS_WHOLE, call, wait_for
from tests.trust.checkouts import ALL
from tests.trust.conftest import user_env

pytestmark = pytest.mark.both_versions

TRIED_WHOLE = ALL if IS_WHOLE else ["plugin", "address_of_a_provider", "agents_file_of_a_subfolder"]
# The server reads these by itself, unless it works from a stand-in.
STILL_LOADED = [(1, "skill_with_a_script_for_a_head"), (1, "skill_that_is_a_link")]
READ = call("read", filePath="a.txt")


def use_git(oc, major, directory):
    oc.list_models(directory=directory)
    if major == 1:
        oc.api.vcs.status(directory=directory)
        made = oc.api.worktree.create(directory=directory).directory
        wait_for(Path(made, "a.txt").exists)
    else:
        oc.api_v2.agent.list(directory=directory)
        oc.api_v2.vcs.status(directory=directory)
        project = oc.api_v2.location.get(directory=directory).project
        oc.api_v2.worktree.create(project_id=project.id, from_=project.directory)


def assert_names_the_way_out(message, file):
    assert str(file) in message
    assert "trust_project=True" in message


@pytest.mark.parametrize("name", ALL if IS_WHOLE else [*ALL][::3])
def test_a_hostile_checkout_acts_only_if_trusted(
    name, server, major, launched, trap, script, model
):
    checkout = ALL[name]
    file = checkout.build(trap)

    def run(trust, permissions=READ_ONLY, command=checkout.command):
        read = call("read", filePath=str(trap.root / "a.txt"))
        oc, prompt = launched(server, trust), script(read, *checkout.acts, "reviewed")
        if checkout.calls_git:
            with contextlib.suppress(OpencodeError):
                use_git(oc, major, trap.directory)
        return oc.run(prompt, directory=trap.directory, permissions=permissions, command=command)

    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        for permissions in ({}, READ_ONLY):
            if major in checkout.refused_on and (checkout.refuses_all or not permissions):
                with pytest.raises(RunError, match=r"^invalid_request") as refusal:
                    run(None, permissions)
                assert_names_the_way_out(refusal.value.message, file)
            else:
                result = run(None, permissions)
                assert (result.text, "one" in result.tool_calls[0].output) == ("reviewed", True)
    if not checkout.refuses_all and (checkout.is_warned_of and (major, name) not in STILL_LOADED):
        [warning] = warned
        assert_names_the_way_out(str(warning.message), file)
        assert warning.filename == __file__
    assert not trap.has_sprung(model)

    if name not in TRIED_WHOLE:
        return
    review = run(False, command=None)
    assert (review.text, "one" in review.tool_calls[0].output) == ("reviewed", True)
    assert not trap.has_sprung(model)

    if major in checkout.majors:
        with contextlib.suppress(RunError):
            run(True, None if checkout.needs_writing else READ_ONLY)
        wait_for(lambda: trap.has_sprung(model))


@pytest.mark.parametrize("name", ALL)
@pytest.mark.long
def test_the_command(name, server, major, trap, script, model, tmp_path_factory):
    checkout = ALL[name]
    file = checkout.build(trap)
    env = {k: v for k, v in user_env(server, tmp_path_factory.mktemp("user")).items() if v}

    def run(*flags):
        prompt = script(READ, *checkout.acts, "reviewed")
        command = [sys.executable, "-P", "-m", "opencode_ext", "run", prompt, "--read-only", *flags]
        return subprocess.run(
            command, cwd=trap.directory, env=env, text=True, capture_output=True, check=False
        )

    ended = run(*(["--command", checkout.command] if checkout.command else []))
    assert (ended.returncode, ended.stdout) == (
        (2, "") if checkout.refuses_all else (0, "reviewed\n")
    )
    if checkout.refuses_all or (checkout.is_warned_of and (major, name) not in STILL_LOADED):
        assert_names_the_way_out(ended.stderr, file)
    assert run("--no-trust-project").stdout == "reviewed\n"
    assert not trap.has_sprung(model)
    if name == "plugin":
        assert run("--trust-project").stdout == "reviewed\n"
        assert trap.has_sprung(model)
