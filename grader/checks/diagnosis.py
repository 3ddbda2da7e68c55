"""Name a catalogued mistake from how a submission fails. Fingerprints hold no code."""

import contextlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from grader.checks.attempt import Setback
from grader.checks.proxy import StudentError
from grader.checks.values import OutOfBounds
from grader.course.model import Exercise
from grader.files import digest
from grader.results.record import Side
from grader.sandbox.session import WorkerLost

# For one failed probe: where it failed, then the expected value and the error, each as one number.
Mark = list[Any]
Marks = dict[str, Mark]


@dataclass(frozen=True)
class Fingerprint:
    name: str
    task: str
    hint: str
    marks: Marks


def fingerprint_path(exercise: Exercise, side: Side) -> Path:
    return (exercise.secret if side == "hidden" else exercise.public) / "fingerprints.json"


def read_fingerprints(exercise: Exercise, side: Side) -> list[Fingerprint]:
    path = fingerprint_path(exercise, side)
    entries = json.loads(path.read_bytes()) if path.exists() else []
    return [Fingerprint(**entry) for entry in entries]


def dump_fingerprints(fingerprints: list[Fingerprint]) -> str:
    return "[\n" + ",\n".join(json.dumps(asdict(f)) for f in fingerprints) + "\n]\n"


def observe(setbacks: Iterable[Setback]) -> Marks:
    marks: Marks = {}
    with contextlib.suppress(WorkerLost):  # the submission may not load
        for setback in setbacks:
            marks[f"{setback.case.check.name}/{setback.case.index}"] = _mark(setback)
            if isinstance(setback.error, WorkerLost):
                break
    return marks


def identify(task: str, marks: Marks, fingerprints: list[Fingerprint]) -> Fingerprint | None:
    """The one fingerprint of the task that fits best, or None rather than a guess."""
    known = [fingerprint for fingerprint in fingerprints if fingerprint.task == task]
    scores = {f.name: _agreement(marks, f.marks) for f in known}
    ranked = sorted(known, key=lambda f: -scores[f.name])
    if not ranked or scores[ranked[0].name] < 0.75:
        return None
    if len(ranked) > 1 and scores[ranked[1].name] == scores[ranked[0].name]:
        return None
    return ranked[0]


def _agreement(seen: Marks, known: Marks) -> float:
    """The mean, over the checks that either fails, of how alike their failures are."""
    checks = sorted({key.partition("/")[0] for key in seen | known})
    if all(mark[0].startswith("raised") for mark in seen.values()):
        # Unrelated bugs raise the same exceptions, so only the pattern of cases tells them apart.
        always_raises = all(f"{check}/0" in seen for check in checks)
        if always_raises or seen.keys() != known.keys():
            return 0.0
    scores = []
    for check in checks:
        mine, theirs = (
            {key: mark for key, mark in marks.items() if key.startswith(check + "/")}
            for marks in (seen, known)
        )
        shared = mine.keys() & theirs.keys()
        comparable = [key for key in shared if _same_question(mine[key], theirs[key])]
        if comparable:
            alike = sum(_same_error(mine[key], theirs[key]) for key in comparable) / len(comparable)
        else:  # a randomised or structural check: only the place of the failure can agree
            alike = 0.9 * _overlap(*({mark[0] for mark in m.values()} for m in (mine, theirs)))
        scores.append(alike * (0.7 + 0.3 * _overlap(set(mine), set(theirs))))
    return float(np.mean(scores))


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / len(one | other)


def _same_question(one: Mark, other: Mark) -> bool:
    return len(one) == len(other) == 3 and abs(one[1] - other[1]) <= 1e-3 * abs(other[1]) + 1e-9


def _same_error(one: Mark, other: Mark) -> bool:
    return bool(one[0] == other[0] and abs(one[2] - other[2]) <= 0.03 * abs(other[2]))


def _mark(setback: Setback) -> Mark:
    error = setback.error
    if isinstance(error, WorkerLost):
        return [f"lost {error.kind}"]
    if isinstance(error, StudentError):
        raised = error.status == "raised"
        return [f"raised {error.details['types'].partition(' ')[0]}" if raised else error.status]
    site = digest(setback.site, type(error).__name__)[:6]
    names = ("value", "bound") if isinstance(error, OutOfBounds) else ("got", "expected")
    got, expected = (_sketch(getattr(error, name, None)) for name in names)
    if got is None or expected is None or not getattr(error, "is_repeatable", True):
        return [site]
    return [site, float(f"{expected:.6g}"), float(f"{got - expected:.4g}")]


def _sketch(value: Any) -> float | None:
    """One number that changes when any entry does."""
    if not isinstance(value, np.ndarray | float | int):
        return None
    flat = np.asarray(value).ravel()
    if flat.dtype.kind == "U":
        flat = np.ascontiguousarray(flat.astype("<U1")).view("<u4")
    if flat.dtype.kind not in "biuf":
        return None
    finite = np.nan_to_num(flat.astype(float), nan=1234.5, posinf=2345.6, neginf=-3456.7)
    return float(finite.clip(-1e100, 1e100) @ (1.5 + np.sin(np.arange(1, flat.size + 1))))
