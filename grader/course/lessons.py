"""The parts of lesson.md: its notebook text and its self-test."""

import re
from dataclasses import dataclass

from grader.course.model import Exercise
from grader.errors import MlkataError
from grader.files import read_text

SELF_TEST = "\n## Self-test\n"


@dataclass(frozen=True)
class Question:
    text: str
    options: list[str]
    answer: int
    explanation: str


@dataclass(frozen=True)
class Lesson:
    body: str
    questions: list[Question]

    @staticmethod
    def import_line(exercise: Exercise) -> str:
        """The cell that brings in the student's code. A notebook has the stub in its place."""
        return f"from {exercise.id} import *"

    @staticmethod
    def code(exercise: Exercise) -> list[str]:
        """The text of each code cell; none for an exercise without a lesson."""
        path = exercise.public / "lesson.md"
        text = read_text(path) if path.exists() else ""
        return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)

    @classmethod
    def read(cls, exercise: Exercise) -> "Lesson":
        path = exercise.public / "lesson.md"
        if not path.exists():
            raise MlkataError(f"{path} does not exist. Write the lesson, or restore it.")
        body, _, self_test = read_text(path).partition(SELF_TEST)
        questions = []
        for block in re.split(r"^### ", self_test, flags=re.MULTILINE)[1:]:
            options = re.findall(r"^- \[([ x])\] (.+)", block, re.MULTILINE)
            explanation = " ".join(re.findall(r"^> (.+)", block, re.MULTILINE))
            text = " ".join(block.partition("\n- [")[0].split())
            ticks = [tick for tick, _ in options]
            if len(options) < 2 or ticks.count("x") != 1 or not explanation:
                raise MlkataError(
                    f"{path}: the question '{text}' needs options '- [ ] ...', exactly one of them "
                    "'- [x] ...', and an explanation on lines that start with '> '."
                )
            questions.append(Question(text, [o for _, o in options], ticks.index("x"), explanation))
        return cls(body, questions)
