"""What an instructor wants to know about a class, gathered one student at a time."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.model import Course, Exercise
from grader.files import digest
from grader.reports.similarity import Similar
from grader.reports.text import points
from grader.results.grades import ExerciseGrade, StudentGrade
from grader.results.store import Scores, Store
from grader.submissions.source import Source

BINS = 10
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Attention:
    kind: str
    students: Sequence[str]
    text: str


class Overview:
    def __init__(self, course: Course, exercises: Sequence[Exercise], strays: list[str]) -> None:
        self.course = course
        self.exercises = exercises
        self.handed_in = list(exercises)  # by anyone at all
        self.grades: list[StudentGrade] = []  # points alone, so that a large class fits in memory
        self.folders: dict[str, str] = {}
        self.attention = [Attention("Unmatched", [], f"{s} belongs to nobody.") for s in strays]
        self.attempts: Counter[str] = Counter()
        self.passes: Counter[tuple[str, str]] = Counter()
        self.mistakes: Counter[tuple[str, str, str]] = Counter()  # exercise, name, hint
        self.moved: list[tuple[str, str]] = []
        self.untimed: set[str] = set()
        self.judged = 0
        self.lms_file: Path | None = None
        self.new_columns: list[str] = []
        self._taken: set[str] = set()
        self._counted: dict[str, dict[str, str]] = {exercise.id: {} for exercise in exercises}
        self._faults: dict[str, list[str]] = {}

    def add(self, grade: StudentGrade, counted: dict[str, str]) -> str:
        """Returns the student's folder. `counted` has the store key of each file that counts."""
        self.grades.append(grade.with_results("none"))
        if grade.problem:
            kinds = {"rejected": "Rejected", "unmatched": "Unmatched"}
            kind = kinds.get(grade.status, "File not found")
            self.attention.append(Attention(kind, [grade.student], grade.problem))
        for part in grade.exercises:
            if part.result and not part.result.untouched:
                self._counted[part.exercise][grade.student] = counted[part.exercise]
            self._tally(grade.student, part)
        self.folders[grade.student] = f"students/{self._folder_name(grade.student)}"
        return self.folders[grade.student]

    def counted(self, exercise: Exercise, store: Store) -> Iterator[tuple[str, Source]]:
        return ((student, store.source(key)) for student, key in self._counted[exercise.id].items())

    def add_similar(self, exercise: Exercise, groups: list[Similar]) -> None:
        for group in groups:
            other = "the reference" if group.to_reference else "another in this group"
            text = f"{exercise.id}: each shares {group.share:.0%} or more of its code with {other}."
            self.attention.append(Attention("Similar", group.students, text))

    def scores(self) -> Scores:
        return {
            g.student: {part.exercise: part.points for part in g.exercises} for g in self.grades
        }

    def compare_with(self, before: Scores) -> None:
        def show(score: float | None) -> str:
            return "no score" if score is None else points(score)

        now = self.scores()
        for student, old in before.items():
            changes = [
                f"{exercise} from {show(old[exercise])} to {show(score)}"
                for exercise, score in now.get(student, {}).items()
                if old.get(exercise, score) != score
            ]
            if changes or student not in now:
                self.moved.append((student, ", ".join(changes) or "no longer in the class"))

    @property
    def possible(self) -> float:
        return sum(exercise.points for exercise in self.exercises)

    @property
    def totals(self) -> list[float]:
        return [g.total for g in self.grades if g.total is not None and g.status != "missing"]

    @property
    def median(self) -> float:
        return statistics.median(self.totals or [0])

    @property
    def histogram(self) -> list[int]:
        bins = Counter(min(int(BINS * t / (self.possible or 1)), BINS - 1) for t in self.totals)
        return [bins[index] for index in range(BINS)]

    def _tally(self, student: str, part: ExerciseGrade) -> None:
        if part.result is None:
            return
        self.attempts[part.exercise] += 1
        self.passes.update((part.exercise, task.name) for task in part.result.tasks if task.passed)
        failures = [task.failure for task in part.result.tasks if task.failure]
        self.mistakes.update(
            dict.fromkeys(((part.exercise, f.mistake, f.hint) for f in failures if f.mistake), 1)
        )
        for message in dict.fromkeys(f.message for f in failures if f.kind == "forbidden"):
            text = f"{part.exercise}: {message.removeprefix('Your code ').partition('. ')[0]}."
            self.attention.append(Attention("Forbidden call", [student], text))
        for package in dict.fromkeys(f.missing_package for f in failures if f.missing_package):
            text = f"{part.exercise}: an answer needs {package}, which is not here."
            self.attention.append(Attention("Missing module", [student], text))
        for text in dict.fromkeys(
            f"{part.exercise}: {f.message}" for f in failures if f.kind == "error"
        ):
            if text not in self._faults:
                self._faults[text] = []
                self.attention.insert(0, Attention("Error", self._faults[text], text))
            self._faults[text].append(student)

    def _folder_name(self, student: str) -> str:
        """The id itself, unless some file system would refuse it or confuse it with another."""
        name = re.sub(r'[\\/:*?"<>|\s]', lambda m: " " if m[0] == " " else "_", student)
        name = name[:50].strip(". ")
        if name != student or WINDOWS_DEVICE.fullmatch(name) or name.casefold() in self._taken:
            name = f"{name.replace('.', '_')}-{digest(student)[:8]}"
        self._taken.add(name.casefold())
        return name
