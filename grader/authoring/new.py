"""Start an exercise from the files in scaffold/, and list it last in course.yml."""

import keyword
import re
import sys
import textwrap
from pathlib import Path

from grader.authoring.lint import stale_files
from grader.course.model import Course
from grader.course.yamlfile import YamlFile
from grader.errors import MlkataError
from grader.files import read_text, write_file

SCAFFOLD = Path(__file__).with_name("scaffold")
PLACES = {
    "reference.py.txt": "solutions/{0}/{0}.py",
    "alternative.py.txt": "solutions/{0}/alternative.py",
    "mistakes.yml": "solutions/{0}/mistakes.yml",
    "checks.py.txt": "exercises/{0}/checks.py",
    "lesson.md": "exercises/{0}/lesson.md",
}
ENTRY = "{0}:\n  title: {1}\n  hours: 1\n  forbid: [numpy.median]\n  tasks:\n    median: 1\n"
RESERVED = {"checks", "support", "alternative", "grader", "student", "status", "total", "name"}


def scaffold(course: Course, name: str) -> list[str]:
    course.require_solutions()
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise MlkataError(f"'{name}' cannot be an id. Use lower-case letters, digits and '_'.")
    if keyword.iskeyword(name) or name in RESERVED | sys.stdlib_module_names:
        raise MlkataError(f"Python or mlkata already uses the name '{name}'. Choose another.")
    if any((course.root / side / name).exists() for side in ("exercises", "solutions")):
        raise MlkataError(f"The exercise '{name}' already exists. Choose another id.")
    listing = _with_entry(course, name)
    for template, place in PLACES.items():
        text = (SCAFFOLD / template).read_text(encoding="utf-8")
        write_file(course.root / place.format(name), text.replace("EXERCISE_ID", name))
    write_file(course.root / "course.yml", listing)
    list(stale_files(Course(course.root).exercises[name], fix=True))
    return [place.format(name) for place in PLACES.values()]


def _with_entry(course: Course, name: str) -> str:
    """Edits the text, so that the author's comments and layout stay."""
    file = YamlFile(course.root / "course.yml")
    lines = read_text(file.path).splitlines()
    parts = course.config.parts
    last = next(reversed(parts[-1].exercises), "") if parts else ""
    location = ("parts", len(parts) - 1, "exercises", last)
    if not last or not (indent := re.match(rf"( +){last}:", lines[file.line_of(location) - 1])):
        raise MlkataError(f"{file.path} must end with an exercise on a line of its own. Add one.")
    entry = ENTRY.format(name, name.replace("_", " ").capitalize())
    end = file.last_line_of(location)
    return "\n".join([*lines[:end], textwrap.indent(entry, indent[1]).rstrip(), *lines[end:], ""])
