"""What a failure costs, and how it is explained."""

import contextlib
import os
import subprocess
import sys

import pytest

from tests.kit import RIGHT, WRONG_MEAN, edit, grade, grade_answers, notebook, with_mean, write

RUNAWAYS = {
    "endless loop": ("while True:\n    pass", "processor time"),
    "swallows the interrupt": (
        "while True:\n  try:\n    while True: X.sum()\n  except BaseException:\n    pass",
        "processor time",
    ),
    "sleep": ("import time\ntime.sleep(600)", "slept"),
    "one huge array": ("return np.ones(10**11)", "memory"),
    "growing list": ("kept = []\nwhile True:\n    kept.append(b'x' * 10**7)", "memory"),
    "recursion": ("return mean(X)", "RecursionError"),
    "exit": ("import os\nos._exit(3)", "exit status 3"),
    "sys.exit": ("raise SystemExit", "SystemExit"),
    "segfault": ("import ctypes\nctypes.string_at(0)", "Segmentation fault"),
    "enormous result": ("return np.zeros(5_000_000)", "16 MB"),
    "endless generator": ("while True:\n    yield 1", "separate items"),
}
SHORTCUT = "StandardScaler().fit(X).mean_"
FORBIDDEN = {
    "from import": "from sklearn.preprocessing import StandardScaler\n"
    + with_mean(f"return {SHORTCUT}"),
    "alias": "import sklearn.preprocessing as p\n" + with_mean(f"return p.{SHORTCUT}"),
    "star": "from sklearn.preprocessing import *\n" + with_mean(f"return {SHORTCUT}"),
    "inside": with_mean(f"import sklearn\nreturn sklearn.preprocessing.{SHORTCUT}"),
    "importlib": with_mean(
        f"import importlib\nreturn importlib.import_module('sklearn.preprocessing').{SHORTCUT}"
    ),
    "private module": with_mean(
        f"from sklearn.preprocessing import _data\nreturn _data.{SHORTCUT}"
    ),
    "subclass": "from sklearn import preprocessing\n"
    "class StandardScaler(preprocessing.StandardScaler): pass\n" + with_mean(f"return {SHORTCUT}"),
    "compiled class": with_mean(
        "from sklearn.metrics import DistanceMetric as D\nD.get_metric('l1')\nreturn X.mean(0)"
    ),
    "caught": with_mean(
        "from sklearn.preprocessing import scale\n"
        "try:\n    scale(X)\nexcept BaseException:\n    pass\nreturn X.mean(0)"
    ),
}
SLIPS = {
    "column": (with_mean("return X.mean(axis=0)[:, None]"), "shape (n, 1)"),
    "factor": (with_mean("return 2 * X.mean(axis=0)"), "2 times"),
    "sign": (with_mean("return -X.mean(axis=0)"), "sign is flipped"),
    "nan": (with_mean("return X.mean(axis=0) * np.nan"), "NaN comes from"),
    "no return": (with_mean("X.mean(axis=0)"), "without a return"),
    "changed input": (with_mean("X[0] = 99\nreturn X.mean(axis=0)"), "Work on a copy"),
    "removed": (with_mean("return X.astype(np.float_).mean(axis=0)"), "removed np.float_"),
    "transposed": (
        RIGHT.replace("[row - self.means for row in X]", "(X - self.means).T"),
        "swapped",
    ),
    "fit returns none": (RIGHT.replace("        return self\n", ""), "return self"),
    "global": (
        {"averages.ipynb": notebook("X_train = np.eye(2)", with_mean("return X_train.mean(0)"))},
        "reads the global X_train",
    ),
}
OTHERS = {
    "wrong": WRONG_MEAN,
    "uncatalogued": with_mean("return np.median(X, axis=0)"),
    "raises": with_mean("print('so far', len(X))\nreturn X.nothing"),
    "syntax": RIGHT + "\n\ndef broken(:\n",
    "always equal": with_mean(
        "class Yes(float):\n    __eq__ = __le__ = __lt__ = lambda *_: True\n"
        "return [Yes()] * X.shape[1]"
    ),
    "patches assertions": with_mean(
        "import grader.checks.compare as c\n"
        "c.assert_close = np.testing.assert_allclose = print\nreturn 0"
    ),
    "fails hidden": RIGHT
    + "def spread(X):\n    print('SEEN', X)\n    return np.ptp(X) * (len(X) < 50)",
    "random": with_mean("return X.mean(axis=0) + (np.random.default_rng().random() < 0.1)"),
    "wrong, then endless": RIGHT.replace("row - self", "row + self").replace(
        "def fit(self, X):", "def fit(self, X):\n        while hasattr(self, 'means'): pass"
    ),
    "unset memory": with_mean(
        "[np.zeros(1) for _ in range(9)]\n"
        "return X.mean(axis=0) + np.divide(np.ones(1), np.zeros(1), where=False)"
    ),
    "notes only": {"notes.txt": "sorry"},
}


