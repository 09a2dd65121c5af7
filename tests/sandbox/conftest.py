"""A user with a lived-in home, and a server for that user with the sandbox or without it."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from opencode_ext import Sandbox
from opencode_ext.testing import ScriptedServer
from tests.support import binary_of, fresh, make_repository
from tests.support.disk import build

ANYTHING = {"*": "allow", "external_directory": "allow"}
SECRET = "the-users-secret"
SANDBOXED = [(1, True), (2, True)]
GIT_CONFIG = f"""
[user]
name = Tester
email = t@example.invalid
[include]
path = .more-git
[x]
token = {SECRET}
[http]
extraHeader = Authorization: {SECRET}
[url "https://{SECRET}@example.invalid/"]
insteadOf = https://example.invalid/
[filter "lfs"]
process = git-lfs filter-process
clean = git-lfs clean -- %f
required
"""


class Setting:
    def __init__(self, server, is_sandboxed, extra=None, home=None):
        self.server, self.is_sandboxed, self.extra, self.home = server, is_sandboxed, extra, home

    @property
    def launch_env(self):
        process = self.server._process
        own = {"OPENCODE_BIN": str(process._binary), "PYTHONPATH": os.pathsep.join(sys.path)}
        return process._env | own

    def play(self, folder, *replies, **options):
        with self.server.client(directory=folder) as oc:
            prompt = fresh(self.server.model, *replies, "done")
            return oc.run(prompt, permissions=ANYTHING, **options)

    def outputs(self, folder, *replies):
        return [each.output for each in self.play(folder, *replies).tool_calls]

    def shell(self, folder, line, **options):
        with self.server.client(directory=folder) as oc:
            return oc.shell(line, **options)


def wheel_in(folder):
    """Write the package `greet`, which has a command of that name too."""
    about = "greet-1.0.dist-info"
    files = {
        "greet.py": "def main():\n    print('hello')\n",
        f"{about}/METADATA": "Metadata-Version: 2.1\nName: greet\nVersion: 1.0\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": "[console_scripts]\ngreet = greet:main\n",
    }
    files[f"{about}/RECORD"] = "".join(f"{name},,\n" for name in (*files, f"{about}/RECORD"))
    with zipfile.ZipFile(path := folder / "greet-1.0-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return path


@pytest.fixture(scope="session")
def users_env(tmp_path_factory):
    """Python, Node, rustup and a tool of uv's lie in this user's home, each beside a secret."""
    home = tmp_path_factory.mktemp("home")
    files = dict.fromkeys(("secret.txt", ".cargo/credentials.toml", ".local/bin/.env"), SECRET)
    files |= {
        ".tools/python/credentials": SECRET,
        ".gitconfig": GIT_CONFIG,
        ".more-git": '[alias]\nhi = "!echo \\"a  b\\""\n[core]\nexcludesFile = ~/.ignore\n',
        ".ignore": "*.mine",
        ".config/git/attributes": "*.big filter=lfs\n",
        "dotfiles/guide/SKILL.md": "---\nname: guide\ndescription: A guide.\n---\nRead more.md.",
        "dotfiles/guide/more.md": "More of the guide.",
        "reference/a.txt": "For reference.",
    }
    build(home, {name: (0o644, text.encode()) for name, text in files.items()})
    build(home, {".config/opencode/skills/guide": ("link", home / "dotfiles/guide")})
    python = home / ".tools/python"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", python], check=True)
    (node := home / ".nvm/node/bin").mkdir(parents=True)
    shutil.copy(shutil.which("node"), node)
    shutil.copy(Path(sys.prefix, "bin/uv"), home / ".local/bin")
    (rustup := home / ".cargo/bin/rustup").parent.mkdir()
    shutil.copy(shutil.which("rustup"), rustup)
    build(rustup.parent, dict.fromkeys(("cargo", "rustc", "rustdoc"), ("link", "rustup")))
    toolchain = subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip()

    folders = [python / "bin", node, home / ".local/bin", rustup.parent, os.environ["PATH"]]
    env = {"HOME": str(home), "PATH": os.pathsep.join(map(str, folders))}
    for line in (
        f"uv tool install --offline --quiet {wheel_in(home)}",
        f"rustup toolchain link own {toolchain} && rustup default own",
    ):
        subprocess.run(line, shell=True, env=env, check=True, capture_output=True)
    env |= {"XDG_CONFIG_HOME": str(home / ".config"), "RUSTUP_HOME": None, "CARGO_HOME": None}
    return env | {"OPENAI_API_KEY": SECRET, "npm_config_fetch_retries": "0"}


@pytest.fixture(
    scope="session",
    params=[(major, on) for major in (1, 2) for on in (True, False)],
    ids=lambda p: f"{p[0]}.x-{'sandbox' if p[1] else 'control'}",
)
def setting(request, users_env, tmp_path_factory):
    major, is_sandboxed = request.param
    home, extra = Path(users_env["HOME"]), tmp_path_factory.mktemp("extra")
    config = {"command": {"peek": {"template": f"Peek !`cat {home}/secret.txt; env`"}}}
    # The tests' own Python has libgit2, and may lie in the real home, which is hidden too.
    readable = [home / "reference", sys.prefix, sys.base_prefix]
    sandbox = Sandbox(writable=[extra], readable=readable) if is_sandboxed else None
    arguments = {"binary": binary_of(major), "env": users_env, "config": config}
    with ScriptedServer(**arguments, sandbox=sandbox) as server:
        yield Setting(server, is_sandboxed, extra, home)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project").mkdir()
    return make_repository(tmp_path / "project")
