"""Run trials on a Dask cluster."""

import importlib
import logging
import secrets
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from socialsim.inputs.errors import SocialSimError, require
from socialsim.outputs.wording import counted
from socialsim.runs.sweeping.trial import Result, SharedOptions, Trial, failure, run_trial
from socialsim.runs.sweeping.workers import DIED, Finished

CONNECT_SECONDS = 10
WAIT_FOR_WORKER_SECONDS = 60

_TRIES = 2
_KEPT = "The finished runs are kept: the same command, without --force, does the rest."
_POLL_SECONDS = 0.02
_SECONDS_BETWEEN_HEAD_COUNTS = 0.5


@contextmanager
def _without_client_tracebacks() -> Iterator[None]:
    """Dask logs pages about a lost scheduler, of which the sweep tells in one line."""

    def is_plain(entry: logging.LogRecord) -> bool:
        return entry.exc_info is None

    logger = logging.getLogger("distributed.client")
    logger.addFilter(is_plain)
    try:
        yield
    finally:
        logger.removeFilter(is_plain)


def run_on_cluster(shared: SharedOptions, trials: Sequence[Trial], address: str) -> Finished:
    """The scheduler itself hands a dead worker's trials to the others."""
    distributed = require("distributed", extra="dask", purpose="A sweep on a cluster")
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise SocialSimError(
            f"Cannot reach a Dask scheduler at {address} ({error}). "
            "Start one with `dask scheduler --host 127.0.0.1`, and give the address that it prints."
        ) from None
    with _without_client_tracebacks(), client:
        try:
            yield from _ClusterRun(distributed, client, address, shared).results(trials)
        except (CancelledError, OSError):
            raise SocialSimError(f"The scheduler at {address} was lost. {_KEPT}") from None


class _ClusterRun:
    def __init__(self, distributed: Any, client: Any, address: str, shared: SharedOptions) -> None:
        self._distributed, self._client, self._address = distributed, client, address
        self._shared, self._name = shared, f"socialsim-{secrets.token_hex(8)}"
        self._run = _with_limited_tries()
        self._running: dict[Any, Trial] = {}
        self._submissions: Counter[str] = Counter()
        self._finished = distributed.as_completed(loop=client.loop)

    def results(self, trials: Sequence[Trial]) -> Finished:
        self._require_a_worker()
        for trial in trials:
            self._submit(trial)
        while self._running:
            future = self._next_finished()
            try:
                error = future.exception() if future.status == "error" else None
                result = failure(error) if error else future.result(timeout=CONNECT_SECONDS)
            except TimeoutError:
                # Its worker died with the result, so the scheduler has it run again.
                self._require_a_worker()
                self._finished.add(future)
                continue
            trial = self._running.pop(future)
            # The scheduler would compute a result that is still held again if its worker died.
            future.release()
            killed = isinstance(error, self._distributed.KilledWorker)
            if killed and self._submissions[trial.key] <= _TRIES:
                # Dask also blames the runs that merely waited on a worker that died.
                self._submit(trial)
            else:
                yield trial, result
        self._client.set_metadata([self._name], {})

    def _submit(self, trial: Trial) -> None:
        job = (run_trial, self._shared, trial)
        future = self._client.submit(self._run, self._name, *job, pure=False)
        self._running[future] = trial
        self._submissions[trial.key] += 1
        self._finished.add(future)

    def _next_finished(self) -> Any:
        counted_at = time.monotonic()
        while not self._finished.has_ready():
            time.sleep(_POLL_SECONDS)
            if time.monotonic() - counted_at > _SECONDS_BETWEEN_HEAD_COUNTS:
                self._require_a_worker()
                counted_at = time.monotonic()
        return next(self._finished)

    def _require_a_worker(self) -> None:
        if self._client.nthreads():
            return
        idle = f"The scheduler at {self._address} has no workers"
        patience = counted(WAIT_FOR_WORKER_SECONDS, "second")
        cure = f"Start some: dask worker {self._address}"
        warnings.warn(f"{idle}. The sweep waits {patience} for one. {cure}", stacklevel=2)
        deadline = time.monotonic() + WAIT_FOR_WORKER_SECONDS
        while not self._client.nthreads():
            if time.monotonic() > deadline:
                raise SocialSimError(f"{idle}, and none came in {patience}. {_KEPT} {cure}")
            time.sleep(_SECONDS_BETWEEN_HEAD_COUNTS)


def _with_limited_tries() -> Callable[..., Result]:
    """Dask's own limit on tries belongs to the scheduler, so each run counts its starts there."""

    # A nested function travels by value, so a worker with another socialsim can still say so.
    def run(
        sweep: str,
        run_trial: Callable[[SharedOptions, Trial], Result],
        shared: SharedOptions,
        trial: Trial,
    ) -> Result:
        client = importlib.import_module("distributed").get_client()
        starts = client.get_metadata([sweep, trial.key], default=0)
        if starts >= _TRIES:
            return {"error": DIED}
        client.set_metadata([sweep, trial.key], starts + 1)
        return run_trial(shared, trial)

    return run
