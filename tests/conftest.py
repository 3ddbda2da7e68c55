import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from tests.kit import ROOT, TOY, mlkata, run

collect_ignore = ["toy"]
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """The toy course with its generated files. Tests that change it take `course`."""
    folder = shutil.copytree(TOY, tmp_path_factory.mktemp("toy") / "course")
    mlkata("verify", "--fix", "--seeds", 1, "--jobs", 1, cwd=folder, status=1)  # too few mistakes
    (folder / "solutions/secret_seed.txt").write_text("5ec2e75eed" * 3 + "\n")
    return folder


@pytest.fixture
def course(toy, tmp_path):
    return shutil.copytree(toy, tmp_path / "course")


@pytest.fixture(scope="session")
def released(toy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released") / "handout"
    mlkata("release", folder, "--course", toy)
    return folder


@pytest.fixture
def handout(released, tmp_path):
    return shutil.copytree(released, tmp_path / "handout")


@pytest.fixture
def open_folder():
    """Unlike tmp_path, one that other users can enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))
