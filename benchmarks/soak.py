"""A large class on a loopback Dask cluster, one in twenty hanging, crashing or flooding."""

import os

import click
import psutil

from benchmarks import classes
from grader.files import write_file
from grader.grading.pool import default_jobs
from tests.cluster import Cluster

EXERCISE, FUNCTION = "regression_metrics", "huber_loss"
TROUBLES = (
    "while True: pass",
    "import time; time.sleep(600)",
    "import os; os._exit(1)",
    "import ctypes; ctypes.string_at(0)",
    "while True: print('x' * 10**6)",
    "return [0.5] * 10**7",
    "return [b'x' * 10**7 for _ in range(10**4)]",
    "for n in range(10**6): open(str(n), 'w').write('x' * 10**5)",
)


def leftovers(cluster: Cluster) -> tuple[int, int, int]:
    """Processes and descriptors under the workers, and files in their scratch folders."""
    workers = [psutil.Process(worker.pid) for worker in cluster.workers]
    family = [member for w in workers for member in (w, *w.children(recursive=True))]
    files = list(cluster.folder.glob("scratch/mlkata-*/*"))
    return len(family), sum(member.num_fds() for member in family), len(files)


@click.command()
@click.option("--students", default=10_000)
def main(students: int) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with classes.private_course() as course:
        folder, exercise = course.root.parent, course.exercises[EXERCISE]
        settings = course.root / "course.yml"
        settings.write_text(settings.read_text().replace("seconds: 3 ", "seconds: 0.5 "))
        answers = classes.answers(exercise, students)
        # Each distinct program is graded locally, and each troubled one must lose one task.
        programs = {code.rpartition("\n#")[0]: student for student, code in answers.items()}
        for student in programs.values():
            write_file(folder / "sample" / student / f"{EXERCISE}.py", answers[student])
        classes.grade(course, folder / "sample", folder / "local", "--only", EXERCISE)
        local = classes.totals(folder / "local")
        expected = {s: local[programs[code.rpartition("\n#")[0]]] for s, code in answers.items()}
        for number, student in enumerate(list(answers)[::20]):  # these have no mistake
            trouble = TROUBLES[number % len(TROUBLES)]
            answers[student] += f"\ndef {FUNCTION}(*args, **kwargs):\n    {trouble}\n"
            expected[student] -= next(t.points for t in exercise.tasks if t.name == FUNCTION)
        for student, code in answers.items():
            write_file(folder / "class" / student / f"{EXERCISE}.py", code)
        (folder / "dask" / "scratch").mkdir(parents=True)
        with Cluster(folder / "dask") as cluster:
            cluster.add_workers(default_jobs(), TMPDIR=str(cluster.folder / "scratch"))
            options = ["--only", EXERCISE, "--scheduler", cluster.address]
            classes.grade(course, folder / "sample", folder / "warm", *options)
            before = leftovers(cluster)
            cost = classes.grade(course, folder / "class", folder / "out", *options)
            after = leftovers(cluster)
        graded = classes.totals(folder / "out")
        right = sum(graded[student] == score for student, score in expected.items())
        click.echo(f"{right} of {students} grades are right, in {cost.seconds:.0f} s")
        click.echo(f"processes, descriptors, scratch files: {before} before, {after} after")


if __name__ == "__main__":
    main()
