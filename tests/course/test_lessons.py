"""Every lesson's notebook, in a real kernel, with the reference filled in."""

import nbformat
import pytest
from nbclient import NotebookClient

from grader.course.model import Course
from tests.kit import ROOT, mlkata


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons") / "handout"
    mlkata("release", folder, cwd=ROOT)
    return folder


@pytest.mark.parametrize("name", Course(ROOT).exercises)
def test_the_lesson_runs_plots_and_passes_its_check_cell(handout, name, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    folder = handout / "exercises" / name
    notebook = nbformat.read(folder / f"{name}.ipynb", 4)
    nbformat.validate(notebook)
    to_fill = [c for c in notebook.cells if c.cell_type == "code" and "NotImplemented" in c.source]
    to_fill[-1].source = (ROOT / "solutions" / name / f"{name}.py").read_text()
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.get("data", {}) for output in outputs]
    assert any("10 of 10 points" in data.get("text/html", "") for data in shown)
    assert any("image/png" in data for data in shown)
