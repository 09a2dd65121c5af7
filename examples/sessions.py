"""Continue a session, do a side job for it, read it and delete it: sessions.py URL"""

import sys

from opencode_ext import Opencode, final_text

with Opencode(sys.argv[1]) as oc:
    main = oc.run("Plan the release", title="Release").session_id

    side = oc.run("List the open TODOs", parent_id=main, ephemeral=True)
    oc.prompt(main, f"A side job found: {side.text}", no_reply=True)
    oc.run("Revise the plan", session_id=main)

    for message in oc.list_messages(main):
        print(f"{message.info.role}: {final_text(message)}")
    print(f"{len(oc.list_sessions())} sessions; deleted ours: {oc.delete_session_if_idle(main)}")
