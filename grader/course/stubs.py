"""Generate a stub from its reference, and record what the stub asks for."""

import ast
import json
import re
import textwrap
from dataclasses import asdict, dataclass
from pathlib import Path

from grader.course.model import Course, Exercise
from grader.errors import MlkataError
from grader.files import digest, read_text

MARKER = re.compile(r"\s*### (BEGIN|END) SOLUTION\s*$")


@dataclass(frozen=True)
class Interface:
    """Kept apart from the stub, because a student overwrites the stub."""

    names: list[str]
    imports: list[str]
    untouched: list[str]  # digests of the files as handed out

    @staticmethod
    def path(exercise: Exercise) -> Path:
        return exercise.public / "interface.json"

    @classmethod
    def of_stub(cls, stub: str) -> "Interface":
        body = ast.parse(stub).body
        names = [n.name for n in body if isinstance(n, ast.FunctionDef | ast.ClassDef)]
        imports = [a.name for n in body if isinstance(n, ast.Import) for a in n.names]
        imports += [n.module for n in body if isinstance(n, ast.ImportFrom) and n.module]
        return cls([name for name in names if not name.startswith("_")], imports, [digest(stub)])

    @classmethod
    def read(cls, exercise: Exercise) -> "Interface":
        path = cls.path(exercise)
        try:
            return cls(**json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError):
            raise MlkataError(
                f"{path} is missing or damaged. Restore it from the handout, or as the author "
                f"run 'mlkata verify --fix {exercise.id}'."
            ) from None

    def dumps(self) -> str:
        return json.dumps(asdict(self), indent=1) + "\n"


def defined_names(course: Course) -> dict[str, list[str]]:
    """What each exercise asks for. One that is still being written asks for nothing."""
    exercises = course.exercises.values()
    return {e.id: Interface.read(e).names if Interface.path(e).exists() else [] for e in exercises}


def make_stub(exercise: Exercise) -> str:
    """A solution inside a function becomes a `raise`; any other solution region is dropped."""
    text = read_text(exercise.reference)
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise MlkataError(f"{exercise.reference}:{error.lineno}: {error.msg}. Fix it.") from None
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    kept: list[str] = []
    opened = 0
    for number, line in enumerate(text.splitlines(), 1):
        marker = MARKER.match(line)
        if not marker:
            kept += [] if opened else [line]
        elif (marker[1] == "BEGIN") == bool(opened):
            raise MlkataError(
                f"{exercise.reference}:{number}: BEGIN and END SOLUTION must alternate. Pair them."
            )
        elif marker[1] == "BEGIN":
            opened = number
            if any(f.lineno < number <= (f.end_lineno or 0) for f in functions):
                kept.append(line[: line.index("#")] + "raise NotImplementedError")
        else:
            opened = 0
    if opened:
        raise MlkataError(f"{exercise.reference}:{opened}: add the missing ### END SOLUTION.")
    stub = re.sub(r"\n{4,}", "\n\n\n", "\n".join(kept).strip())
    return _rules(exercise) + re.sub(r"\n{3,}(?= )", "\n\n", stub) + "\n"


def _rules(exercise: Exercise) -> str:
    rules = [
        f"Run `mlkata check {exercise.id}` to see how far you are.",
        "Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.",
    ]
    if exercise.forbid:
        but = f", except for {', '.join(exercise.allow)}" if exercise.allow else ""
        rules.append(f"From scratch: answers must not call {' or '.join(exercise.forbid)}{but}.")
    lines = [line for rule in rules for line in textwrap.wrap(rule, 96)]
    return "".join(f"# {line}\n" for line in lines)
