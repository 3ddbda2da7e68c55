"""From raw results to points: weights, deadlines, extensions and overrides. Runs no code."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from grader.course.config import Late
from grader.course.model import Exercise
from grader.gradebook.adjustments import EVERY_EXERCISE, Key, Override
from grader.results.grades import ExerciseGrade
from grader.results.record import ExerciseResult


@dataclass(frozen=True)
class Timing:
    submitted: datetime | None = None
    flagged_late: bool = False


@dataclass(frozen=True)
class Policy:
    late: Late
    extensions: dict[Key, datetime]
    overrides: dict[Key, Override]

    def grade(
        self,
        student: str,
        exercise: Exercise,
        result: ExerciseResult | None,
        timing: Timing,
        rejected: bool = False,
    ) -> ExerciseGrade:
        grade = ExerciseGrade(exercise=exercise.id, possible=exercise.points, result=result)
        if rejected or (result and result.faulty):
            grade.status = "rejected" if rejected else "error"
        elif result is None:
            grade.status, grade.points = "missing", 0
        else:
            grade.raw_points, grade.submitted = result.earned(exercise), timing.submitted
            grade.late_percent, grade.lateness = self._lateness(student, exercise, timing)
            grade.points = round(grade.raw_points * (1 - grade.late_percent / 100), 2)
        if override := self.overrides.get((student, exercise.id)):
            grade.status, grade.points, grade.override = "graded", override.points, override.comment
        return grade

    def _lateness(self, student: str, exercise: Exercise, timing: Timing) -> tuple[float, str]:
        """The percentage taken off, and why."""
        blanket = self.extensions.get((student, EVERY_EXERCISE))
        if blanket and exercise.due:
            blanket = max(blanket, exercise.due)
        extension = self.extensions.get((student, exercise.id), blanket)
        due = extension or exercise.due
        if due and timing.submitted:
            # In UTC, since times in one zone subtract by the clock across a daylight-saving change.
            overdue = timing.submitted.astimezone(UTC) - due.astimezone(UTC)
            if overdue <= timedelta(minutes=self.late.grace_minutes):
                return 0, ""
            days = math.ceil(overdue / timedelta(days=1))
            percent = min(days * self.late.percent_per_day, self.late.max_percent)
            when = f"{timing.submitted.astimezone(due.tzinfo):%Y-%m-%d %H:%M}"
            return percent, f"Handed in {when}, due {due:%Y-%m-%d %H:%M %Z}: {percent:g}% off."
        if not timing.flagged_late:
            return 0, ""
        flag = "The LMS marks this late, but gives no time"
        if extension:
            return 0, f"{flag}. There is an extension, so nothing is taken off."
        return self.late.flagged_percent, f"{flag}: {self.late.flagged_percent:g}% off."
