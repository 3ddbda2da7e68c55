"""One student's code for one exercise, as text."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Cell(NamedTuple):
    """A whole module, or one cell of a notebook. Tracebacks show `label` as the file name."""

    label: str
    text: str


@dataclass(frozen=True)
class Source:
    filename: str
    cells: tuple[Cell, ...]
    helpers: dict[str, Cell] = field(default_factory=dict)

    @classmethod
    def of_text(cls, filename: str, text: str) -> "Source":
        return cls(filename, (Cell(filename, text),))
