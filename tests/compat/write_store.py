"""Writes a snapshot store that later releases must open: write_store.py FOLDER

Run it once for each release, with that release's checkout first on PYTHONPATH. The archive holds
the store, the checkout after two turns, and what that release's diff and undo made of them.
"""

import math
import os
import pickle
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing
from opencode_ext._files.records import TurnKey
from opencode_ext._files.snapshots import SETTLED
from opencode_ext._turn.work import Act, Work
from tests.files import messy
from tests.support.disk import walk

TURNS = {
    "first": r"mv src lib; printf '\0\377' > binary; chmod -x run.sh; ln -sf crlf link;"
    " rmdir empty",
    "second": r"printf 'caf\351\r\n' >> crlf; echo changed > sub/a.txt; rm résumé.txt binary",
}


def play(root, name, command):
    checkout = Checkout(root)
    record, start = checkout.open(TurnKey("ses", name), time.time(), False), time.time()
    subprocess.run(command, shell=True, check=True, cwd=root)
    work = Work(math.inf, time.time(), [Act(start, time.time())])
    checkout.close(record.with_work(work), time.time())
    return Checkout.holding("ses", str(root))[1][name]


def anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main(folder, scratch):
    os.environ["XDG_DATA_HOME"] = str(scratch / "data")
    messy.make_template(scratch / "made")
    root = scratch / "made/work"
    time.sleep(SETTLED + 1)  # So that the store has an index too.
    expected = {"before": walk(root, folders=True)}
    records = [play(root, *turn) for turn in TURNS.items()]
    expected["diffs"] = [Checkout(root).diff([each]) for each in records]
    shutil.copytree(root, scratch / "kept/work", symlinks=True)
    shutil.copytree(scratch / "data", scratch / "kept/data")
    expected["undone"] = Checkout(root).undo(records, Undoing("ses", [*TURNS], []))
    (scratch / "kept/expected.pickle").write_bytes(pickle.dumps(expected))
    with tarfile.open(folder / "store.tar.xz", "w:xz") as archive:
        archive.add(scratch / "kept", ".", filter=anonymous)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(sys.argv[1]), Path(name).resolve())
