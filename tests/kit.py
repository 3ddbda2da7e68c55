"""What the tests share: the command, a right answer to the toy course, and ways to hand it in."""

import csv
import io
import json
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
TOY = ROOT / "tests" / "toy"
COMMAND = [sys.executable, "-P", "-m", "grader"]
RIGHT = "import numpy as np\n\n" + (TOY / "solutions/averages/alternative.py").read_text()
WRONG_MEAN = RIGHT.replace("/ len(column)", "/ (len(column) + 1)")
LARGEST = (TOY / "solutions/extremes/alternative.py").read_text()
# The tests may themselves run on GitHub, whose variables change what `check` prints.
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("GITHUB_", "PYTEST_"))}


def run(*command, status=0, env=None, **options):
    done = subprocess.run(
        [str(part) for part in command],
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | (env or {}),
        **options,
    )
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done.stdout + done.stderr


def mlkata(*arguments, **options):
    output = run(*COMMAND, *arguments, **options)
    assert "Traceback (most recent" not in output
    return output


def says(output, text):
    """Whatever the line breaks."""
    return text in " ".join(output.split())


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def notebook(*sources, outputs=(), kernel="python3"):
    cells = [
        {"cell_type": "code", "source": s.splitlines(True), "outputs": outputs, "metadata": {}}
        for s in sources
    ]
    return json.dumps({"cells": cells, "metadata": {"kernelspec": {"name": kernel}}, "nbformat": 4})


def with_mean(body):
    """A right answer whose `mean` is replaced."""
    return RIGHT + "\n\ndef mean(X):\n" + "".join(f"    {line}\n" for line in body.split("\n"))


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def read_csv(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream, delimiter=delimiter))


class Graded:
    """The output folder of a run of `grade`."""

    def __init__(self, out, output=""):
        self.out = out
        self.output = output
        self.rows = {row["student"]: row for row in read_csv(out / "grades.csv")}
        self.totals = {student: row["total"] for student, row in self.rows.items()}

    def result(self, student):
        return json.loads((self.out / "students" / student / "result.json").read_bytes())

    def page(self, student):
        return (self.out / "students" / student / "feedback.html").read_text(encoding="utf-8")

    def failures(self, student):
        tasks = self.result(student)["exercises"][0]["result"]["tasks"]
        return {task["name"]: task["failure"] for task in tasks if task["failure"]}


def grade(course, submissions, *options, out=None, only="averages", **how):
    out = out or submissions.parent / "out"
    arguments = ["--course", course, "--out", out, "--only", only, *options]
    return Graded(out, mlkata("grade", submissions, "--jobs", 1, *arguments, **how))


def grade_answers(course, folder, answers, *options, **how):
    """`answers` has, for each student, the text of averages.py or a dict of files."""
    for student, files in answers.items():
        write(
            folder / "class" / student, files if isinstance(files, dict) else {"averages.py": files}
        )
    return grade(course, folder / "class", *options, **how)
