"""The inert part of a project's settings, merged in the server's order, and what is left out."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import attrs

from ..._rules.paths import with_home
from ..._rules.permissions import MAX_PATTERN_LENGTH, Rule
from ..dialects.settings import BUILT_IN_AGENTS, ProjectSettings, Skill
from ..protocol import ProviderBar
from . import instructions, restrictions
from .documents import FILE, VARIABLE, Malformed, Objection, text_of
from .layers import TUNING, Key, Layer
from .places import Places
from .settings_files import (
    CODE_FOLDERS,
    SHARED_SKILLS,
    SKILL_FOLDERS,
    Source,
    files_below,
    is_a_script,
    is_inside,
)
from .skills import skills_in
from .slips import layer_as_served
from .stamps import note

MAX_RULES, MAX_WILDCARDS = 500, 10
_PERMISSION = re.compile(r"[\w*.-]+")


@attrs.define
class Project:
    """What has been read for one directory. Two are equal if they give the server the same."""

    settings: ProjectSettings = attrs.field(factory=ProjectSettings)
    served: list[object] = attrs.field(factory=list)
    """The settings of a trusted project, which the server reads by itself."""
    left_out: dict[str, list[str]] = attrs.field(factory=dict, eq=False)
    """For each file, this has the keys that are left out, or none if the whole file is."""
    bars: list[ProviderBar] = attrs.field(factory=list, eq=False)
    asks: list[Rule] = attrs.field(factory=list, eq=False)
    """These are all the rules, the user's and the project's, that say `ask`."""
    origins: dict[str, tuple[str, Path]] = attrs.field(factory=dict, eq=False)
    """For each command, this has its file and the folder whose files it may attach."""
    patterns: list[tuple[str, str, Path]] = attrs.field(factory=list, eq=False)
    """Each pattern for instructions has its file, and the folder in which it may match."""

    def leave_out(self, source: str | Path, key: Key = ()) -> None:
        keys = self.left_out.setdefault(str(source), [])
        keys += [name for name in [".".join(key)] if name and name not in keys]


def without_settings(places: Places) -> Project:
    """Return what holds under `trust_project=False`."""
    asks = _asks_in(each for part in places.user.layers() for each in part)
    # With the project's shared skills, the user's own have been switched off.
    names = filter(places.user.reads_skills_in, SHARED_SKILLS)
    folders = [places.user.home / name for name in names if places.dialect.shared_skills_switch]
    skills = [s for each in folders for s in skills_in(each, Path(each.anchor), places.dialect)[0]]
    return Project(ProjectSettings(skills=skills), asks=asks)


def trusted(places: Places) -> Project:
    """Check the files of a trusted project. Raise `Malformed` if the server would misread one."""
    sources = (source for _, source in (*places.config_files(), *places.files_in_folders()))
    layers = [*filter(None, (layer_as_served(s, places.user.env, places.dialect) for s in sources))]
    return Project(
        served=[(each.values, each.rules, each.instructions, each.others) for each in layers],
        asks=_asks_in((*layers, *(each for part in places.user.layers() for each in part))),
    )


def inert_part(places: Places) -> Project:
    """Return a project's inert settings. Raise `Objection` if a restriction could be lost."""
    return _Merge(places).project


def with_instructions(project: Project, places: Places) -> Project:
    """Return the project with its instructions. A pattern can match a new file at any time."""
    whole = attrs.evolve(project, left_out={k: [*v] for k, v in project.left_out.items()})
    found = [
        (path, path.parent if places.is_above(path.parent) else places.project_of(path.parent))
        for path in instructions.named_files(places)
    ]
    for source, pattern, folder in project.patterns:
        try:
            found += (
                (each, folder) for each in instructions.matching_files(pattern, places, folder)
            )
        except ValueError:
            whole.leave_out(source, ("instructions",))
    texts = {}
    for path, folder in found:
        try:
            if not is_inside(path, folder):
                raise Objection(path, "leads outside the project")
            if places.dialect.takes_instructions_as_text:
                texts[os.path.realpath(path)] = text_of(path)
            else:
                texts[str(path)] = ""
        except Objection:
            whole.leave_out(path)
    return attrs.evolve(whole, settings=attrs.evolve(project.settings, instructions=texts))


