"""The @check decorator."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from hypothesis.strategies import SearchStrategy

Inputs = dict[str, Any]
PROVIDED = ("student", "reference")


@dataclass(frozen=True, eq=False)
class Check:
    task: str
    name: str
    title: str
    hint: str
    function: Callable[..., None]
    parameters: tuple[str, ...]
    groups: tuple[SearchStrategy[Inputs], ...]
    singles: dict[str, SearchStrategy[Any]]
    examples: tuple[Inputs, ...]
    count: int

    @property
    def is_drawn(self) -> bool:
        return bool(self.groups or self.singles)


def check(
    task: str,
    /,
    *groups: SearchStrategy[Inputs],
    cases: int = 12,
    examples: Sequence[Inputs] = (),
    hint: str = "",
    **singles: SearchStrategy[Any],
) -> Callable[[Callable[..., None]], Check]:
    """Declare a check of `task`, titled by its docstring.

    Each positional strategy draws a dict of inputs, and each keyword strategy one input. The
    function receives `student`, and those inputs that it names.
    """

    def declare(function: Callable[..., None]) -> Check:
        return Check(
            task=task,
            name=function.__name__,
            title=(inspect.getdoc(function) or "").partition("\n")[0],
            hint=hint,
            function=function,
            parameters=tuple(inspect.signature(function).parameters),
            groups=groups,
            singles=singles,
            examples=tuple(examples),
            count=cases,
        )

    return declare
