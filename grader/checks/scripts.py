"""Ask a whole check's questions in one round trip, from a script of what the reference was asked.

The check still judges the student's own answers. Where it then asks something that is not in the
script, the rest of its cases run live.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.checks.attempt import Setback, first_setback
from grader.checks.cases import Case
from grader.checks.define import Check
from grader.checks.proxy import Remote
from grader.checks.suite import Suite
from grader.sandbox.session import (
    Answer,
    MakeProxy,
    Session,
    WorkerLost,
    WorkerSession,
    parse_answer,
    request_bytes,
)

MAX_SCRIPT_BYTES = 2**20
MAX_REMEMBERED = 16
MAX_REMEMBERED_BYTES = 4096


@dataclass
class Scene:
    """One case's requests, and the answers to them that have passed."""

    requests: list[bytes]
    passing: set[tuple[bytes, ...]] = field(default_factory=set)


class Scripts:
    """Made by `runner.rehearse`, since only the reference may be recorded."""

    def __init__(self, suite: Suite) -> None:
        self.is_recording = True
        self._suite = suite
        self._scenes: dict[tuple[Check, int], list[Scene]] = {}

    def first_setback(
        self, session: WorkerSession, check: Check, cases: list[Case], seconds: float
    ) -> Setback | None:
        if self.is_recording:
            return self._record(session, check, cases)
        scenes = self._scenes.get((check, id(cases)))
        if not scenes:
            return first_setback(self._suite, session, check, cases)
        answers, lost = session.ask_many(
            [request for scene in scenes for request in scene.requests]
        )
        for index, (case, scene) in enumerate(zip(cases, scenes, strict=True)):
            own, answers = answers[: len(scene.requests)], answers[len(scene.requests) :]
            if (key := tuple(own)) in scene.passing:
                continue
            playback = _Playback(scene.requests, own, lost)
            setback = first_setback(self._suite, playback, check, [case])
            if playback.left_script:
                session.begin(seconds)  # the student must not pay for our second asking
                return first_setback(self._suite, session, check, cases[index:])
            if setback:
                setback.conversation.session = session
                return setback
            if len(scene.passing) < MAX_REMEMBERED and sum(map(len, own)) < MAX_REMEMBERED_BYTES:
                scene.passing.add(key)
        return None

    def _record(self, reference: Session, check: Check, cases: list[Case]) -> Setback | None:
        recorders = [_Recorder(reference, case) for case in cases]
        for recorder, case in zip(recorders, cases, strict=True):
            if setback := first_setback(self._suite, recorder, check, [case]):
                return setback
        size = sum(len(request) for recorder in recorders for request in recorder.requests)
        if size <= MAX_SCRIPT_BYTES and not any(r.tells_answers for r in recorders):
            self._scenes[check, id(cases)] = [Scene(r.requests) for r in recorders]
        return None


class _Recorder:
    def __init__(self, session: Session, case: Case) -> None:
        self.requests: list[bytes] = []
        self.tells_answers = False  # whether a request may hold one of the reference's results
        self._session = session
        self._inputs = list(case.inputs.values())
        self._has_results = False

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        if self._has_results and request[1] == "call":
            arguments = [*request[4], *request[5].values()]
            self.tells_answers |= not all(map(self._is_given, arguments))
        self.requests.append(request_bytes(request))
        answer = self._session.ask(request, proxy)
        self._has_results |= not isinstance(answer[1], Remote | None)
        return answer

    def _is_given(self, value: Any) -> bool:
        is_setting = isinstance(value, Remote | str | bool | np.random.Generator | None)
        return is_setting or any(value is given for given in self._inputs)


class _Playback:
    def __init__(
        self, requests: list[bytes], answers: list[bytes], lost: WorkerLost | None
    ) -> None:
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
