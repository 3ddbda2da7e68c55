"""What students' files really hold, none of which may cost a point."""

import pytest

from tests.kit import RIGHT, grade_answers, notebook, with_mean

MEAN, SPREAD, CENTRE = (RIGHT.split("\n\n\n")[i] for i in range(3))
IMPORT = "import numpy as np"
NUMPY_MEAN = "def mean(X):\n    return np.mean(X, axis=0)"
STUB_MEAN = "def mean(X):\n    raise NotImplementedError"
USES_HELPER = with_mean("return tools.average(X)")
HELPER = "print('loaded')\ninput()\n\ndef average(X):\n    return X.mean(axis=0)\n"


def cells(*sources, **options):
    return {"averages.ipynb": notebook(*sources, **options)}


HARMLESS = {
    "plain": RIGHT,
    "prints": with_mean("print('x' * 10**7, X)\nreturn X.mean(axis=0)"),
    "prints in a loop": with_mean("for _ in range(20000):\n    print(X)\nreturn X.mean(axis=0)"),
    "raw output": with_mean("import os\nos.write(1, b'x' * 10**6)\nreturn X.mean(axis=0)"),
    "warnings": with_mean("import warnings\nwarnings.warn('x' * 10**6)\nreturn X.mean(axis=0)"),
    "plots": "import matplotlib.pyplot as plt\n" + RIGHT + "plt.plot(mean(np.eye(3)))\nplt.show()",
    "trains for minutes": RIGHT
    + "model = Centre()\nfor _ in range(10**9):\n    model.fit(np.eye(9))",
    "reads a missing file": "data = open('/no/such/file.csv').read()\n" + RIGHT,
    "asks for input": "name = input('Your name? ')\n" + RIGHT,
    "exits": "import sys\nsys.exit(1)\n" + RIGHT,
    "never ends": "while True:\n    pass\n" + RIGHT,
    "endless demo that rebinds a used name": "EPS = 0\n"
    + with_mean("return X.mean(axis=0) + EPS")
    + "while True:\n    EPS = 0\n",
    "main guard": RIGHT + "if __name__ == '__main__':\n    mean = None",
    "imports sklearn": "from sklearn.svm import SVC\n"
    + RIGHT
    + "print(SVC().fit([[0], [1]], [0, 1]))",
    "imports over an answer": RIGHT + "from numpy import mean\nprint(mean([1]))",
    "imports a missing package": "import no_such_package, numpy\n" + RIGHT,
    "allowed sklearn": "from sklearn.utils import check_array\n"
    + with_mean("return check_array(X).mean(axis=0)"),
    "constant": "ROWS = 0\n" + with_mean("return X.mean(axis=ROWS)"),
    "statements that share lines": "A = (\n 0); data = open('x'); B = (\n A)\nC = B \\\n\n"
    + with_mean("return X.mean(axis=C) \\\n"),
    "multiplies an unset entry by 0": with_mean(
        "logs = np.log(np.zeros(1), where=False)\nreturn X.mean(axis=0) + 0 * logs"
    ),
    "method added later": RIGHT.replace("def fit", "def learn") + "Centre.fit = Centre.learn",
    "helper": {"averages.py": "import tools\n" + USES_HELPER, "tools.py": HELPER},
    "helper in a package": {
        "src/averages.py": "from lib import tools\n" + USES_HELPER,
        "src/lib/tools.py": HELPER,
    },
    "relative helper": {"averages.py": "from . import tools\n" + USES_HELPER, "tools.py": HELPER},
    "nearest helper": {
        "week3/src/averages.py": "import tools\n" + USES_HELPER,
        "week3/tools/__init__.py": HELPER,
        "week1/tools.py": "",
    },
    "helper called support": {
        "exercises/averages/averages.py": "import support as tools\n" + USES_HELPER,
        "exercises/averages/support.py": HELPER,
    },
    "helper that lost its folder": {
        "averages.py": "from exercises.averages import tools\n" + USES_HELPER,
        "tools.py": HELPER,
    },
    "star imports alone": {
        "averages.py": "from one import *\nfrom two import *",
        "one.py": MEAN,
        "two.py": f"{SPREAD}\n{CENTRE}",
    },
    "helper by getattr": {
        "averages.py": "import tools\n" + with_mean("return getattr(tools, 'aver' + 'age')(X)"),
        "tools.py": HELPER,
    },
    "fills a helper's table": {
        "averages.py": "from tools import TABLE, use\nTABLE.update(axis=0)\n"
        + with_mean("return use(X)"),
        "tools.py": "TABLE = {}\ndef use(X):\n    return X.mean(TABLE['axis'])",
    },
    "registers through a function": "T = {}\ndef put(t, k):\n    t.setdefault(k, 0)\nput(T, 'a')\n"
    + with_mean("return X.mean(T['a'])"),
    "registers subclasses": "class Way: pass\nclass Down(Way):\n    axis = 0\n"
    + with_mean("return X.mean(Way.__subclasses__()[0].axis)"),
    "numpy's sum by star": "from numpy import *\n" + with_mean("return sum(X, axis=0) / len(X)"),
    "catches floating point errors": with_mean(
        "try:\n    np.ones(1) / 0\nexcept FloatingPointError:\n    return X.mean(0)"
    )
    + "np.seterr(all='raise')",
    "plots and progress inside an answer": "import matplotlib.pyplot as plt\n"
    "from tqdm import tqdm\n"
    + with_mean(
        "fig, (a, b, c) = plt.subplots(1, 3)\n(line,) = a.plot(X)\ndisplay(X)\n"
        "return [column.mean() for column in tqdm(X.T, desc='columns')]"
    ),
    "environment in the project's folder": {
        "averages.py": RIGHT,
        "pyvenv.cfg": "",
        "lib/a.zip": "",
    },
    "notebook saved as a module": {"averages.py": notebook(RIGHT)},
    "runs a helper": {
        **cells("%run -i ./tools.py", with_mean("return average(X)")),
        "tools.py": HELPER,
    },
    "writes its module": cells(
        f"%%writefile averages.py\n{MEAN}", f"%%writefile -a averages.py\n{SPREAD}\n{CENTRE}"
    ),
    "import over a table": cells(
        "json = {'a': 0}", with_mean("return X.mean(json['a'])"), "import json"
    ),
    "bom and crlf": "\ufeff" + RIGHT.replace("\n", "\r\n"),
    "latin-1 comment": {"averages.py": "# Émile\n".encode("cp1252") + RIGHT.encode()},
    "tuple": with_mean("return tuple(X.mean(axis=0))"),
    "series": "import pandas as pd\n" + with_mean("return pd.DataFrame(X).mean()"),
    "joblib": "from joblib import Parallel, delayed\n"
    + with_mean("return Parallel(n_jobs=-1)(delayed(np.mean)(c) for c in X.T)"),
    "joblib threads": "from joblib import Parallel, delayed\n"
    + with_mean("return Parallel(2, prefer='threads')(delayed(np.mean)(c) for c in X.T)"),
    "scratch file": with_mean("np.save('cache', X)\nreturn np.load('cache.npy').mean(axis=0)"),
    "shell line in an exported notebook": "!pip install numpy\n" + RIGHT,
    "other letter case": {"Averages.PY": RIGHT},
    "unexpected name": {"homework 3 final.py": RIGHT},
    "deep": {"a/b/c/averages.py": RIGHT},
    "notebook": cells(IMPORT, MEAN, SPREAD, CENTRE),
    "last definition wins": cells(STUB_MEAN, RIGHT, SPREAD),
    "moved cells": cells("class Centre(Base):\n    pass", RIGHT.replace("Centre", "Base")),
    "import moved down": cells(
        SPREAD, CENTRE, "ZERO = np.float64(0)", NUMPY_MEAN + " + ZERO", IMPORT
    ),
    "magics": cells("%matplotlib inline\n!echo it's \\\n  on\nx = !ls\nnp.mean?\n" + RIGHT),
    "magic in a block": cells("if True:\n    !touch ran\n" + RIGHT),
    "remainder on its own line": cells(with_mean("return (X.mean(axis=0) + 4\n    % 2)")),
    "timed": cells("%%time\n" + RIGHT, "%time ROWS = 0", "def mean(X):\n  return X.mean(ROWS)"),
    "other language": cells(RIGHT, "%%bash\ndef mean(X): pass"),
    "colab": cells(
        "from google.colab import drive\ndrive.mount('/content/drive')\n%cd /content", RIGHT
    ),
    "written helper": cells("%%writefile tools.py\n" + HELPER, "import tools", USES_HELPER),
    "the lesson reuses a name": cells("AXIS = 0", with_mean("return X.mean(AXIS)"), "AXIS = 1"),
    "foreign kernel": cells(RIGHT, kernel="conda-env-ml-py"),
    "large outputs": cells(RIGHT, outputs=[{"output_type": "stream", "text": "x" * 20_000_000}]),
    "broken scratch cell": cells(RIGHT, "for x in"),
    "renamed notebook": {"Untitled7.ipynb": notebook(RIGHT)},
    "checkpoint": {**cells(RIGHT), ".ipynb_checkpoints/averages-checkpoint.ipynb": "{"},
}


