"""Other people's text, made safe to show."""

import re

UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str, limit: int = 2000) -> str:
    """Text that cannot move a terminal's cursor or break an encoder."""
    shortened = text if len(text) <= limit else text[:limit] + " ..."
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], shortened)
