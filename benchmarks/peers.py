"""Grade one class with mlkata, pytest, nbgrader and otter-grader, and compare time and scores."""

import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import click
import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from benchmarks import classes
from grader.course.model import Exercise
from grader.files import write_file
from grader.grading.pool import default_jobs

Scores = dict[str, float]
Timed = tuple[float, Scores]  # preparing the assignment is not timed
ASSERTION = 'from benchmarks.in_process import passes\nassert passes("{}")'
OTTER_TEST = """from otter.test_files import test_case
OK_FORMAT = False
name = "{0}"
points = {1}

@test_case()
def test_task(env):
    from benchmarks.in_process import passes
    assert passes("{0}")
"""


def python(folder: Path, *arguments: str | Path, check: bool = True) -> str:
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=check).stdout


def with_pytest(exercise: Exercise, answers: dict[str, str], folder: Path) -> Timed:
    tests = "from benchmarks.in_process import passes\n" + "".join(
        f'def test_{task.name}(): assert passes("{task.name}")\n' for task in exercise.tasks
    )
    for student, code in answers.items():
        write_file(folder / student / f"{exercise.id}.py", code)
        write_file(folder / student / "test_tasks.py", tests)

    def score(student: str) -> float:
        options = ["-q", "-rp", "--tb=no", "-p", "no:cacheprovider", "--disable-plugin-autoload"]
        output = python(folder / student, "pytest", *options, check=False)
        passed = re.findall(r"^PASSED .*::test_(\w+)", output, re.MULTILINE)
        return exercise.points_for(passed)

    started = time.perf_counter()
    with ThreadPoolExecutor(default_jobs()) as pool:
        scores = dict(zip(answers, pool.map(score, answers), strict=True))
    return time.perf_counter() - started, scores


def with_nbgrader(exercise: Exercise, answers: dict[str, str], folder: Path) -> Timed:
    """nbgrader uses one core, so each core gets a course with its share of the students."""
    name = exercise.id

    def cell(text: str, grade_id: str, **fields: object) -> nbformat.NotebookNode:
        roles = {"grade": bool(fields), "locked": bool(fields), "solution": not fields}
        metadata = {"schema_version": 3, "grade_id": grade_id, **roles, **fields}
        return new_code_cell(text, metadata={"nbgrader": metadata})

    cells = [cell("### BEGIN SOLUTION\npass\n### END SOLUTION", "answer")]
    cells += [cell(ASSERTION.format(t.name), t.name, points=t.points) for t in exercise.tasks]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    source = nbformat.writes(new_notebook(cells=cells, metadata=kernel))
    courses = [folder / str(core) for core in range(default_jobs())]
    for core, course in enumerate(courses):
        write_file(course / "source" / name / f"{name}.ipynb", source)
        python(course, "nbgrader", "generate_assignment", name)
        notebook = nbformat.read(course / "release" / name / f"{name}.ipynb", 4)
        first, last = (n * len(answers) // len(courses) for n in (core, core + 1))
        for student in list(answers)[first:last]:
            notebook.cells[0].source = answers[student]
            path = course / "submitted" / student / name / f"{name}.ipynb"
            write_file(path, nbformat.writes(notebook))
    started = time.perf_counter()
    with ThreadPoolExecutor(len(courses)) as pool:
        list(pool.map(lambda course: python(course, "nbgrader", "autograde", name), courses))
    seconds, scores = time.perf_counter() - started, {}
    for course in courses:
        python(course, "nbgrader", "export")
        rows = csv.DictReader((course / "grades.csv").read_text().splitlines())
        scores |= {row["student_id"]: float(row["score"]) for row in rows}
    return seconds, scores


def with_otter(exercise: Exercise, answers: dict[str, str], folder: Path) -> Timed:
    """Through its Python API in long-lived processes, which is its fastest way without Docker."""
    for task in exercise.tasks:
        write_file(folder / "tests" / f"{task.name}.py", OTTER_TEST.format(task.name, task.points))
    write_file(folder / "otter_config.json", json.dumps({"pdf": False}))
    python(folder, "otter", "generate", "--output-path", "autograder.zip")
    paths = [folder / student / f"{exercise.id}.ipynb" for student in answers]
    for path, code in zip(paths, answers.values(), strict=True):
        write_file(path, classes.as_notebook(code))
    started = time.perf_counter()
    with ProcessPoolExecutor(default_jobs()) as pool:
        scores = dict(zip(answers, pool.map(_otter_score, paths), strict=True))
    return time.perf_counter() - started, scores


def _otter_score(path: Path) -> float:
    from otter.api import grade_submission

    arguments = str(path), str(path.parents[1] / "autograder.zip")
    try:
        return float(grade_submission(*arguments, quiet=True).total)
    except RuntimeError:  # two kernels that start at once may pick the same port
        return float(grade_submission(*arguments, quiet=True).total)


PEERS: dict[str, Callable[[Exercise, dict[str, str], Path], Timed]] = {
    "pytest": with_pytest,
    "nbgrader": with_nbgrader,
    "otter": with_otter,
}


@click.command()
@click.argument("ids", nargs=-1, required=True)
@click.option("--students", default=30)
@click.option("--peer", "peers", type=click.Choice(list(PEERS)), multiple=True, default=list(PEERS))
def main(ids: tuple[str, ...], students: int, peers: tuple[str, ...]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])
    with classes.private_course() as course:
        for exercise in course.select(ids):
            os.environ |= {"PEER_COURSE": str(course.root), "PEER_EXERCISE": exercise.id}
            folder = Path(tempfile.mkdtemp(dir=course.root.parent))
            ours = {}
            for form in ("modules", "notebooks"):
                made = classes.write_class(folder / form, [exercise], students, form == "notebooks")
                out = folder / f"{form}-out"
                ours[form] = classes.grade(course, made, out, "--only", exercise.id).seconds
                click.echo(f"{exercise.id}, {students} {form}, mlkata: {ours[form]:.1f} s")
            expected = classes.totals(out)
            for peer in peers:
                answers = classes.answers(exercise, students)
                seconds, scores = PEERS[peer](exercise, answers, folder / peer)
                form = "modules" if peer == "pytest" else "notebooks"
                agree = sum(scores[student] == score for student, score in expected.items())
                click.echo(
                    f"{exercise.id}, {students} {form}, {peer}: {seconds:.1f} s, "
                    f"{seconds / ours[form]:.1f} times ours; {agree} of {students} scores agree"
                )


if __name__ == "__main__":
    main()
