"""How long people wait: check, cold and on save, and the other commands."""

import os
import statistics
import subprocess
import time
from pathlib import Path

import click

from benchmarks import classes
from grader.course.model import Exercise


def seconds(folder: Path, *arguments: str | Path, repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        subprocess.run([*classes.MLKATA, *arguments], cwd=folder, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def check_seconds(handout: Path, exercise: Exercise) -> tuple[float, float]:
    """With the reference in place: from a cold start, and from a save under --watch."""
    path = handout / exercise.stub.relative_to(exercise.root)
    path.write_bytes(exercise.reference.read_bytes())
    cold = seconds(handout, "check", exercise.id)
    command = [*classes.MLKATA, "check", exercise.id, "--watch"]
    with subprocess.Popen(command, cwd=handout, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout is not None
        next(line for line in watcher.stdout if "Watching" in line)
        started = time.perf_counter()
        path.write_bytes(path.read_bytes() + b"\n")
        next(line for line in watcher.stdout if "10 of 10" in line)
        on_save = time.perf_counter() - started
        watcher.terminate()
    return cold, on_save


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with classes.private_course() as course:
        handout = course.root.parent / "handout"
        click.echo(f"release: {seconds(course.root, 'release', handout):.2f} s")
        click.echo(f"demo: {seconds(course.root.parent, 'demo'):.1f} s")
        for command in ("--help", "list", "hint"):
            click.echo(f"{command}: {seconds(handout, command, repeats=5):.2f} s")
        times = []
        for exercise in course.select():
            times.append(check_seconds(handout, exercise))
            click.echo("check {}: {:.2f} s, on save {:.2f} s".format(exercise.id, *times[-1]))
        medians = (statistics.median(column) for column in zip(*times, strict=True))
        click.echo("check, median: {:.2f} s, on save {:.2f} s".format(*medians))


if __name__ == "__main__":
    main()
