"""Reading the entries of a 1.x recording."""

from typing import Any

from opencode_api import models
from opencode_api._runtime import Record, decoder

from .._run.fold.signals import Closed, CommonSignal
from .fold.requests import Lineage, Snapshot


def read_entry(entry: Any) -> Record:
    if "signal" in entry:
        signal: Record = decoder(CommonSignal | Lineage | Snapshot | Closed)(entry["signal"])
        return signal
    return models.parse_event(entry["event"])
