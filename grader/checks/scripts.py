"""Ask a whole task's questions in one round trip, from a script of what the reference was asked.

The checks still judge the student's own answers. Where one then asks something that is not in the
script, the rest of the task runs live.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from grader.checks.attempt import Setback, run_case
from grader.checks.cases import Case
from grader.checks.proxy import Remote
from grader.checks.suite import Suite
from grader.sandbox.requests import request_bytes
from grader.sandbox.session import Answer, MakeProxy, WorkerLost, WorkerSession, parse_answer

MAX_SCENE_BYTES = 2**18
MAX_REMEMBERED = 16
MAX_REMEMBERED_BYTES = 4096

Answers = tuple[bytes, ...]


@dataclass(eq=False)
class Scene:
    """One case's requests, and the answers to them that have passed."""

    requests: list[bytes]
    act: list["Scene"]  # the run of scripted cases that it belongs to
    passing: set[Answers] = field(default_factory=set)


class Scripts:
    """Made by `runner.rehearse`, since only the reference may be recorded."""

    def __init__(self, suite: Suite) -> None:
        self.is_recording = True
        self.suite = suite
        self.scenes: dict[Case, Scene] = {}

    def case_runner(
        self, session: WorkerSession, seconds: float
    ) -> Callable[[Case], Setback | None]:
        """For one pass over a task's cases, in their order."""
        if self.is_recording:
            return _Rehearsal(self, session).run
        return _Performance(self, session, seconds).run


class _Rehearsal:
    def __init__(self, scripts: Scripts, session: WorkerSession) -> None:
        self._scripts = scripts
        self._session = session
        self._act: list[Scene] = []

    def run(self, case: Case) -> Setback | None:
        recorder = _Recorder(self._session, case)
        setback = run_case(self._scripts.suite, recorder, case)
        if setback or recorder.tells_answers or sum(map(len, recorder.requests)) > MAX_SCENE_BYTES:
            self._act = []
        else:
            self._scripts.scenes[case] = Scene(recorder.requests, self._act)
            self._act.append(self._scripts.scenes[case])
        return setback


class _Performance:
    def __init__(self, scripts: Scripts, session: WorkerSession, seconds: float) -> None:
        self._suite = scripts.suite
        self._scenes = scripts.scenes
        self._session = session
        self._seconds = seconds
        self._heard: dict[Scene, tuple[Answers, WorkerLost | None]] = {}

    def run(self, case: Case) -> Setback | None:
        if (scene := self._scenes.get(case)) is None:
            return run_case(self._suite, self._session, case)
        if scene not in self._heard:
            self._ask(scene.act[scene.act.index(scene) :])
        answers, lost = self._heard[scene]
        if answers in scene.passing:
            return None
        playback = _Playback(scene.requests, answers, lost)
        setback = run_case(self._suite, playback, case)
        if playback.left_script:
            self._scenes = {}
            self._session.begin(self._seconds)  # the student must not pay for our second asking
            return self.run(case)
        if setback:
            setback.conversation.session = self._session
        elif len(scene.passing) < MAX_REMEMBERED and sum(map(len, answers)) < MAX_REMEMBERED_BYTES:
            scene.passing.add(answers)
        return setback

    def _ask(self, scenes: list[Scene]) -> None:
        came, lost = self._session.ask_many([r for scene in scenes for r in scene.requests])
        remaining = iter(came)
        for scene in scenes:
            answers = tuple(islice(remaining, len(scene.requests)))
            self._heard[scene] = answers, lost
            if len(answers) < len(scene.requests):
                lost = None  # the later cases were never begun


class _Recorder:
    def __init__(self, session: WorkerSession, case: Case) -> None:
        self.requests: list[bytes] = []
        self.tells_answers = False  # whether a request may hold one of the reference's results
        self._session = session
        self._given = list(case.inputs.values())
        self._has_results = False

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        arguments = [*request[4], *request[5].values()] if request[1] == "call" else []
        if self._has_results:
            self.tells_answers |= not all(map(self._is_given, arguments))
        else:
            self._given += arguments
        self.requests.append(request_bytes(request))
        answer = self._session.ask(request, proxy)
        self._has_results |= not isinstance(answer[1], Remote | None)
        return answer

    def _is_given(self, value: Any) -> bool:
        is_setting = isinstance(value, Remote | str | bool | np.random.Generator | None)
        return is_setting or any(value is given for given in self._given)


class _Playback:
    def __init__(self, requests: list[bytes], answers: Answers, lost: WorkerLost | None) -> None:
        self.left_script = False
        self._requests = iter(requests)
        self._answers = iter(answers)
        self._lost = lost

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        answer = next(self._answers, None)
        is_scripted = request_bytes(request) == next(self._requests, None)
        if is_scripted and answer is not None:
            return parse_answer(answer, proxy)
        self.left_script = not (is_scripted and self._lost)
        raise self._lost or WorkerLost("crash", "left the script")
