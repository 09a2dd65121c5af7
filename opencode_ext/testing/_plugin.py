"""The pytest fixtures. Nothing more is imported, and nothing starts, until one is used."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .._client.sync_client import Opencode
    from ._formats import Format
    from ._model import ScriptedModel
    from ._server import ScriptedServer


@pytest.fixture(scope="session")
def opencode_config() -> dict[str, Any]:
    """Override this to add to the server's config."""
    return {}


@pytest.fixture(scope="session")
def opencode_format() -> Format:
    """Override this to have the model speak `"anthropic"` or `"responses"`."""
    return "chat"


@pytest.fixture(scope="session")
def opencode_models() -> list[str]:
    """Override this to add models, as `"provider/model"`."""
    return []


@pytest.fixture(scope="session")
def opencode_server(
    opencode_config: dict[str, Any], opencode_format: Format, opencode_models: list[str]
) -> Iterator[ScriptedServer]:
    """One real server for the whole test session."""
    from ._server import ScriptedServer

    with ScriptedServer(
        config=opencode_config, format=opencode_format, models=opencode_models
    ) as server:
        yield server


@pytest.fixture
def scripted_model(opencode_server: ScriptedServer) -> ScriptedModel:
    """The server's model, with no scripts and no requests yet."""
    opencode_server.model.reset()
    return opencode_server.model


@pytest.fixture
def opencode(opencode_server: ScriptedServer, tmp_path: Path) -> Iterator[Opencode]:
    """A client whose agent works in `tmp_path`."""
    with opencode_server.client(directory=tmp_path) as client:
        yield client
