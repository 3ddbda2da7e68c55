"""Nothing is lost, and nothing is done twice."""

import contextlib
import resource
import shutil
import signal
import sqlite3
import subprocess

import psutil
import pytest

from tests.kit import (
    COMMAND,
    ENVIRONMENT,
    RIGHT,
    WRONG_MEAN,
    edit,
    grade,
    mlkata,
    says,
    wait_for,
    write,
)

SLOW = "import time\n" + WRONG_MEAN.replace(
    "def spread(X):", "def spread(X):\n    time.sleep(0.02)"
)


def stored(out):
    path = out / ".mlkata/results.sqlite"
    with (
        contextlib.suppress(sqlite3.Error),
        contextlib.closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database,
    ):
        return database.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def test_a_rerun_grades_only_what_changed(course, tmp_path):
    files = {"ada/averages.py": RIGHT, "bo/averages.py": WRONG_MEAN}
    submissions = write(tmp_path / "class", files)
    assert says(grade(course, submissions).output, "Files run: 2")
    assert says(grade(course, submissions).output, "Files run: 0")
    write(submissions, {"bo/averages.py": RIGHT + "# repaired\n"})
    output = grade(course, submissions).output
    assert says(output, "Files run: 1") and says(output, "bo: averages from 3 to 5")
    edit(course / "exercises/averages/checks.py", "matrix(), cases=4", "matrix(), cases=5")
    assert says(grade(course, submissions).output, "Files run: 2")
    edit(course / "course.yml", "seconds: 1", "seconds: 2")
    graded = grade(course, submissions)
    assert says(graded.output, "Files run: 2")
    assert graded.result("ada")["format"] == 1 and "numpy" in graded.result("ada")["versions"]
    assert (submissions / "ada/averages.py").read_text() == RIGHT


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_an_interrupted_run_leaves_no_process_and_resumes(toy, tmp_path, ending):
    submissions = write(
        tmp_path / "class", {f"s{n}/averages.py": f"{SLOW}# {n}" for n in range(16)}
    )
    out, scratch = tmp_path / "out", tmp_path / "scratch"
    scratch.mkdir()
    arguments = ["grade", submissions, "--out", out, "--course", toy, "--only", "averages"]
    process = subprocess.Popen(
        [*COMMAND, *arguments, "--jobs", "1"], env=ENVIRONMENT | {"TMPDIR": str(scratch)}
    )
    wait_for(lambda: stored(out) >= 2)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGSTOP)
    assert says(mlkata(*arguments, status=2), "Another run is writing")
    process.send_signal(ending)
    process.send_signal(signal.SIGCONT)
    assert process.wait() != 0

    def is_gone(member):
        with contextlib.suppress(psutil.NoSuchProcess):
            return member.status() == psutil.STATUS_ZOMBIE
        return True

    wait_for(lambda: all(map(is_gone, family)))
    assert not list(scratch.iterdir())
    done = stored(out)
    graded = grade(toy, submissions)
    assert says(graded.output, f"Files run: {16 - done}.")
    assert set(graded.totals.values()) == {"3"}


@pytest.mark.parametrize("room", [20_000, 70_000])
def test_a_run_that_cannot_write_says_so_and_resumes(toy, tmp_path, room):
    submissions = write(
        tmp_path / "class", {f"s{n}/averages.py": f"{RIGHT}# {n}" for n in range(9)}
    )

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    arguments = ["grade", submissions, "--out", tmp_path / "out", "--course", toy]
    assert says(mlkata(*arguments, status=2, preexec_fn=limit_files), "run the command again")
    assert set(grade(toy, submissions).totals.values()) == {"5"}


def test_a_missing_package_is_reported_and_tried_again(toy, tmp_path):
    code = "import fancy\n" + RIGHT.replace("max(X.flat)", "fancy.top(X)")
    submissions = write(tmp_path / "class", {"ada/averages.py": code})
    assert says(grade(toy, submissions).output, "an answer needs fancy")
    site = write(tmp_path / "site-packages", {"fancy.py": "def top(X):\n    return X.max()"})
    assert grade(toy, submissions, env={"PYTHONPATH": str(site)}).totals == {"ada": "5"}


def test_a_folder_with_other_files_is_left_alone(toy, tmp_path):
    write(tmp_path, {"class/ada/averages.py": RIGHT, "out/grades.csv": "mine"})
    output = mlkata("grade", "class", "--out", "out", "--course", toy, cwd=tmp_path, status=2)
    assert says(output, "already holds other files")
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]


def test_results_of_a_newer_format_are_left_alone(toy, tmp_path):
    submissions = write(tmp_path / "class", {"ada/notes.txt": ""})
    out = shutil.copytree(grade(toy, submissions).out, tmp_path / "newer")
    with contextlib.closing(sqlite3.connect(out / ".mlkata/results.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "Upgrade" in mlkata("grade", submissions, "--out", out, "--course", toy, status=2)
