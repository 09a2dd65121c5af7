"""`opencode-ext doctor`."""

import os
import re
import subprocess
import sys

import pytest

from tests.support import binary_of

COMMAND = [sys.executable, "-m", "opencode_ext"]
TRIALS = ("a turn", "a gap", "a denial", "a hook", "a subagent's cost", "an undo")


def doctor(binary):
    env = {**os.environ, "OPENCODE_BIN": str(binary), "OPENAI_API_KEY": "sk-a-key-of-the-users"}
    done = subprocess.run([*COMMAND, "doctor"], env=env, capture_output=True, text=True)
    assert "sk-a-key" not in done.stdout + done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("major", [pytest.param(1, marks=pytest.mark.long), 2])
def test_doctor_passes_on_each_line(major):
    status, said = doctor(binary_of(major) or os.environ["OPENCODE_BIN"])
    assert (status, [name for name in TRIALS if not re.search(f"(?m)^{name} +ok", said)]) == (
        0,
        [],
    ), said
    assert re.search(rf"(?m)^opencode +\D*{major}\.\d+\.\d+ at ", said)
    assert re.search("(?m)^the sandbox +(ok|not available)", said)


@pytest.mark.slow
@pytest.mark.long
def test_doctor_fails_if_the_plugin_does_not_load(tmp_path):
    (binary := tmp_path / "opencode").write_text(
        f'#!/bin/sh\nOPENCODE_PURE=1 exec "{os.environ["OPENCODE_BIN"]}" "$@"\n'
    )
    binary.chmod(0o755)
    status, said = doctor(binary)
    assert (status, bool(re.search("a turn +FAILED: .*not loaded the plugin", said))) == (1, True)


@pytest.mark.slow
def test_doctor_says_what_a_missing_program_is_needed_for(tmp_path):
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
    done = subprocess.run([*COMMAND, "doctor"], env=env, capture_output=True, text=True)
    assert re.search("(?m)^rg +not found; the agent's grep .* ripgrep", done.stdout)
    assert (done.returncode, "opencode-ext install" in done.stderr) == (1, True)
