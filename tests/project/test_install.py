"""`opencode-ext install` and `version=`, on a stand-in for the registry."""

import asyncio
import os
import platform
import pty
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from opencode_ext import AsyncOpencode, LaunchError, Opencode
from opencode_ext._host.launch import builds, download, npm_settings
from opencode_ext._host.launch.binary import find_binary
from opencode_ext.cli import main
from tests.support import ROOT, make_repository, until, unused_url, wait_for
from tests.support.registry import Registry, archive_of

COMMAND = [sys.executable, "-m", "opencode_ext", "install"]
TOKEN = "npm_aTokenOfTheUsers"
PLACEHOLDER = """echo "Error: opencode-ai's postinstall script was not run." >&2\nexit 1\n"""


@pytest.fixture
def program(binary):
    return binary.does("listen(); time.sleep(600)").read_bytes()


@pytest.fixture
def registry(program, tmp_path, monkeypatch):
    """The user has no Node, and an `.npmrc` that names this registry."""
    for name in [each for each in os.environ if each.lower().startswith(("npm_", "opencode_bin"))]:
        monkeypatch.delenv(name)
    for name, folder in {"HOME": "home", "XDG_CACHE_HOME": "cache", "PATH": "bin"}.items():
        (tmp_path / folder).mkdir()
        monkeypatch.setenv(name, str(tmp_path / folder))
    members = {"../outside": b"", "package/bin/opencode": program}
    with Registry(archive_of(members)) as registry:
        (tmp_path / "home/.npmrc").write_text(f"registry={registry.url}\n")
        yield registry
    monkeypatch.undo()


@pytest.fixture
def install(registry, capsys):
    """Runs the command, and returns its status and the path or the error that it prints."""

    def run(*version):
        status, (printed, said) = main(["install", *version]), capsys.readouterr()
        assert TOKEN not in printed + said
        return status, said if status else printed.removesuffix("\n")

    return run


def test_a_plain_launch_uses_the_release_last_asked_for(install, registry, program, tmp_path):
    with pytest.raises(LaunchError, match="opencode-ext install"):
        Opencode.launch()
    assert registry.requests == []
    paths = [install(version)[1] for version in ("1.0.1", "2.0.1", " V1.0.1\n")]
    assert (Path(paths[0]).read_bytes(), paths[2], registry.downloads) == (program, paths[0], 2)
    here = builds.this_platform()
    assert [path for path, _ in registry.requests[::2]] == [
        f"/opencode-{here}",
        f"/@opencode%2fcli-{here}",
    ]
    Opencode.launch(version="1.0.2").close()
    assert find_binary(None, os.environ) == paths[0]
    Opencode.launch().close()
    assert [*tmp_path.rglob("outside")] == []


def test_npms_placeholder_is_named_and_then_passed_over(install, tmp_path):
    (dead := tmp_path / "bin/opencode").write_text(PLACEHOLDER)
    dead.chmod(0o755)
    with pytest.raises(LaunchError, match=r"npm's placeholder.*opencode-ext install"):
        Opencode.launch()
    assert install("1.0.1")[1] == find_binary(None, os.environ)
    with pytest.raises(LaunchError, match=r"npm's placeholder.*opencode-ext install"):
        Opencode.launch(binary=dead)
    dead.write_text("#!/bin/sh\n")
    assert find_binary(None, os.environ) == str(dead)


@pytest.mark.slow
def test_processes_share_one_download_and_outlive_one_that_is_killed(registry, program):
    registry.may_finish.clear()
    with subprocess.Popen([*COMMAND, "1.0.1"], stderr=subprocess.DEVNULL) as killed:
        wait_for(lambda: registry.downloads)
        killed.kill()
    with ThreadPoolExecutor(3) as pool:
        paths = pool.map(subprocess.check_output, [[*COMMAND, "1.0.1"]] * 3)
        wait_for(lambda: registry.downloads == 2)
        registry.may_finish.set()
        [path] = {each.decode().strip() for each in paths}
    assert (Path(path).read_bytes(), registry.downloads) == (program, 2)


