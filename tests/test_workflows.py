"""The shipped workflows: linted, and their shell steps run against local repositories."""

import os
import shutil

import pytest
import yaml

from tests.installs import environment
from tests.kit import RIGHT, WRONG_MEAN, Graded, mlkata, run, says, with_mean, write

TOKEN = "made-up-token"
GIT = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.edu"]


def commit(folder):
    for step in (["init"], ["add", "-A"], ["commit", "-m", "Work"]):
        run(*GIT, *step, cwd=folder)
    return folder


def run_steps(repository, workflow, tmp_path, **expressions):
    """As a runner would, in a fresh clone. Returns the last step's output."""
    clone = tmp_path / "clone"
    run("git", "clone", commit(repository), clone)
    python, _ = environment(tmp_path / "env")
    runner = {
        "PATH": f"{python.parent}:{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_ACTIONS": "true",
        "GITHUB_SERVER_URL": "https://git.invalid",
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
    }
    (job,) = yaml.safe_load((clone / ".github/workflows" / workflow).read_text())["jobs"].values()
    for step in (step for step in job["steps"] if "run" in step):
        env = runner | {name: expressions[name] for name in step.get("env", {})}
        output = run("bash", "-e", "-c", step["run"], cwd=clone, env=env)
    return output


@pytest.fixture
def instructor(toy, tmp_path):
    """What `init` writes, with the toy course in it."""
    folder = tmp_path / "instructor"
    mlkata("init", folder)
    for side in ("exercises", "solutions"):
        shutil.rmtree(folder / side)
    return shutil.copytree(toy, folder, dirs_exist_ok=True)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_the_workflows(instructor, handout):
    files = [*instructor.glob(".github/workflows/*"), *handout.glob(".github/workflows/*")]
    assert len(files) == 3
    assert run("actionlint", *files) == ""


def test_the_students_workflows(handout, tmp_path):
    answers = {"averages/averages.py": RIGHT, "extremes/extremes.py": "largest = lambda X: X.max()"}
    write(handout / "exercises", answers)
    run_steps(handout, "check.yml", tmp_path)
    assert "| `averages` | 5 / 5 |" in (tmp_path / "summary.md").read_text()

    job = yaml.safe_load((handout / ".gitlab-ci.yml").read_text())["check"]
    path = {"PATH": f"{tmp_path}/env/bin:{os.environ['PATH']}"}
    run("bash", "-e", "-c", "\n".join(job["script"]), cwd=handout, env=path)
    assert 'name="largest"' in (handout / job["artifacts"]["reports"]["junit"]).read_text()


def test_the_instructors_verify_workflow(tmp_path):
    folder = tmp_path / "instructor"
    mlkata("init", folder)
    for other in [*folder.glob("exercises/*"), *folder.glob("solutions/*/")]:
        if other.name != "regression_metrics":
            shutil.rmtree(other)
    settings = yaml.safe_load((folder / "course.yml").read_text())
    entry = settings["parts"][0]["exercises"]["regression_metrics"]
    settings["parts"] = [{"title": "One", "exercises": {"regression_metrics": entry}}]
    (folder / "course.yml").write_text(yaml.safe_dump(settings, sort_keys=False))
    assert "ok    regression_metrics" in run_steps(folder, "verify.yml", tmp_path)


def test_the_instructors_grade_workflow(instructor, tmp_path):
    answers = {"ada": RIGHT, "bo": WRONG_MEAN, "eve": with_mean("import os\nprint(os.environ)")}
    roster = "student,repository\ncy,\n"
    for student, code in answers.items():
        repository = commit(write(tmp_path / student, {"exercises/averages/averages.py": code}))
        roster += f"{student},{repository.as_uri()}\n"
    overrides = "student,exercise,points,comment\nbo,averages,4,Nearly\n"
    write(instructor, {"roster.csv": roster, "overrides.csv": overrides})
    run_steps(instructor, "grade.yml", tmp_path, CLASS_TOKEN=TOKEN, ONLY="averages")
    assert Graded(tmp_path / "grades").totals == {"cy": "0", "ada": "5", "bo": "4", "eve": "3"}
    left = [p for name in ("class", "grades") for p in (tmp_path / name).rglob("*") if p.is_file()]
    assert not any(
        b"Authorization" in p.read_bytes() or TOKEN.encode() in p.read_bytes() for p in left
    )


def test_a_failed_clone_is_not_a_missing_student(tmp_path):
    write(tmp_path, {"roster.csv": f"student,repository\nada,{tmp_path}/nowhere\n"})
    output = mlkata("clone", "roster.csv", "class", cwd=tmp_path, status=2)
    assert says(output, "could not be cloned") and "ada:" in output
