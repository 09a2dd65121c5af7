"""Lets the connection error that version 0.1 pickled as `_stream.sources.Refused` load."""

import sys

from opencode_api import APIConnectionError

Refused = APIConnectionError
sys.modules[f"{__name__}.sources"] = sys.modules[__name__]
