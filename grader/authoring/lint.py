"""What `verify` can tell about an exercise without grading anything."""

import ast
import doctest
import importlib
import json
from collections.abc import Iterator
from pathlib import Path

from grader.checks.suite import Suite
from grader.course.lessons import Lesson
from grader.course.mistakes import read_mistakes
from grader.course.model import HINTS_FILE, PUBLIC_FILES, Exercise
from grader.course.stubs import Interface, make_stub
from grader.files import write_file

SECRET_FILES = {
    "checks.py",
    "mistakes.yml",
    "alternative.py",
    "equivalent.yml",
    "fingerprints.json",
}
MIN_QUESTIONS = 3


def stale_files(exercise: Exercise, fix: bool) -> Iterator[str]:
    stub = make_stub(exercise)
    interface = Interface.of_stub(stub).dumps()
    yield from _in_step(exercise.stub, stub, fix)
    yield from _in_step(Interface.path(exercise), interface, fix)


def stale_hints(suite: Suite, fix: bool) -> Iterator[str]:
    """`mlkata hint` reads these from a file, since loading the checks takes seconds."""
    mistakes, hints = read_mistakes(suite.exercise), {}
    for task in suite.exercise.tasks:
        checks = suite.checks(task.name, "public")
        titles = "".join(f"\n- {title}" for title in dict.fromkeys(c.title for c in checks))
        texts = [f"{m.name}? {' '.join(m.hint.split())}" for m in mistakes if m.task == task.name]
        texts += dict.fromkeys(check.hint for check in checks if check.hint)
        hints[task.name] = [f"The checks look for this:{titles}", *texts]
    text = json.dumps(hints, indent=1) + "\n"
    yield from _in_step(suite.exercise.public / HINTS_FILE, text, fix)


def _in_step(path: Path, text: str, fix: bool) -> Iterator[str]:
    if fix:
        write_file(path, text)
    elif not path.exists() or path.read_text(encoding="utf-8") != text:
        yield f"{path} is out of step with its source. Run 'mlkata verify --fix'."


def stray_files(exercise: Exercise) -> Iterator[str]:
    for folder, known in ((exercise.public, PUBLIC_FILES), (exercise.secret, SECRET_FILES)):
        for path in sorted(folder.iterdir()):
            if path.name not in {*known, f"{exercise.id}.py"} and path.name[0] not in "._":
                yield f"{path} is not a file that an exercise has. Rename or delete it."


def unclear_checks(suite: Suite) -> Iterator[str]:
    exercise = suite.exercise
    for check in suite.public + suite.hidden:
        if not check.title:
            yield f"The check {check.name} has no title. Add a docstring: the behaviour it expects."
        if check in suite.public and "reference" in check.parameters:
            yield f"The public check {check.name} uses the reference. Move it to solutions/."
        if check in suite.hidden and not check.hint:
            yield f"The hidden check {check.name} shows a student nothing but its hint. Add one."
    for task in exercise.tasks:
        if not any(c.is_drawn for c in suite.public + suite.hidden if c.task == task.name):
            yield f"Hard-coded outputs would pass {task.name}. Give it a check with drawn inputs."
    for path in (exercise.public / "checks.py", exercise.secret / "checks.py"):
        tree = ast.parse(path.read_bytes() if path.exists() else "")
        for node in ast.walk(tree):
            if isinstance(node, ast.Assert) and node.msg is None:
                yield f"{path}:{node.lineno}: a student sees only an assert's message. Add one."
        names = [node.name for node in tree.body if isinstance(node, ast.FunctionDef)]
        for name in sorted({name for name in names if names.count(name) > 1}):
            yield f"{path}: {name} is defined twice, so the first never runs. Rename it."


def untrue_examples(suite: Suite) -> Iterator[str]:
    exercise = suite.exercise
    module = importlib.import_module(f"solutions.{exercise.id}.{exercise.id}")
    tests = [test for test in doctest.DocTestFinder().find(module) if test.examples]
    for test in tests:
        report: list[str] = []
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        if runner.run(test, out=report.append).failed:
            yield f"A docstring example is untrue. Correct it or the code.\n{report[0].lstrip('*')}"
    shown = {test.name.removeprefix(module.__name__ + ".").partition(".")[0] for test in tests}
    for name in suite.runtime.names:
        if name not in shown and f"{name}(" not in "".join(t.docstring or "" for t in tests):
            yield f"{name} has no example. Add a '>>>' example to its docstring in the reference."


def lesson_gaps(exercise: Exercise) -> Iterator[str]:
    lesson, path = Lesson.read(exercise), exercise.public / "lesson.md"
    if f"```python\n{Lesson.import_line(exercise)}\n```" not in lesson.body:
        yield f"{path} never loads the student's code. Add a cell: {Lesson.import_line(exercise)}"
    if len(lesson.questions) < MIN_QUESTIONS:
        yield f"{path} needs {MIN_QUESTIONS} questions under '## Self-test'. Add some."
