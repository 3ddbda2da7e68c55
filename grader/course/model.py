"""A course on disk: its exercises, with every default filled in."""

import secrets
from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from grader.course.config import Config, ExerciseEntry
from grader.course.dates import in_zone
from grader.course.yamlfile import Location, YamlFile
from grader.errors import MlkataError, suggest
from grader.files import read_text

SEED_FILE = "solutions/secret_seed.txt"
HINTS_FILE = "hints.json"
# Beside the stub. Nothing else in an exercise's folder is ever handed out.
PUBLIC_FILES = (
    "checks.py",
    "support.py",
    "lesson.md",
    "interface.json",
    "fingerprints.json",
    HINTS_FILE,
)


@dataclass(frozen=True)
class Task:
    name: str
    points: float
    seconds: float
    needs: tuple[str, ...]


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    part: str
    hours: float
    due: datetime | None
    tasks: tuple[Task, ...]
    forbid: tuple[str, ...]
    allow: tuple[str, ...]
    memory_mb: int
    root: Path

    @property
    def public(self) -> Path:
        return self.root / "exercises" / self.id

    @property
    def secret(self) -> Path:
        return self.root / "solutions" / self.id

    @property
    def stub(self) -> Path:
        return self.public / f"{self.id}.py"

    @property
    def reference(self) -> Path:
        return self.secret / f"{self.id}.py"

    @property
    def alternative(self) -> Path:
        return self.secret / "alternative.py"

    @property
    def points(self) -> float:
        return sum(task.points for task in self.tasks)

    def solutions(self) -> dict[str, str]:
        """The text of the reference and of the alternative, where they exist."""
        paths = {"reference": self.reference, "alternative": self.alternative}
        return {style: read_text(path) for style, path in paths.items() if path.exists()}

    def points_for(self, passed: Container[str]) -> float:
        return sum(task.points for task in self.tasks if task.name in passed)


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._file = YamlFile(self.root / "course.yml")
        self.config = self._file.parse(Config)
        self.exercises: dict[str, Exercise] = {}
        for index, part in enumerate(self.config.parts):
            for name, entry in part.exercises.items():
                location = ("parts", index, "exercises", name)
                self.exercises[name] = self._exercise(name, entry, part.title, location)

    @classmethod
    def find(cls, folder: Path | None = None) -> "Course":
        """The course in `folder`, or else the nearest one at or above the working folder."""
        for candidate in [folder] if folder else [Path.cwd(), *Path.cwd().parents]:
            if (candidate / "course.yml").is_file():
                return cls(candidate)
        where = f"in {folder}" if folder else "in this folder or above it"
        raise MlkataError(
            f"There is no course.yml {where}. Change to the course's folder, pass --course DIR, "
            "or start a course with 'mlkata init DIR'."
        )

    def select(self, ids: Iterable[str] = ()) -> list[Exercise]:
        """The named exercises in course order; all of them when none is named."""
        # Shell completion produces paths such as exercises/knn/ and knn.py.
        wanted = [Path(name).stem for name in ids]
        for name in wanted:
            if name not in self.exercises:
                raise MlkataError(f"There is no exercise '{name}'. {suggest(name, self.exercises)}")
        return [e for e in self.exercises.values() if not wanted or e.id in wanted]

    def narrowed(self, exercises: Iterable[Exercise]) -> dict[str, Any]:
        """The content of course.yml with these exercises alone."""
        kept = {exercise.id for exercise in exercises}
        data = self.config.model_dump(mode="json", exclude_unset=True)
        for part in data["parts"]:
            part["exercises"] = {k: entry for k, entry in part["exercises"].items() if k in kept}
        return data | {"parts": [part for part in data["parts"] if part["exercises"]]}

    def require_solutions(self) -> None:
        if not (self.root / "solutions").is_dir():
            raise MlkataError(
                f"{self.root} has no solutions folder, so it is a student's handout. Run this in "
                "the instructor's copy of the course, or use 'mlkata check'."
            )

    def secret_seed(self) -> str:
        """The seed of the secret cases, made on first use."""
        self.require_solutions()
        path = self.root / SEED_FILE
        if not path.exists():
            path.write_text(secrets.token_hex(16) + "\n", encoding="utf-8")
        seed = read_text(path).strip()
        if len(seed) < 16:
            raise MlkataError(f"{path} is too short to be a secret. Delete it to get a new one.")
        return seed

    def _exercise(self, name: str, entry: ExerciseEntry, part: str, at: Location) -> Exercise:
        def problem(message: str, *keys: str) -> MlkataError:
            return MlkataError(self._file.describe((*at, *keys), message))

        if name in self.exercises:
            raise problem("listed in two parts. Keep one.")
        if not (self.root / "exercises" / name / "checks.py").is_file():
            unlisted = {path.parent.name for path in self.root.glob("exercises/*/checks.py")}
            unlisted -= {listed for part in self.config.parts for listed in part.exercises}
            advice = (
                suggest(name, sorted(unlisted)) if unlisted else "Restore it or drop the entry."
            )
            raise problem(f"exercises/{name}/checks.py does not exist. {advice}")
        tasks: list[Task] = []
        for task, settings in entry.tasks.items():
            for needed in settings.needs:
                if needed not in (earlier := [t.name for t in tasks]):
                    message = f"'{needed}' is not an earlier task. {suggest(needed, earlier)}"
                    raise problem(message, "tasks", task, "needs")
            seconds = settings.seconds or entry.seconds or self.config.limits.seconds
            tasks.append(Task(task, settings.points, seconds, settings.needs))
        try:
            due = entry.due and in_zone(entry.due, self.config.timezone)
        except ValueError as error:
            raise problem(str(error), "due") from None
        return Exercise(
            id=name,
            title=entry.title,
            part=part,
            hours=entry.hours,
            due=due,
            tasks=tuple(tasks),
            forbid=self.config.forbid + entry.forbid,
            allow=self.config.allow + entry.allow,
            memory_mb=self.config.limits.memory_mb,
            root=self.root,
        )
