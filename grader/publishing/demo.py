"""A made-up class, as Canvas would deliver it, with the troubles of a real one."""

import io
import json
import random
import zipfile
from pathlib import Path

from grader.course.mistakes import read_mistakes
from grader.course.model import Course, Exercise
from grader.course.stubs import Interface, make_stub
from grader.course.yamlfile import dump_yaml
from grader.files import Files, require_vacant, write_file, write_files
from grader.gradebook.adjustments import OVERRIDES
from grader.gradebook.table import csv_text, squash
from grader.grading.request import Request
from grader.publishing.handout import public_files
from grader.publishing.private_copy import bundled_course, secret_files
from grader.sandbox.confine import best_confinement

MARKER = "MADE-UP.txt"
FIRST_NAMES = "Ada Bo Chidi Dana Émile Farah Goran Hana Ivo Jun".split()  # noqa: SIM905
LAST_NAMES = ("Quill", "Marsh", "Fenn")
FIRST_ID = 4101
REPLACEMENTS = {
    "endless": "while True:\n        pass",
    "shortcut": "from sklearn.preprocessing import scale\n    return scale([[1.0], [2.0]])",
    "unfinished": "raise NotImplementedError",
}
TROUBLES = dict(
    enumerate(
        [*REPLACEMENTS, "syntax", "notebook", "renamed", "damaged", "absent", "untouched", "copy"],
        3,
    )
)


def made_up_solution(exercise: Exercise, rng: random.Random, mistakes: int, style: str) -> str:
    """The reference or the alternative, with some of the catalogued mistakes put in."""
    text, catalogue = exercise.solutions()[style], read_mistakes(exercise)
    for _ in range(mistakes):
        possible = [
            mistake
            for mistake in catalogue
            if (edits := getattr(mistake, style)) and all(text.count(e.old) == 1 for e in edits)
        ]
        weights = [1 / rank for rank in range(1, len(possible) + 1)]  # a few are common
        mistake = rng.choices(possible, weights)[0]
        text = mistake.apply(getattr(mistake, style), text)
    return "".join(line for line in text.splitlines(True) if " SOLUTION" not in line)


def make_demo(folder: Path) -> Request:
    require_vacant(folder, MARKER)
    write_file(folder / MARKER, "Written by `mlkata demo`. None of these students exists.\n")
    course = _demo_course(folder / "course")
    exercises = course.select()
    names = [f"{last}, {first}" for last in LAST_NAMES for first in FIRST_NAMES]
    rng = random.Random(0)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number, name in enumerate([*names, "Stranger, Sam"]):
            prefix = (
                f"{squash(name)}_{'LATE_' * (number % 14 == 1)}{FIRST_ID + number}_9000{number}"
            )
            for filename, content in _files(exercises, TROUBLES.get(number, ""), rng).items():
                archive.writestr(f"{prefix}_{filename}", content)
    write_file(folder / "submissions.zip", packed.getvalue())
    titles = [f"{exercise.title} ({5501 + i})" for i, exercise in enumerate(exercises)]
    rows = [["Student", "ID", "Section", *titles]]
    rows.append(["    Points Possible", "", "", *(f"{e.points:.2f}" for e in exercises)])
    rows += [
        [name, str(FIRST_ID + i), "ML-01", *[""] * len(titles)] for i, name in enumerate(names)
    ]
    write_file(folder / "gradebook.csv", csv_text(rows))
    out = folder / "grades"
    if not out.exists():
        override = [names[6], exercises[0].id, "7.5", "One missing bracket; marked by hand."]
        write_file(out / "extensions.csv", f'student,exercise,due\n"{names[15]}",all,2027-03-09\n')
        write_file(out / "overrides.csv", csv_text([OVERRIDES, override]))
    confinement = best_confinement(course.root)
    roster = folder / "gradebook.csv"
    return Request(course, exercises, folder / "submissions.zip", out, confinement, roster)


def _demo_course(root: Path) -> Course:
    bundled = bundled_course()
    exercises = bundled.select()[:2]
    settings = bundled.narrowed(exercises) | {
        "title": "A made-up class (mlkata demo)",
        "timezone": "UTC",
        "late": {"flagged_percent": 10},
    }
    files = public_files(bundled, exercises) | secret_files(bundled, exercises)
    write_files(root, files | {"course.yml": dump_yaml(settings)})
    return Course(root)


def _files(exercises: list[Exercise], trouble: str, rng: random.Random) -> Files:
    if trouble in ("absent", "damaged"):
        return {"work.zip": b"PK cut short"} if trouble == "damaged" else {}
    style = "reference" if trouble == "copy" or rng.random() < 0.15 else "alternative"
    texts = {
        f"{e.id}.py": made_up_solution(e, rng, rng.choice([0, 0, 1, 1, 2, 3]), style)
        for e in exercises
    }
    first = exercises[0]
    name, text = f"{first.id}.py", texts.pop(f"{first.id}.py")
    if trouble in REPLACEMENTS:
        function = Interface.read(first).names[0]
        text += f"\n\ndef {function}(*args, **kwargs):\n    {REPLACEMENTS[trouble]}\n"
    elif trouble == "syntax":
        text += "\nprint((1 + 2)\n"
    elif trouble == "untouched":
        text = make_stub(first)
    elif trouble == "renamed":
        name = "homework final (2).py"
    elif trouble == "notebook":
        cells = [{"cell_type": "code", "source": code} for code in ("%matplotlib inline", text)]
        name, text = f"{first.id}-1.ipynb", json.dumps({"cells": cells})
    return {filename: code.encode() for filename, code in {name: text, **texts}.items()}
