"""An nbgrader course: one assignment for each exercise, one test cell for each task."""

import contextlib
import pickle
import re
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from grader.checks.runner import judge
from grader.checks.suite import Suite
from grader.course.model import SEED_FILE, Course, Exercise
from grader.errors import MlkataError
from grader.files import require_vacant, write_files
from grader.grading.rubric import judging_files
from grader.platforms.nbgrader_cell import PRIVATE_FOLDER, RECORDING
from grader.platforms.recording import Recorded, Tape, use_tape
from grader.publishing.handout import public_files
from grader.publishing.notebooks import dumps, lesson_notebook, stub_cells
from grader.sandbox.confine import best_confinement
from grader.sandbox.launch import Launcher, make_launcher
from grader.submissions.source import Source

CONFIG = b"""c = get_config()
c.OverwriteCells.add_missing_cells = True  # a deleted test cell comes back
c.ExecutePreprocessor.timeout = 180
"""
TO_DO = re.compile(r"^( +)raise NotImplementedError$", re.MULTILINE)


def export_nbgrader(course: Course, exercises: Sequence[Exercise], folder: Path) -> str:
    require_vacant(folder, "source")
    seed = course.secret_seed()
    files = {} if (folder / "nbgrader_config.py").exists() else {"nbgrader_config.py": CONFIG}
    with contextlib.closing(make_launcher(best_confinement(course.root))) as launcher:
        for exercise in exercises:
            name = exercise.id
            public = public_files(course, [exercise])
            del public[f"exercises/{name}/{name}.py"]  # students work in the notebook
            private = judging_files(exercise) | public
            del private[f"solutions/{name}/{name}.py"]  # the recording stands in for it
            private[SEED_FILE] = seed.encode()
            private[RECORDING] = pickle.dumps(_record(Suite(exercise, seed), launcher))
            public[f"{name}.ipynb"] = dumps(lesson_notebook(exercise, _work_cells(exercise)))
            files |= {f"source/{name}/{path}": data for path, data in public.items()}
            files |= {f"{PRIVATE_FOLDER}/{name}/{path}": data for path, data in private.items()}
    write_files(folder, files)
    return f"Wrote {folder}. There, run 'nbgrader generate_assignment {exercises[0].id}'."


def _record(suite: Suite, launcher: Launcher) -> Recorded:
    values: Recorded = {}
    use_tape(suite, Tape(values, suite.reference))
    exercise = suite.exercise
    for style, text in exercise.solutions().items():
        if not judge(suite, launcher, Source.of_text(f"{style}.py", text)).passed:
            raise MlkataError(f"The {style} fails its checks. Run 'mlkata verify {exercise.id}'.")
    return values


def _work_cells(exercise: Exercise) -> list[NotebookNode]:
    cells = []
    for number, text in enumerate(stub_cells(exercise)):
        marked, count = TO_DO.subn(r"\1### BEGIN SOLUTION\n\g<0>\n\1### END SOLUTION", text)
        cells.append(_cell(marked, f"answer-{number}") if count else new_code_cell(text))
    for task in exercise.tasks:
        call = f'grader.platforms.nbgrader_cell.score("{exercise.id}", "{task.name}")'
        cells.append(
            _cell(f"import grader.platforms.nbgrader_cell\n\n{call}", task.name, task.points)
        )
    return cells


def _cell(text: str, grade_id: str, points: float | None = None) -> NotebookNode:
    is_test = points is not None
    fields = {"schema_version": 3, "grade_id": grade_id, "grade": is_test, "locked": is_test}
    fields |= {"solution": not is_test, **({"points": points} if is_test else {})}
    return new_code_cell(text, metadata={"nbgrader": fields})
