"""Write scores into nbgrader's gradebook.db, through its API."""

from datetime import UTC
from pathlib import Path
from typing import Any

from grader.errors import MlkataError
from grader.reports.overview import Overview
from grader.results.grades import ExerciseGrade, StudentGrade


def write_scores(database: Path, overview: Overview, out: Path) -> str:
    """Only automatic scores change. Manual scores, extra credit and comments stay."""
    try:
        from nbgrader.api import Gradebook
        from sqlalchemy.exc import DatabaseError
    except ImportError:
        raise MlkataError(
            "--gradebook needs nbgrader. Install mlkata's extra 'nbgrader'."
        ) from None
    count = 0
    try:
        with Gradebook(f"sqlite:///{database.resolve()}") as book:
            assignments = {assignment.name for assignment in book.assignments}
            for student, folder in overview.folders.items():
                grade = StudentGrade.model_validate_json(
                    (out / folder / "result.json").read_bytes()
                )
                for part in grade.exercises:
                    if part.result is None or part.result.faulty or grade.status == "unmatched":
                        continue
                    if part.exercise not in assignments:
                        raise _not_generated(database, part.exercise)
                    _write(book, student, part, database)
                    count += 1
    except DatabaseError as error:
        raise MlkataError(f"{database}: {error.orig}. Name nbgrader's gradebook.db.") from None
    return f"Wrote the scores of {count} submissions to {database}."


def _write(book: Any, student: str, part: ExerciseGrade, database: Path) -> None:
    assert part.result is not None
    book.update_or_create_student(student)
    stamp = part.submitted and part.submitted.astimezone(UTC).replace(tzinfo=None)
    submission = book.update_or_create_submission(
        part.exercise, student, **{"timestamp": stamp} if stamp else {}
    )
    cells = {grade.name: grade for notebook in submission.notebooks for grade in notebook.grades}
    for task in part.result.tasks:
        if task.name not in cells:
            raise _not_generated(database, part.exercise)
        cells[task.name].auto_score = cells[task.name].max_score if task.passed else 0.0
        cells[task.name].needs_manual_grade = False
    book.db.commit()


def _not_generated(database: Path, exercise: str) -> MlkataError:
    return MlkataError(
        f"{database} does not know the tasks of {exercise}. Run 'mlkata export nbgrader', then "
        f"'nbgrader generate_assignment {exercise}'."
    )
