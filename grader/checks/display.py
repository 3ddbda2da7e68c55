"""Show values and calls as a student would type them."""

import sys
from typing import Any

import numpy as np

from grader.checks.proxy import Remote, Step
from grader.printable import printable
from grader.sandbox.interpreter import MODULE, SUPPORT

WIDTH = 54  # what is left of 80 columns after the margin, the label and an input's name
MAX_STEPS = 6


def show(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic) and not value.ndim:
        value = value.item()
    if isinstance(value, float):
        return repr(float(f"{value:.10g}"))
    if isinstance(value, np.ndarray):
        cut = value.size > 60 or (value.ndim > 1 and len(value) > 16)
        if value.ndim > 3:
            return f"an array of shape {value.shape}"
        text = np.array2string(
            value,
            max_line_width=WIDTH,
            precision=5,
            suppress_small=value.dtype.kind == "f" and bool((np.abs(value) > 0.01).any()),
            separator=", ",
            threshold=0 if cut else sys.maxsize,
            edgeitems=3 if value.ndim > 1 else 10,
        )
        return printable(text + (f"\n(shape {value.shape})" if "..." in text else ""))
    if isinstance(value, list | tuple):
        parts = [show(item) for item in value[:8]] + ["..."] * (len(value) > 8)
        text = ", ".join(parts)
        if len(text) > WIDTH or "\n" in text:
            text = ",\n".join(parts).replace("\n", "\n ")
        return printable(f"[{text}]" if isinstance(value, list) else f"({text})")
    if isinstance(value, np.random.Generator):
        return f"np.random.default_rng({value.bit_generator.seed_seq.entropy})"  # type: ignore[attr-defined]
    return printable(getattr(value, "__name__", None) or repr(value), 400)


class Transcript:
    """The last calls of a case, and the inputs that they name."""

    def __init__(self, steps: list[Step], inputs: dict[str, Any]) -> None:
        self.inputs: dict[str, str] = {}
        self._names = {id(value): name for name, value in inputs.items()}
        self._objects: dict[int, str] = {}
        steps = [
            s for s in steps if s is steps[-1] or s.args is not None or _holds_remote(s.result)
        ]
        if len(steps) > MAX_STEPS:
            self.calls = [*map(self._line, steps[:2]), "...", *map(self._line, steps[-3:])]
        else:
            self.calls = [self._line(step) for step in steps]

    def argument(self, value: Any) -> str:
        if isinstance(value, Remote):
            return self._objects.get(id(value), printable(repr(value), 60))
        text = show(value)
        if not isinstance(value, np.ndarray) and len(text) <= WIDTH and "\n" not in text:
            return text
        name = self._names.setdefault(id(value), f"input_{len(self.inputs) + 1}")
        self.inputs[name] = text
        return name

    def _line(self, step: Step) -> str:
        prefixes = {MODULE: "", SUPPORT: "support."}
        line = prefixes.get(step.owner._handle, f"{self.argument(step.owner)}.") + step.name
        if step.args is not None:
            arguments = [self.argument(value) for value in step.args]
            arguments += [f"{key}={self.argument(value)}" for key, value in step.kwargs.items()]
            line += f"({', '.join(arguments)})"
        if isinstance(step.result, list):
            self._objects |= {id(item): f"{line}[{i}]" for i, item in enumerate(step.result)}
        elif isinstance(step.result, Remote) and id(step.result) not in self._objects:
            taken = sum(
                name.startswith("model") and name.isalnum() for name in self._objects.values()
            )
            name = f"model{taken + 1}" if taken else "model"
            self._objects[id(step.result)] = line if step.args is None else name
            return line if step.args is None else f"{name} = {line}"
        return line


def _holds_remote(value: Any) -> bool:
    return isinstance(value[0] if isinstance(value, list) and value else value, Remote)
