"""Match uploads, and names that an instructor types, to the people on a roster."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.gradebook.roster import Person, Roster
from grader.gradebook.table import squash
from grader.submissions.uploads import Upload


@dataclass
class Student:
    person: Person
    uploads: list[Upload] = field(default_factory=list)
    unmatched: str = ""  # why the upload fits nobody on the roster


class Directory:
    """Looks people up by id, then by login or e-mail address, then by name."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._tiers: list[dict[str, list[Person]]] = [defaultdict(list) for _ in range(4)]
        for person in people:
            aliases = [person.id, *person.aliases]
            keys = [
                {person.id},
                set(map(_id_key, aliases)),
                {_id_key(alias.partition("@")[0]) for alias in aliases},
                _name_keys(person.name) | _name_keys(person.id),
            ]
            for tier, tier_keys in zip(self._tiers, keys, strict=True):
                for key in tier_keys - {""}:
                    tier[key].append(person)

    def find(self, text: str) -> list[Person]:
        keys = (text, _id_key(text), _id_key(text), squash(text))
        return next((t[key] for t, key in zip(self._tiers, keys, strict=True) if key in t), [])


def enrol(uploads: list[Upload], roster: Roster | None) -> list[Student]:
    """Everyone on the roster, then each upload that fits nobody on it."""
    if roster is None:
        return [Student(Person(upload.id, upload.name), [upload]) for upload in uploads]
    students = {person.id: Student(person) for person in roster.people}
    directory = Directory(roster.people)
    groups = defaultdict(list)
    for person in roster.people:
        groups[squash(person.group)].append(person)
    groups.pop("", None)
    prefix = _repository_prefix(uploads, directory)
    strangers = []
    for upload in uploads:
        members = groups.get(squash(upload.name or upload.id), [])
        people = _candidates(upload, roster, directory, prefix)
        if members and upload.origin == "folder" and people and people != members:
            reason = "fits a student and a group. Drop the roster's group column, or rename groups"
        elif members or len(people) == 1:
            for person in members or people:
                students[person.id].uploads.append(upload)
            continue
        else:
            fits = " and ".join(person.id for person in people[:3])
            reason = f"fits {fits} alike. Rename it to one id" if people else "is not on the roster"
        key = upload.id if upload.id not in students else f"{upload.id} (unmatched)"
        strangers.append(Student(Person(key, upload.name), [upload], reason))
    return [*students.values(), *strangers]


def _candidates(upload: Upload, roster: Roster, directory: Directory, prefix: str) -> list[Person]:
    if upload.origin == roster.kind:  # the same LMS gave both, so a name alone is a namesake
        return [person for person in directory.find(upload.id) if person.id == upload.id]
    if upload.origin == "folder":
        return directory.find(upload.id) or directory.find(upload.id.removeprefix(prefix))
    # Moodle's number is per assignment, so it means nothing on another roster.
    by_id = directory.find(upload.id) if upload.origin == "canvas" else []
    return by_id or directory.find(upload.name)


def _repository_prefix(uploads: list[Upload], directory: Directory) -> str:
    """The `ml101-week3-` that most cloned repositories have before a login."""
    votes = Counter(
        upload.id[: dash.end()]
        for upload in uploads
        for dash in re.finditer("[-_]", upload.id)
        if not directory.find(upload.id) and directory.find(upload.id[dash.end() :])
    )
    prefix, count = max(votes.items(), key=lambda vote: vote[1], default=("", 0))
    return prefix if 2 * count > len(uploads) else ""


def _id_key(text: str) -> str:
    """A spreadsheet drops leading zeros from a number, and may add '.0'."""
    number = re.fullmatch(r"'?0*(\d+)(?:\.0)?", text)
    return number[1] if number else text.casefold()


def _name_keys(name: str) -> set[str]:
    """'Quill, Ada' and 'Ada Quill' both give adaquill and quillada."""
    one, _, other = name.partition(",") if "," in name else name.rpartition(" ")
    keys = {squash(one + other), squash(other + one)}
    return {key for key in keys if not key.isdigit()}
