"""A lesson as a notebook, with the stub as cells to fill in."""

import ast
import string
from collections.abc import Sequence
from itertools import pairwise

import jupytext
import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from grader.course.lessons import Lesson, Question
from grader.course.model import Exercise
from grader.course.stubs import make_stub
from grader.errors import MlkataError

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
HOW_TO = (
    "Replace each `raise NotImplementedError` with your answer and run the cell. "
    "Then run the check cell below them, as often as you like."
)


def lesson_notebook(exercise: Exercise, work: Sequence[NotebookNode] | None = None) -> NotebookNode:
    """`work` takes the place of the stub's cells and the check cell."""
    lesson = Lesson.read(exercise)
    notebook = jupytext.reads(lesson.body, "md")
    sources = [cell.source for cell in notebook.cells]
    if Lesson.import_line(exercise) not in sources:
        raise MlkataError(f"The lesson loads no code. Run 'mlkata verify {exercise.id}'.")
    at = sources.index(Lesson.import_line(exercise))
    check = f'import grader.notebook\n\ngrader.notebook.check("{exercise.id}")'
    work = work or [new_code_cell(text) for text in [*stub_cells(exercise), check]]
    notebook.cells[at : at + 1] = [new_markdown_cell(HOW_TO), *work]
    notebook.cells.append(new_markdown_cell("## Self-test"))
    notebook.cells += [new_markdown_cell(_markdown(question)) for question in lesson.questions]
    notebook.metadata = {"kernelspec": KERNEL}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # random ids would make every release differ
        cell.metadata.pop("lines_to_next_cell", None)
    return notebook


def stub_cells(exercise: Exercise) -> list[str]:
    """One cell for the rules and imports, then one for each function or class."""
    stub = make_stub(exercise)
    lines, body = stub.split("\n"), ast.parse(stub).body
    ends = [
        before.end_lineno
        for before, node in pairwise(body)
        if any(isinstance(each, ast.FunctionDef | ast.ClassDef) for each in (before, node))
    ]
    return ["\n".join(lines[start:end]).strip() for start, end in pairwise([0, *ends, None])]


def dumps(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def _markdown(question: Question) -> str:
    letters = string.ascii_lowercase
    options = "  \n".join(f"({letters[i]}) {text}" for i, text in enumerate(question.options))
    return (
        f"**{question.text}**\n\n{options}\n\n<details><summary>Answer</summary>\n\n"
        f"({letters[question.answer]}) {question.explanation}\n\n</details>"
    )
