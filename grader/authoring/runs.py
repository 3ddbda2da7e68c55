"""Verify or mutate many exercises at once."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from grader.course.model import Course, Exercise
from grader.grading.pool import default_jobs, judge_pool, process_launcher
from grader.sandbox.confine import best_confinement

if TYPE_CHECKING:
    from grader.authoring.mutate import Survival
    from grader.authoring.verify import Verdict

Report = Iterator[tuple[str, list[str]]]  # headlines, each with its complaints


def verify_course(
    course: Course, ids: Sequence[str], jobs: int | None, seeds: int, fix: bool
) -> Report:
    exercises = course.select(ids)
    rewritten = named = 0
    with judge_pool(jobs or default_jobs()) as pool:
        for future in [pool.submit(_verify, exercise, seeds, fix) for exercise in exercises]:
            verdict = future.result()
            rewritten += verdict.rewritten
            named += verdict.rewritten - len(verdict.unnamed)
            if verdict.complaints:
                yield f"FAIL  {verdict.exercise}", verdict.complaints
                continue
            caught = (
                f"{verdict.mistakes} mistakes caught, {verdict.caught_publicly} by public checks"
            )
            unnamed = "".join(f"\n      not named when rewritten: {n}" for n in verdict.unnamed)
            yield f"ok    {verdict.exercise}: {caught}{unnamed}", []
    if rewritten:
        yield f"Diagnosis names {named} of {rewritten} mistakes rewritten in the alternatives.", []
    if not ids and (unlisted := list(_unlisted(course))):
        yield "FAIL  course.yml", unlisted


def mutate_course(course: Course, ids: Sequence[str], jobs: int | None) -> Report:
    killed = equivalent = survivors = 0
    with judge_pool(jobs or default_jobs()) as pool:
        for future in [pool.submit(_mutate, exercise) for exercise in course.select(ids)]:
            survival = future.result()
            killed += survival.killed
            equivalent += survival.equivalent
            survivors += len(survival.survivors)
            yield (
                f"{'FAIL' if survival.complaints else 'ok':6}{survival.exercise}: "
                f"{survival.killed} mutants lose points, {survival.equivalent} are equivalent, "
                f"{len(survival.survivors)} survive",
                survival.complaints,
            )
    share = f"{killed / max(killed + survivors, 1):.1%}"
    yield (
        f"{killed} of {killed + survivors} mutants lose points ({share}); {equivalent} equivalent.",
        [],
    )


def _unlisted(course: Course) -> Iterator[str]:
    for folder in sorted([*course.root.glob("exercises/*/"), *course.root.glob("solutions/*/")]):
        if folder.name not in course.exercises and not folder.name.startswith(("_", ".")):
            yield f"{folder} is not in course.yml. List it there, or delete it."


def _verify(exercise: Exercise, seeds: int, fix: bool) -> "Verdict":
    launcher = process_launcher(best_confinement(exercise.root))
    from grader.authoring.verify import verify

    return verify(exercise, launcher, seeds, fix)


def _mutate(exercise: Exercise) -> "Survival":
    launcher = process_launcher(best_confinement(exercise.root))
    from grader.authoring.mutate import grade_mutants

    return grade_mutants(exercise, launcher)
