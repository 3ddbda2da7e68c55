"""The students' handout. It is built from a list of public files, never by leaving secrets out."""

import dataclasses
import json
from collections.abc import Sequence
from pathlib import Path

from grader.course.model import PUBLIC_FILES, Course, Exercise
from grader.course.stubs import Interface, make_stub
from grader.course.yamlfile import dump_yaml
from grader.errors import MlkataError
from grader.files import Files, digest, read_files, require_vacant, write_file
from grader.publishing.engine import engine_files, template_files
from grader.submissions.reading import read_source

MANIFEST = ".released.json"


def public_files(course: Course, exercises: Sequence[Exercise], notebooks: bool = False) -> Files:
    files = {"course.yml": dump_yaml(course.narrowed(exercises))}
    for exercise in exercises:
        folder = f"exercises/{exercise.id}"
        files |= read_files(course.root, *(f"{folder}/{name}" for name in PUBLIC_FILES))
        # Made afresh, in case someone has tried an answer in the stub on disk.
        stub = make_stub(exercise)
        files[f"{folder}/{exercise.id}.py"] = stub.encode()
        interface = Interface.of_stub(stub)
        if notebooks and f"{folder}/lesson.md" in files:
            from grader.publishing.notebooks import dumps, lesson_notebook

            name = f"{folder}/{exercise.id}.ipynb"
            files[name] = dumps(lesson_notebook(exercise))
            untouched = [*interface.untouched, digest(read_source(name, files[name]).text)]
            interface = dataclasses.replace(interface, untouched=untouched)
        files[f"{folder}/interface.json"] = interface.dumps().encode()
    return files


def write_handout(
    course: Course, exercises: Sequence[Exercise], folder: Path
) -> tuple[list[Exercise], list[str]]:
    """Returns all that is released there now, and the edited files that missed an update."""
    course.require_solutions()
    require_vacant(folder, MANIFEST)
    before = _read_manifest(folder / MANIFEST)
    exercises = [
        e for e in course.select() if e in exercises or f"exercises/{e.id}/{e.id}.py" in before
    ]
    templates = template_files("handout")
    files = public_files(course, exercises, notebooks=True) | engine_files() | templates
    editable = {
        f"exercises/{e.id}/{e.id}.{suffix}" for e in exercises for suffix in ("py", "ipynb")
    }
    # Written first too, so that a release that was cut short can be run again.
    write_file(folder / MANIFEST, json.dumps(before, indent=1))
    manifest, kept = {name: digest(content) for name, content in files.items()}, []

    def is_edited(name: str) -> bool:
        path = folder / name
        # Git may have changed the line ends.
        found = digest(path.read_bytes().replace(b"\r\n", b"\n")) if path.exists() else None
        return found not in (None, before.get(name), manifest.get(name))

    for name, content in files.items():
        if (name in editable or name in templates or name not in before) and is_edited(name):
            if before.get(name) != manifest[name]:
                kept.append(name)
        else:
            write_file(folder / name, content)
    for name in before.keys() - files.keys():
        if name.startswith("grader/") and ".." not in name and not is_edited(name):
            (folder / name).unlink(missing_ok=True)
    write_file(folder / MANIFEST, json.dumps(manifest, indent=1))
    return exercises, kept


def _read_manifest(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes())) if path.exists() else {}
    except (ValueError, TypeError):
        raise MlkataError(f"{path} is damaged. Restore it, or release to a new folder.") from None
