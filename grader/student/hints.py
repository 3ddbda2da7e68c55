"""One hint at a time: first for the last failure, then for what others get wrong."""

import json
import textwrap

from grader.course.model import HINTS_FILE, Course, Exercise
from grader.errors import MlkataError, suggest
from grader.student.progress import Progress, exercise_here


def next_hint(course: Course, exercise_id: str | None, task: str | None) -> str:
    progress = Progress(course)
    exercise = exercise_here(course) or progress.current()
    may_name_a_task = not task and exercise_id not in course.exercises
    if exercise and may_name_a_task and _has(exercise, exercise_id):
        task = exercise_id
    elif exercise_id:
        exercise = course.select([exercise_id])[0]
    if exercise is None:
        return "Every exercise passed its last check."
    if task and not _has(exercise, task):
        advice = suggest(task, [each.name for each in exercise.tasks])
        raise MlkataError(f"{exercise.id} has no task '{task}'. {advice}")
    left = progress.open_tasks(exercise)
    if not left or (task and task not in left):
        return f"{task or exercise.id} passed its last check, so it needs no hint."
    task = task or left[0]
    hints = json.loads((exercise.public / HINTS_FILE).read_bytes())[task]
    if last := progress.last_hint(exercise, task):
        hints.sort(key=lambda hint: last not in hint)
    given = progress.hints_given.setdefault(f"{exercise.id}/{task}", [])
    if not set(hints) - set(given):
        given.clear()
    given.append(next(hint for hint in hints if hint not in given))
    progress.save()
    heading = f"{exercise.id}, {task}: hint {len(set(given) & set(hints))} of {len(hints)}"
    lines = [
        textwrap.fill(
            line, 79, initial_indent="  ", subsequent_indent="  " * (1 + line.startswith("- "))
        )
        for line in given[-1].split("\n")
    ]
    return "\n".join([heading, *lines])


def _has(exercise: Exercise, task: str | None) -> bool:
    return any(each.name == task for each in exercise.tasks)
