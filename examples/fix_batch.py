"""Fix several things at once, each on a branch of its own: fix_batch.py INSTALL CHECK TASK...

Run it in a repository, as in `fix_batch.py "npm ci" "npm test" "Fix the parser" "Fix the docs"`.
"""

import asyncio
import shlex
import sys

from opencode_ext import AsyncOpencode, Budget, Check, RunError, Sandbox

BUDGET = Budget(max_cost=5)


async def fix(oc: AsyncOpencode, install: str, check: Check, task: str) -> bool:
    async with oc.worktree("fix", keep="branch") as directory:
        # Only this command has the network. The agent and the check have none.
        done = await oc.shell(install, directory=directory, network=True, timeout=900)
        if done.exit_code:
            print(f"{task}: the install has failed:\n{done.output}")
            return False
        try:
            await oc.run(task, directory=directory, before_finish=check, budget=BUDGET)
        except RunError as error:  # A worktree with uncommitted changes is kept.
            print(f"{task}: {error.reason}")
            return False
        commit = f"git diff --cached --quiet || git commit --quiet -m {shlex.quote(task)}"
        line = f"git add --all && ({commit}) && git branch --show-current"
        done = await oc.shell(line, directory=directory)
        print(f"{task}: {done.output.strip()}")
        return not done.exit_code


async def main(install: str, check: str, *tasks: str) -> bool:
    async with AsyncOpencode.launch(directory=".", sandbox=Sandbox()) as oc:
        jobs = (fix(oc, install, Check(check, timeout=900), task) for task in tasks)
        fixed = await asyncio.gather(*jobs)
    print(f"{sum(fixed)} of {len(tasks)} fixed for ${BUDGET.spent:.4f}")
    return all(fixed)


sys.exit(0 if asyncio.run(main(*sys.argv[1:])) else 1)
