"""Runs in a student's checkout: python -m grader.platforms.classroom50 COURSE."""

import contextlib
import json
import os
import sys
from datetime import UTC, datetime
from pathlib import Path

from grader.course.model import Course
from grader.files import write_file
from grader.reports.ci import markdown_summary
from grader.reports.text import task_views
from grader.student.checking import Checker

FROM_ENVIRONMENT = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def main(course: Course) -> None:
    Path("result.json").unlink(missing_ok=True)  # a student may have committed one
    with contextlib.closing(Checker(course)) as checker:
        checked = list(checker.check_all(course.select(), Path.cwd()))
    if any(result.faulty for _, result in checked):
        sys.exit("A check is at fault, so there is no score. Run 'mlkata verify'.")
    views = [(e, view) for e, result in checked for view in task_views(e, result)]
    # Classroom 50 takes whole numbers alone.
    scale = next(
        (n for n in range(1, 100) if all(v.task.points * n % 1 == 0 for _, v in views)), 100
    )
    scores = [(round(v.earned * scale), round(v.task.points * scale)) for _, v in views]
    report = {
        "schema": "classroom50/result/v1",
        **{key: os.environ.get(name, "") for key, name in FROM_ENVIRONMENT.items()},
        "datetime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "score": sum(score for score, _ in scores),
        "max-score": sum(most for _, most in scores),
        "tests": [
            {
                "test-name": f"{exercise.id}: {view.task.name}",
                "passed": view.failure is None,
                "score": score,
                "max-score": most,
            }
            for (exercise, view), (score, most) in zip(views, scores, strict=True)
        ],
    }
    write_file(Path("release-body.md"), markdown_summary(checked))
    write_file(Path("result.json"), json.dumps(report, indent=1))


if __name__ == "__main__":
    main(Course(Path(sys.argv[1])))