class _Merge:
    """Lays the user's layers and the project's over each other, and keeps the project's share."""

    def __init__(self, places: Places) -> None:
        self._places, self._dialect = places, places.dialect
        self.project = Project()
        self._scripts: list[Source] = []
        self._reach: dict[Layer, Path] = {}
        """For each layer of the project's, this has the folder whose files it may read."""
        first, second, last = places.user.layers()
        self._users = [*first, *second, *last]
        self._layers = [
            *first,
            *self._layers_of(places.config_files()),
            *second,
            *self._layers_of(places.files_in_folders()),
            *last,
        ]
        self._check_restrictions(overruled={key for each in last for key in each.others})
        values = self._values()
        self.project.settings = ProjectSettings(
            values=values, rules=self._rules(values), skills=[*self._skills()]
        )
        self.project.asks = _asks_in(self._layers)
        self._note_patterns()
        for folder in (each / name for each in places.settings_folders() for name in CODE_FOLDERS):
            note(folder)
            if folder.is_dir() and any(not each.name.startswith(".") for each in folder.iterdir()):
                self._leave_out_code(folder)

    def _layers_of(self, sources: list[tuple[Path, Source]]) -> Iterator[Layer]:
        for folder, source in sources:
            reach = self._places.project_of(folder)
            try:
                layer = self._layer_of(source)
            except Malformed:
                if source.kind != "command":  # A command restricts nothing.
                    raise
                layer = None
            if not layer or not is_inside(source.path, reach):
                self.project.leave_out(source.path)
            if layer and not is_inside(source.path, reach):  # Only its restrictions count.
                layer.values, layer.instructions, layer.skill_folders = _disabled(layer), [], []
            if layer:
                self._reach[layer] = reach
                yield layer

    def _layer_of(self, source: Source) -> Layer | None:
        if source.kind != "config" and is_a_script(source.path):
            self._scripts += [source] * (source.kind != "command")
            return None
        layer = Layer(
            source.document(None, may_rename=self._dialect.lets_files_rename), self._dialect
        )
        for mistake in layer.mistakes:
            raise Malformed(source.path, mistake)
        return layer

    def _check_restrictions(self, overruled: set[Key]) -> None:
        users = {k: v for each in self._users for k, v in (each.values | each.others).items()}
        if self._places.user.has_set("AUTO_SHARE"):
            users["share",] = "auto"
        users = {key: value for key, value in users.items() if key not in overruled}
        for layer in self._reach:
            restrictions.check_can_be_kept(layer, users, can_tune=self._dialect.can_tune)
            self.project.bars += restrictions.provider_bars(layer)
            for key, value in layer.others.items():
                if not restrictions.is_moot(key, value):
                    self.project.leave_out(layer.source, key)
        agents = {key[1] for each in self._layers for key in each.values if key[0] == "agent"}
        for source in self._scripts:
            if source.name in agents or source.name in BUILT_IN_AGENTS:
                raise Malformed(source.path, "its front matter is not YAML")

    def _values(self) -> dict[Key, Any]:
        """Return each value that the project has the last word on."""
        values: dict[Key, Any] = {}
        for layer in self._layers:
            if layer not in self._reach:
                values = {key: each for key, each in values.items() if key not in layer.values}
                continue
            for key, value in layer.values.items():
                try:
                    if key in TUNING and not self._dialect.can_tune:
                        raise ValueError("no plugin can set it")
                    values[key] = (
                        value if layer.source.endswith(".md") else self._filled(value, layer)
                    )
                except ValueError:
                    self.project.leave_out(layer.source, key)
                if key[0] == "command":
                    self.project.origins[key[1]] = layer.source, self._reach[layer]
            for name in ("formatter", "lsp", "snapshot") * self._dialect.can_tune:
                values |= {(name,): False} if layer.others.get((name,)) is False else {}
        return values

    def _filled(self, value: Any, layer: Layer) -> Any:
        """Fill in each `{file:…}`. Raise `ValueError` if the value would hold the user's data."""

        def content(found: re.Match[str]) -> str:
            path = Path(layer.source).parent / with_home(found[1], str(self._places.user.home))
            if not is_inside(path, self._reach[layer]):
                raise ValueError("it reads a file outside the project")
            if not path.is_file():
                raise Malformed(layer.source, f"there is no file {os.path.normpath(path)}")
            return text_of(path).strip()

        if isinstance(value, dict):
            return {key: self._filled(each, layer) for key, each in value.items()}
        if isinstance(value, str) and VARIABLE.search(value):
            raise ValueError("it reads a variable")
        return FILE.sub(content, value) if isinstance(value, str) else value

    def _rules(self, values: dict[Key, Any]) -> list[tuple[str | None, Rule]]:
        """Return all rules in the server's order. The user's only take the project's back."""
        home, rules = str(self._places.user.home), []
        for layer in self._layers:
            for agent, rule in layer.rules:
                if layer not in self._reach:
                    rule = rule._replace(action="default")
                elif not _can_be_judged(rule, layer):
                    continue
                rules.append((agent, _normalised(rule, home)))
        if len([rule for _, rule in rules if rule.action != "default"]) > MAX_RULES:
            raise Malformed([*self._reach][-1].source, f"the project has over {MAX_RULES} rules")
        shared_first = sorted(rules, key=lambda each: each[0] is not None)
        inherited = (
            (agent, _normalised(rule, home)) for agent, rule in self._of_the_default(values)
        )
        return [*shared_first, *inherited]

    def _of_the_default(self, values: dict[Key, Any]) -> Iterator[tuple[str | None, Rule]]:
        """Yield the user's rules for their default agent, for each that could take its place."""
        chosen = (each.values.get(("default_agent",)) for each in reversed(self._users))
        usual = next(filter(None, chosen), "build")
        is_gone = any(values.get(("agent", usual, key)) for key in ("disable", "hidden"))
        is_gone |= values.get(("agent", usual, "mode")) == "subagent"
        heir = None if is_gone else values.get(("default_agent",), usual)
        own = [rule for each in self._users for agent, rule in each.rules if agent == usual]
        own = [Rule("edit", "*", "deny")] * (usual == "plan") + own
        if heir != usual and any(rule.action != "allow" for rule in own):
            yield from ((heir, rule) for rule in own if rule.action != "allow")

    def _skills(self) -> Iterator[Skill]:
        places = self._places
        folders = [
            (folder, places.project_of(folder.parents[1]))
            for folder in (
                [] if self._dialect.shared_skills_switch else places.shared_skill_folders()
            )
        ]
        folders += (
            (folder / name, places.project_of(folder))
            for folder in places.settings_folders()
            for name in SKILL_FOLDERS
        )
        for layer, reach in self._reach.items():
            for name in layer.skill_folders:
                folder = Path(os.path.normpath(places.directory / name))
                is_a_path = instructions.is_relative(name) or os.path.isabs(name)
                if is_a_path and is_inside(folder, reach):
                    folders.append((folder, reach))
                else:
                    self.project.leave_out(layer.source, ("skills",))
        for folder, reach in folders:
            kept, refused = skills_in(folder, reach, self._dialect)
            yield from kept
            for path in filter(os.path.lexists, refused):
                self.project.leave_out(path)
            for skill in kept:
                for name in (skill.id, skill.name):
                    self.project.origins.setdefault(name, (skill.path, reach))

    def _note_patterns(self) -> None:
        """Note the patterns for instructions. The server now misses the user's relative ones."""
        whole = self._places.root or self._places.directory
        self.project.patterns = [
            (layer.source, pattern, self._reach.get(layer, whole))
            for layer in self._layers
            for pattern in layer.instructions
            if layer in self._reach or instructions.is_relative(pattern)
        ]

    def _leave_out_code(self, folder: Path) -> None:
        try:
            files = files_below(folder, skipped=(".*", "node_modules"))
        except Malformed:
            files = []
        for path in files if 0 < len(files) <= 3 else [folder]:
            self.project.leave_out(path)


