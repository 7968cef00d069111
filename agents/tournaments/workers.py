"""Runs tasks on this machine's cores or on a Ray cluster, and outlives a worker's death."""

import gc
import logging
import os
import signal
import socket
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from itertools import islice
from threading import Thread
from typing import Any

import loky

from aero_env.core.errors import InputError, missing_extra, positive
from aero_env.core.jit import PACKAGE, sources_digest
from aero_env.rules import RULES_VERSION

Task = Callable[[], Any]
Finished = Iterator[tuple[str, Any]]  # each task's key with its result, in any order

ATTEMPTS = 3
MAX_WORKERS = 1024
QUEUED_PER_CORE = 4
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}


class Lost:
    """In place of a result: the task's worker died at every attempt."""

    error = "its worker process died, again and again"


@dataclass(frozen=True)
class Versions:
    """Results are merged only if all of these agree."""

    aero_env: str
    rules: int
    engine: str  # a digest of the source of the rules and the referee's pilots

    def __str__(self) -> str:
        return f"aero-env {self.aero_env}, rules version {self.rules}, engine {self.engine}"


@cache
def versions() -> Versions:
    return Versions(version("aero-env"), RULES_VERSION, sources_digest(PACKAGE))


def perform(task: Task, wanted: Versions) -> Any:
    if versions() != wanted:
        raise InputError(f"this job is for {wanted}, but {socket.gethostname()} has {versions()}")
    with redirect_stdout(sys.stderr):
        return task()


def in_this_process(tasks: Mapping[str, Task]) -> Finished:
    return ((key, task()) for key, task in tasks.items())


class Workers:
    def __init__(self, count: int | None = None, ray: str | None = None) -> None:
        if count is not None and ray is not None:
            raise InputError("a Ray cluster has its own workers, so give --workers or --ray")
        self.count = loky.cpu_count() if count is None else positive("workers", count, MAX_WORKERS)
        self.ray = None if ray is None else checked_address(ray)

    def run(self, tasks: Mapping[str, Task]) -> Finished:
        if self.ray and tasks:
            return on_ray(tasks, self.ray)
        count = min(self.count, len(tasks))
        return on_cores(tasks, count) if count > 1 else in_this_process(tasks)


def prepare_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the job, which ends its workers
    os.dup2(2, 1)  # nothing that a pilot prints gets into the job's output
    gc.freeze()  # loky collects garbage every second, and need not search the libraries
    Thread(target=end_with, args=[parent], daemon=True).start()


def end_with(parent: int) -> None:
    """A job that is killed outright cannot end its workers."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def new_worker(environment: Mapping[str, str]) -> Any:
    return loky.ProcessPoolExecutor(
        1, initializer=prepare_worker, initargs=(os.getpid(),), env={**ONE_THREAD, **environment}
    )


def on_cores(tasks: Mapping[str, Task], count: int, **environment: str) -> Finished:
    """Each worker is a pool of one, so that its death costs no task but its own."""
    waiting, attempts = deque(tasks), Counter[str]()
    idle = [new_worker(environment) for _ in range(count)]
    busy: dict[Future[Any], tuple[Any, str]] = {}
    try:
        while waiting or busy:
            while waiting and idle:
                worker, key = idle.pop(), waiting.popleft()
                attempts[key] += 1
                busy[hand_over(worker, tasks[key])] = worker, key
            for future in wait(busy, return_when=FIRST_COMPLETED).done:
                worker, key = busy.pop(future)
                died = isinstance(future.exception(), loky.BrokenProcessPool)
                idle.append(new_worker(environment) if died else worker)
                if died and attempts[key] < ATTEMPTS:
                    waiting.append(key)
                else:
                    yield key, Lost() if died else future.result()
    finally:
        for worker in [*idle, *(worker for worker, _ in busy.values())]:
            worker.shutdown(kill_workers=True)


def hand_over(worker: Any, task: Task) -> Future[Any]:
    future: Future[Any] = Future()
    try:
        future = worker.submit(perform, task, versions())
    except loky.BrokenProcessPool as error:  # it died between two tasks
        future.set_exception(error)
    return future


def checked_address(address: str) -> str:
    """Ray itself would try a wrong address for minutes, or start a cluster of its own."""
    if not find_spec("ray"):
        raise missing_extra("--ray", "ray")
    if address != "auto":
        host, _, port = address.removeprefix("ray://").rpartition(":")
        if not (host and port.isdecimal() and int(port) < 2**16):
            raise InputError(f"--ray takes HOST:PORT, ray://HOST:PORT or auto, not {address!r}")
        try:
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        except OSError as error:
            raise InputError(f"no Ray cluster answers at {address}: {error}") from None
    return address


def on_ray(tasks: Mapping[str, Task], address: str) -> Finished:
    """Ray runs a task again, wherever there is room, if its worker or its node dies."""
    import ray
    from ray.exceptions import RayError, RayTaskError

    with ExitStack() as stack:
        if not ray.is_initialized():
            stack.enter_context(ray.init(address, log_to_driver=False, logging_level=logging.ERROR))
        remote = ray.remote(num_cpus=1, max_retries=ATTEMPTS - 1)(perform)
        waiting = iter(tasks)
        busy: dict[Any, str] = {}
        stack.callback(lambda: [ray.cancel(reference) for reference in busy])
        while True:
            # A short queue holds few pilot files in memory, and still lets a cluster scale up.
            room = QUEUED_PER_CORE * int(ray.cluster_resources().get("CPU", 1)) - len(busy)
            for key in islice(waiting, max(room, 0)):
                busy[remote.remote(tasks[key], versions())] = key
            if not busy:
                return
            (reference,), _ = ray.wait(list(busy))
            try:
                result = ray.get(reference)
            except RayTaskError as error:
                raise error.cause from None
            except RayError:
                result = Lost()
            yield busy.pop(reference), result