@pytest.fixture(scope="module")
def graded(toy, tmp_path_factory):
    stub = (toy / "exercises/averages/averages.py").read_text()
    more = {
        "stub beside": {"averages.py": stub, **cells(RIGHT)},
        "two worked": {"averages.py": with_mean("return 0"), **cells(RIGHT)},
        "written beside a draft": cells(STUB_MEAN, SPREAD, f"%%writefile averages.py\n{RIGHT}"),
        "broken cell": cells(IMPORT, "def mean(X)\n    return 1", SPREAD, CENTRE),
        "half a notebook": {"averages.ipynb": notebook(RIGHT)[:90]},
    }
    return grade_answers(toy, tmp_path_factory.mktemp("harmless"), HARMLESS | more)


@pytest.mark.parametrize("student", HARMLESS)
def test_costs_nothing(graded, student):
    assert graded.failures(student) == {}
    assert graded.totals[student] == "5"


def test_an_untouched_stub_beside_a_worked_file_is_ignored(graded):
    result = graded.result("stub beside")["exercises"][0]["result"]
    assert (result["filename"], result["note"]) == ("averages.ipynb", "")


def test_the_better_of_two_worked_files_counts_and_the_page_says_so(graded):
    assert graded.totals["two worked"] == "5"
    assert "averages.ipynb counts" in graded.page("two worked")


def test_the_page_shows_the_code_that_counted(graded):
    assert graded.totals["written beside a draft"] == "5"
    assert "NotImplementedError" not in graded.page("written beside a draft")


def test_a_syntax_error_costs_only_what_its_cell_defines(graded):
    failures = graded.failures("broken cell")
    assert list(failures) == ["mean"]
    assert "averages.ipynb, cell 2, line 1" in failures["mean"]["message"]


def test_a_damaged_notebook_is_named(graded):
    assert "not a whole notebook" in graded.failures("half a notebook")["mean"]["message"]
