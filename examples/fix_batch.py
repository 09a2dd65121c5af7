"""Fix code until its tests pass, under one budget: fix_batch.py URL OUT TEST_FILE...

Each task has its own worktree of this repository, and leaves a patch in OUT. The tests run code
that the agent has written, so start this where there is nothing to take.
"""

import asyncio
import subprocess
import sys
from pathlib import Path

from opencode_ext import READ_ONLY, AsyncOpencode, Budget, RunError, RunResult

BUDGET = Budget(max_cost=5)


async def fix(oc: AsyncOpencode, tests: str, patch: Path) -> bool:
    async with oc.worktree(patch.stem) as directory:

        def failures(result: RunResult) -> str | None:
            command = [sys.executable, "-B", "-m", "unittest", tests]
            done = subprocess.run(command, cwd=directory, capture_output=True, text=True)
            return f"The tests still fail:\n{done.stderr}" if done.returncode else None

        chat = await oc.conversation(
            directory=directory, permissions={**READ_ONLY, "edit": "allow"}
        )
        try:
            turn = await chat.run(f"Make {tests} pass", before_finish=failures, budget=BUDGET)
        except RunError as error:
            print(f"{tests}: {error.reason}")
            return False
        patch.write_bytes("".join(each.patch for each in await chat.undo(turn)).encode())
    return True


async def main(url: str, out: str, *files: str) -> bool:
    Path(out).mkdir(parents=True, exist_ok=True)
    async with AsyncOpencode(url, directory=".") as oc:
        jobs = (fix(oc, each, Path(out, f"{Path(each).stem}.patch")) for each in files)
        fixed = await asyncio.gather(*jobs)
    print(f"{sum(fixed)} of {len(files)} fixed for ${BUDGET.spent:.4f}")
    return all(fixed)


sys.exit(0 if asyncio.run(main(*sys.argv[1:])) else 1)
