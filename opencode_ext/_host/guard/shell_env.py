"""The variables that the agent's shell does not get."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

from ..launch.environment import CONFIG, SERVERS_PASSWORDS, TOKEN
from ..trust.documents import VARIABLE, Document

OF_THE_SERVER = (
    *(CONFIG, TOKEN, *SERVERS_PASSWORDS),
    *("OPENCODE_AUTH_CONTENT", "OPENCODE_CONSOLE_TOKEN"),
)

_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|_PAT$", re.IGNORECASE)


def keys_among(declared: Sequence[str]) -> list[str]:
    """Pick the secrets among the variables that a provider declares.

    A provider also declares its region and the like. A lone variable is its key.
    """
    return [name for name in declared if _SECRET.search(name) or len(declared) == 1]


def hidden_names(declared: Iterable[Sequence[str]], documents: Sequence[Document]) -> Iterator[str]:
    """Name the variables that the agent's shell must not inherit.

    The server tells only of the providers that are switched on, so we keep a list of all.
    """
    yield from OF_THE_SERVER
    yield from resources.files(__package__).joinpath("provider_keys.txt").read_text("ascii").split()
    for names in declared:
        yield from keys_among(names)
    for document in documents:
        for providers in filter(None, map(document.settings.get, ("provider", "providers"))):
            yield from VARIABLE.findall(json.dumps(providers))
            for provider in providers.values():
                yield from keys_among(provider.get("env", ()))
