"""Read a YAML file into a model, and say where each problem is."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from grader.errors import MlkataError, suggest

T = TypeVar("T")
Location = tuple[str | int, ...]
MAX_BYTES = 1_000_000
MAX_DEPTH = 20


class Strict(BaseModel):
    """A mapping that people type: unknown keys are errors that suggest the right key."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                context = {"key": key, "advice": suggest(key, cls.model_fields)}
                raise PydanticCustomError("unknown_key", "unknown key. {advice}", context)
        return data


class YamlFile:
    """Every scalar is read as text and typed by the model, so `no` and `1.10` stay as typed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Location, int] = {(): 1}
        content = path.read_bytes()
        if len(content) > MAX_BYTES:
            raise MlkataError(f"{path} is over {MAX_BYTES:,} bytes. Shorten it.")
        try:
            self._events = yaml.parse(content, yaml.CBaseLoader)
            roots = [self._read(event, ()) for event in self._events if _is_node(event)]
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise MlkataError(
                f"{path}:{line}: {error.problem}. Indent with spaces, and quote text "
                "that holds ': ' or starts with a symbol."
            ) from None
        except yaml.YAMLError:
            raise MlkataError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
        if len(roots) > 1:
            raise MlkataError(f"{path} holds several YAML documents. Remove the '---' between.")
        self._data = roots[0] if roots else None

    def parse(self, model: type[T]) -> T:
        try:
            return TypeAdapter(model).validate_python(self._data)
        except ValidationError as error:
            problems = []
            for problem in error.errors():
                location, message = problem["loc"], problem["msg"].removeprefix("Value error, ")
                if problem["type"] == "unknown_key":
                    location += (problem["ctx"]["key"],)
                elif problem["type"] == "missing":
                    message = "this key is required. Add it."
                elif problem["type"] in ("model_type", "dict_type"):
                    message = "expected indented 'key: value' lines here."
                elif isinstance(problem["input"], str) and problem["type"] != "value_error":
                    message += f", not '{problem['input']}'."
                problems.append(self.describe(location, message))
            raise MlkataError("\n".join(problems)) from None

    def line_of(self, location: Location) -> int:
        while location not in self._lines:
            location = location[:-1]
        return self._lines[location]

    def last_line_of(self, location: Location) -> int:
        return max(line for at, line in self._lines.items() if at[: len(location)] == location)

    def describe(self, location: Location, message: str) -> str:
        keys = ".".join(part for part in location[-2:] if isinstance(part, str))
        return f"{self.path}:{self.line_of(location)}: {keys + ': ' if keys else ''}{message}"

    def _read(self, event: Any, location: Location) -> Any:
        self._lines.setdefault(location, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if isinstance(event, yaml.AliasEvent):
            raise MlkataError(self.describe(location, "aliases are not read. Write the value out."))
        if len(location) > MAX_DEPTH:
            raise MlkataError(self.describe(location, f"nested over {MAX_DEPTH} deep. Flatten it."))
        children = iter(lambda: _node_or_none(next(self._events)), None)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._read(child, (*location, i)) for i, child in enumerate(children)]
        mapping: dict[str, Any] = {}
        for key_event in children:
            key = str(self._read(key_event, location))
            self._lines[(*location, key)] = key_event.start_mark.line + 1
            if key in mapping:
                raise MlkataError(self.describe((*location, key), "given twice. Keep one."))
            mapping[key] = self._read(next(self._events), (*location, key))
        return mapping


def dump_yaml(data: Any) -> bytes:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, encoding="utf-8")


def _is_node(event: object) -> bool:
    return isinstance(event, yaml.NodeEvent)


def _node_or_none(event: Any) -> Any:
    return event if _is_node(event) else None