async def test_a_cancelled_launch_installs_nothing(registry, tmp_path):
    registry.may_finish.clear()
    launch = asyncio.ensure_future(AsyncOpencode.launch(version="1.0.1"))
    await until(lambda: registry.downloads)
    launch.cancel()
    with pytest.raises(asyncio.CancelledError):
        await launch
    registry.may_finish.set()
    assert [*tmp_path.glob("cache/opencode-ext/servers/*/opencode")] == []


@pytest.mark.slow
def test_progress_shows_only_on_a_terminal(registry):
    terminal, its_end = pty.openpty()
    subprocess.run([*COMMAND, "1.0.1"], stderr=its_end, stdout=subprocess.DEVNULL, check=True)
    shown = os.read(terminal, 1000)
    for each in (terminal, its_end):
        os.close(each)
    piped = subprocess.run([*COMMAND, "1.0.2"], capture_output=True, check=True).stderr
    assert (b"(100%)" in shown, piped) == (True, b"installing opencode 1.0.2\n")


@pytest.mark.parametrize(
    ("version", "fault", "cause"),
    [
        ("1.0.1", {"cuts_off": True}, "was cut off"),
        ("1.0.1", {"archive": archive_of({"package/bin/opencode": b"x"})}, "the registry lists"),
        ("1.0.1", {"integrity": "sha1-0"}, "SHA-512"),
        ("1", {}, "the one that opencode-ext ships"),
        ("1.99.0", {}, "there is no version 1.99.0"),
        ("1.0.1", {"listing": b"<html>Log in"}, "did not answer as an npm registry"),
        ("1.0.1", {"status": 404}, "so it lacks that package"),
        ("1.0.1", {"token": "another"}, "refused the token (401"),
        ("1.0.1", {"archives_at": unused_url()}, "cannot be reached"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_download_that_fails_is_named_and_leaves_nothing(
    install, registry, tmp_path, version, fault, cause
):
    with (tmp_path / "home/.npmrc").open("a") as settings:
        settings.write(f"//{registry.host}/:_authToken={TOKEN}\n")
    vars(registry).update(fault)
    status, said = install(version)
    assert (status, cause in said) == (1, True), said
    assert {each.name for each in tmp_path.glob("cache/*/servers/*/*")} <= {"lock"}
    with pytest.raises(LaunchError, match="was not found"):
        Opencode.launch()


def test_a_download_past_the_limit_is_refused(install, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10)
    assert "the registry has sent more than" in install("1.0.1")[1]


def test_a_token_with_a_line_break_is_neither_sent_nor_shown(
    install, registry, tmp_path, monkeypatch
):
    with (tmp_path / "home/.npmrc").open("a") as settings:
        settings.write(f"//{registry.host}/:_authToken=${{NPM_TOKEN}}\n")
    monkeypatch.setenv("NPM_TOKEN", f"{TOKEN}\nx-other: header")
    assert ("holds a line break" in install("1.0.1")[1], registry.requests) == (True, [])


def test_an_archive_without_the_program(install, registry):
    registry.publish(archive_of({"package/other": b""}))
    assert "has no program" in install("1.0.1")[1]


@pytest.mark.parametrize("version", ["latest", "3", "3.0.0", "1.2", "^1.2.3", "1.2.3/../x", ""])
def test_what_names_no_release_is_refused(install, registry, version):
    status, said = install(version)
    assert (status, "one release" in said, registry.requests) == (2, True, [])


def test_an_unknown_platform(install, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")
    assert "no build for this platform, linux on riscv64" in install()[1]


def test_a_program_that_was_altered_in_the_cache_is_not_used(install, registry, program):
    path = Path(install("1.0.1")[1])
    status = path.stat()
    path.write_bytes(program)  # As a CI cache would restore it.
    assert (find_binary(None, os.environ), registry.downloads) == (str(path), 1)
    wait_for(lambda: path.write_bytes(program.swapcase()) and path.stat() != status)
    with pytest.raises(LaunchError, match=r"altered .*opencode-ext install 1\.0\.1"):
        Opencode.launch()
    assert (install("1.0.1"), path.read_bytes()) == ((0, str(path)), program)


@pytest.mark.parametrize(
    "settings",
    [
        "registry=URL/npm/\n//HOST/npm/:_authToken=TOKEN\n",
        "\ufeffregistry = URL/npm\r\n//HOST/:_authToken = TOKEN \r\n",
        '; mine\n# too\n\nregistry="URL/npm" ; ours\n//HOST/npm:_authToken=${NPM_TOKEN}',
        "registry=http://127.0.0.1:1\n@opencode:registry=URL/npm\n//HOST/:_authToken='TOKEN'",
        "registry=URL/npm\n//HOST/npm/:_authToken=TOKEN\n//HOST/:_authToken=another",
    ],
)
def test_npm_settings_as_people_save_them(install, registry, tmp_path, monkeypatch, settings):
    text = settings.replace("URL", registry.url).replace("HOST", registry.host)
    (tmp_path / "home/.npmrc").write_bytes(text.encode())
    (tmp_path / ".npmrc").write_text("@opencode:registry=http://127.0.0.1:1")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NPM_TOKEN", "TOKEN")
    registry.token = "TOKEN"
    assert install("2.0.1")[0] == 0
    assert registry.requests[0][0].startswith("/npm/@opencode%2fcli-")


def test_npms_variables_beat_its_file(install, registry, tmp_path, monkeypatch):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", dead := unused_url().replace("//", f"//me:{TOKEN}@"))
    assert f"cannot be reached at http://{dead.partition('@')[2]}/" in install("1.0.1")[1]
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"me:{TOKEN}@a-host")
    assert "is not an http" in install("1.0.1")[1]
    monkeypatch.delenv("NPM_CONFIG_REGISTRY")
    monkeypatch.setenv(
        "npm_config_userconfig", str((tmp_path / "home/.npmrc").rename(tmp_path / "a"))
    )
    assert install("1.0.1")[0] == 0


@pytest.mark.parametrize("way", ["archives_at", "redirect"])
def test_the_token_goes_only_to_the_registrys_own_host(install, registry, tmp_path, way):
    with Registry(registry.archive) as other, (tmp_path / "home/.npmrc").open("a", 1) as settings:
        settings.write(f"//{registry.host}/:_authToken={TOKEN}\n")
        setattr(registry, way, other.url)
        registry.token = TOKEN
        assert (install("1.0.1")[0], other.requests) == (0, [("/a.tgz", None)])


def test_a_mirror_serves_the_archive_that_it_lists_at_the_public_registry():
    mirror = npm_settings.Registry(
        "a", {"npm_config_registry": "http://127.0.0.1:1/npm", "HOME": "/absent"}
    )
    assert (
        mirror.archive_url(f"{npm_settings.DEFAULT_REGISTRY}a/-/a.tgz")
        == "http://127.0.0.1:1/npm/a/-/a.tgz"
    )


def test_no_opencode_is_taken_from_an_untrusted_project(binary, tmp_path):
    binary.does("listen(); time.sleep(600)")
    arguments = {"env": {"PATH": str(tmp_path), "OPENCODE_BIN": None}}
    with pytest.raises(LaunchError, match="was not found"):
        Opencode.launch(directory=make_repository(tmp_path), **arguments)
    assert binary.pids() == []
    Opencode.launch(directory=tmp_path, trust_project=True, **arguments).close()


def test_the_tested_releases_are_those_of_the_specs_and_have_hashes():
    specs = [(ROOT / name / "VERSION").read_text().strip() for name in ("spec", "spec/v2")]
    assert [builds.exact_version(major) for major in "12"] == specs
    for version in specs:
        for name in ("linux-x64", "linux-arm64", "darwin-arm64", "windows-x64"):
            assert builds.Build(version, name).shipped_hash.startswith("sha512-")
