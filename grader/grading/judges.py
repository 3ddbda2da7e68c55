"""Where jobs run, and the loop that keeps them busy."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass
from typing import TypeVar

from grader.errors import MlkataError
from grader.grading.jobs import grade_source
from grader.grading.pool import judge_pool
from grader.grading.rubric import Rubric
from grader.results.record import ExerciseResult
from grader.submissions.source import Source

Tag = TypeVar("Tag")
Job = Callable[[Source], ExerciseResult]


@dataclass
class Judges:
    executor: Executor
    job_for: Callable[[Rubric], Job]
    backlog: int  # jobs handed over at a time, which bounds memory

    def run(self, work: Iterable[tuple[Tag, Job, Source]]) -> Iterator[tuple[Tag, ExerciseResult]]:
        running: dict[Future[ExerciseResult], Tag] = {}

        def finished() -> Iterator[tuple[Tag, ExerciseResult]]:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

        try:
            for tag, job, source in work:
                running[self.executor.submit(job, source)] = tag
                if len(running) >= self.backlog:
                    yield from finished()
            while running:
                yield from finished()
        except BrokenExecutor:
            raise MlkataError(
                "A judge process was killed, perhaps for lack of memory. Run the command again, "
                "with fewer --jobs; it resumes."
            ) from None
        finally:
            for future in running:
                future.cancel()


@contextlib.contextmanager
def local_judges(jobs: int) -> Iterator[Judges]:
    with judge_pool(jobs) as pool:
        yield Judges(pool, lambda rubric: functools.partial(grade_source, rubric), 4 * jobs)
