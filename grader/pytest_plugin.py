"""Lets `pytest exercises/<id>` run the public checks. Light, since every pytest run imports it."""

from pathlib import Path
from typing import Any

import pytest


def _is_checks_file(path: Path) -> bool:
    in_exercises = path.name == "checks.py" and path.parent.parent.name == "exercises"
    return in_exercises and (path.parents[2] / "course.yml").is_file()


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Any:
    others = yield
    if not _is_checks_file(file_path):
        return others
    from grader.student.pytest_items import ChecksFile

    return [ChecksFile.from_parent(parent, path=file_path)]