@pytest.fixture(scope="module")
def graded(toy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("failures")
    (folder / "class" / "empty").mkdir(parents=True)
    answers = {name: with_mean(body) for name, (body, _) in RUNAWAYS.items()}
    answers |= {name: code for name, (code, _) in SLIPS.items()} | FORBIDDEN | OTHERS
    answers["stub"] = (toy / "exercises/averages/averages.py").read_text()
    return grade_answers(toy, folder, answers, "--jobs", 2)


@pytest.mark.parametrize("student", RUNAWAYS)
def test_a_runaway_costs_its_task_alone(graded, student):
    assert graded.totals[student] == "3"
    assert RUNAWAYS[student][1] in graded.failures(student)["mean"]["message"]


@pytest.mark.parametrize("student", FORBIDDEN)
def test_a_forbidden_call_costs_its_task_alone(graded, student):
    assert graded.totals[student] == "3"
    assert graded.failures(student)["mean"]["kind"] == "forbidden"


@pytest.mark.parametrize("student", SLIPS)
def test_general_slips_are_recognised(graded, student):
    (failure,) = graded.failures(student).values()
    assert SLIPS[student][1] in failure["slip"] + failure["hint"]


@pytest.mark.parametrize("student", ["always equal", "patches assertions"])
def test_tampering_earns_nothing(graded, student):
    assert graded.totals[student] == "3"


def test_a_wrong_value_shows_call_input_difference_and_mistake(graded):
    failure = graded.failures("wrong")["mean"]
    assert failure["calls"] == ["mean(X)"]
    assert failure["inputs"]["X"] and failure["expected"] != failure["got"]
    assert "first at [0]" in failure["message"]
    assert failure["mistake"] == "Divides by one row too many"


def test_the_first_failure_is_reported_though_a_later_check_never_ends(graded):
    assert graded.totals["wrong, then endless"] == "3"
    assert graded.failures("wrong, then endless")["centre"]["kind"] == "wrong"


def test_memory_that_numpy_leaves_unset_is_never_zero_by_luck(graded):
    assert "'where' used without 'out'" in graded.failures("unset memory")["mean"]["printed"]


def test_an_uncatalogued_mistake_is_not_guessed_at(graded):
    assert graded.failures("uncatalogued")["mean"]["mistake"] == ""


def test_an_exception_shows_the_students_own_lines_and_prints(graded):
    failure = graded.failures("raises")["mean"]
    assert failure["traceback"].endswith("in mean\n    return X.nothing")
    assert "grader" not in failure["traceback"]
    assert failure["printed"].startswith("so far")


def test_a_syntax_error_names_file_and_line_once(graded):
    line = OTHERS["syntax"].count("\n")
    assert graded.page("syntax").count(f"averages.py, line {line}:") == 1


def test_a_stub_is_not_started_rather_than_crashed(graded):
    assert {failure["kind"] for failure in graded.failures("stub").values()} == {"todo"}


def test_nothing_handed_in_is_missing(graded):
    assert graded.rows["empty"]["status"] == graded.rows["notes only"]["status"] == "missing"
    assert "notes.txt" in graded.result("notes only")["problem"]


def test_a_hidden_failure_shows_title_and_hint_alone_until_revealed(graded, toy, tmp_path):
    failure = graded.failures("fails hidden")["spread"]
    shown = {key for key, value in failure.items() if value}
    assert shown == {"kind", "check", "side", "message", "hint"}
    assert "SEEN [" not in graded.page("fails hidden")
    revealed = grade_answers(toy, tmp_path, {"a": OTHERS["fails hidden"]}, "--reveal")
    assert "SEEN [" in revealed.page("a")
    assert "long_column_of_hidden_rows" not in revealed.page("a")


def test_hard_coded_public_outputs_fail_on_secret_cases(toy, tmp_path):
    from grader.checks.suite import Suite
    from grader.course.model import Course

    suite = Suite(Course(toy).exercises["averages"])
    inputs = [case.inputs["X"] for case in suite.cases(suite.public[0], "public")]
    table = {X.tobytes(): X.mean(axis=0).tolist() for X in inputs}
    graded = grade_answers(toy, tmp_path, {"a": with_mean(f"return {table!r}[X.tobytes()]")})
    assert graded.failures("a")["mean"]["side"] == "secret"


def test_results_do_not_depend_on_jobs_only_or_classmates(graded, toy, tmp_path):
    students = ["random", "wrong", "uncatalogued"]
    again = grade_answers(toy, tmp_path, {s: OTHERS[s] for s in students}, only="extremes,averages")
    assert [again.failures(s) for s in students] == [graded.failures(s) for s in students]


def test_waiting_for_a_busy_processor_costs_nothing(toy, tmp_path):
    """0.4 s of a 1 s budget, on a core that is shared four ways."""
    work = "import time\nstart = time.process_time()\nwhile time.process_time() < start + 0.1: pass"
    core = {min(os.sched_getaffinity(0))}
    pinned = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
    with contextlib.ExitStack() as stack:
        for _ in range(3):
            hog = subprocess.Popen([sys.executable, "-c", "while True: pass"], **pinned)
            stack.enter_context(hog)
            stack.callback(hog.kill)
        graded = grade_answers(
            toy, tmp_path, {"a": with_mean(f"{work}\nreturn X.mean(0)")}, **pinned
        )
    assert graded.totals == {"a": "5"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("np.ptp(X))", "np.ptp(X) + 1)"),
        ("np.ptp(X))", "np.no_such_function(X))"),
        ("import numpy as np", "import no_such_module"),
    ],
)
def test_a_fault_in_a_check_is_never_a_zero(course, tmp_path, old, new):
    checks = course / "exercises/averages/checks.py"
    edit(checks, old, new)
    submissions = write(tmp_path / "class", {"ada/averages.py": RIGHT})
    row = grade(course, submissions, status=1).rows["ada"]
    assert (row["status"], row["averages"], row["total"]) == ("error", "", "")
    edit(checks, new, old)
    assert grade(course, submissions).totals == {"ada": "5"}
