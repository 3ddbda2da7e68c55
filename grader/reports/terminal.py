"""Results in a terminal. Colour adds emphasis and carries no meaning of its own."""

import shutil

import click

from grader.course.model import Exercise
from grader.reports.text import LABEL_WIDTH, points, row_lines, task_views
from grader.results.record import ExerciseResult

COLOURS = {"PASS": "green", "FAIL": "red", "TODO": "yellow", "ERROR": "magenta"}
INDENT = " " * 6


def render(exercise: Exercise, result: ExerciseResult) -> str:
    width = min(max(shutil.get_terminal_size().columns, 60), 100)
    views = task_views(exercise, result)
    lines = [click.style(f"{exercise.id}: {exercise.title}", bold=True)]
    for view in views:
        headline = view.task.name + (f": {view.summary}" if view.summary else "")
        first, *rest = row_lines("problem", headline, width - len(INDENT))
        lines.append(click.style(f"{view.mark:6}", COLOURS[view.mark], bold=True) + first)
        lines += [INDENT + line for line in rest]
        for label, text in view.rows:
            colour = "cyan" if label in ("mistake", "hint", "note") else None
            for line in row_lines(label, text, width - len(INDENT) - LABEL_WIDTH):
                margin = INDENT + click.style(f"{label:{LABEL_WIDTH}}", dim=True)
                lines.append(margin + click.style(line, colour))
                label = ""
        lines += [""] * bool(view.rows)
    if result.unexplained_syntax_errors:
        lines += ["Skipped because of a syntax error:", result.syntax_errors]
    lines += row_lines("note", result.note, width) if result.note else []
    total = (
        f"{points(result.earned(exercise))} of {points(exercise.points)} points ({result.filename})"
    )
    return "\n".join([*lines, click.style(total, bold=True)])
