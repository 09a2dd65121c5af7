"""What the sandbox would make writable. This needs no bubblewrap, unlike tests/sandbox."""

import pytest

from opencode_ext._host.sandbox.layout import access_to, layout_of
from tests.support import git, make_repository


@pytest.fixture
def root(tmp_path):
    (tmp_path / "main").mkdir()
    return make_repository(tmp_path / "main")


def writable(checkout, folder, names):
    mounts = layout_of(checkout, checkout, {}, ()).mounts
    return [name for name in names if access_to(folder / name, mounts) == "write"]


def test_git_can_commit_but_no_setting_or_hook_can_be_written(root, tmp_path):
    (tmp_path / "inner").mkdir()
    inner = make_repository(tmp_path / "inner")
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", inner, "inner")
    names = ["objects", "config", "hooks/pre-commit", "commondir"]
    for folder in (root / ".git", root / ".git/modules/inner"):
        assert writable(root, folder, names) == ["objects"]


def test_a_worktrees_own_config_is_reserved_once_git_would_read_it(root):
    assert writable(root, root / ".git", ["config.worktree"]) == ["config.worktree"]
    git(root, "config", "extensions.worktreeConfig", "true")
    assert writable(root, root / ".git", ["config.worktree"]) == []


def test_a_forged_git_file_opens_no_other_repository(root, tmp_path):
    git(root, "worktree", "add", "--detach", real := tmp_path / "real")
    (forged := tmp_path / "forged").mkdir()
    (forged / ".git").write_bytes((real / ".git").read_bytes())
    assert writable(real, root / ".git", ["objects"]) == ["objects"]
    assert writable(forged, root / ".git", ["objects"]) == []
