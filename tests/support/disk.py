"""The oracle for files: a plain walk of the folder, which shares no code with the SDK."""

import os
import stat
import tempfile
from pathlib import Path

from tests.support import git


def walk(root, *, folders=False):
    """Each file's permissions and bytes, and each link's target. It leaves `.git` out."""
    found = {}
    for parent, inner, names in os.walk(root):
        inner[:] = [name for name in inner if name != ".git"]
        for name in {*inner, *names} - {".git"}:
            path = Path(parent, name)
            key, mode = path.relative_to(root).as_posix(), path.lstat().st_mode
            if stat.S_ISLNK(mode):
                found[key] = ("link", os.readlink(path))
            elif stat.S_ISREG(mode):
                found[key] = (stat.S_IMODE(mode), path.read_bytes())
            elif folders:
                found[key] = ("folder", None)
    return found


def as_git_sees(tree):
    return {
        path: (mode if mode == "link" else bool(mode & 0o100), content)
        for path, (mode, content) in tree.items()
    }


def build(root, tree):
    for name, (mode, content) in tree.items():
        path = Path(root, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if mode == "link":
            path.symlink_to(content)
        else:
            path.write_bytes(content)
            path.chmod(mode)


def patched(tree, patch):
    """What `git apply` makes of a tree, where no attribute converts files."""
    if not isinstance(patch, bytes):
        patch = "".join(change.patch for change in patch).encode()
    with tempfile.TemporaryDirectory() as root:
        build(root, tree)
        if patch:
            git(root, "init", "--quiet", "--template=")
            build(root, {".git/info/attributes": (0o644, b"* -text -ident -filter\n")})
            git(root, "apply", "--whitespace=nowarn", input=patch)
        return as_git_sees(walk(root))


def git_state(root):
    """Every byte of every repository's own files: its index, refs, config and objects."""
    files = (path for path in Path(root).rglob("*") if ".git" in path.parts and path.is_file())
    return {path: path.read_bytes() for path in files}
