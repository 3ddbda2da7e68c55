"""The course as a table of progress."""

from collections.abc import Iterator
from itertools import groupby

import click

from grader.course.model import Course
from grader.student.progress import Progress


def progress_lines(course: Course) -> Iterator[str]:
    progress = Progress(course)
    width = max(map(len, course.exercises), default=0)
    total = 0.0
    for part, exercises in groupby(course.exercises.values(), lambda exercise: exercise.part):
        yield click.style(part, bold=True)
        for exercise in exercises:
            left = progress.open_tasks(exercise)
            earned = exercise.points_for(progress.passed(exercise))
            total += earned
            score, state = "-", f"about {exercise.hours:g} h"
            if progress.is_started(exercise):
                score = f"{earned:g}"
                state = f"{len(left)} of {len(exercise.tasks)} tasks left" if left else "done"
            if progress.is_stale(exercise):
                state = "changed since check"
            due = f"due {exercise.due:%Y-%m-%d %H:%M}" if exercise.due else ""
            line = f"  {exercise.id:{width}} {score:>4} / {exercise.points:<4g} {state:20} {due}"
            yield click.style(line.rstrip(), "green" if state == "done" else None)
    possible = sum(exercise.points for exercise in course.exercises.values())
    yield f"\n{total:g} of {possible:g} points on the public checks."
    if current := progress.current():
        yield f"Next: {progress.open_tasks(current)[0]} in exercises/{current.id}/{current.id}.py"
        yield f"Then: mlkata check {current.id}"
