"""Each public check as a pytest test, run in pytest's own process."""

from collections.abc import Iterator
from typing import Any

import pytest

from grader.checks.attempt import run_case
from grader.checks.define import Check
from grader.checks.explain import explain
from grader.checks.runner import name_mistake, probes, run_task
from grader.checks.suite import Suite
from grader.course.model import Course, Task
from grader.errors import MlkataError
from grader.reports.text import failure_text
from grader.sandbox.session import LocalSession
from grader.student.workspace import Workspace
from grader.submissions.source import Source


class ChecksFile(pytest.File):
    def collect(self) -> Iterator["CheckItem"]:
        try:
            self.course = Course(self.path.parents[2])
            self.suite = Suite(self.course.select([self.path.parent.name])[0])
        except MlkataError as error:
            raise self.CollectError(str(error)) from None
        for task in self.suite.exercise.tasks:
            for check in self.suite.checks(task.name, "public"):
                name = f"{task.name}.{check.name}"
                yield CheckItem.from_parent(self, name=name, task=task, check=check)

    def setup(self) -> None:
        exercise = self.suite.exercise
        sources = Workspace(self.course, [exercise]).sources(exercise)
        if not sources:
            pytest.fail(f"{exercise.stub} is missing. Restore it from the handout.", pytrace=False)
        self.source = max(sources, key=self._points) if len(sources) > 1 else sources[0]
        self.worker = LocalSession(self.suite.runtime, self.source)

    def teardown(self) -> None:
        if hasattr(self, "worker"):
            self.worker.close()

    def _points(self, source: Source) -> float:
        session, tasks = LocalSession(self.suite.runtime, source), self.suite.exercise.tasks
        earned = sum(t.points for t in tasks if not run_task(self.suite, session, t, "public"))
        session.close()
        return earned


class CheckItem(pytest.Item):
    parent: ChecksFile

    def __init__(self, *, task: Task, check: Check, **options: Any) -> None:
        super().__init__(**options)
        self._task = task
        self._check = check

    def runtest(self) -> None:
        suite, worker = self.parent.suite, self.parent.worker
        if self.parent.source.unreadable:
            pytest.fail(self.parent.source.unreadable, pytrace=False)
        worker.begin(self._task.seconds)
        outcomes = (run_case(suite, worker, case) for case in suite.cases(self._check, "public"))
        if (setback := next(filter(None, outcomes), None)) is None:
            return
        assert worker.interpreter is not None
        raised = worker.interpreter.last_error
        failure = explain(setback, "public")
        name_mistake(suite, self._task, failure, probes(suite, worker, self._task, "public"))
        self._text = failure_text(failure)
        # --pdb then opens in the student's own frame, or else in the check with its inputs.
        raise raised if isinstance(raised, Exception) else setback.error

    def repr_failure(self, excinfo: Any, style: Any = None) -> Any:
        return getattr(self, "_text", None) or super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, f"{self._task.name}: {self._check.title}"
