"""The student's commands, in a handout."""

import json
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from tests.kit import (
    COMMAND,
    ENVIRONMENT,
    LARGEST,
    RIGHT,
    WRONG_MEAN,
    grade,
    mlkata,
    run,
    says,
    wait_for,
    with_mean,
    write,
)

FILE = "exercises/averages/averages.py"
WITHOUT_POSIX = """
import os, signal, sys
# These have builds of their own for Windows.
import psutil, subprocess, click, multiprocessing.connection, sysconfig
sysconfig.get_config_vars()
del os.fork, os.sched_getaffinity, signal.SIGALRM
sys.modules.update(dict.fromkeys(["resource", "fcntl", "termios", "landlockpy", "pyseccomp"]))
sys.platform = "other"
from grader.cli import main
main()
"""


def test_from_stub_to_submission(handout, toy, tmp_path):
    assert "Next: mean in exercises/averages/averages.py" in mlkata("list", cwd=handout)
    assert "Not started: averages, extremes." in mlkata("check", cwd=handout, status=1)
    assert "TODO  mean" in mlkata("check", "averages", cwd=handout, status=1)
    assert "nothing to hand in" in mlkata("submit", cwd=handout, status=2)

    write(handout, {FILE: WRONG_MEAN})
    output = mlkata("check", cwd=handout / "exercises/averages", status=1)
    assert "Divides by one row too many" in output and "3 of 5 points" in output
    assert "1 of 3 tasks left" in mlkata("list", cwd=handout)
    assert "Count the rows again." in mlkata("hint", cwd=handout)
    assert "averages each column" in mlkata("hint", "averages", "mean", cwd=handout)
    assert "needs no hint" in mlkata("hint", "spread", cwd=handout)
    assert "Still unsolved: mean." in mlkata("submit", cwd=handout)

    helper = {"tools/__init__.py": "def average(X):\n    return X.mean(0)\n", "unused.py": ""}
    write(handout, {FILE: "import tools\n" + with_mean("return tools.average(X)"), **helper})
    assert "changed since check" in mlkata("list", cwd=handout)
    assert "All solved." in mlkata("submit", "--out", tmp_path / "class/ada.zip", cwd=handout)
    assert zipfile.ZipFile(tmp_path / "class/ada.zip").namelist() == [FILE, "tools/__init__.py"]
    assert "Next: largest" in mlkata("list", cwd=handout)
    assert grade(toy, tmp_path / "class").totals == {"ada": "5"}


def test_a_whole_handout_can_be_handed_in(handout, toy, tmp_path):
    write(handout, {FILE: RIGHT})
    (tmp_path / "class").mkdir()
    handout.rename(tmp_path / "class/ada")
    graded = grade(toy, tmp_path / "class", only="averages,extremes")
    assert [part["points"] for part in graded.result("ada")["exercises"]] == [5, 0]
    assert "several files" not in graded.page("ada")


def test_a_mistyped_id_suggests_the_right_one(handout):
    assert "Did you mean 'averages'?" in mlkata("check", "avrage", cwd=handout, status=2)


def test_output_fits_a_plain_ascii_pipe(handout):
    write(handout, {FILE: with_mean("print('naïve ✓\\x1b[2J')\nreturn X[0]")})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "COLUMNS": "80"}
    output = mlkata("check", "averages", cwd=handout, status=1, env=ascii_only)
    assert "printed   na" in output and "\x1b" not in output
    assert max(map(len, output.splitlines())) <= 80


def test_the_quiz_asks_missed_questions_first(handout):
    missed = None
    while missed is None:  # the options are shuffled, so 'a' is wrong half the time
        output = mlkata("quiz", "--count", 1, cwd=handout, input="a\n")
        missed = output.splitlines()[1] if "No, it is b." in output else None
    assert mlkata("quiz", cwd=handout, input="").splitlines()[1] == missed


def test_watch_checks_again_on_save(handout):
    log = handout / "log"
    with log.open("w") as stream:
        command = [*COMMAND, "check", "averages", "--watch"]
        process = subprocess.Popen(command, cwd=handout, stdout=stream, env=ENVIRONMENT)
    try:
        wait_for(lambda: "Watching" in log.read_text())
        write(handout, {FILE: RIGHT})
        wait_for(lambda: log.read_text().count("Watching") == 2)
    finally:
        process.terminate()
        process.wait()
    assert log.read_text().index("0 of 5") < log.read_text().index("5 of 5")


def test_student_commands_need_no_posix_call(handout):
    endless = with_mean("while True:\n    pass")
    write(handout, {FILE: endless, "exercises/extremes/extremes.py": LARGEST})
    command = [sys.executable, "-P", "-c", WITHOUT_POSIX]
    output = run(*command, "check", cwd=handout, status=1)
    assert says(output, "processor time") and "4.5 of 6.5 points in all" in output
    for arguments in (["list"], ["hint"], ["submit", "extremes"]):
        assert "Traceback" not in run(*command, *arguments, cwd=handout)


@pytest.mark.parametrize(("code", "failed"), [(RIGHT, []), (WRONG_MEAN, ["mean.column_means"])])
def test_pytest_gives_the_same_verdicts(handout, code, failed):
    write(handout, {FILE: "input()\n" + code})
    command = [sys.executable, "-m", "pytest", "exercises/averages", "--junitxml=r.xml"]
    output = run(*command, cwd=handout, status=len(failed))
    cases = list(ElementTree.parse(handout / "r.xml").iter("testcase"))
    assert len(cases) == 6
    assert [case.get("name") for case in cases if case.find("failure") is not None] == failed
    assert ("Count the rows again." in output) == bool(failed)


def test_pdb_opens_in_the_students_own_frame(handout):
    write(handout, {FILE: with_mean("clue = 6 * 7\nreturn X.nothing")})
    command = [sys.executable, "-m", "pytest", "exercises/averages", "-k", "column_means", "--pdb"]
    assert "(Pdb) 42" in run(*command, cwd=handout, input="p clue\nc\n", status=1)


def test_junit_json_and_github_output(handout):
    forged = "print('\\n::error::forged\\n\\n# heading\\x00')\nreturn X[0]"
    write(handout, {FILE: with_mean(forged)})
    github = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(handout / "summary.md")}
    options = ["--junit", "r.xml", "--json", "r.json"]
    lines = mlkata("check", *options, cwd=handout, status=1, env=github).splitlines()
    token = lines[0].removeprefix("::stop-commands::")
    (annotation,) = [line for line in lines[lines.index(f"::{token}::") + 1 :] if "::" in line]
    line = with_mean(forged).count("\n") - 2
    assert annotation.startswith(f"::error file={FILE},line={line},title=averages%3A mean::")
    summary = (handout / "summary.md").read_text()
    assert "| `averages` | 3 / 5 | `mean` |" in summary and "\n# heading" not in summary
    suite = ElementTree.parse(handout / "r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("3", "1")
    assert json.loads((handout / "r.json").read_bytes())["points"] == 3
