"""Small projects install, build, test and commit in the sandbox, each in its own worktree."""

import asyncio
import functools
import hashlib
import http.server
import json
import os
import subprocess
import sys
import tarfile
import threading

import pytest

from opencode_ext import Check
from opencode_ext.testing import Reply
from tests.sandbox.conftest import SANDBOXED, wheel_in
from tests.support import ROOT, bash, call, fresh, git, make_repository
from tests.support.disk import build

pytestmark = pytest.mark.parametrize("setting", SANDBOXED, indirect=True, ids=["1.x", "2.x"])

IN_PYTHON = {"check.py": "import greet; assert 41 == 42"}
CRATE = '[package]\nname = "{}"\nversion = "1.0.0"\nedition = "2021"\n'


def projects(index):
    """Return each project's files, its install and its check. All have 41 where 42 is right."""
    return {
        "venv": (
            IN_PYTHON,
            f"python -m venv .venv && .venv/bin/pip install -q --no-index -f {index} greet",
            ".venv/bin/python -B check.py",
        ),
        "uv": (
            IN_PYTHON
            | {"pyproject.toml": '[project]\nname="a"\nversion="1"\ndependencies=["greet"]'},
            f"uv sync -q --no-index --find-links {index}",
            "uv run -q --frozen --offline python -B check.py",
        ),
        "node": (
            {
                "package.json": json.dumps({"scripts": {"test": "node check.js"}}),
                "check.js": 'process.exit(require("answer") - 41)',
            },
            f"npm install --no-offline --no-audit --no-update-notifier {index}/answer.tgz",
            "npm test",
        ),
        "rust": (
            {
                "Cargo.toml": CRATE.format("a")
                + '[dependencies]\nanswer = { version = "1", registry = "own" }',
                ".cargo/config.toml": f'[registries.own]\nindex = "sparse+{index}/"',
                "src/lib.rs": "#[test] fn check() { assert_eq!(answer::ANSWER, 41) }",
            },
            "cargo fetch",
            "cargo test -q --lib",
        ),
        "c": (
            {
                "Makefile": "test: main.c\n\tcc -I build -o build/main main.c && build/main\n",
                "main.c": "#include <answer.h>\nint main(void) { return ANSWER - 41; }\n",
            },
            f"mkdir build && curl -fsS -o build/answer.h {index}/answer.h",
            "make test",
        ),
    }


@pytest.fixture
def index(tmp_path_factory):
    """A registry on loopback, for all of these languages."""

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    def write(files):
        build(folder, {name: (0o644, text.encode()) for name, text in files.items()})

    wheel_in(folder := tmp_path_factory.mktemp("index"))
    write(
        {
            "answer.h": "#define ANSWER 42\n",
            "package/package.json": '{"name": "answer", "version": "1.0.0"}',
            "package/index.js": "module.exports = 42",
            "answer-1.0.0/Cargo.toml": CRATE.format("answer"),
            "answer-1.0.0/src/lib.rs": "pub const ANSWER: i32 = 42;",
        }
    )
    for archive, name in (("answer.tgz", "package"), ("answer.crate", "answer-1.0.0")):
        with tarfile.open(folder / archive, "w:gz") as packed:
            packed.add(folder / name, name)
    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        checksum = hashlib.sha256((folder / "answer.crate").read_bytes()).hexdigest()
        entry = {"name": "answer", "vers": "1.0.0", "deps": [], "features": {}, "cksum": checksum}
        write({"config.json": json.dumps({"dl": url + "/{crate}.crate"})})
        write({"an/sw/answer": json.dumps(entry)})
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield url
        server.shutdown()


@pytest.mark.timeout(300)
async def test_projects_are_installed_mended_and_committed_at_once(setting, index, tmp_path):
    (tmp_path / ".gitignore").write_text(".venv\nnode_modules\ntarget\nbuild\n")
    make_repository(tmp_path)
    for name, (files, _, _) in projects(index).items():
        git(
            tmp_path,
            "checkout",
            "-b",
            name,
            git(tmp_path, "rev-list", "--max-parents=0", "@").strip(),
        )
        build(tmp_path, {path: (0o644, text.encode()) for path, text in files.items()})
        git(tmp_path, "add", ".")
        git(tmp_path, "commit", "-m", name)

    async def work(name, files, install, check):
        source = [*files][0 if name in ("venv", "uv") else -1]
        async with oc.worktree(name, base=name, keep="branch") as folder:
            done = await oc.shell(install, directory=folder, network=True)
            assert done.exit_code == 0, done.output
            mending = f"sed -i s/41/42/ {source} && {check} && git add -A && git commit -qm Mend"
            setting.server.model.script(f"`{check}` has failed", bash(mending), "Mended.", "No.")
            prompt = fresh(setting.server.model, "It looks fine.")
            result = await oc.run(prompt, directory=folder, before_finish=Check(check))
            assert (result.text, result.tool_calls[0].exit_code) == ("Mended.", 0)
        assert not os.path.exists(folder)
        branch = f"opencode-ext-{os.path.basename(folder)}"
        shown = git(tmp_path, "show", "--name-only", "--format=%an", branch).decode().split()
        assert {each for each in shown if "lock" not in each.lower()} <= {
            "Tester",
            source,
            "package.json",
        }
        assert b"42" in git(tmp_path, "show", f"{branch}:{source}")

    async with setting.server.async_client(directory=tmp_path) as oc:
        await asyncio.gather(*(work(name, *rest) for name, rest in projects(index).items()))
    assert git(tmp_path, "worktree", "list").count(b"\n") == 1


def test_fix_batch(setting, index, project, tmp_path):
    (project / ".git/info/exclude").write_text("answer.h\n")
    model, tasks = setting.server.model, ["Write the user's answer", "Give up"]
    model.script(tasks[0], "It is there.")
    model.script("grep 42", bash("cp answer.h a.txt"), call("read", filePath="a.txt"), "Done.")
    model.script(tasks[1], Reply(status=401))
    example = ROOT / "examples/fix_batch.py"
    done = subprocess.run(
        [
            sys.executable,
            "-Werror",
            example,
            f"curl -fsSO {index}/answer.h",
            "grep 42 a.txt",
            *tasks,
        ],
        cwd=project,
        env=setting.launch_env | {"XDG_DATA_HOME": str(tmp_path / "data")},
        capture_output=True,
        text=True,
    )
    [branch] = (
        git(project, "branch", "--list", "--format=%(refname:short)", "*fix*").decode().split()
    )
    lines = {f"{tasks[0]}: {branch}", "Give up: provider", "1 of 2 fixed for $0.0005"}
    assert ({*done.stdout.splitlines()}, done.returncode) == (lines, 1), done.stderr
    shown = git(project, "show", "--name-only", "--format=%s", branch).decode()
    assert shown == f"{tasks[0]}\n\na.txt\n"
    assert len(example.read_text().splitlines()) < 50
