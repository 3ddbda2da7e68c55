"""This package as files, so that a copy of the course installs with `pip install .` alone."""

import json
from importlib import metadata
from pathlib import Path

import grader
from grader.files import Files, read_files

PACKAGE = Path(grader.__file__).parent
TEMPLATES = Path(__file__).with_name("templates")


def engine_files() -> Files:
    groups: dict[str, list[str]] = {"": [], "notebooks": [], "nbgrader": [], "dask": []}
    for requirement in metadata.requires("mlkata") or ():
        name, _, extra = requirement.partition("; extra == ")
        groups.get(extra.strip("'\""), []).append(name)
    required = groups.pop("")
    pyproject = (TEMPLATES / "pyproject.toml.txt").read_text(encoding="utf-8")
    pyproject = pyproject.format(
        version=grader.__version__,
        required=json.dumps(required, indent=4),
        extras="\n".join(f"{extra} = {json.dumps(names)}" for extra, names in groups.items()),
    )
    return {**read_files(PACKAGE.parent, "grader/**/*"), "pyproject.toml": pyproject.encode()}


def template_files(kind: str) -> Files:
    """In a template's name, `dot-` stands for '.' and `--` for '/'."""
    files = read_files(TEMPLATES / kind, "*")
    return {name.replace("dot-", ".").replace("--", "/"): data for name, data in files.items()}
