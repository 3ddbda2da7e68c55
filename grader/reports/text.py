"""A result as labelled lines, shared by the terminal, the pages and the CI formats."""

import textwrap
from dataclasses import dataclass

from grader.course.model import Exercise, Task
from grader.results.record import ExerciseResult, Failure

WIDTH = 80
LABEL_WIDTH = 10
PROSE = ("problem", "note", "mistake", "hint")


@dataclass(frozen=True)
class TaskView:
    task: Task
    failure: Failure | None
    cause: str = ""  # an earlier task whose failure explains this one

    @property
    def mark(self) -> str:
        if self.failure is None:
            return "PASS"
        return {"todo": "TODO", "error": "ERROR"}.get(self.failure.kind, "FAIL")

    @property
    def earned(self) -> float:
        return 0 if self.failure else self.task.points

    @property
    def summary(self) -> str:
        if self.failure is None:
            return ""
        if self.failure.kind == "todo":
            return self.failure.message.removeprefix(f"{self.task.name} is ")
        return f"fix {self.cause} first" if self.cause else self.failure.check

    @property
    def rows(self) -> list[tuple[str, str]]:
        if self.failure is None or self.failure.kind == "todo" or self.cause:
            return []
        return failure_rows(self.failure)


def task_views(exercise: Exercise, result: ExerciseResult) -> list[TaskView]:
    """One cause is spelled out once; later tasks point back to it."""
    failures = {task.name: task.failure for task in result.tasks}
    first_with: dict[str, str] = {}
    views = []
    for task in (task for task in exercise.tasks if task.name in failures):
        failure, cause = failures[task.name], ""
        if failure and failure.kind not in ("todo", "error"):
            cause = next((name for name in task.needs if failures.get(name)), "")
            if failure.kind == "syntax":
                key = failure.message.rpartition("syntax error in ")[2]
            else:
                place = "".join(failure.traceback.split("\n")[-2:])
                key = place and place + failure.message.partition(":")[0]
            if key and first_with.setdefault(key, task.name) != task.name:
                cause = cause or first_with[key]
        views.append(TaskView(task, failure, cause))
    return views


def failure_rows(failure: Failure) -> list[tuple[str, str]]:
    inputs = [
        f"{name} = {text}".replace("\n", "\n" + " " * (len(name) + 3))
        for name, text in failure.inputs.items()
    ]
    rows = [
        ("call", "\n".join(failure.calls)),
        ("input", "\n".join(inputs)),
        ("expected", failure.expected),
        ("got", failure.got),
        ("where", failure.traceback),
        ("printed", failure.printed),
        ("problem", failure.message),
        ("note", failure.slip),
        ("mistake", failure.mistake),
        ("hint", failure.hint),
    ]
    return [(label, text) for label, text in rows if text]


def row_lines(label: str, text: str, width: int) -> list[str]:
    """Prose is wrapped to `width`; so is any other line that would overflow it."""
    lines = []
    for line in text.split("\n"):
        indent = "" if label in PROSE else " " * min(len(line) - len(line.lstrip()) + 4, 20)
        wrapped = textwrap.wrap(line, width, subsequent_indent=indent, break_on_hyphens=False)
        lines += wrapped or [""]
    return lines


def failure_text(failure: Failure) -> str:
    rows = [("check", failure.check)] * bool(failure.check) + failure_rows(failure)
    return "\n".join(
        f"{label if number == 0 else '':{LABEL_WIDTH}}{line}".rstrip()
        for label, text in rows
        for number, line in enumerate(row_lines(label, text, WIDTH - LABEL_WIDTH))
    )


def points(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
