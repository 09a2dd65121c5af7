"""The user's git settings, as git sees them inside the sandbox: with no credential or signing."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import attrs

from ..._files.git import Git, split
from ..._files.place import FilesError
from ..._files.placeholders import is_placeholder
from ..._rules.paths import with_home
from ..trust.user import User
from .layout import Layout, access_to

# Other programs keep tokens in sections of their own, so we pass on only these of git's.
_SECTIONS = {
    *("add", "advice", "alias", "am", "apply", "author", "blame", "branch", "checkout", "clean"),
    *("clone", "color", "column", "commit", "committer", "core", "diff", "feature", "fetch"),
    *("filter", "format", "gc", "grep", "help", "i18n", "index", "init", "lfs", "log", "mailmap"),
    *("merge", "notes", "pack", "pretty", "protocol", "pull", "push", "rebase", "rerere"),
    *("revert", "safe", "stash", "status", "submodule", "tag", "url", "user", "versionsort"),
}
_SECRET_OR_SIGNING = re.compile(
    r"://[^/\s]*:[^/\s]*@|https?://[^/\s]+@|token|secret|passw|bearer|authorization|api.?key"
    r"|askpass|sshcommand|gpgsign|signingkey|forcesign|verifysignatures|showsignature",
    re.IGNORECASE,
)
_NAMING_A_PATH = (
    *("core.attributesfile", "core.hookspath", "commit.template", "init.templatedir"),
    *("mailmap.file", "blame.ignorerevsfile", "diff.orderfile"),
)
_EXCLUDES = "core.excludesfile"
_VARIABLES = ("HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL")


@attrs.frozen
class GitConfig:
    file: Path
    variables: dict[str, str]
    readable: list[Path]
    """The settings name these files and folders of the user's."""


def write_git_config(
    folder: Path, user: User, layout: Layout, reserved: Iterable[Path]
) -> GitConfig:
    """Write a checkout's config into `folder`, with an ignore file that hides the placeholders."""
    listed = _listed(user, layout.root)
    own = [(key, value) for scope, key, value in listed if scope == "global"]
    defaults = Path(user.env.get("XDG_CONFIG_HOME") or user.home / ".config", "git")
    named = {_EXCLUDES: defaults / "ignore", "core.attributesfile": defaults / "attributes"}
    named |= {k: _path(v, user, layout) for k, v in own if k in (*_NAMING_A_PATH, _EXCLUDES) and v}
    # The agent could have made a link of any path that it can write.
    named = {k: path for k, path in named.items() if access_to(path, layout.mounts) != "write"}

    chosen = [_path(value, user, layout) for _, key, value in listed if key == _EXCLUDES]
    excludes = (chosen or [defaults / "ignore"])[-1]
    is_readable = excludes == named.pop(_EXCLUDES, None) or layout.can_read(str(excludes))
    ignored = excludes.read_bytes() if is_readable and excludes.is_file() else b""
    _replace(folder / "ignore", ignored + os.fsencode("".join(_patterns(layout.root, reserved))))

    # These also beat the repository's own config.
    ours = {_EXCLUDES: str(folder / "ignore"), "commit.gpgsign": "false", "tag.gpgsign": "false"}
    kept = [(key, value) for key, value in own if _is_harmless(key, value)]
    _replace(folder / "config", os.fsencode("".join(map(_as_text, [*kept, *ours.items()]))))
    parameters = " ".join("'{}'".format(f"{k}={v}".replace("'", "'\\''")) for k, v in ours.items())
    variables = {"GIT_CONFIG_GLOBAL": str(folder / "config"), "GIT_CONFIG_PARAMETERS": parameters}
    return GitConfig(folder / "config", variables, [*filter(Path.exists, named.values())])


def _listed(user: User, root: Path) -> list[tuple[str, str, str]]:
    """Return the scope, key and value of each setting, with included files in their places."""
    env = {name: user.env.get(name, "") for name in _VARIABLES[:2]}
    env |= {name: user.env[name] for name in _VARIABLES if name in user.env}
    words = []
    with contextlib.suppress(FilesError):
        words = split(Git(root, ["-C", root], env)("config", "--list", "-z", "--show-scope"))
    pairs = zip(words[::2], (each.partition("\n") for each in words[1::2]), strict=True)
    return [
        (scope, key, value if has_value else "true") for scope, (key, has_value, value) in pairs
    ]


def _is_harmless(key: str, value: str) -> bool:
    is_a_path = key in _NAMING_A_PATH or key in ("user.name", "user.email")
    is_secret = not is_a_path and _SECRET_OR_SIGNING.search(f"{key} {value}")
    return key.partition(".")[0] in _SECTIONS and not is_secret


def _path(value: str, user: User, layout: Layout) -> Path:
    return Path(os.path.normpath(layout.root / with_home(value, str(user.home))))


def _patterns(root: Path, reserved: Iterable[Path]) -> Iterator[str]:
    for path in sorted(each for each in reserved if each.is_relative_to(root)):
        if not os.path.lexists(path) or is_placeholder(path):
            yield "\n" + re.sub(r"([][*?\\ ])", r"\\\1", f"/{path.relative_to(root)}")


def _as_text(setting: tuple[str, str]) -> str:
    def quoted(text: str) -> str:
        return '"{}"'.format(re.sub(r'(["\\])', r"\\\1", text).replace("\n", "\\n"))

    section, *middle, name = setting[0].split(".")
    header = f"{section} {quoted('.'.join(middle))}" if middle else section
    return f"[{header}]\n\t{name} = {quoted(setting[1])}\n"


def _replace(path: Path, content: bytes) -> None:
    """Write a file so that a running command never reads half of it."""
    (new := path.with_suffix(".new")).write_bytes(content)
    new.replace(path)
