"""Holding the file tools to the rules for the files that they really touch.

The server judges a path as the agent has spelled it. So the call gets the real path, and the server
then denies it or asks as it would for any other.
"""

import os
import re
from pathlib import Path
from typing import Any

from ..._errors import InvalidRequest
from ..._prompt.templates import mentions_in
from ..._rules.paths import Place, is_within
from ..._rules.permissions import STRICTNESS, Rule, action_for
from ..._tool_events import PATCH_HEADING
from ..._util.spelling import real_path
from ..sandbox.layout import Layout
from ..trust.checker import TrustChecker
from ..trust.documents import Objection, text_of
from ..trust.settings_files import git_root_of, is_private
from .inquiry import Inquiry

PERMISSIONS = {
    **dict.fromkeys(("read", "lsp"), "read"),
    **dict.fromkeys(("edit", "write"), "edit"),
    **dict.fromkeys(("grep", "glob"), ""),
}


class Files:
    def __init__(
        self, inquiry: Inquiry, checker: TrustChecker, home: Path, sandbox: Layout | None
    ) -> None:
        self._sandbox, self._dialect = sandbox, inquiry.dialect
        self._inquiry, self._checker, self._home = inquiry, checker, home
        self._place, self.project = inquiry.place, checker.project_of(inquiry.place.directory)
        self._root = self._place.root
        if self.project:
            self._root = str(git_root_of(Path(self.project)) or self.project)
        is_below = not self._place.counts_from_root and self._place.directory != self._root
        self.is_respelled = bool(self.project) or is_below

    def absolute(self, path: str) -> str:
        """Return the path that the server's tool would open."""
        if not self._dialect.normalises_paths and os.path.isabs(path):
            return path
        if self._dialect.normalises_paths and re.match(r"~(/|$)", path):
            path = f"{self._home}{path[1:]}"
        return os.path.normpath(os.path.join(self.project or self._place.directory, path))

    def real(self, path: str) -> str:
        """Resolve a path's links. A project that is itself behind a link keeps its spelling."""
        real = real_path(path)
        for folder in (self._place.directory, self._place.root):
            if is_within(real, own := real_path(folder)):
                return os.path.normpath(os.path.join(folder, os.path.relpath(real, own)))
        return real

    def strictness(self, permission: str, path: str) -> int:
        return max(self.of_the_file(permission, path), self.of_the_folder(path))

    def of_the_file(self, permission: str, path: str) -> int:
        if not permission:
            return 0
        action = action_for(self._inquiry.rules, permission, self._place.spell(path))
        return max(STRICTNESS[action], self.overlooked(permission, path))

    def overlooked(self, permission: str, path: str) -> int:
        """Return how strictly the rules treat a path when they count from the project's root.

        The config's rules count from the root too, which the server may not.
        """
        if not self.is_respelled:
            return 0
        session, root = self._inquiry.session(), self._root
        from_root = Place(root, root, counts_from_root=True).spell(path)
        if (
            action_for(
                [Rule("*", "*", "default"), *self._inquiry.written_rules], permission, from_root
            )
            != "default"
        ):
            return 0
        meant, seen = (
            STRICTNESS[action_for(session.agent_rules, permission, each)]
            for each in (from_root, self._place.spell(path))
        )
        return meant if meant > seen else 0

    def of_the_folder(self, path: str) -> int:
        if is_of_a_process(path) or (self._sandbox and not self._sandbox.can_read(path)):
            return STRICTNESS["deny"]
        if self._place.contains(path):
            return 0
        folder = Path(path if os.path.isdir(path) else os.path.dirname(path), "*").as_posix()
        return STRICTNESS[action_for(self._inquiry.rules, "external_directory", folder)]

    def with_real_path(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """Check a file tool's path, and return the arguments that must change to resolve it."""
        permission = PERMISSIONS[tool]
        key = self._dialect.file_argument if permission else "path"
        if not isinstance(given := arguments.get(key) or ("" if permission else "."), str):
            return {}
        path = self.absolute(given)
        spelled, real = os.path.normpath(path), self.real(path)
        if is_of_a_process(spelled) or is_of_a_process(real):
            raise InvalidRequest("The files of processes hold keys, and no tool may use them.")
        if self._sandbox and not self._sandbox.can_read(real):
            raise InvalidRequest(f"The sandbox hides {real}.")
        if "\n" in real and not permission:
            raise InvalidRequest("A path with a line break in it cannot be searched.")
        if permission == "edit":
            for each in {spelled, real}:
                self.check_setting(each, tool, arguments)
        elif tool == "read":
            self.check_instructions(real)
        if self.project and permission and self.overlooked(permission, real):
            raise InvalidRequest(f"The rules do not let {real} be read.")
        if real == spelled:
            return {key: real} if self.project else {}
        if self.strictness(permission, spelled) <= self.strictness(permission, real):
            return {key: real}
        if permission:  # The server is about to judge the stricter of the two.
            return {key: spelled}
        raise InvalidRequest(f"{given} is a link. Search {real} instead.")

    def check_patch(self, text: str) -> None:
        """Check each path that a patch names.

        A patch that deletes a link means the link, so its paths stay as they are.
        """
        for found in PATCH_HEADING.finditer(text):
            path = self.absolute(found[1].strip())
            spelled, real = os.path.normpath(path), self.real(path)
            for each in {spelled, real}:
                self.check_setting(each, "patch", {})
            is_move = "Move to:" in found[0]  # 1.x judges only the file that is moved.
            if real != spelled or is_move:
                judged = (
                    0
                    if is_move and not self._dialect.judges_the_target_of_a_move
                    else self.strictness("edit", spelled)
                )
                if self.strictness("edit", real) > max(judged, self._of_any_edit()):
                    raise InvalidRequest(f"The rules do not let a patch write {real}.")

    def check_mentions(self, prompt: str) -> None:
        """Check each file that a subagent's prompt mentions.

        1.x attaches each `@file` in a subagent's prompt, whatever the rules say.
        """
        for mention in mentions_in(prompt):
            path = os.path.join(
                self._place.git_root or os.sep, re.sub("^~/", lambda _: f"{self._home}/", mention)
            )
            spelled = os.path.normpath(path)
            if os.path.exists(spelled) and any(
                self.strictness("read", each) for each in {spelled, self.real(spelled)}
            ):
                raise InvalidRequest(
                    f"The rules do not let @{mention} be attached. Leave out the @."
                )

    def check_setting(self, path: str, tool: str, arguments: dict[str, Any]) -> None:
        if self._sandbox and not self._sandbox.can_write(path):
            raise InvalidRequest(f"The sandbox does not let {path} be written.")
        if self._checker.is_setting(file := Path(path)):
            self._checker.check_edit(file, _text_after(file, tool, arguments))

    def _of_any_edit(self) -> int:
        """Tell whether every edit is asked about, in which case the ask shows the whole patch."""
        rules = [rule for rule in self._inquiry.rules if rule.pattern == "*"]
        return action_for(rules, "edit", "") == "ask"

    def check_instructions(self, path: str) -> None:
        """Check the instruction files that reading this path would load.

        The server adds the instructions of each folder on the way to a file that is read.
        """
        if self._checker.trust and not self._sandbox:
            return
        names = self._dialect.instruction_names
        for folder in (Path(path), *Path(path).parents):
            if not self._place.contains(str(folder)):
                break
            for file in filter(Path.is_symlink, (folder / name for name in names)):
                real = self.real(str(file))
                if self._sandbox and not self._sandbox.can_read(real):
                    raise InvalidRequest(f"{file} is a link to a file that the sandbox hides.")
                inner = Path(os.path.relpath(real, self._place.root))
                if not self._checker.trust and (
                    not self._place.contains(real) or is_private(inner)
                ):
                    raise InvalidRequest(
                        f"{file} is a link to {real}, so the files beside it can only be searched."
                    )


def is_of_a_process(path: str) -> bool:
    return is_within(path, "/proc")


def _text_after(file: Path, tool: str, arguments: dict[str, Any]) -> str | None:
    """Predict the text of a file after an edit, if that can be known.

    The server also replaces text that only resembles the old one.
    """
    if tool == "write":
        return str(arguments.get("content")).removeprefix("\ufeff")
    old, new = str(arguments.get("oldString", "")), str(arguments.get("newString"))
    try:
        text = text_of(file) if file.is_file() else ""
    except Objection:
        return None
    if tool != "edit" or "\r" in text + old + new:
        return None
    if not old:
        return None if text else new.removeprefix("\ufeff")
    return text.replace(old, new).removeprefix("\ufeff") if text.count(old) == 1 else None
