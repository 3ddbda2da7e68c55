"""The nbgrader export, driven by nbgrader itself."""

import shutil
import sys

import nbformat
import pytest
from nbgrader.api import Gradebook

from tests.kit import RIGHT, WRONG_MEAN, grade, mlkata, read_csv, run, write

WARNS = "import warnings\n" + RIGHT.replace(
    "def spread(X):", "def spread(X):\n    warnings.warn('x')"
)
ANSWERS = {
    "right": WARNS,
    "partly": WRONG_MEAN.replace("min(X.flat)", "min(X.flat) * (len(X) < 50)"),
    "untouched": None,
}
SCORES = {"right": 5, "partly": 2, "untouched": 0}


def nbgrader(folder, *arguments):
    return run(sys.executable, "-m", "nbgrader", *arguments, cwd=folder)


@pytest.fixture(scope="module")
def collected(toy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nbgrader") / "course"
    mlkata("export", "nbgrader", folder, "--only", "averages", "--course", toy)
    nbgrader(folder, "generate_assignment", "averages")
    for student, code in ANSWERS.items():
        home = shutil.copytree(
            folder / "release/averages", folder / "submitted" / student / "averages"
        )
        notebook = nbformat.read(home / "averages.ipynb", 4)
        if code:
            [c for c in notebook.cells if "YOUR CODE HERE" in c.source][-1].source = code
        nbformat.write(notebook, home / "averages.ipynb")
        write(home, {"timestamp.txt": "2027-03-01 10:00:00.000000 UTC"})
    return folder


def test_stock_nbgrader_gives_mlkatas_scores_and_shows_no_secret(collected, tmp_path):
    folder = shutil.copytree(collected, tmp_path / "course")
    nbgrader(folder, "autograde", "averages")
    nbgrader(folder, "generate_feedback", "averages")
    nbgrader(folder, "export")
    assert {r["student_id"]: float(r["score"]) for r in read_csv(folder / "grades.csv")} == SCORES

    def content(pattern):
        return b"".join(path.read_bytes() for path in folder.glob(pattern) if path.is_file())

    shown = content("release/**/*") + content("feedback/**/*")
    assert b"Count the rows again." in content("feedback/partly/averages/*.html")
    assert b"long_column_of_hidden_rows" not in shown and b"5ec2e75eed" not in shown
    assert b"column_totals" not in content("**/*")


def test_grade_writes_the_same_scores_and_keeps_manual_ones(collected, toy, tmp_path):
    folder = shutil.copytree(collected, tmp_path / "course")
    options = ["--gradebook", folder / "gradebook.db"]
    graded = grade(toy, folder, *options)
    assert {student: float(total) for student, total in graded.totals.items()} == SCORES
    with Gradebook(f"sqlite:///{folder}/gradebook.db") as book:
        assert {s: book.find_submission("averages", s).score for s in SCORES} == SCORES
        book.find_grade("mean", "averages", "averages", "partly").manual_score = 1.5
        book.db.commit()
    grade(toy, folder, *options)
    with Gradebook(f"sqlite:///{folder}/gradebook.db") as book:
        assert book.find_submission("averages", "partly").score == 3.5
