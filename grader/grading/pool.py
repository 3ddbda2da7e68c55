"""A pool of judge processes, each with its own fork server."""

import functools
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

from grader.sandbox.confine import Confinement
from grader.sandbox.launch import Launcher, make_launcher
from grader.startup import tune_process


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def judge_pool(jobs: int) -> ProcessPoolExecutor:
    # Spawned, because the caller has threads, and locks that a judge must not inherit.
    context = multiprocessing.get_context("spawn")
    cores = None
    if sys.platform == "linux" and jobs == default_jobs():
        cores = context.Queue()
        for core in os.sched_getaffinity(0):
            cores.put(core)
    return ProcessPoolExecutor(jobs, context, _become_judge, (cores,))


@functools.cache
def process_launcher(confinement: Confinement) -> Launcher:
    """Never closed: a fork server cleans up by itself when its judge is gone."""
    return make_launcher(confinement)


def _become_judge(cores: "multiprocessing.Queue[int] | None") -> None:
    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    if cores:  # a judge and its worker take turns, which is quickest on one core
        os.sched_setaffinity(0, {cores.get()})
    tune_process()
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))
    threading.Thread(target=exit_with_parent, daemon=True).start()
