"""`init` and `release`, and installing what they write."""

import ast
import io
import re
import shutil
import sys
import zipfile

import pytest

from tests.installs import environment
from tests.kit import RIGHT, ROOT, edit, mlkata, run, says, write

SOLUTION = re.compile(r"### BEGIN SOLUTION\n(.*?)### END SOLUTION", re.DOTALL)


def every_byte(content):
    if zipfile.is_zipfile(io.BytesIO(content)):
        archive = zipfile.ZipFile(io.BytesIO(content))
        return b"".join(every_byte(archive.read(name)) for name in archive.namelist())
    return content


def test_the_handout_holds_nothing_secret(tmp_path):
    course, handout = tmp_path / "course", tmp_path / "handout"
    mlkata("init", course)
    shutil.copy(course / "solutions/knn/knn.py", course / "exercises/knn/knn.py")
    shutil.copy(course / "solutions/knn/knn.py", course / "exercises/knn/my_try.py")
    mlkata("release", handout, cwd=course)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=handout)
    paths = [path for path in handout.rglob("*") if path.is_file()]
    everything = b"".join(every_byte(path.read_bytes()) for path in paths).decode(errors="replace")
    everything = " ".join(re.sub(r'\\n",\s*"', " ", everything).replace('\\"', '"').split())

    secrets = [(course / "solutions/secret_seed.txt").read_text()]
    for path in course.glob("solutions/*/*.py"):
        text = path.read_text()
        if path.stem == path.parent.name:
            # The given learners in support.py share a one-line predict with some references.
            bodies = (b for b in SOLUTION.findall(text) if "self.classes_[" not in b.split("\n")[0])
            secrets += [body for body in bodies if len(body.strip()) > 60]
        else:
            functions = (n for n in ast.parse(text).body if isinstance(n, ast.FunctionDef))
            bodies = (ast.get_source_segment(text, node) for node in functions)
            public = "".join(p.read_text() for p in ROOT.glob(f"exercises/{path.parent.name}/*.py"))
            secrets += [body for body in bodies if body not in public]
    assert len(secrets) > 200
    assert [s for s in secrets if " ".join(s.split()) in everything] == []
    assert not list(handout.rglob("solutions")) and not list(handout.rglob("*.pyc"))


def test_releasing_more_keeps_a_students_work(course, tmp_path):
    handout, stub = tmp_path / "handout", "exercises/averages/averages.py"
    mlkata("release", handout, "--only", "averages", cwd=course)
    assert "extremes" not in mlkata("list", cwd=handout)
    write(handout, {stub: RIGHT, "notes.txt": "mine"})
    edit(course / "solutions/averages/averages.py", "each column", "every column")
    output = mlkata("release", handout, "--only", "extremes", cwd=course)
    assert says(output, f"Kept {stub}")
    assert (handout / stub).read_text() == RIGHT and (handout / "notes.txt").exists()
    assert "every column" in (handout / "exercises/averages/averages.ipynb").read_text()
    assert "5 of 6.5 points" in mlkata("check", cwd=handout, status=1)


@pytest.mark.parametrize("command", ["init", "release"])
def test_a_folder_with_other_files_is_refused(toy, tmp_path, command):
    write(tmp_path, {"README.md": "mine"})
    assert "already holds" in mlkata(command, tmp_path, cwd=toy, status=2)
    assert (tmp_path / "README.md").read_text() == "mine"


def test_the_handout_installs_and_checks_by_itself(handout, tmp_path):
    python, site = environment(tmp_path / "env", handout)
    write(handout, {"exercises/averages/averages.py": RIGHT})
    shutil.rmtree(handout / "grader")
    assert "5 of 5" in run(python.with_name("mlkata"), "check", "averages", cwd=handout)
    assert not (site / "mlkata_course").exists()
    assert "handout" in run(python.with_name("mlkata"), "verify", cwd=handout, status=2)


def test_the_wheel_carries_the_course_and_each_copy_has_its_own_seed(wheel, tmp_path):
    python, _ = environment(tmp_path / "env", wheel)
    for name in ("one", "two"):
        run(python.with_name("mlkata"), "init", name, cwd=tmp_path)
    seeds = {path.read_text() for path in tmp_path.glob("*/solutions/secret_seed.txt")}
    assert len(seeds) == 2
    assert "ok    knn" in run(python.with_name("mlkata"), "verify", "knn", cwd=tmp_path / "one")
