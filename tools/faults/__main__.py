"""`python -m tools.faults [--long]`: play one campaign on each store under faults, and check what came of it."""

import argparse
import asyncio
import logging
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.support.synapse import Synapse
from tools.faults.experiment import Experiment
from tools.faults.plans import LONG, QUICK
from tools.faults.stage import staged


def _show(line):
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


async def _run(folder, store, plan, seed, unhurried):
    began = time.monotonic()
    with Synapse(folder / "synapse") as synapse:
        async with staged(folder, synapse, store) as stage:
            trial = Experiment(stage, seed, unhurried=unhurried)
            await trial.play_all(plan, lambda step: _show(f"{time.monotonic() - began:5.0f} s  {store} {step}"))
            findings = await trial.findings()
            results = (await stage.records())[-1].entry.number
    _show(f"\n{store}, seed {seed}: {len(trial.script.lines)} messages, {results} results")
    _show(f"  rounds: {dict(sorted(trial.tally.items()))}")
    _show(f"  questions that both GMs answered, by the press that counted: {dict(findings.first_presses)}")
    _show(f"  messages shown twice on Telegram, by cause: {dict(findings.repeats)}")
    _show("\n".join([f"  faults: {len(findings.faults)}", *(f"    {fault}" for fault in findings.faults), ""]))
    return not findings.faults


def main():
    options = argparse.ArgumentParser(prog="python -m tools.faults", description=__doc__)
    options.add_argument("--long", action="store_true", help="hundreds of faults, in place of one of each")
    options.add_argument("--store", choices=QUICK, help="only this store")
    options.add_argument("--seed", type=int, default=1)
    logging.getLogger("nio").setLevel(logging.ERROR)  # the players' clients complain of every outage
    given = options.parse_args()
    plans, folder = LONG if given.long else QUICK, Path(tempfile.mkdtemp(prefix="ghostdice-faults-"))
    _show(f"The logs are in {folder}, and stay there if anything fails.")
    stores = [given.store] if given.store else plans
    verdicts = [asyncio.run(_run(folder / store, store, plans[store], given.seed, given.long)) for store in stores]
    if not all(verdicts):
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