def _can_be_judged(rule: Rule, layer: Layer) -> bool:
    """Say whether a rule is plain enough. Raise `Malformed` for a restriction that is not."""
    text = rule.permission + rule.pattern
    problem = (
        "has a placeholder" * bool(VARIABLE.search(text) or FILE.search(text))
        or "has an unusual name" * (not _PERMISSION.fullmatch(rule.permission))
        or "is too long" * (len(text) > MAX_PATTERN_LENGTH)
        or "has too many wildcards" * (len(re.findall(r"\*+|\?", text)) > MAX_WILDCARDS)
    )
    if problem and rule.action != "allow":
        raise Objection(layer.source, f"has a rule for {rule.permission[:50]!r} that {problem}")
    return not problem


def _normalised(rule: Rule, home: str) -> Rule:
    pattern = rule.pattern if rule.permission == "bash" else with_home(rule.pattern, home)
    return rule._replace(pattern=re.sub(r"\*+", "*", pattern.replace("\\", "/")))


def _disabled(layer: Layer) -> dict[Key, Any]:
    return {key: True for key, value in layer.values.items() if key[2:] == ("disable",) and value}


def _asks_in(layers: Iterable[Layer]) -> list[Rule]:
    return [rule for layer in layers for _, rule in layer.rules if rule.action == "ask"]
