"""The shipped course as a whole."""

import contextlib
import re
import shutil
from pathlib import Path

import pytest

from grader.course.mistakes import read_mistakes
from grader.course.model import Course
from grader.student.checking import Checker
from grader.submissions.source import Source
from tests.kit import ROOT, Graded, grade, mlkata, write

COURSE = Course(ROOT)


@pytest.mark.parametrize("part", COURSE.config.parts, ids=lambda part: part.title)
def test_verify_passes_and_diagnosis_names_nine_in_ten(part):
    output = mlkata("verify", *part.exercises, "--seeds", 2, "--jobs", 1, cwd=ROOT)
    named, rewritten = map(int, re.search(r"names (\d+) of (\d+)", output).groups())
    assert named >= 0.9 * rewritten


@pytest.mark.parametrize("name", ["likelihood", "knn", "voting"])
def test_a_class_gets_the_feedback_that_check_gives(name, tmp_path):
    """`grade` sends scripts of requests, and `check` asks one at a time."""
    course = tmp_path / "course"
    mlkata("init", course)
    exercise = Course(course).exercises[name]
    reference = exercise.reference.read_text()
    answers = {
        f"s{n}": m.apply(m.reference, reference) for n, m in enumerate(read_mistakes(exercise))
    }
    write(tmp_path / "class", {f"{student}/{name}.py": code for student, code in answers.items()})
    graded = grade(course, tmp_path / "class", only=name)
    with contextlib.closing(Checker(Course(course))) as checker:
        for student, code in answers.items():
            tasks = checker.check(exercise, [Source.of_text(f"{name}.py", code)]).tasks
            public = {k: v for k, v in graded.failures(student).items() if v["side"] == "public"}
            assert public == {t.name: t.failure.model_dump() for t in tasks if t.failure}


def test_every_folder_is_a_listed_exercise_in_the_syllabus():
    folders = {path.parent.name for path in ROOT.glob("exercises/*/checks.py")}
    assert folders == COURSE.exercises.keys()
    rows = re.findall(
        r"^\| `(\w+)` .* \| ([\d.]+) \|$", (ROOT / "docs/syllabus.md").read_text(), re.M
    )
    assert rows == [(e.id, f"{e.hours:g}") for e in COURSE.exercises.values()]


def test_solutions_written_from_the_stubs_alone_earn_full_marks(tmp_path):
    mlkata("init", tmp_path / "course")
    shutil.copytree(Path(__file__).with_name("solved_from_stub"), tmp_path / "class/reader")
    mlkata("grade", "../class", "--out", "../out", "--jobs", 1, "--reveal", cwd=tmp_path / "course")
    parts = Graded(tmp_path / "out").result("reader")["exercises"]
    assert [part for part in parts if part["points"] != part["possible"]] == []
