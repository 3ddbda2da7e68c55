"""One run of `mlkata grade`, from the download to the outputs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from grader.course.model import Course, Exercise
from grader.course.stubs import defined_names
from grader.errors import MlkataError
from grader.files import require_vacant, write_file
from grader.gradebook import adjustments, sheets
from grader.gradebook.enrolment import Student, enrol
from grader.gradebook.policy import Policy, Timing
from grader.gradebook.roster import Roster, read_roster
from grader.gradebook.table import csv_text
from grader.grading.intake import Intake, roster_times, take_in
from grader.grading.judges import Judges
from grader.grading.rubric import Rubric, versions
from grader.reports import pages
from grader.reports.overview import Overview
from grader.reports.similarity import similar_groups
from grader.results.grades import StudentGrade
from grader.results.record import best_result
from grader.results.store import FOLDER, Store, open_store
from grader.sandbox.confine import Confinement
from grader.submissions.source import Source
from grader.submissions.uploads import find_uploads

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
ADJUSTMENTS = {"extensions.csv": adjustments.EXTENSIONS, "overrides.csv": adjustments.OVERRIDES}


@dataclass
class Request:
    course: Course
    exercises: Sequence[Exercise]
    submissions: Path
    out: Path
    confinement: Confinement
    roster: Path | None = None
    column: str | None = None
    extensions: Path | None = None
    overrides: Path | None = None
    reveal: bool = False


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
    _canvas_columns(request, roster, request.exercises)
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
            _publish(request, intake, rubrics, store, policy, submitted, overview)
        for exercise in request.exercises:
            overview.add_similar(
                exercise, similar_groups(exercise, overview.counted(exercise, store))
            )
        overview.compare_with(store.last_scores())
        write_file(out / "grades.csv", sheets.grades_csv(request.exercises, overview.grades))
        _write_for_lms(request, roster, overview)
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


def _canvas_columns(
    request: Request, roster: Roster | None, exercises: Sequence[Exercise]
) -> list[sheets.Column]:
    if roster and roster.kind == "canvas":
        return sheets.canvas_columns(roster.table, exercises, request.column)
    if request.column:
        raise MlkataError("--column names a Canvas assignment. Pass the gradebook as --roster.")
    return []


def _write_for_lms(request: Request, roster: Roster | None, overview: Overview) -> None:
    """An exercise that nobody handed in was not set, and must not dilute the totals."""
    for kind in ("canvas", "moodle"):
        path = request.out / f"{kind}.csv"
        if roster is None or roster.kind != kind:
            path.unlink(missing_ok=True)  # stale grades must not be uploaded
            continue
        overview.lms_file = path
        if columns := _canvas_columns(request, roster, overview.handed_in):
            write_file(path, sheets.canvas_csv(roster, columns, overview.grades))
            overview.new_columns = [header for header, index, _ in columns if index is None]
        else:
            write_file(path, sheets.moodle_csv(roster, overview.handed_in, overview.grades))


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


def _publish(
    request: Request,
    intake: Intake,
    rubrics: list[Rubric],
    store: Store,
    policy: Policy,
    submitted: datetime | None,
    overview: Overview,
) -> None:
    """Write one student's result.json and feedback.html."""
    student, parts = intake.student, []
    sources: dict[str, Source] = {}
    counted: dict[str, str] = {}
    for rubric in rubrics:
        exercise, result = rubric.exercise, None
        keys = intake.sources.get(exercise.id, [])
        if results := [store.result(rubric.digest, key) for key in keys]:
            result = best_result(exercise, results)
            counted[exercise.id] = keys[[r.filename for r in results].index(result.filename)]
            sources[exercise.id] = store.source(counted[exercise.id])
        stamps = (
            moment
            for upload in student.uploads
            for folder, moment in upload.times.items()
            if result and result.filename.startswith(folder)
        )
        timing = Timing(next(stamps, submitted), any(u.flagged_late for u in student.uploads))
        parts.append(
            policy.grade(student.person.id, exercise, result, timing, bool(intake.rejected))
        )
        if result and exercise.due and not timing.submitted:
            overview.untimed.add(student.person.id)
    problem = intake.rejected
    absent = [exercise.id for exercise in overview.handed_in if exercise.id not in sources]
    if intake.files and absent:
        problem = f"No file answers {', '.join(absent)}. Handed in: {', '.join(intake.files)}."
    grade = StudentGrade.of(student.person.id, student.person.name, parts, versions(), problem)
    if student.unmatched:
        grade.status = "unmatched"
        grade.problem = f"This upload {student.unmatched}. Files: {', '.join(intake.files)}."
    folder = request.out / overview.add(grade, counted)
    shown = grade if request.reveal else grade.with_results("public")
    write_file(folder / "result.json", shown.model_dump_json(indent=1))
    write_file(folder / "feedback.html", pages.feedback_page(request.course, shown, sources))
