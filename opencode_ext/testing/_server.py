"""The real server, cut off from the user's set-up and from the network."""

import contextlib
import json
import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from .._client.async_client import AsyncOpencode
from .._client.sync_client import Opencode
from .._host.launch.environment import laid_over
from .._host.launch.launch_options import DEFAULT_START_TIMEOUT, LaunchOptions
from .._host.launch.launcher import ServerProcess
from .._prompt.agents import Agent
from .._prompt.prompt import ModelName
from .._prompt.sandbox import Sandbox
from ._endpoint import serving
from ._formats import PROVIDERS, Format
from ._model import ScriptedModel

# All else is withheld, provider keys and proxies above all.
_INHERITED = (
    "PATH",
    "OPENCODE_BIN",
    "LANG",
    "TMPDIR",
    "TEMP",
    "TMP",
    "SYSTEMROOT",
    "COMSPEC",
    "PATHEXT",
)
_DISABLED = (
    "AUTOUPDATE",
    "CLAUDE_CODE",
    "DEFAULT_PLUGINS",
    "EXTERNAL_SKILLS",
    "LSP_DOWNLOAD",
    "MODELS_FETCH",
)
_NO_MODELS = "no-models.json"


class ScriptedServer:
    """A real opencode server with a scripted model, for the length of a `with` block.

    It is cut off from the user's set-up and from the network, but the agent's tools are real and
    act on real files. The shell does not ask, unless `config` says so. The default model,
    `scripted/model`, costs $1 a million tokens in and $2 out, and has a context of 200,000 tokens.
    Entering the block raises `LaunchError` if the server is missing or does not start.

    Args:
        config: Settings that are merged into the server's config.
        env: Variables that are added to the server's environment.
        binary: The server's program. By default it is found as `Opencode.launch` finds it.
        plugins: The paths of JavaScript plugins for the server to load.
        sandbox: Limits on what the agent's shell and file tools can see and write.
        agents: Agents that are defined in code.
        models: Further models at the same price, as `"provider/model"`, such as for a fallback.
        format: What the model speaks: OpenAI's Chat Completions (`"chat"`) or Responses
            (`"responses"`), or Anthropic's Messages (`"anthropic"`).
    """

    model: ScriptedModel
    """The model, to which a test gives its scripts."""
    base_url: str
    password: str
    directory: Path
    """An empty scratch folder, where the server works by default."""

    def __init__(
        self,
        *,
        config: Mapping[str, Any] | None = None,
        env: Mapping[str, str] | None = None,
        binary: str | os.PathLike[str] | None = None,
        plugins: Sequence[str | os.PathLike[str]] = (),
        sandbox: Sandbox | None = None,
        agents: Sequence[Agent] = (),
        models: Sequence[str] = (),
        format: Format = "chat",
    ) -> None:
        if format not in PROVIDERS:
            raise ValueError(f"format must be one of {', '.join(PROVIDERS)}, not {format!r}")
        self._package = PROVIDERS[format].package
        if isinstance(plugins, str | os.PathLike):
            raise TypeError("plugins must be a list: write plugins=[path]")
        self._plugins = [Path(path).expanduser().resolve(strict=True) for path in plugins]
        self._config, self._env, self._binary = config or {}, env or {}, binary
        self._agents, self._models = agents, [*filter(None, map(ModelName.parse, models))]
        if len(self._models) < len(models):
            raise ValueError(f"models must be a list of 'provider/model', not {models!r}")
        self._sandbox, self._stack = sandbox, contextlib.ExitStack()

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            root = Path(
                stack.enter_context(
                    tempfile.TemporaryDirectory(prefix="opencode-", ignore_cleanup_errors=True)
                )
            ).resolve()
            self._home, self.directory = root / "home", root / "project"
            self.directory.mkdir()
            _prepare_home(self._home)
            self.model = ScriptedModel()
            self._model_url = stack.enter_context(serving(self.model, lambda: self._process.major))
            self._start()
            stack.callback(lambda: self._process.stop())
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._stack.close()

    def client(self, **arguments: Any) -> Opencode:
        """Return a client of this server. It takes the keywords of `Opencode`."""
        return Opencode(self.base_url, username="opencode", password=self.password, **arguments)

    def async_client(self, **arguments: Any) -> AsyncOpencode:
        """Return an async client of this server. It takes the keywords of `AsyncOpencode`."""
        return AsyncOpencode(
            self.base_url, username="opencode", password=self.password, **arguments
        )

    def _start(self) -> None:
        config = laid_over(_config(self._model_url, self._package, self._models), self._config)
        if self._plugins:
            config = laid_over(
                config,
                {
                    "plugin": [
                        _loadable(path, self._home / f"plugin-{n}")
                        for n, path in enumerate(self._plugins)
                    ]
                },
            )
        self._process = ServerProcess(
            LaunchOptions(
                directory=self.directory,
                binary=self._binary,
                config=config,
                env=self._environment(),
                trust_project=True,
                sandbox=self._sandbox,
                agents=self._agents,
                is_scripted=True,
            )
        )
        self.base_url = self._process.start(DEFAULT_START_TIMEOUT)
        self.password = self._process.password

    def _environment(self) -> dict[str, str | None]:
        return {
            **{name: None for name in os.environ if name.upper() not in _INHERITED},
            **{f"OPENCODE_DISABLE_{feature}": "1" for feature in _DISABLED},
            # Reading the catalogue of all providers would cost a second for each directory.
            **(
                {}
                if "enabled_providers" in self._config
                else {"OPENCODE_MODELS_PATH": str(self._home / _NO_MODELS)}
            ),
            # A server that lives for seconds loses more by optimising its code than it gains.
            "BUN_JSC_useFTLJIT": "0",
            "npm_config_offline": "true",  # 1.x installs a package into each `.opencode`.
            "HOME": str(self._home),
            "USERPROFILE": str(self._home),
            **self._env,
        }


