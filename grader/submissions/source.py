"""One student's code for one exercise, as text."""

import json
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
    helpers: dict[str, Cell] = field(default_factory=dict)  # by module name
    unreadable: str = ""  # why the file gave no cells

    @classmethod
    def of_text(cls, filename: str, text: str) -> "Source":
        return cls(filename, (Cell(filename, text),))

    @classmethod
    def loads(cls, text: str) -> "Source":
        filename, cells, helpers, unreadable = json.loads(text)
        modules = {name: Cell(*cell) for name, cell in helpers.items()}
        return cls(filename, tuple(Cell(*cell) for cell in cells), modules, unreadable)

    def dumps(self) -> str:
        return json.dumps([self.filename, self.cells, self.helpers, self.unreadable])

    @property
    def text(self) -> str:
        return "\n".join(cell.text for cell in self.cells)

    @property
    def all_cells(self) -> list[Cell]:
        return [*self.cells, *dict.fromkeys(self.helpers.values())]
