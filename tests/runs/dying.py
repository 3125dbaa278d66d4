"""A stand-in for `run_trial`, in a module that a pool's processes import quickly."""

import os

from socialsim.runs.sweeping.trial import run_trial


def die_on_seed_1(common, trial):
    if trial.seed == 1:
        os._exit(1)
    return run_trial(common, trial)
