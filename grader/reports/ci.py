"""The results of `check` as JSON, JUnit XML, and GitHub's summary and annotations."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from grader.course.model import Exercise
from grader.reports.text import failure_text, points, task_views
from grader.results.record import ExerciseResult, Failure

Checked = Sequence[tuple[Exercise, ExerciseResult]]
MAX_SUMMARY_CHARACTERS = 200_000  # GitHub takes 1 MiB, and a character may need four bytes
PLACE = re.compile(r"^(?:.* syntax error in )?(\S.*?)(, cell \d+)?, line (\d+)", re.MULTILINE)


def json_report(checked: Checked) -> str:
    exercises = [
        {"points": result.earned(exercise), "possible": exercise.points, **result.model_dump()}
        for exercise, result in checked
    ]
    totals = {key: sum(entry[key] for entry in exercises) for key in ("points", "possible")}
    return json.dumps({"format": 1, **totals, "exercises": exercises}, indent=1) + "\n"


def junit_report(checked: Checked) -> bytes:
    root = ElementTree.Element("testsuites")
    for exercise, result in checked:
        suite = ElementTree.SubElement(root, "testsuite", name=exercise.id)
        for task in result.tasks:
            case = ElementTree.SubElement(
                suite, "testcase", classname=exercise.id, name=task.name, file=result.filename
            )
            if task.failure:
                tag = "error" if task.failure.kind == "error" else "failure"
                problem = ElementTree.SubElement(case, tag, message=task.failure.message)
                problem.text = failure_text(task.failure)
        for key, path in (("tests", "*"), ("failures", "*/failure"), ("errors", "*/error")):
            suite.set(key, str(len(suite.findall(path))))
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def markdown_summary(checked: Checked) -> str:
    table = ["| Exercise | Points | To do |", "|---|---|---|"]
    details: list[str] = []
    for exercise, result in checked:
        left = ", ".join(f"`{task.name}`" for task in result.tasks if not task.passed)
        score = f"{points(result.earned(exercise))} / {points(exercise.points)}"
        table.append(
            f"| `{exercise.id}` | {score} | {'not started' if result.untouched else left} |"
        )
        for view in task_views(exercise, result):
            if view.failure and view.rows and sum(map(len, details)) < MAX_SUMMARY_CHARACTERS:
                # On one line, since a blank line would end the HTML and let Markdown resume.
                text = html.escape(failure_text(view.failure)).replace("\n", "&#10;")
                title = f"<summary>{exercise.id}: {view.task.name}</summary>"
                details.append(f"<details>{title}<pre>{text}</pre></details>\n")
    return "\n".join([*table, "", *details]) + "\n"


def annotations(checked: Checked, prefix: str) -> Iterator[str]:
    """`prefix` leads from the repository's root to the course."""
    for exercise, result in checked:
        for view in task_views(exercise, result):
            if view.failure and view.rows:
                file, line = _place(view.failure, result.filename)
                fields = {"file": prefix + file, "line": line}
                fields["title"] = f"{exercise.id}: {view.task.name}"
                properties = ",".join(
                    f"{key}={_escape(value).replace(':', '%3A').replace(',', '%2C')}"
                    for key, value in fields.items()
                )
                yield f"::error {properties}::{_escape(failure_text(view.failure))}"


def _place(failure: Failure, filename: str) -> tuple[str, str]:
    """Where it raised, or else where the failing function is defined."""
    text = failure.message if failure.kind == "syntax" else failure.traceback or failure.defined_at
    file, cell, line = (PLACE.findall(text) or [(filename, "", "1")])[-1]
    return file, "1" if cell else line


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
