"""What every estimator owes, written once."""

import dataclasses
from typing import Any

import numpy as np
from hypothesis import strategies as st

from grader.checks.compare import assert_close, assert_equal
from grader.checks.define import Check, Inputs, check
from grader.checks.proxy import reseed
from grader.checks.strategies import WORDS, seeds
from grader.checks.values import fitted, labels


def estimator_contract(
    task: str,
    name: str,
    data: st.SearchStrategy[Inputs],
    *,
    params: dict[str, Any] | None = None,
    method: str = "predict",
    classifier: bool = False,
    randomised: bool = False,
    atol: float | None = None,
) -> list[Check]:
    """Checks that `student.<name>(**params)` behaves as scikit-learn expects.

    Two fits are compared through `method`, within `atol` if its output is numeric. A
    `randomised` estimator is given a `random_state`. Assign the result to a module-level name.
    """

    def build(student: Any, seed: int) -> Any:
        if not randomised:
            reseed(student)  # a solver may draw from np.random without being wrong
        return getattr(student, name)(
            **(params or {}), **{"random_state": seed} if randomised else {}
        )

    def training(drawn: Inputs) -> tuple[np.ndarray, ...]:
        return tuple(drawn[key] for key in ("X", "y") if key in drawn)

    def assert_same_output(model: Any, other: Any, X_new: np.ndarray, what: str) -> None:
        expected = labels(getattr(other, method)(X_new), what=f"the result of {method}")
        if expected.dtype.kind == "f":
            assert_close(getattr(model, method)(X_new), expected, what, atol=atol)
        else:
            assert_equal(getattr(model, method)(X_new), expected, what)

    def with_earlier_data(pair: tuple[Inputs, Inputs]) -> Inputs:
        earlier = dict(zip(("X_old", "y_old"), (*training(pair[0]), None), strict=False))
        return {"y": None, **pair[1], **earlier}

    def fit(model: Any, X: np.ndarray, y: np.ndarray | None) -> Any:
        return fitted(model, X) if y is None else fitted(model, X, y)

    drawn = st.tuples(data, data).map(with_earlier_data)

    @check(task, drawn, seed=seeds, cases=1, hint="End fit with `return self`.")
    def fit_returns_self(student: Any, X: Any, y: Any, seed: int) -> None:
        """fit returns the estimator"""
        model = build(student, seed)
        result = model.fit(X) if y is None else model.fit(X, y)
        assert result is model, f"fit should return self, but returned {result!r:.60}."

    @check(
        task,
        drawn,
        seed=seeds,
        cases=2,
        hint="fit must rebuild all that it learns, and leave the constructor's parameters alone.",
    )
    def refit(student: Any, X_old: Any, y_old: Any, X: Any, y: Any, X_new: Any, seed: int) -> None:
        """a second fit starts afresh"""
        fresh = fit(build(student, seed), X, y)
        model = fit(build(student, seed), X_old, y_old)
        getattr(model, method)(X_old[:2])  # fills any cache that the next fit must clear
        if not randomised:
            reseed(student)
        what = f"{method} after a second fit, beside a new estimator's,"
        assert_same_output(fit(model, X, y), fresh, X_new, what)

    @check(
        task,
        drawn,
        seed=seeds,
        cases=1,
        hint="Keep what fit learns on self, not in a global or on the class.",
    )
    def independent(
        student: Any, X_old: Any, y_old: Any, X: Any, y: Any, X_new: Any, seed: int
    ) -> None:
        """two estimators share nothing"""
        first = fit(build(student, seed), X, y)
        before = labels(getattr(first, method)(X_new), what=f"the result of {method}")
        fit(build(student, seed), X_old, y_old)
        compare = assert_close if before.dtype.kind == "f" else assert_equal
        compare(getattr(first, method)(X_new), before, f"{method} after another estimator's fit")
        compare(getattr(first, method)(X_new[:1]), before[:1], f"{method} of a single row")

    @check(
        task,
        drawn,
        seed=seeds,
        cases=2,
        hint="Make one generator from random_state in fit, and draw everything from it.",
    )
    def repeatable(student: Any, X: Any, y: Any, X_new: Any, seed: int) -> None:
        """the same random_state gives the same fit"""
        seed *= len(X) % 2  # 0 is a seed too, though it is falsy
        first, second = (fit(build(student, seed), X, y) for _ in range(2))
        assert_same_output(second, first, X_new, f"{method} of the second fit")

    def with_words(inputs: Inputs) -> Inputs:
        return {**inputs, "y": WORDS[np.unique(inputs["y"], return_inverse=True)[1]]}

    @check(
        task,
        data.map(with_words),
        seed=seeds,
        cases=1,
        hint="Labels need not be 0, 1, 2. Work with positions in classes_, and translate back.",
    )
    def labels_keep_values(student: Any, X: Any, y: Any, seed: int) -> None:
        """labels keep their values"""
        model = fit(build(student, seed), X, y)
        assert_equal(model.classes_, np.unique(y), "classes_")
        strangers = set(labels(model.predict(X), y.shape).tolist()) - set(y.tolist())
        assert not strangers, (
            f"predict returned {strangers.pop()!r:.40}, which is not a label in y."
        )

    checks = [fit_returns_self, *[labels_keep_values] * classifier, *[repeatable] * randomised]
    return [
        dataclasses.replace(c, name=f"{name}_{c.name}", title=f"{name}: {c.title}")
        for c in [*checks, refit, independent]
    ]
