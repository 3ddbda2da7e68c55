"""Advisory: which submissions share most of their code, whatever the names and comments.

Code becomes a set of token runs, less those that were handed out. Libraries for this compare
every pair; here only likely pairs meet, so the time grows in step with the class.
"""

import keyword
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from grader.course.lessons import Lesson
from grader.course.model import Exercise
from grader.course.stubs import make_stub
from grader.files import read_text
from grader.submissions.source import Source

RUN = 8  # tokens
MIN_RUNS = 60  # shorter answers are alike by chance
THRESHOLD = 0.8
SKETCHES = 12
NEIGHBOURS = 4
IGNORED = re.compile(r'"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|#.*|"[^"\n]*"|\'[^\'\n]*\'')
TOKEN = re.compile(r"\.?\w+|[^\w\s]")


@dataclass(frozen=True)
class Similar:
    students: list[str]
    share: float
    to_reference: bool = False


def similar_groups(exercise: Exercise, sources: Iterable[tuple[str, Source]]) -> list[Similar]:
    if not exercise.reference.exists():
        return []
    codes = _Codes()
    given = _runs([make_stub(exercise), *Lesson.code(exercise)], codes)

    def own_runs(texts: list[str]) -> np.ndarray:
        return np.setdiff1d(_runs(texts, codes), given, assume_unique=True)

    reference = own_runs([read_text(exercise.reference)])
    runs = {name: own_runs([cell.text for cell in source.all_cells]) for name, source in sources}
    runs = {name: own for name, own in runs.items() if len(own) >= MIN_RUNS}
    copies = {n: share for n, own in runs.items() if (share := _share(own, reference)) >= THRESHOLD}
    groups = _groups({name: own for name, own in runs.items() if name not in copies})
    return [Similar(list(copies), min(copies.values()), True), *groups] if copies else groups


def _groups(runs: dict[str, np.ndarray]) -> list[Similar]:
    """MinHash: sets that overlap much are likely to agree in their smallest scrambled members."""
    scramblers = np.random.default_rng(0).integers(2**63, size=2 * SKETCHES, dtype=np.uint64) | 1
    buckets: dict[tuple[int, ...], list[str]] = {}
    group = {name: [name] for name in runs}
    weakest = dict.fromkeys(runs, 1.0)
    for name, own in runs.items():
        smallest = (own[:, None] * scramblers).min(axis=0).tolist()
        met: dict[str, None] = {}
        for index in range(SKETCHES):
            bucket = buckets.setdefault((index, *smallest[2 * index : 2 * index + 2]), [])
            met |= dict.fromkeys(bucket[-NEIGHBOURS:])
            bucket.append(name)
        for other in met:
            if group[other] is not group[name] and (share := _share(own, runs[other])) >= THRESHOLD:
                small, large = sorted((group[name], group[other]), key=len)
                large += small
                group |= dict.fromkeys(small, large)
                weakest[name] = min(weakest[name], share)
    distinct = {id(members): members for members in group.values() if len(members) > 1}
    return [Similar(sorted(m), min(weakest[name] for name in m)) for m in distinct.values()]


def _share(one: np.ndarray, other: np.ndarray) -> float:
    shared = len(np.intersect1d(one, other, assume_unique=True))
    return shared / max(len(one), len(other))


class _Codes(dict[str, int]):
    """Keywords, operators, numbers and attributes keep their identity; other names are all one."""

    def __missing__(self, token: str) -> int:
        is_name = token.isidentifier() and not keyword.iskeyword(token)
        self[token] = 1 if is_name else zlib.crc32(token.encode(errors="replace"))
        return self[token]


def _runs(texts: list[str], codes: _Codes) -> np.ndarray:
    weights = np.random.default_rng(1).integers(2**63, size=RUN, dtype=np.uint64) | 1
    hashes = [np.empty(0, np.uint64)]
    for text in texts:
        tokens = TOKEN.findall(IGNORED.sub(" ", text).replace("self.", ""))
        if len(tokens) >= RUN:
            numbers = np.fromiter(map(codes.__getitem__, tokens), np.uint64, len(tokens))
            hashes.append(np.convolve(numbers, weights, "valid"))
    return np.unique(np.concatenate(hashes))
