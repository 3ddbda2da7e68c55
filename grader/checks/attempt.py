"""Run one check on one case."""

import ast
import functools
import linecache
import traceback
import warnings
from dataclasses import dataclass

import numpy as np

from grader.checks.cases import Case
from grader.checks.proxy import Conversation
from grader.checks.suite import Suite
from grader.sandbox.session import Asker


@dataclass
class Setback:
    """A case that did not pass, with all that is needed to explain why."""

    case: Case
    conversation: Conversation
    error: Exception

    @property
    def site(self) -> str:
        """The lines of the check that failed, by their text, which outlives edits above them."""
        places = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(self.error.__traceback__)]
        own = [place for place in places if place[0].endswith(("checks.py", "contracts.py"))]
        heads = (_statement_heads(filename).get(line, "") for filename, line in own)
        return " ".join(dict.fromkeys(heads))  # before Python 3.12, a comprehension adds a frame


@functools.cache
def _statement_heads(filename: str) -> dict[int, str]:
    """For each line, its statement's first. Python versions differ in which one they blame."""
    lines = linecache.getlines(filename)
    return {
        number: lines[node.lineno - 1].strip()
        for node in ast.walk(ast.parse("".join(lines)))  # outer statements come first
        if isinstance(node, ast.stmt)
        for number in range(node.lineno, (node.end_lineno or 0) + 1)
    }


def run_case(suite: Suite, session: Asker, case: Case) -> Setback | None:
    provided = {"reference": suite.reference} if "reference" in case.check.parameters else {}
    conversation = Conversation(session, case.seed)
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        try:
            case.check.function(student=conversation.student, **provided, **case.fresh_inputs())
        except Exception as error:
            return Setback(case, conversation, error)
    return None
