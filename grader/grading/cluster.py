"""The same jobs on a Dask cluster. Each carries its checks, so no file system is shared."""

import contextlib
import dataclasses
import functools
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from grader.errors import MlkataError
from grader.files import Files, write_files
from grader.grading.jobs import grade_source
from grader.grading.judges import Job, Judges
from grader.grading.rubric import Rubric, judging_files, versions
from grader.results.record import ExerciseResult
from grader.sandbox.confine import Confinement, why_unconfinable
from grader.submissions.source import Source

CONNECT_SECONDS = 5
# A judge keeps module-level state, and a Dask worker may have several threads.
_one_at_a_time = threading.Lock()
_unpacked: dict[str, Rubric] = {}


@contextlib.contextmanager
def cluster_judges(address: str, confined: bool) -> Iterator[Judges]:
    try:
        from distributed import Client
    except ImportError:
        raise MlkataError("--scheduler needs Dask. Install mlkata's extra 'dask'.") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise MlkataError(f"No scheduler answers at {address} ({error}). Start it.") from None
    with client:
        try:
            refusals = client.run(_refusal, versions(), confined)
        except Exception as error:
            raise MlkataError(f"A worker cannot load mlkata ({error}). Install it there.") from None
        if not refusals:
            raise MlkataError(f"The scheduler at {address} has no workers. Start one.")
        for worker, refusal in refusals.items():
            if refusal:
                raise MlkataError(f"The worker {worker} {refusal}")
        yield Judges(client.get_executor(pure=False), _job_for, 16 * len(refusals))


def _job_for(rubric: Rubric) -> Job:
    files = judging_files(rubric.exercise)
    return functools.partial(_grade_remotely, rubric, rubric.digest, files, versions())


def _refusal(wanted: dict[str, str], confined: bool) -> str:
    for name, version in versions().items():
        if version != wanted[name]:
            return f"has {name} {version}, but this machine has {wanted[name]}. Install the same."
    if confined and (reason := why_unconfinable()):
        return f"cannot confine student code: {reason}. Take it out of the cluster."
    return ""


def _grade_remotely(
    rubric: Rubric, digest: str, files: Files, wanted: dict[str, str], source: Source
) -> ExerciseResult:
    with _one_at_a_time:
        if digest not in _unpacked:
            # Asked again here, since a worker may join after the run has begun.
            if refusal := _refusal(wanted, rubric.confinement.kind != "none"):
                raise MlkataError(f"A worker {refusal}")
            home = Path(_private_folder().name)
            write_files(home / digest, files)
            exercise = dataclasses.replace(rubric.exercise, root=home / digest)
            confinement = Confinement(rubric.confinement.kind, (home,))
            _unpacked[digest] = Rubric(exercise, rubric.seed, confinement)
        return grade_source(_unpacked[digest], source)


@functools.cache
def _private_folder() -> "tempfile.TemporaryDirectory[str]":
    """Inside the worker's own folder, which Dask removes even after a worker is killed."""
    from distributed import get_worker

    return tempfile.TemporaryDirectory(prefix="mlkata-", dir=get_worker().local_directory)
