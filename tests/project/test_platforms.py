"""What differs on macOS and Windows, as far as Linux can stand in for them."""

import stat
import sys
import types

import pytest

from opencode_ext import LaunchError, Opencode, Sandbox
from opencode_ext._files.versions import is_real_folder
from opencode_ext._util.programs import find_program


def test_a_junction_is_not_a_folder():
    folder, junction = (
        types.SimpleNamespace(st_mode=stat.S_IFDIR, st_reparse_tag=tag) for tag in (0, 0xA0000003)
    )
    assert (is_real_folder(folder), is_real_folder(junction)) == (True, False)


def test_npm_is_found_by_its_shim_and_not_by_its_shell_script(tmp_path, monkeypatch):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).touch(0o755)
    monkeypatch.setattr(sys, "platform", "win32")
    assert find_program("npm", {"PATH": str(tmp_path)}) == str(tmp_path / "npm.cmd")


@pytest.mark.parametrize(
    ("platform", "bwrap", "cause"),
    [
        ("Darwin", None, "needs Linux"),
        ("Linux", None, "apt install bubblewrap"),
        (
            "Linux",
            "echo 'bwrap: No permissions to create new namespace' >&2; exit 1",
            "No permissions.*sysctl",
        ),
    ],
)
def test_no_server_starts_without_its_sandbox(
    binary, tmp_path, monkeypatch, platform, bwrap, cause
):
    (tools := tmp_path / "bin").mkdir()
    for name, text in {"flock": "exit 0", "bwrap": bwrap}.items():
        if text:
            (tools / name).write_text(f"#!/bin/sh\n{text}\n")
            (tools / name).chmod(0o755)
    monkeypatch.setattr("platform.system", lambda: platform)
    with pytest.raises(LaunchError, match=cause):
        Opencode.launch(
            directory=tmp_path,
            binary=binary.does("listen()"),
            env={"PATH": str(tools)},
            sandbox=Sandbox(),
        )
    assert binary.pids() == []
