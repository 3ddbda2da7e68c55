"""The autograder bundles for Gradescope and Classroom 50."""

import io
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from grader.course.model import SEED_FILE, Course, Exercise
from grader.course.yamlfile import dump_yaml
from grader.files import Files, read_files, require_vacant, write_file, write_files
from grader.grading.rubric import LIBRARIES, judging_files, versions
from grader.publishing.engine import engine_files
from grader.publishing.handout import public_files

TEMPLATES = Path(__file__).with_name("templates")
# Gradescope's default container has 768 MB, and the judge and the fork server need their share.
GRADESCOPE_MEMORY_MB = 384


def export_gradescope(
    course: Course, exercises: Sequence[Exercise], folder: Path, visibility: str
) -> str:
    settings = course.narrowed(exercises)
    memory_mb = min(course.config.limits.memory_mb, GRADESCOPE_MEMORY_MB)
    settings["limits"] = {**settings.get("limits", {}), "memory_mb": memory_mb}
    content = public_files(course, exercises) | {"course.yml": dump_yaml(settings)}
    for exercise in exercises:
        content = judging_files(exercise) | content
    content[SEED_FILE] = course.secret_seed().encode()
    pins = "".join(f"{name}=={versions()[name]}\n" for name in LIBRARIES)
    files = _under("course", content) | _under("engine", engine_files())
    files["versions.txt"] = pins.encode()
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    for name, script in read_files(TEMPLATES, "setup.sh", "run_autograder").items():
        script = script.replace(b"@PYTHON@", python.encode())
        files[name] = script.replace(b"@VISIBILITY@", visibility.encode())
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_file(folder / "autograder.zip", packed.getvalue())
    return (
        f"Wrote {folder / 'autograder.zip'}, worth {sum(e.points for e in exercises):g} points. "
        "Keep it private: it holds the solutions."
    )


def export_classroom50(course: Course, exercises: Sequence[Exercise], folder: Path) -> str:
    require_vacant(folder, "autograder.py")
    script = (TEMPLATES / "autograder.py.txt").read_bytes()
    files = _under("course", public_files(course, exercises)) | _under("engine", engine_files())
    write_files(folder, {"autograder.py": script, **files})
    return f"Wrote {folder}. It holds the public checks alone, since anyone can read it."


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
