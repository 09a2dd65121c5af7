"""Log what the SDK does, and give up on a stalled turn: watchdogs.py URL IDLE_SECONDS"""

import logging
import sys

from opencode_ext import Opencode, Run, RunError, StreamOptions

logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
logging.getLogger("opencode_ext").setLevel(logging.INFO)


def give_up(run: Run, idle_seconds: float) -> None:
    run.abort()


with Opencode(sys.argv[1], stream_options=StreamOptions(reconnect_timeout=600)) as oc:
    try:
        print(
            oc.run(
                "Upgrade the dependencies", idle_timeout=float(sys.argv[2]), on_idle=give_up
            ).text
        )
    except RunError as error:
        print(f"{error.reason} after {error.partial.steps} steps")
