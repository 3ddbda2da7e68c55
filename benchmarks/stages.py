"""The stages of `grade` that run no checks, on notebooks as large as real ones."""

import contextlib
import random
import time
from collections.abc import Iterator

import click
import nbformat
from nbformat.v4 import new_code_cell, new_output

from benchmarks import classes
from grader.checks.runner import judge
from grader.checks.suite import Suite
from grader.course.model import Course, Exercise
from grader.course.stubs import defined_names
from grader.gradebook.policy import Policy, Timing
from grader.grading.pool import process_launcher
from grader.publishing.notebooks import lesson_notebook
from grader.reports.overview import Overview
from grader.reports.pages import feedback_page, report_page
from grader.reports.similarity import similar_groups
from grader.results.grades import StudentGrade
from grader.sandbox.confine import best_confinement
from grader.sandbox.session import WorkerSession
from grader.startup import tune_process
from grader.submissions.matching import Work
from grader.submissions.source import Source

PLOT = new_output("display_data", {"image/png": "A" * 100_000})
LOADS = 30


@contextlib.contextmanager
def timed(stage: str, count: int) -> Iterator[None]:
    started = time.perf_counter()
    yield
    seconds = time.perf_counter() - started
    click.echo(f"{stage}: {seconds:.2f} s for {count}, {1000 * seconds / count:.2f} ms each")


def worked_notebook(exercise: Exercise, answer: str) -> bytes:
    """The lesson, the answer a cell for each definition, and forty experiments, ten with plots."""
    work = [new_code_cell(text) for text in answer.split("\n\n\n")]
    for n in range(40):
        text = f"X{n} = np.arange({n})\nfor k in range(9):\n    plt.plot(X{n} * k, label=f'{{k}}')"
        work.append(new_code_cell(text, outputs=[] if n % 4 else [PLOT]))
    return nbformat.writes(lesson_notebook(exercise, work)).encode()


def unrelated_sources(course: Course, count: int) -> list[tuple[str, Source]]:
    """Lines from all over the course, so that files share idioms without being copies."""
    texts = (text for exercise in course.select() for text in exercise.solutions().values())
    lines = [line for text in texts for line in text.split("\n") if " = " in line]
    rng = random.Random(0)
    return [
        (f"s{n}", Source.of_text("a.py", "\n".join(rng.sample(lines, 80)))) for n in range(count)
    ]


@click.command()
@click.argument("name", default="knn")
@click.option("--students", default=3000)
def main(name: str, students: int) -> None:
    tune_process()
    with classes.private_course() as course:
        exercise, names = course.exercises[name], defined_names(course)
        answer = classes.answers(exercise, 2)["s00001"]  # with a mistake
        files = {f"{name}.ipynb": worked_notebook(exercise, answer)}
        with timed("Reading a notebook of 1 MB", students):
            for _ in range(students):
                (notebook,) = Work(files).candidates(name, names)
        suite, launcher = Suite(exercise), process_launcher(best_confinement(course.root))
        result = judge(suite, launcher, notebook)
        for form, source in ("module", Source.of_text("a.py", answer)), ("notebook", notebook):
            with timed(f"A worker's whole life, loading a {form}", LOADS):
                for _ in range(LOADS):
                    session = WorkerSession(launcher, suite.runtime, source)
                    session.begin(1)
                    session.close()
        sources = unrelated_sources(course, students)
        with timed("Similarity", students):
            similar_groups(exercise, sources)
        part = Policy(course.config.late, {}, {}).grade("", exercise, result, Timing())
        overview = Overview(course, [exercise], [])
        with timed("Feedback pages", students):
            for student, _ in sources:
                grade = StudentGrade.of(student, "", [part], {})
                overview.add(grade, {name: ""})
                feedback_page(course, grade, {name: notebook})
        with timed("The class report", students):
            report_page(overview, {})


if __name__ == "__main__":
    main()
