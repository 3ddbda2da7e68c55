"""Write a student's result and page, and the file for the LMS."""

from collections.abc import Sequence
from datetime import datetime

from grader.course.model import Exercise
from grader.errors import MlkataError
from grader.files import write_file
from grader.gradebook import sheets
from grader.gradebook.policy import Policy, Timing
from grader.gradebook.roster import Roster
from grader.grading.intake import Intake
from grader.grading.request import Request
from grader.grading.rubric import Rubric, versions
from grader.reports import pages
from grader.reports.overview import Overview
from grader.results.grades import StudentGrade
from grader.results.record import best_index, best_result
from grader.results.store import Store
from grader.submissions.source import Source


def write_student(
    request: Request,
    intake: Intake,
    rubrics: list[Rubric],
    store: Store,
    policy: Policy,
    submitted: datetime | None,
    overview: Overview,
) -> None:
    student, parts = intake.student, []
    sources: dict[str, Source] = {}
    counted: dict[str, str] = {}
    for rubric in rubrics:
        exercise, result = rubric.exercise, None
        keys = intake.sources.get(exercise.id, [])
        if results := [store.result(rubric.digest, key) for key in keys]:
            result = best_result(exercise, results)
            counted[exercise.id] = keys[best_index(exercise, results)]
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


def lms_columns(
    request: Request, roster: Roster | None, exercises: Sequence[Exercise]
) -> list[sheets.Column]:
    if roster and roster.kind == "canvas":
        return sheets.canvas_columns(roster.table, exercises, request.column)
    if request.column:
        raise MlkataError("--column names a Canvas assignment. Pass the gradebook as --roster.")
    return []


def write_for_lms(request: Request, roster: Roster | None, overview: Overview) -> None:
    """An exercise that nobody handed in was not set, and must not dilute the totals."""
    for kind in ("canvas", "moodle"):
        path = request.out / f"{kind}.csv"
        if roster is None or roster.kind != kind:
            path.unlink(missing_ok=True)  # stale grades must not be uploaded
            continue
        overview.lms_file = path
        if columns := lms_columns(request, roster, overview.handed_in):
            write_file(path, sheets.canvas_csv(roster, columns, overview.grades))
            overview.new_columns = [header for header, index, _ in columns if index is None]
        else:
            write_file(path, sheets.moodle_csv(roster, overview.handed_in, overview.grades))
