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
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)


@functools.cache
def process_launcher(confinement: Confinement) -> Launcher:
    """Never closed: a fork server cleans up by itself when its judge is gone."""
    return make_launcher(confinement)


def _follow_parent() -> None:
    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    tune_process()
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))
    threading.Thread(target=exit_with_parent, daemon=True).start()
