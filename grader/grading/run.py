"""One run of `mlkata grade`, from the download to the outputs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from grader.course.stubs import defined_names
from grader.errors import MlkataError
from grader.files import require_vacant, write_file
from grader.gradebook import adjustments, sheets
from grader.gradebook.enrolment import Student, enrol
from grader.gradebook.policy import Policy
from grader.gradebook.roster import read_roster
from grader.gradebook.table import csv_text
from grader.grading.intake import Intake, roster_times, take_in
from grader.grading.judges import Judges
from grader.grading.outputs import lms_columns, write_for_lms, write_student
from grader.grading.request import Request
from grader.grading.rubric import Rubric, versions
from grader.reports import pages
from grader.reports.overview import Overview
from grader.reports.similarity import similar_groups
from grader.results.store import FOLDER, Store, open_store
from grader.submissions.uploads import find_uploads

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
ADJUSTMENTS = {"extensions.csv": adjustments.EXTENSIONS, "overrides.csv": adjustments.OVERRIDES}


def grade_class(
    request: Request, judges: AbstractContextManager[Judges], progress: Progress
) -> Overview:
    """Everything that the instructor typed is read first, so that a slip costs no waiting."""
    course, out = request.course, request.out
    seed = course.secret_seed()
    if out.resolve().is_relative_to(request.submissions.resolve()):
        raise MlkataError(f"{out} is inside the submissions. Name a folder beside them.")
    require_vacant(out, FOLDER, tuple(ADJUSTMENTS))
    if request.roster and request.roster.resolve() in {
        (out / f"{kind}.csv").resolve() for kind in ("canvas", "moodle")
    }:
        raise MlkataError(f"{request.roster} would be overwritten. Move the roster out of {out}.")
    roster = read_roster(request.roster) if request.roster else None
    ids = {person.id for person in roster.people} if roster else set()
    uploads, strays = find_uploads(request.submissions, course.exercises, ids)
    students = enrol(uploads, roster)
    policy = _read_policy(request, students)
    times = {}
    if policy.extensions or any(exercise.due for exercise in request.exercises):
        times = roster_times(roster, course, "submitted")
        for student, due in roster_times(roster, course, "extension").items():
            policy.extensions.setdefault((student, adjustments.EVERY_EXERCISE), due)
    lms_columns(request, roster, request.exercises)  # to refuse a wrong --column now
    rubrics = [Rubric(exercise, seed, request.confinement) for exercise in request.exercises]
    names = defined_names(course)
    with open_store(out) as store:
        for name, header in ADJUSTMENTS.items():
            if not (out / name).exists():
                write_file(out / name, csv_text([header]))
        intakes = [take_in(student, request.exercises, names, store) for student in students]
        overview = Overview(course, request.exercises, strays)
        overview.handed_in = [
            e for e in request.exercises if any(intake.sources.get(e.id) for intake in intakes)
        ] or list(request.exercises)
        overview.judged = _judge_what_changed(rubrics, intakes, store, judges, progress)
        for intake in intakes:
            submitted = times.get(intake.student.person.id)
            write_student(request, intake, rubrics, store, policy, submitted, overview)
        for exercise in request.exercises:
            overview.add_similar(
                exercise, similar_groups(exercise, overview.counted(exercise, store))
            )
        overview.compare_with(store.last_scores())
        write_file(out / "grades.csv", sheets.grades_csv(request.exercises, overview.grades))
        write_for_lms(request, roster, overview)
        write_file(out / "report.html", pages.report_page(overview, versions()))
        store.set_scores(overview.scores())
    return overview


def _read_policy(request: Request, students: list[Student]) -> Policy:
    def read(reader: Callable[..., dict[Any, Any]], chosen: Path | None, name: str) -> Any:
        path = chosen or request.out / name
        people = [student.person for student in students]
        return reader(path, request.course, people) if chosen or path.exists() else {}

    return Policy(
        request.course.config.late,
        read(adjustments.read_extensions, request.extensions, "extensions.csv"),
        read(adjustments.read_overrides, request.overrides, "overrides.csv"),
    )


def _judge_what_changed(
    rubrics: list[Rubric],
    intakes: list[Intake],
    store: Store,
    judges: AbstractContextManager[Judges],
    progress: Progress,
) -> int:
    pending = {}
    for rubric in rubrics:
        settled = store.settled(rubric.digest)
        keys = (key for intake in intakes for key in intake.sources.get(rubric.exercise.id, ()))
        pending[rubric] = [key for key in dict.fromkeys(keys) if key not in settled]
    if not (count := sum(map(len, pending.values()))):
        return 0
    with judges as ready:

        def work() -> Iterator[Any]:
            for rubric, keys in pending.items():  # by exercise, so that judges load each once
                job = ready.job_for(rubric)
                yield from (((rubric.digest, key), job, store.source(key)) for key in keys)

        for (checks, key), result in progress(ready.run(work()), count):
            store.add_result(checks, key, result)
    return count
