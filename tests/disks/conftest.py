"""Disks that ignore case. Mounting them needs root, so `make test-disks` runs this folder."""

import contextlib
import subprocess
import sys

import pytest

from tests.support import ROOT, wait_for


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@pytest.fixture(scope="session")
def exfat(tmp_path_factory):
    """A real exFAT disk, which has no links or modes, and keeps times in whole seconds."""
    image, mount = tmp_path_factory.mktemp("image") / "disk", tmp_path_factory.mktemp("exfat")
    with contextlib.ExitStack() as stack:
        run("truncate", "--size=256M", image)
        stack.callback(image.unlink)
        run("mkfs.exfat", image)
        device = run("losetup", "--find", "--show", image)
        stack.callback(run, "losetup", "--detach", device)
        run("mount.exfat-fuse", device, mount)
        stack.callback(run, "umount", "--lazy", mount)
        yield mount


@pytest.fixture(scope="session")
def like_apfs(tmp_path_factory):
    """A disk that ignores Unicode normalisation as well as case, as that of macOS does."""
    backing, mount = tmp_path_factory.mktemp("backing"), tmp_path_factory.mktemp("apfs")
    command = [sys.executable, "-m", "tests.disks.folding_fs", backing, mount]
    with subprocess.Popen(command, cwd=ROOT) as server:
        try:
            wait_for(lambda: mount.is_mount() or server.poll() is not None)
            assert mount.is_mount()
            yield mount
        finally:
            server.terminate()


@pytest.fixture(params=["exfat", "like_apfs"])
def disk(request, tmp_path, own_store):
    """An empty folder on each of those disks."""
    (folder := request.getfixturevalue(request.param) / tmp_path.name).mkdir()
    return folder
