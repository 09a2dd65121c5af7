"""`doctor`, and releases that are installed on demand."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from opencode_ext import LaunchError, Opencode
from tests.support import binary_of, has_ended, wait_for

COMMAND = [sys.executable, "-m", "opencode_ext"]
TRIALS = ("a turn", "a gap", "a denial", "a hook", "a subagent's cost", "an undo")
NPM = """#!/bin/sh
echo "$*" >> {calls}
mkdir -p node_modules/.bin
cp {program} node_modules/.bin/opencode
while [ -e {hold} ]; do sleep 0.05; done
case "$*" in *@1.99.0) echo "No matching version"; exit 1;; esac
"""


def doctor(binary):
    env = {**os.environ, "OPENCODE_BIN": str(binary), "OPENAI_API_KEY": "sk-a-key-of-the-users"}
    done = subprocess.run([*COMMAND, "doctor"], env=env, capture_output=True, text=True)
    assert "sk-a-key" not in done.stdout + done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("line", [pytest.param(1, marks=pytest.mark.long), 2])
def test_doctor_passes_on_each_line(line):
    status, said = doctor(binary_of(line) or os.environ["OPENCODE_BIN"])
    assert (status, [name for name in TRIALS if not re.search(f"(?m)^{name} +ok", said)]) == (
        0,
        [],
    ), said
    assert re.search(rf"(?m)^opencode +\D*{line}\.\d+\.\d+ at ", said)
    assert re.search("(?m)^the sandbox +(ok|not available)", said)


@pytest.mark.slow
def test_doctor_fails_if_the_plugin_does_not_load(tmp_path):
    (binary := tmp_path / "opencode").write_text(
        f'#!/bin/sh\nOPENCODE_PURE=1 exec "{os.environ["OPENCODE_BIN"]}" "$@"\n'
    )
    binary.chmod(0o755)
    status, said = doctor(binary)
    assert (status, bool(re.search("a turn +FAILED: .*not loaded the plugin", said))) == (1, True)


@pytest.fixture
def npm(binary, tmp_path, monkeypatch):
    """It stands in for the registry, which no test may reach. Gives the file of its calls."""
    (folder := tmp_path / "bin").mkdir()
    program = binary.does("listen(); time.sleep(600)")
    program.write_text(
        program.read_text().replace(
            "pathlib.Path(__file__).parent", f"pathlib.Path({str(tmp_path)!r})"
        )
    )
    (folder / "npm").write_text(
        NPM.format(calls=tmp_path / "calls", program=program, hold=tmp_path / "hold")
    )
    (folder / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "calls"


def launch(version="1.19.5"):
    with Opencode.launch(version=version) as oc:
        return oc.base_url


def test_a_release_is_installed_once_and_never_used_half_done(npm, tmp_path):
    (tmp_path / "hold").touch()
    command = [*COMMAND, "run", "hi", "--server-version", "1.19.5"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as cut_off:
        assert "installing opencode 1.19.5" in cut_off.stderr.readline()
        wait_for(lambda: [*tmp_path.glob("cache/**/.bin/opencode")])
        children = psutil.Process(cut_off.pid).children(recursive=True)
        cut_off.kill()
    wait_for(lambda: all(map(has_ended, children)))
    (tmp_path / "hold").unlink()

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(launch, ["1.19.5", " v1.19.5\n", "1.19.5"]))) == 3
    assert npm.read_text().count("opencode-ai@1.19.5") == 2
    assert [
        each.name for each in (tmp_path / "cache/opencode-ext/servers").iterdir() if each.is_dir()
    ] == ["1.19.5"]


def test_a_release_that_cannot_be_had(npm, tmp_path):
    with pytest.raises(
        LaunchError, match=r"(?s)could not install opencode-ai@1\.99\.0.*No matching"
    ):
        launch("1.99.0")
    with pytest.raises(LaunchError, match="does not run"):
        launch("2.2.5")
    for version in ("latest", "2", "3.0.0", "1.2.3 --registry=x"):
        with pytest.raises(ValueError, match="one release"):
            launch(version)
    assert npm.read_text().split()[-1] == "@opencode/cli@2.2.5"
    for version, cause in (("1.19.5", "needs npm"), (None, "version=")):
        with pytest.raises(LaunchError, match=cause):
            Opencode.launch(version=version, env={"PATH": "/absent", "OPENCODE_BIN": None})
