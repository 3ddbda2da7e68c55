"""The catalogue of typical wrong solutions: mistakes.yml."""

from typing import Annotated

from pydantic import Field

from grader.course.model import Exercise
from grader.course.yamlfile import Strict, YamlFile
from grader.errors import MlkataError


class Edit(Strict):
    old: Annotated[str, Field(min_length=1)]
    new: str


class Mistake(Strict):
    name: Annotated[str, Field(min_length=1)]
    task: str
    hint: Annotated[str, Field(min_length=1)]
    reference: Annotated[list[Edit], Field(min_length=1)]
    alternative: list[Edit] = []

    def apply(self, edits: list[Edit], text: str) -> str:
        for edit in edits:
            if (count := text.count(edit.old)) != 1:
                raise MlkataError(
                    f"mistakes.yml, '{self.name}': the text {edit.old!r} occurs {count} times in "
                    "the solution it edits. Quote a piece that occurs once."
                )
            text = text.replace(edit.old, edit.new)
        return text


def read_mistakes(exercise: Exercise) -> list[Mistake]:
    path = exercise.secret / "mistakes.yml"
    return YamlFile(path).parse(list[Mistake]) if path.exists() else []
