"""What each released format stored still opens. A new format adds a folder to tests/stored."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from grader.results.grades import StudentGrade
from grader.results.store import open_store
from tests.kit import RIGHT, ROOT, WRONG_MEAN, grade_answers, says

pytestmark = pytest.mark.parametrize(
    "stored", sorted((ROOT / "tests/stored").iterdir()), ids=lambda folder: folder.name
)


def restore(stored, out):
    """Returns the rows of the table of results."""
    shutil.copytree(stored, out)
    (out / ".mlkata").mkdir()
    with contextlib.closing(sqlite3.connect(out / ".mlkata/results.sqlite")) as database:
        database.executescript((stored / "results.sql").read_text())
        return database.execute("SELECT checks, source, result FROM results").fetchall()


def test_a_rerun_keeps_the_overrides_and_knows_the_old_scores(stored, course, tmp_path):
    restore(stored, tmp_path / "out")
    shutil.copy(stored / "course.yml", course)
    graded = grade_answers(course, tmp_path, {"ada": RIGHT, "bo": RIGHT, "cy": WRONG_MEAN})
    assert graded.totals == {"ada": "5", "bo": "5", "cy": "4.5"}
    assert says(graded.output, "Moved since the last run - bo: averages from 3 to 5 Report")


def test_results_and_sources_are_read_whole(stored, tmp_path):
    rows = restore(stored, tmp_path / "out")
    with open_store(tmp_path / "out") as store:
        assert {store.source(key).text for _, key, _ in rows} == {RIGHT, WRONG_MEAN}
        for checks, key, text in rows:
            assert store.result(checks, key).model_dump(exclude_defaults=True) == json.loads(text)
    text = (stored / "result.json").read_text()
    assert StudentGrade.model_validate_json(text).model_dump(mode="json") == json.loads(text)
