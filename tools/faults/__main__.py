"""`python -m tools.faults [--long]`: play one campaign in each setup under faults, and check what came of it."""

import argparse
import asyncio
import logging
import math
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tools.faults.experiment import Experiment
from tools.faults.plans import LONG, QUICK
from tools.faults.stage import Setup, staged, throttling_synapse


async def _run(folder: Path, setup: Setup, given: argparse.Namespace) -> bool:
    plan = {fault: math.ceil(times * given.share) for fault, times in (LONG if given.long else QUICK)[setup].items()}
    began = time.monotonic()
    with throttling_synapse(folder / "synapse") as synapse:
        async with staged(folder, synapse, setup, given.lease) as stage:
            trial = Experiment(stage, given.seed, unhurried=given.long)
            await trial.play_all(plan, lambda step: print(f"{time.monotonic() - began:5.0f} s  {setup} {step}"))
            findings = await trial.findings()
            results = await stage.last_result()
    print(f"\n{setup}, seed {given.seed}: {len(trial.script.lines)} messages, {results} results")
    print(f"  load at the end: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    print(f"  rounds: {dict(sorted(trial.tally.items()))}")
    print(f"  questions that both GMs answered, by the press that counted: {dict(findings.first_presses)}")
    print(f"  messages with several results: {dict(findings.merged)}")
    print(f"  messages shown twice on Telegram, by cause: {dict(findings.repeats)}")
    print("\n".join([f"  faults: {len(findings.faults)}", *(f"    {fault}" for fault in findings.faults), ""]))
    return not findings.faults


def main() -> None:
    options = argparse.ArgumentParser(prog="python -m tools.faults", description=__doc__)
    options.add_argument("--long", action="store_true", help="hundreds of faults, in place of one of each")
    options.add_argument("--setup", type=Setup, choices=list(Setup), help="only this setup")
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--share", type=float, default=1, help="only this share of the rounds, such as 0.5")
    options.add_argument("--lease", type=float, default=1, help="in seconds; a busy machine needs more than 1")
    logging.getLogger("nio").setLevel(logging.ERROR)  # the players' clients complain of every outage
    given = options.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="ghostdice-faults-"))
    print(f"The logs are in {folder}, and stay there if anything fails.")
    setups = [given.setup] if given.setup else list(Setup)
    verdicts = [asyncio.run(_run(folder / setup, setup, given)) for setup in setups]
    if not all(verdicts):
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
