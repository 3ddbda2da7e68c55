"""The Gradescope and Classroom 50 bundles, installed and run as those platforms would."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.kit import (
    ENVIRONMENT,
    LARGEST,
    RIGHT,
    WRONG_MEAN,
    mlkata,
    run,
    wait_for,
    with_mean,
    write,
)

FAILS_HIDDEN = WRONG_MEAN.replace("min(X.flat)", "min(X.flat) * (len(X) < 50)")


@pytest.fixture(scope="module")
def installed(toy):
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        mlkata("export", "gradescope", root, "--course", toy, "--visibility", "after_published")
        zipfile.ZipFile(root / "autograder.zip").extractall(root / "source")
        (root / "autograder.zip").unlink()
        shutil.copy(root / "source/run_autograder", root)
        path = f"{sys.prefix}/bin:{sys.base_prefix}/bin:{os.environ['PATH']}"
        # uv finds this Python, where on Gradescope it would download one.
        settings = {"AUTOGRADER_ROOT": name, "PATH": path, "UV_PYTHON_DOWNLOADS": "never"}
        run("bash", "source/setup.sh", cwd=root, env=settings)
        yield root


@pytest.fixture
def root(installed):
    for name in ("submission", "results"):
        shutil.rmtree(installed / name, ignore_errors=True)
    return installed


def results(root):
    return {t["name"]: t for t in json.loads((root / "results/results.json").read_bytes())["tests"]}


def autograde(root, files):
    write(root / "submission", files)
    run("bash", "run_autograder", cwd=root, env={"AUTOGRADER_ROOT": str(root)})
    return results(root)


def test_gradescope_scores_and_visibility(root):
    tests = autograde(root, {"averages.py": FAILS_HIDDEN})
    scores = {name: test["score"] for name, test in tests.items() if "score" in test}
    assert list(scores.values()) == [0, 0, 2, 0]
    assert {tests[name]["visibility"] for name in scores} == {"after_published"}
    assert tests["averages: spread (public checks)"]["status"] == "passed"
    assert "Count the rows again." in tests["averages: mean (public checks)"]["output"]
    assert "expected" not in tests["averages: spread"]["output"]
    assert "We found no extremes.py" in tests["extremes: largest"]["output"]


def test_gradescope_results_are_valid_when_cut_short(root):
    files = {"averages.py": RIGHT, "extremes.py": "import time\ndef largest(X): time.sleep(99)"}
    write(root / "submission", files)
    environment = ENVIRONMENT | {"AUTOGRADER_ROOT": str(root)}
    process = subprocess.Popen(["bash", "run_autograder"], cwd=root, env=environment)
    report = root / "results/results.json"
    wait_for(lambda: report.exists() and '"score": 2' in report.read_text())
    process.kill()
    process.wait()
    assert results(root)["averages: mean"]["score"] == 2
    assert "cut short" in results(root)["extremes: largest"]["output"]


@pytest.mark.skipif(os.geteuid() != 0, reason="Gradescope starts as root")
def test_gradescope_without_landlock_runs_student_code_as_nobody(root):
    site = next(root.glob("venv/lib/python*/site-packages"))
    (site / "old_kernel.pth").write_text("import landlockpy; landlockpy.supported = bool\n")
    reads = f"open({str(root / 'source/course/solutions/averages/averages.py')!r}).read()"
    writes = f"open({str(root / 'results/results.json')!r}, 'w')"
    code = (
        with_mean(f"{reads}\nreturn X.mean(0)")
        + f"def spread(X):\n    {writes}\n    return np.ptp(X)"
    )
    nobody = "import os\n" + LARGEST.replace("max(X.flat)", "max(X.flat) * (os.getuid() == 65534)")
    tests = autograde(root, {"averages.py": code, "extremes.py": nobody})
    (site / "old_kernel.pth").unlink()
    assert [test["score"] for test in tests.values() if "score" in test] == [0, 0, 2, 1.5]
    assert "PermissionError" in tests["averages: mean"]["output"]


def test_classroom50(toy, handout, tmp_path):
    bundle = tmp_path / "bundle"
    mlkata("export", "classroom50", bundle, "--course", toy)
    everything = b"".join(path.read_bytes() for path in bundle.rglob("*") if path.is_file())
    assert not any(s in everything for s in (b"column_totals", b"long_column", b"5ec2e75eed"))
    write(
        handout, {"exercises/averages/averages.py": WRONG_MEAN, "exercises/averages/checks.py": ""}
    )
    names = {"CLASSROOM": "ml101", "ASSIGNMENT": "week-1", "CLASSROOM50_BUNDLE_DIR": str(bundle)}
    run(sys.executable, bundle / "autograder.py", cwd=handout, env=names)
    report = json.loads((handout / "result.json").read_bytes())
    assert (report["schema"], report["classroom"]) == ("classroom50/result/v1", "ml101")
    assert json.dumps([report["score"], report["max-score"]]) == "[6, 13]"  # half points, doubled
    assert [test["passed"] for test in report["tests"]] == [False, True, True, False]
