"""Runs inside Gradescope's container: python -m grader.platforms.gradescope ROOT VISIBILITY."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.course.model import Course, Exercise
from grader.course.stubs import defined_names
from grader.files import write_file
from grader.grading.jobs import grade_source
from grader.grading.rubric import Rubric
from grader.reports.text import TaskView, failure_text, task_views
from grader.results.record import ExerciseResult, Failure, Kind, best_result
from grader.sandbox.confine import Confinement, why_unconfinable
from grader.submissions.matching import Work
from grader.submissions.tree import Unreadable, on_disk
from grader.submissions.unpack import Unpacked

PRIVATE = ("source", "results", "submission", "submission_metadata.json")
NOT_FINAL = "This score is not final: the grader could not judge every task. Tell your instructor."
CUT_SHORT = "Grading was cut short before it reached this."


def main(root: Path, visibility: str) -> None:
    private = tuple(root / name for name in PRIVATE if (root / name).exists())
    for path in private:
        path.chmod(0o700)  # without Landlock, student code runs as nobody
    confinement = Confinement("user" if why_unconfinable() else "landlock", private)
    course = Course(root / "source" / "course")
    results = {e: _unscored(e, "error", CUT_SHORT) for e in course.select()}

    def save() -> None:
        tests = [test for e, result in results.items() for test in _tests(e, result, visibility)]
        notice = NOT_FINAL if any(result.faulty for result in results.values()) else ""
        report = {"output": notice, "output_format": "text", "tests": tests}
        write_file(root / "results" / "results.json", json.dumps(report, indent=1))

    save()
    names, seed = defined_names(course), course.secret_seed()
    try:
        work, problem = Work(Unpacked(on_disk(root / "submission").listing()).code), ""
        found = {e: work.candidates(e.id, names) for e in results}
    except Unreadable as error:
        found, problem = {}, str(error)
    for exercise in results:
        rubric = Rubric(exercise, seed, confinement)
        missing = problem or f"We found no {exercise.id}.py or {exercise.id}.ipynb."
        judged = [grade_source(rubric, source) for source in found.get(exercise, ())]
        results[exercise] = best_result(exercise, judged or [_unscored(exercise, "todo", missing)])
        save()


def _unscored(exercise: Exercise, kind: Kind, message: str) -> ExerciseResult:
    return ExerciseResult.all_failed(exercise, "", Failure(kind=kind, message=message))


def _tests(exercise: Exercise, result: ExerciseResult, visibility: str) -> Iterator[dict[str, Any]]:
    for view in task_views(exercise, result.concealed()):
        name = f"{exercise.id}: {view.task.name}"
        scored = {"score": view.earned, "max_score": view.task.points, "visibility": visibility}
        yield _test(name, view, result.note) | scored
        if visibility != "visible":  # students can run these themselves, so they see them at once
            is_public = view.failure is not None and view.failure.side == "public"
            shown = TaskView(view.task, view.failure if is_public else None)
            yield _test(f"{name} (public checks)", shown, "") | {"visibility": "visible"}


def _test(name: str, view: TaskView, note: str) -> dict[str, Any]:
    details = failure_text(view.failure) if view.failure and not view.cause else view.summary
    return {
        "name": name,
        "status": "failed" if view.failure else "passed",
        "output": "\n".join(filter(None, [details, note])),
        "output_format": "text",
    }


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
