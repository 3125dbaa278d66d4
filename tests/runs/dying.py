"""Stand-ins for `run_trial`, in a module that a pool's processes import quickly."""

import os
from pathlib import Path

from socialsim.runs.sweeping.trial import run_trial


def die_on_seed_1_and_note_starts(shared, trial):
    with Path("starts").open("a") as file:
        file.write(f"{trial.seed}\n")
    return die_on_seed_1(shared, trial)


def die_on_seed_1(shared, trial):
    if trial.seed == 1:
        os._exit(1)
    return run_trial(shared, trial)
