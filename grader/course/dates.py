"""Dates as people type them."""

import re
import warnings
from datetime import datetime
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator

EXAMPLE = "Write it like 2027-03-02 23:59."


def parse_date(text: Any) -> datetime:
    """A day without a time means its last second. A spelling with two readings is refused."""
    from dateutil import parser

    text = str(text).strip()
    year_first = re.match(r"\d{4}", text) is not None
    # dateutil reads "UTC+2" as two hours west, which nobody means.
    spelled = re.sub(r"(?:UTC|GMT)(?=[+-]\d)", "", text)
    has_time = re.search(r"\d:\d|\d\s*[ap]m\b|\dT\d", text, re.IGNORECASE) is not None
    clock = (0, 0, 0) if has_time else (23, 59, 59)
    # The two readings differ where the order is ambiguous or a field is missing.
    trials = [(False, datetime(2000, 1, 1, *clock)), (not year_first, datetime(2004, 3, 2, *clock))]
    if re.match(r"\d\d?\.\d\d?\.", text):
        trials[0] = (True, trials[0][1])
    if (zone := re.search(r"\b(?!UTC|GMT)[A-Z]{1,3}[SDE]T$", text)) is not None:
        raise ValueError(f"'{zone[0]}' in '{text}' is ambiguous. Use an offset such as +01:00.")
    try:
        with warnings.catch_warnings(action="error"):
            one, other = (parser.parse(spelled, dayfirst=d, default=base) for d, base in trials)
    except (ValueError, OverflowError, Warning):
        raise ValueError(f"'{text}' is not a date. {EXAMPLE}") from None
    if one != other:
        raise ValueError(f"'{text}' is incomplete or can be read in two ways. {EXAMPLE}")
    return one


def in_zone(moment: datetime, timezone: str | None) -> datetime:
    if moment.tzinfo:
        return moment
    if timezone is None:
        raise ValueError(
            "the time has no zone. Add a line such as 'timezone: Europe/Berlin' to course.yml."
        )
    return moment.replace(tzinfo=ZoneInfo(timezone))


Typed = Annotated[datetime, BeforeValidator(parse_date)]
