"""The one error users see, and the wording it shares."""

from collections.abc import Iterable
from difflib import get_close_matches


class MlkataError(Exception):
    """A problem the user can repair. The message names the cause and the repair."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or lists them when none is near."""
    known = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(word.casefold(), known, n=1):
        return f"Did you mean '{known[nearest[0]]}'?"
    listed = list(known.values())
    return f"Choose from: {', '.join(listed[:30])}{', ...' if len(listed) > 30 else ''}."
