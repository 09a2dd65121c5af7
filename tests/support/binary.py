"""A stand-in for the opencode binary, for what the real one cannot be made to do."""

import subprocess
import sys

PRELUDE = f"""#!{sys.executable}
import os, pathlib, signal, subprocess, sys, time
here = pathlib.Path(__file__).parent
if "--version" in sys.argv:
    sys.exit(print(os.environ.get("VERSION", "1.19.5")))
def note(pid):
    with open(here / "pids", "a") as file:
        print(pid, file=file)
def listen():
    print("opencode server listening on http://127.0.0.1:" + sys.argv[-1], flush=True)
note(os.getpid())
"""
STUBBORN_CHILD = """
child = subprocess.Popen(["sh", "-c", "trap '' TERM; echo; exec sleep 600"], stdout=subprocess.PIPE)
child.stdout.readline()
note(child.pid)
"""


class Binary:
    def __init__(self, folder):
        self.path, self._pids = folder / "opencode", folder / "pids"

    def does(self, program):
        self.path.write_text(PRELUDE + program)
        self.path.chmod(0o755)
        return self.path

    def pids(self):
        return self._pids.read_text().split() if self._pids.exists() else []

    def survivors(self):
        states = subprocess.run(
            ["ps", "-o", "stat=", "-p", ",".join(self.pids())], capture_output=True, text=True
        )
        return [state for state in states.stdout.split() if not state.startswith("Z")]
