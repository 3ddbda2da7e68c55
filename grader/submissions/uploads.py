"""Tell whose files are whose, in an LMS's download or a folder of folders."""

import contextlib
import dataclasses
import re
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from grader.course.dates import parse_date
from grader.errors import MlkataError
from grader.submissions.reading import CODE_SUFFIXES
from grader.submissions.tree import Node, Unreadable, in_zip, on_disk
from grader.submissions.unpack import MAX_BYTES, is_clutter

Origin = Literal["folder", "canvas", "moodle"]
CANVAS_TAIL = re.compile(r"(?=_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)")
CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]{5})_(?:\d+_)?(.+)")
MOODLE = re.compile(r"(.+?)_(?:(\d+)_)?assignsubmission_(?:file|onlinetext|[a-z]+)_?(.*)")


@dataclass
class Upload:
    id: str
    name: str
    origin: Origin
    nodes: list[Node]
    flagged_late: bool = False
    times: dict[str, datetime] = field(default_factory=dict)  # by the folder that they hold for


def find_uploads(
    path: Path, exercises: Container[str], roster_ids: Container[str]
) -> tuple[list[Upload], list[str]]:
    """The uploads, and the files that belong to nobody."""
    if not path.exists():
        raise MlkataError(f"{path} does not exist. Name the LMS's zip or a folder of submissions.")
    root = on_disk(path.resolve(), follow=True) if path.is_dir() else in_zip(path.name, path)
    root = _unwrap(root, exercises, is_archive=not path.is_dir())
    nodes = _listing(root)
    if any(node.name == "exercises" for node in nodes):
        raise MlkataError(
            f"{path} looks like one student's work. Put it in a folder, under the student's name, "
            "and grade that folder."
        )
    from_canvas = _is_canvas(nodes, roster_ids)
    uploads: dict[str, Upload] = {}
    strays = []
    for node in nodes:
        upload = _moodle(node) or (_canvas(node, roster_ids) if from_canvas else _plain(node))
        if upload is None:
            strays.append(node.name)
            continue
        if root.name == "submitted":
            upload.times = _nbgrader_times(node)
        if (first := uploads.setdefault(upload.id, upload)) is not upload:
            first.nodes += upload.nodes
            first.flagged_late |= upload.flagged_late
    if not uploads:
        found = f" It holds only loose files, such as {strays[0]}." if strays else ""
        raise MlkataError(
            f"There are no submissions in {path}.{found} Name a Canvas or Moodle download, "
            "or a folder with one folder or zip per student."
        )
    return list(uploads.values()), strays


def _listing(node: Node) -> list[Node]:
    return [
        child for child in node.listing() if child.name == "grader" or not is_clutter(child.name)
    ]


def _unwrap(root: Node, exercises: Container[str], is_archive: bool) -> Node:
    """Step into nbgrader's submitted/, or into one folder or zip that wraps the whole class."""
    nodes = {node.name: node for node in _listing(root)}
    if "submitted" in nodes and (len(nodes) == 1 or nodes.keys() & {"source", "gradebook.db"}):
        return nodes["submitted"]
    holders = [node for node in nodes.values() if node.children or node.is_zip]
    if len(holders) != 1 or _moodle(inner := holders[0]) or _canvas(inner, ()):
        return root
    if inner.is_zip and inner.size <= MAX_BYTES:
        with contextlib.suppress(Unreadable):
            inner = in_zip(inner.name, inner.read())
    children = _listing(inner)
    if any(map(_moodle, children)) or _is_canvas(children, ()):
        return inner
    looks_like_one_student = not children or any(
        child.name.lower().endswith(CODE_SUFFIXES)
        or child.name in exercises
        or child.name == "exercises"
        for child in children
    )
    return inner if is_archive and not looks_like_one_student else root


def _is_canvas(nodes: list[Node], roster_ids: Container[str]) -> bool:
    """ada_2027_03_work.zip and bo_2027_03_work.zip have Canvas's shape, but one id for two."""
    uploads = [upload for node in nodes if (upload := _canvas(node, roster_ids))]
    others = sum(bool(_plain(node)) and not _canvas(node, ()) for node in nodes)
    one_name_each = len({u.id for u in uploads}) == len({(u.id, u.name) for u in uploads})
    return bool(uploads) and len(uploads) >= others and one_name_each


def _canvas(node: Node, roster_ids: Container[str]) -> Upload | None:
    if node.children:
        return None
    if anonymous := CANVAS_ANONYMOUS.fullmatch(node.name):
        late, user, filename = anonymous.groups()
        return Upload(user, "anonymous", "canvas", [_renamed(node, filename)], bool(late))
    # Names and file names have digits and underscores of their own, so several splits may fit.
    splits = list(CANVAS_TAIL.finditer(node.name))
    if not splits:
        return None
    split = min(splits, key=lambda match: (match[1] not in roster_ids, len(match[1]) < 3))
    name, late_marks = re.subn("_late$", "", node.name[: split.start()], flags=re.IGNORECASE)
    return Upload(split[1], name, "canvas", [_renamed(node, split[3] or split[4])], late_marks > 0)


def _moodle(node: Node) -> Upload | None:
    if not (match := MOODLE.fullmatch(node.name)):
        return None
    nodes = node.children() if node.children else [_renamed(node, match[3])]
    return Upload(match[2] or match[1], match[1], "moodle", nodes)


def _plain(node: Node) -> Upload | None:
    if node.is_zip:
        return Upload(node.name[:-4], "", "folder", [node])
    if node.children and node.name != "..":
        # Listed only when it is read, so that an unreadable folder costs its owner alone.
        return Upload(node.name, "", "folder", [_renamed(node, "")])
    return None


def _nbgrader_times(student: Node) -> dict[str, datetime]:
    times = {}
    for assignment in _listing(student):
        for file in _listing(assignment):
            if file.name == "timestamp.txt" and file.size < 100:
                with contextlib.suppress(ValueError):  # reported as a time that is not known
                    moment = parse_date(file.read().decode())
                    times[assignment.name + "/"] = moment.replace(tzinfo=moment.tzinfo or UTC)
    return times


def _renamed(node: Node, name: str) -> Node:
    return dataclasses.replace(node, name=name)