def _prepare_home(home: Path) -> None:
    """Make the plugin package look installed, or the server would fetch it."""
    folder = home / ".config" / "opencode"
    (folder / "node_modules").mkdir(parents=True)
    (home / _NO_MODELS).write_text("{}")
    package = {"dependencies": {"@opencode-ai/plugin": "*"}}
    (folder / "package.json").write_text(json.dumps(package))
    (folder / "package-lock.json").write_text(json.dumps({"packages": {"": package}}))


def _loadable(plugin: Path, folder: Path) -> str:
    """Return the URL under which 2.x loads a plugin.

    2.x passes over a plugin that is a file. It takes only a default export.
    """
    if plugin.is_dir() or not re.search(rb"export\s+default|\bas\s+default", plugin.read_bytes()):
        return plugin.as_uri()
    folder.mkdir(exist_ok=True)
    source = json.dumps(plugin.as_uri())
    (folder / "index.js").write_text(
        f"export * from {source}\nexport {{ default }} from {source}\n"
    )
    return folder.as_uri()


def _config(url: str, package: str, more: Sequence[ModelName]) -> dict[str, Any]:
    model = {
        "tool_call": True,
        "reasoning": True,
        "cost": {"input": 1, "output": 2, "cache_read": 0.1, "cache_write": 1.25},
        "limit": {"context": 200_000, "output": 8_000},
    }
    providers: dict[str, Any] = {}
    for id, name in (*(("scripted", each) for each in ("model", "title", "summary")), *more):
        options = {"baseURL": f"{url}/{id}/v1", "apiKey": "unused"}
        providers.setdefault(id, {"npm": package, "options": options, "models": {}})
        providers[id]["models"][name] = model
    return {
        "model": "scripted/model",
        "small_model": "scripted/title",
        "agent": {"compaction": {"model": "scripted/summary"}},
        "enabled_providers": [*providers],
        "provider": providers,
        "experimental": {"todo": True},  # 2.x has no todo list without this.
        "formatter": False,
        "lsp": False,
        "share": "disabled",
    }
