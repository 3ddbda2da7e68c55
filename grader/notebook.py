"""The check cell of a lesson's notebook."""

import functools
from dataclasses import dataclass
from pathlib import Path

import click

from grader.course.model import Course, Exercise
from grader.errors import MlkataError
from grader.reports.pages import result_fragment
from grader.reports.terminal import render
from grader.results.record import ExerciseResult
from grader.student.checking import Checker
from grader.student.progress import Progress
from grader.student.workspace import Workspace
from grader.submissions.matching import Work
from grader.submissions.reading import notebook_source
from grader.submissions.source import Cell, Source


@dataclass(repr=False)
class Shown:
    exercise: Exercise
    result: ExerciseResult

    def __repr__(self) -> str:
        return click.unstyle(render(self.exercise, self.result))

    def _repr_html_(self) -> str:
        return result_fragment(self.exercise, self.result)


def check(exercise_id: str) -> Shown:
    """Run the public checks on the cells that have been run in this kernel."""
    course = Course.find()
    exercise = course.select([exercise_id])[0]
    filename = f"exercises/{exercise.id}/{exercise.id}.ipynb"
    source = cells_run_so_far(filename, Workspace(course, []).work)
    result = _checker(course.root).check(exercise, [source])
    result.syntax_errors = ""  # the kernel has shown them, and they may be long repaired
    Progress(course).record([result])
    return Shown(exercise, result)


def cells_run_so_far(filename: str, beside: Work) -> Source:
    from IPython import get_ipython

    if (shell := get_ipython()) is None:
        raise MlkataError("This works only in a notebook. Run 'mlkata check' instead.")
    history = enumerate(shell.history_manager.input_hist_raw)
    cells = [Cell(f"In [{number}]", text) for number, text in history]
    return beside.with_helpers(notebook_source(filename, cells))


@functools.cache
def _checker(root: Path) -> Checker:
    return Checker(Course(root))
