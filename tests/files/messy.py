"""A messy repository, and what an agent or a person may do to it."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from hypothesis import strategies as st

from tests.support import git
from tests.support.disk import build, walk

NAMES = [
    *("a", "a.txt", "b.log", ".env", "dist", "src", "run.sh", "résumé.txt", "完成", "two words"),
    *('q"uote', "back\\slash", "new\nline", "tab\t", "-dash", ":(magic)", "*", "[x]", "trailing "),
    "caf\udce9",  # This is how Python spells a name that is not UTF-8.
]
FOLDERS = ["", "", "", "src/", "src/deep/", "dist/", "a/", "empty/", "sub/", "nested/", "new/er/"]
TEXTS = [b"", b"one\n", b"two\n", b"no end", b"a\r\nb\r\n", b"a\r\nb\nc\r", b"\xef\xbb\xbfbom\n"]
TEXTS += [b"caf\xe9\n", "wide\n".encode("utf-16"), b"$Id$\n", b"diff --git a/x b/x\n--- x\n@@ y\n"]
TEXTS += [b"line\n" * 2000 + b"\0late\n", "\u2028\x0c\x85\n".encode()]
IGNORES = [
    b"",
    b"dist\n",
    b".env\n*.log\n",
    b"*\n",
    b"src/\n!a\n",
    b"/a\n*.txt\n!a.txt\n",
    b"new\n",
]
ATTRIBUTES = [b"* text=auto\n", b"* text eol=crlf\n", b"* ident -diff\n", b"* filter=loud\n"]

paths = st.builds(str.__add__, st.sampled_from(FOLDERS), st.sampled_from(NAMES))
# A number picks among the files that are there.
targets = st.one_of(paths, st.integers(0, 60), st.integers(0, 60))
contents = st.one_of(st.sampled_from(TEXTS), st.binary(max_size=40))
folders = st.sampled_from(FOLDERS)
acts = st.one_of(
    st.tuples(st.just("write"), targets, contents),
    st.tuples(st.just("forge"), targets),
    st.tuples(st.just("remove"), st.one_of(targets, st.sampled_from(["src", "dist", "empty"]))),
    st.tuples(st.just("move"), st.one_of(targets, st.sampled_from(["src", "dist"])), paths),
    st.tuples(st.just("chmod"), targets, st.sampled_from([0o600, 0o644, 0o700, 0o755, 0o444])),
    st.tuples(st.just("link"), targets, st.sampled_from(["a.txt", "src", "../outside", "none"])),
    st.tuples(st.just("mkdir"), paths),
    st.tuples(st.just("write"), folders.map("{}.gitignore".format), st.sampled_from(IGNORES)),
    st.tuples(st.just("write"), st.just(".gitattributes"), st.sampled_from(ATTRIBUTES)),
    st.tuples(st.just("stage"), targets),
    st.tuples(st.just("init"), st.sampled_from(["new", "dist", "empty"])),
)


def make_template(root):
    """It has staged, untracked and ignored files, a submodule and a repository with no commit."""
    names = ["a.txt", "résumé.txt", "src/a", "src/deep/a.txt", "mine-0", "dist/forced"]
    build(root / "outside", {"a": (0o644, b"outside\n")})
    build(root / "library", {"a.txt": (0o644, b"library\n"), ".gitignore": (0o644, b"dist\n")})
    build(work := root / "work", {name: (0o644, f"{name}\n".encode()) for name in names})
    build(work, {"run.sh": (0o755, b"#!/bin/sh\n"), "link": ("link", "a.txt")})
    build(work, {"crlf": (0o644, b"a\r\nb\r\n"), ".gitignore": (0o644, b".env\n*.log\ndist\n")})
    for repository in (root / "library", work):
        git(repository, "init", "--quiet", "--template=")
        git(repository, "add", "--force", ".")
        git(repository, "commit", "--quiet", "-m", "Begin")
    git(
        work, "-c", "protocol.file.allow=always", "submodule", "add", "--quiet", "../library", "sub"
    )
    shutil.rmtree(work / ".git/modules/sub/hooks", ignore_errors=True)
    git(work, "config", "filter.loud.clean", "tr a-z A-Z")
    git(work, "init", "--quiet", "--template=", "nested")
    (work / "empty").mkdir()
    extra = ["untracked", "b.log", "dist/out", "sub/b.log", "sub/dist/out", "nested/a", "mine-1"]
    build(work, {name: (0o644, f"{name}\n".encode()) for name in extra})
    build(work, {".env": (0o600, b"KEY=secret\n"), "private": (0o600, b"private\n")})
    shutil.rmtree(root / "library")


def perform(root, act):
    """An act that cannot be done, such as a move into itself, does as much as it can."""
    verb, target, *rest = act
    if isinstance(target, int):
        present = sorted(
            name for name in walk(root) if not name.startswith(("mine-", ".gitmodules"))
        )
        target = present[target % len(present)]
    path = root / (target := as_stored(root, target))
    if any(parent.is_symlink() for parent in path.parents):
        return
    with contextlib.suppress(OSError, subprocess.CalledProcessError):
        if verb == "write":
            clear(path, unless_file=True).write_bytes(*rest)
        elif verb == "forge" and not path.is_symlink():  # Neither its size nor its mtime tells.
            status = path.stat()
            path.write_bytes(path.read_bytes().swapcase())
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
        elif verb == "remove" and os.path.lexists(path):
            clear(path)
        elif verb == "move" and os.path.lexists(path):
            path.rename(clear(root / as_stored(root, rest[0])))
        elif verb == "respell" and os.path.lexists(path):
            # The disk may know the file under both names, and would then do nothing.
            path.rename(path.with_name("passing")).rename(path.with_name(rest[0](path.name)))
        elif verb == "chmod" and path.is_file() and not path.is_symlink():
            path.chmod(*rest)
        elif verb == "link":
            clear(path).symlink_to(*rest)
        elif verb == "mkdir":
            clear(path).mkdir()
        elif verb == "stage":
            git(root, "--literal-pathspecs", "add", "--force", "--", target)
        elif verb == "init" and not path.is_symlink():
            git(root, "init", "--quiet", "--template=", target)


def as_stored(root, name):
    """FUSE caches each spelling of a file apart, so acts keep to the one that the disk has."""
    path = root
    for part in name.split("/"):
        names = os.listdir(path) if path.is_dir() else []
        alike = (each for each in names if each.lower() == part.lower())
        path /= part if part in names else next(alike, part)
    return str(path.relative_to(root))


def clear(path, *, unless_file=False):
    for parent in reversed(path.parents):
        if parent.is_symlink() or parent.is_file():
            parent.unlink()
        parent.mkdir(exist_ok=True)
    if path.is_symlink() or (path.is_file() and not unless_file):
        path.unlink()
    elif path.is_dir():
        shutil.rmtree(path)
    return path


def covered_folders(root):
    """Those that git does not ignore, and that have no folder below them which it does."""
    folders = walk(root, folders=True).keys() - walk(root).keys()
    ignored = set()
    for prefix in ("", "sub/", "nested/"):
        if Path(root, prefix, ".git").exists():
            names = [each.removeprefix(prefix) for each in folders if each.startswith(prefix)]
            asked = b"".join(os.fsencode(f"./{name}\0") for name in names)
            with contextlib.suppress(subprocess.CalledProcessError):  # It has found none.
                found = git(
                    root / prefix, "check-ignore", "--no-index", "-z", "--stdin", input=asked
                )
                ignored |= {prefix + name[2:] for name in os.fsdecode(found).split("\0")[:-1]}
    return {each for each in folders if not any(f"{a}/".startswith(f"{each}/") for a in ignored)}


def ignored_in(root):
    """The files that are there, and that git itself would not list in their repository."""
    listed, repositories = set(), [""]
    for prefix in repositories:
        output = git(root / prefix, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in (prefix + each.rstrip("/") for each in os.fsdecode(output).split("\0")[:-1]):
            listed.add(name)
            if not Path(root, name).is_symlink() and Path(root, name, ".git").exists():
                repositories += {f"{name}/"} - set(repositories)
    return walk(root).keys() - listed
