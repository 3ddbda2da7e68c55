"""Prove one exercise sound. Each complaint names its repair."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from grader.authoring import lint
from grader.authoring.junk import fragile_spots
from grader.checks.diagnosis import (
    Fingerprint,
    dump_fingerprints,
    fingerprint_path,
    identify,
    observe,
    read_fingerprints,
)
from grader.checks.runner import DIAGNOSED, judge, probes, run_task
from grader.checks.suite import Suite
from grader.course.mistakes import Mistake, read_mistakes
from grader.course.model import Exercise, Task
from grader.course.stubs import make_stub
from grader.errors import MlkataError, suggest
from grader.files import write_file
from grader.reports.text import failure_text
from grader.results.record import Side
from grader.sandbox.launch import Launcher
from grader.sandbox.session import WorkerSession
from grader.submissions.source import Source

MIN_MISTAKES = 8
BROKEN_EDIT = ("NameError", "UnboundLocalError")


@dataclass
class Verdict:
    exercise: str
    complaints: list[str] = field(default_factory=list)
    mistakes: int = 0
    caught_publicly: int = 0
    rewritten: int = 0
    unnamed: list[str] = field(default_factory=list)  # of those rewritten in the alternative


def verify(exercise: Exercise, launcher: Launcher, seeds: int, fix: bool) -> Verdict:
    verdict = Verdict(exercise.id)
    try:
        if not exercise.reference.exists():
            raise MlkataError(f"{exercise.reference} does not exist. Write the reference.")
        verdict.complaints += lint.stale_files(exercise, fix)
        for complaint in _Verification(exercise, launcher, seeds, verdict).complaints(fix):
            verdict.complaints.append(complaint)
    except MlkataError as error:
        verdict.complaints.append(str(error))
    return verdict


class _Verification:
    def __init__(
        self, exercise: Exercise, launcher: Launcher, seeds: int, verdict: Verdict
    ) -> None:
        self.exercise = exercise
        self.launcher = launcher
        self.verdict = verdict
        self.seeds = [f"verify-{number}" for number in range(seeds)]
        self.suite = Suite(exercise, self.seeds[0])
        self.tasks = {task.name: task for task in exercise.tasks}
        self.solutions = exercise.solutions()

    def complaints(self, fix: bool) -> Iterator[str]:
        yield from lint.stale_hints(self.suite, fix)
        yield from lint.stray_files(self.exercise)
        yield from lint.unclear_checks(self.suite)
        yield from lint.untrue_examples(self.suite)
        if "alternative" not in self.solutions:
            yield f"{self.exercise.alternative} is missing. Write a second solution."
        if failed := list(self._correct_solutions()):
            yield from failed
            return  # everything below edits or relies on these solutions
        yield from self._stub()
        with self._session(self.solutions["reference"]) as session:
            for check in self.suite.public + self.suite.hidden:
                yield from fragile_spots(self.suite, session, check)
        yield from self._mistakes(fix)
        yield from lint.lesson_gaps(self.exercise)

    def _correct_solutions(self) -> Iterator[str]:
        for seed in self.seeds:
            self.suite.reseed(seed)
            # The public cases are the same for every seed.
            sides = self.suite.sides[seed != self.seeds[0] :]
            if complaints := [
                c for name in self.solutions for c in self._losses(name, seed, sides)
            ]:
                yield from complaints
                return

    def _losses(self, name: str, seed: str, sides: Sequence[Side]) -> Iterator[str]:
        with self._session(self.solutions[name]) as session:
            for task in self.exercise.tasks:
                failures = (run_task(self.suite, session, task, side) for side in sides)
                if failure := next(filter(None, failures), None):
                    yield (
                        f"The {name} fails {task.name} on seed {seed}. Repair it, or the check if "
                        f"that demands more than the docstring.\n{failure_text(failure)}"
                    )

    def _stub(self) -> Iterator[str]:
        result = judge(self.suite, self.launcher, self._source(make_stub(self.exercise)))
        for task in result.tasks:
            if task.failure is None or task.failure.kind != "todo":
                yield (
                    f"The stub should show {task.name} as not started. Put the answer between "
                    "### BEGIN SOLUTION and ### END SOLUTION, and call it in the first check."
                )

    def _mistakes(self, fix: bool) -> Iterator[str]:
        mistakes = read_mistakes(self.exercise)
        self.verdict.mistakes = len(mistakes)
        if len({mistake.name for mistake in mistakes}) < max(MIN_MISTAKES, len(mistakes)):
            yield f"mistakes.yml needs {MIN_MISTAKES} or more mistakes, each with its own name."
        seen: dict[Side, list[Fingerprint]] = {"public": [], "hidden": []}
        rewritten: list[tuple[Side, Fingerprint]] = []
        for mistake in mistakes:
            if mistake.task not in self.tasks:
                yield f"'{mistake.name}' names no task. {suggest(mistake.task, self.tasks)}"
                continue
            for style, edits in (
                ("reference", mistake.reference),
                ("alternative", mistake.alternative),
            ):
                if not edits:
                    continue
                try:
                    side, fingerprint = self._catch(
                        mistake, mistake.apply(edits, self.solutions[style])
                    )
                except MlkataError as error:
                    yield f"In the {style}: {error}"
                    continue
                if style == "alternative":
                    rewritten.append((side, fingerprint))
                else:
                    seen[side].append(fingerprint)
        self.verdict.caught_publicly = len(seen["public"])
        yield from self._fingerprints(seen, fix)
        self.verdict.rewritten = len(rewritten)
        self.verdict.unnamed = [f.name for side, f in rewritten if self._name(side, f) != f.name]

    def _catch(self, mistake: Mistake, text: str) -> tuple[Side, Fingerprint]:
        """The public cases never change, so what they catch is caught on every seed."""
        task = self.tasks[mistake.task]
        with self._session(text) as session:
            failure = run_task(self.suite, session, task, "public")
            side: Side = "public" if failure else "hidden"
            for seed in self.seeds if side == "hidden" else ():
                self.suite.reseed(seed)
                if not (failure := run_task(self.suite, session, task, "hidden")):
                    raise MlkataError(
                        f"'{mistake.name}' passes the public and hidden checks of {task.name} on "
                        f"seed {seed}. Add a case that exposes it, in a public check if you can."
                    )
            assert failure is not None
            if failure.kind in ("error", "syntax", "todo") or failure.message.startswith(
                BROKEN_EDIT
            ):
                raise MlkataError(
                    f"'{mistake.name}' fails for the wrong reason. Repair the edit or the check.\n"
                    + failure_text(failure)
                )
            return side, self._fingerprint(mistake, session, task, side, failure.kind)

    def _fingerprint(
        self, mistake: Mistake, session: WorkerSession, task: Task, side: Side, kind: str
    ) -> Fingerprint:
        marks = observe(probes(self.suite, session, task, side)) if kind in DIAGNOSED else {}
        return Fingerprint(mistake.name, mistake.task, " ".join(mistake.hint.split()), marks)

    def _fingerprints(self, seen: dict[Side, list[Fingerprint]], fix: bool) -> Iterator[str]:
        for side, fingerprints in seen.items():
            path = fingerprint_path(self.exercise, side)
            if fix and fingerprints:
                write_file(path, dump_fingerprints(fingerprints))
            elif fix:
                path.unlink(missing_ok=True)
            stored = read_fingerprints(self.exercise, side)
            same_text = [(f.name, f.hint) for f in stored] == [
                (f.name, f.hint) for f in fingerprints
            ]
            nameable = [f for f in fingerprints if identify(f.task, f.marks, fingerprints)]
            if not same_text or any(self._name(side, f) != f.name for f in nameable):
                yield f"{path} is out of date. Run 'mlkata verify --fix {self.exercise.id}'."

    def _name(self, side: Side, seen: Fingerprint) -> str | None:
        match = identify(seen.task, seen.marks, read_fingerprints(self.exercise, side))
        return match.name if match else None

    def _source(self, text: str) -> Source:
        return Source.of_text(f"{self.exercise.id}.py", text)

    def _session(self, text: str) -> contextlib.closing[WorkerSession]:
        return contextlib.closing(
            WorkerSession(self.launcher, self.suite.runtime, self._source(text))
        )
