"""Test an exercise's checks against mistakes that nobody catalogued."""

import contextlib
from dataclasses import dataclass, field

from grader.authoring.mutants import mutants
from grader.checks.runner import rehearse, run_task
from grader.checks.scripts import Scripts
from grader.checks.suite import Suite
from grader.course.model import Exercise, Task
from grader.course.yamlfile import YamlFile
from grader.errors import MlkataError
from grader.files import read_text
from grader.sandbox.launch import Launcher
from grader.sandbox.session import WorkerSession
from grader.submissions.source import Source

EQUIVALENT_FILE = "equivalent.yml"


@dataclass
class Survival:
    exercise: str
    killed: int = 0
    equivalent: int = 0
    survivors: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def complaints(self) -> list[str]:
        return self.survivors + self.faults


def grade_mutants(exercise: Exercise, launcher: Launcher) -> Survival:
    path = exercise.secret / EQUIVALENT_FILE
    reasons = YamlFile(path).parse(dict[str, list[str]]) if path.exists() else {}
    excused = {name for names in reasons.values() for name in names}
    suite = Suite(exercise, "mutate")
    reference = read_text(exercise.reference)
    result, scripts = rehearse(suite, launcher)  # so that mutants are judged just as a class is
    if not result.passed:
        raise MlkataError(f"The reference fails. Run 'mlkata verify {exercise.id}' first.")
    survival = Survival(exercise.id)
    tasks = list(exercise.tasks)
    for mutant in mutants(reference):
        source = Source.of_text("mutant.py", mutant.text)
        outcome = _first_loss(suite, scripts, launcher, source, tasks)
        if outcome is None and mutant.name in excused:
            survival.equivalent += 1
            excused.remove(mutant.name)
        elif outcome is None:
            survival.survivors.append(
                f"Line {mutant.line} keeps full marks. Add a case, or list it in {EQUIVALENT_FILE}:"
                f"\n{mutant.name}"
            )
        elif outcome[1]:
            survival.faults.append(
                f"A check breaks on a mutant. Repair it.\n{mutant.name}\n{outcome[1]}"
            )
        else:
            survival.killed += 1
            # Neighbouring mutants tend to break the same task, so try it first.
            tasks.insert(0, tasks.pop(tasks.index(outcome[0])))
    survival.faults += [
        f"{EQUIVALENT_FILE} lists a mutant that loses points or is gone. If it does meet the spec, "
        f"the check is unfair; otherwise delete the line:\n{name}"
        for name in sorted(excused)
    ]
    return survival


def _first_loss(
    suite: Suite, scripts: Scripts, launcher: Launcher, source: Source, tasks: list[Task]
) -> tuple[Task, str] | None:
    """The first task lost, with the grader's fault if that was the cause."""
    with contextlib.closing(WorkerSession(launcher, suite.runtime, source)) as session:
        for side in suite.sides:
            for task in tasks:
                if failure := run_task(suite, session, task, side, scripts):
                    fault = f"{failure.message} ({failure.traceback})"
                    return task, fault if failure.kind == "error" else ""
    return None
