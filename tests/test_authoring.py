"""`new` and `verify`."""

import shutil

import pytest

from tests.kit import edit, mlkata, says

REFERENCE, CHECKS = "solutions/middle/middle.py", "exercises/middle/checks.py"


@pytest.fixture(scope="module")
def scaffolded(toy, tmp_path_factory):
    folder = shutil.copytree(toy, tmp_path_factory.mktemp("new") / "course")
    mlkata("new", "middle", cwd=folder)
    assert "ok    middle: 8 mistakes caught" in mlkata("verify", "--fix", "middle", cwd=folder)
    return folder


@pytest.fixture
def course(scaffolded, tmp_path):
    return shutil.copytree(scaffolded, tmp_path / "course")


@pytest.mark.parametrize(
    ("path", "old", "new", "complaint"),
    [
        (REFERENCE, "middle two", "central two", "out of step"),
        (REFERENCE, "    3.5", "    4.0", "example is untrue"),
        (REFERENCE, "]) / 2", "]) / 3", "The reference fails median"),
        ("solutions/middle/alternative.py", "> 2", "> 3", "The alternative fails median"),
        ("solutions/middle/mistakes.yml", "new: np.unique(x)", "new: sorted(x)", "Add a case"),
        ("solutions/middle/mistakes.yml", "new: np.unique(x)", "new: nq.sort(x)", "wrong reason"),
        (CHECKS, "student.median(x),", "student.median(x) + 0,", "raises TypeError"),
        (CHECKS, '@check("median"', '@check("medain"', "Did you mean 'median'?"),
    ],
)
def test_verify_names_each_flaw(course, path, old, new, complaint):
    edit(course / path, old, new)
    assert says(mlkata("verify", "middle", "--seeds", 1, cwd=course, status=1), complaint)


def test_mutation_finds_a_hole_in_the_checks(course):
    assert "0 survive" in mlkata("verify", "--mutate", "middle", cwd=course)
    edit(course / CHECKS, "student.median(x), np.median(x)", "student.median(x[:1]), x[0]")
    output = mlkata("verify", "--mutate", "middle", cwd=course, status=1)
    assert "keeps full marks" in output


@pytest.mark.parametrize("name", ["middle", "Bad-Name", "random"])
def test_new_refuses_a_name_that_would_clash(course, name):
    before = (course / "course.yml").read_text()
    assert name in mlkata("new", name, cwd=course, status=2)
    assert (course / "course.yml").read_text() == before
