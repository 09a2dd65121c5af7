"""Stream one answer from a running `opencode serve`: basic.py URL"""

import sys

from opencode_ext import Opencode

with Opencode(sys.argv[1]) as oc, oc.stream("Explain this project") as run:
    for event in run:
        if event.kind == "text":
            print(event.text, end="", flush=True)
        elif event.kind == "permission_asked":
            run.reply_permission(event, "reject", "Only read, please.")
        elif event.kind == "question_asked":
            run.reject_question(event)
    print(f"\n${run.result().usage.cost:.5f}")
