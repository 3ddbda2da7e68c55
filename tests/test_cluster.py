"""`grade --scheduler`."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cluster import Cluster
from tests.kit import RIGHT, WRONG_MEAN, grade, mlkata, says, wait_for, with_mean, write
from tests.test_reruns import SLOW, stored


@pytest.fixture
def cluster(tmp_path):
    (tmp_path / "dask").mkdir()
    with Cluster(tmp_path / "dask") as cluster:
        yield cluster


def test_a_cluster_gives_the_local_grades_though_a_worker_dies(cluster, toy, tmp_path):
    cluster.add_workers(2, threads=2)
    snoop = f"import glob\nopen(glob.glob('{cluster.folder}/**/averages.py', recursive=True)[0])"
    answers = {"ada": RIGHT, "bo": WRONG_MEAN, "eve": with_mean(f"{snoop}\nreturn X.mean(0)")}
    answers |= {f"s{n}": f"{SLOW}# {n}" for n in range(20)}
    submissions = write(tmp_path / "class", {f"{s}/averages.py": c for s, c in answers.items()})
    local = grade(toy, submissions, "--jobs", 2, out=tmp_path / "local")
    with ThreadPoolExecutor() as background:
        remote = background.submit(grade, toy, submissions, "--scheduler", cluster.address)
        wait_for(lambda: stored(tmp_path / "out") >= 2 or remote.done())
        assert list(cluster.folder.rglob("averages.py"))
        cluster.workers[0].kill()
        assert stored(tmp_path / "out") < len(answers)
    assert remote.result().totals["eve"] == "3"
    assert [remote.result().result(s) for s in answers] == [local.result(s) for s in answers]


def test_a_worker_with_other_library_versions_is_refused(cluster, toy, tmp_path):
    other = {"scipy-0.1.dist-info/METADATA": "Metadata-Version: 2.1\nName: scipy\nVersion: 0.1\n"}
    cluster.add_workers(1, PYTHONPATH=str(write(tmp_path / "site", other)))
    write(tmp_path, {"class/ada/averages.py": RIGHT})
    options = ["--out", "out", "--course", toy, "--scheduler", cluster.address]
    assert says(mlkata("grade", "class", *options, cwd=tmp_path, status=2), "has scipy 0.1")


def test_an_address_where_no_scheduler_answers(toy, tmp_path):
    write(tmp_path, {"class/ada/averages.py": RIGHT})
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        options = ["--out", "out", "--course", toy, "--scheduler", address]
        assert "No scheduler" in mlkata("grade", "class", *options, cwd=tmp_path, status=2)
