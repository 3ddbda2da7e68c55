"""Draw a check's cases from a seed, once, to be replayed for every student."""

import copy
import hashlib
import math
import pickle
import random
from collections import Counter
from dataclasses import dataclass
from typing import Any, ClassVar

import hypothesis
import numpy as np
from hypothesis import strategies as st
from hypothesis.internal.conjecture.providers import AVAILABLE_PROVIDERS, PrimitiveProvider

from grader.checks.baseline import freeze
from grader.checks.define import PROVIDED, Check, Inputs

PUBLIC_SEED = "public"
DECK_SIZE = 12


@dataclass(frozen=True, eq=False)
class Case:
    check: Check
    index: int
    inputs: Inputs
    seed: int  # for the worker's random generators

    def fresh_inputs(self) -> Inputs:
        """A check that draws from a generator must find it in the same state on every replay."""
        return {
            name: copy.deepcopy(value) if isinstance(value, np.random.Generator) else value
            for name, value in self.inputs.items()
        }


class Dealer:
    """Deals each small choice from a shuffled deck, so that a few cases cover every option."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self._decks: dict[tuple[int, int], list[int]] = {}
        self._asked: Counter[int] = Counter()

    def next_case(self) -> None:
        self._asked.clear()

    def choose(self, options: int) -> int:
        if options > 1000:
            return self.random.randrange(options)
        self._asked[options] += 1
        deck = self._decks.setdefault((options, self._asked[options]), [])
        if not deck:
            cards = min(options, DECK_SIZE)
            edges = [options * i // cards for i in range(cards + 1)]
            deck += map(self.random.randrange, edges, edges[1:])
            self.random.shuffle(deck)
        return deck.pop()


class DealingProvider(PrimitiveProvider):
    """A Hypothesis backend. The default one repeats itself, and mixes in constants from
    whichever modules are imported, so its cases would depend on the entry point."""

    dealer: ClassVar[Dealer]

    def draw_boolean(self, p: float = 0.5) -> bool:
        return bool(self.dealer.choose(2)) if p == 0.5 else self.dealer.random.random() < p

    def draw_integer(self, min_value: Any = None, max_value: Any = None, **_: Any) -> int:
        if min_value is None or max_value is None:
            raise ValueError("give integers() both bounds")
        return int(min_value + self.dealer.choose(max_value - min_value + 1))

    def draw_float(
        self, *, min_value: float = -math.inf, max_value: float = math.inf, **_: Any
    ) -> float:
        if math.isinf(max_value - min_value):
            raise ValueError("give floats() both bounds")
        return self.dealer.random.uniform(min_value, max_value)

    def draw_string(self, *_: Any, **__: Any) -> Any:
        raise ValueError("draw text and bytes with sampled_from()")

    draw_bytes = draw_string


AVAILABLE_PROVIDERS["mlkata"] = DealingProvider


def draw_cases(check: Check, seed: str) -> list[Case]:
    """Worked examples first, then drawn cases from small to large."""
    # Hashed, so that the seeds which a worker sees reveal nothing of the secret one.
    key = _hashed(f"{seed}/{check.task}/{check.name}")
    drawn = _draw(check, key) if check.is_drawn else []
    wanted = [name for name in check.parameters if name not in PROVIDED]
    distinct = {}
    for inputs in [*check.examples, *sorted(drawn, key=_size)] or [{}]:
        if missing := set(wanted) - inputs.keys():
            raise TypeError(f"{check.name}: nothing draws {', '.join(sorted(missing))}")
        used = {name: freeze(inputs[name]) for name in wanted}
        distinct[repr(used) if _size(used) == 0 else pickle.dumps(used)] = used
    return [
        Case(check, index, inputs, int(_hashed(f"{key}/{index}")[:8], 16))
        for index, inputs in enumerate(distinct.values())
    ]


def _draw(check: Check, key: str) -> list[Inputs]:
    dealer = DealingProvider.dealer = Dealer(key)
    drawn: list[Inputs] = []

    def collect(groups: tuple[Inputs, ...], singles: tuple[Any, ...]) -> None:
        dealer.next_case()
        merged = {name: value for group in groups for name, value in group.items()}
        drawn.append(merged | dict(zip(check.singles, singles, strict=True)))

    settings = hypothesis.settings(
        backend="mlkata",
        max_examples=check.count + 1,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    given = hypothesis.given(st.tuples(*check.groups), st.tuples(*check.singles.values()))
    hypothesis.seed(0)(settings(given(collect)))()
    # Hypothesis begins with its simplest example, which is the same for every seed.
    return drawn[1:] if len(drawn) > 1 else drawn


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _size(value: Any) -> int:
    if isinstance(value, dict | list | tuple):
        return sum(map(_size, value.values() if isinstance(value, dict) else value))
    return int(value.size) if isinstance(value, np.ndarray) else 0
