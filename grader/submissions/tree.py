"""Folders and zip archives behind one interface. Nothing is extracted, and no link is followed."""

import contextlib
import io
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from grader.errors import MlkataError
from grader.printable import printable

MAX_ENTRIES = 100_000
MAX_DEPTH = 40


class Unreadable(MlkataError):
    """Costs the one student whose upload it is."""


@dataclass
class Node:
    name: str
    size: int = 0
    read: Callable[[], bytes] = field(default=bytes, repr=False)
    children: Callable[[], list["Node"]] | None = None  # for a folder
    link: str | None = None

    def listing(self) -> list["Node"]:
        return self.children() if self.children else []

    @property
    def is_zip(self) -> bool:
        return self.children is None and self.name.lower().endswith(".zip")


def on_disk(path: Path, follow: bool = False) -> Node:
    """`follow` is for the instructor's own links, in this folder's top level."""
    return Node(_clean(path.name), children=lambda: _list_folder(path, follow))


def in_zip(name: str, content: bytes | Path) -> Node:
    # Counted before parsing, which takes long for millions of entries.
    if isinstance(content, bytes) and content.count(b"PK\x01\x02") > MAX_ENTRIES:
        raise Unreadable(f"{name} holds over {MAX_ENTRIES:,} files. Zip the code alone.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content) if isinstance(content, bytes) else content)
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise Unreadable(f"{name} is damaged or is not a zip archive. Get a new copy.") from None
    entries = [(_parts(info), info) for info in archive.infolist()]
    return _zip_folder(name, archive, name, [entry for entry in entries if entry[0]])


def _list_folder(path: Path, follow: bool) -> list[Node]:
    nodes = []
    for entry in sorted(path.iterdir()):
        status = entry.lstat()
        if stat.S_ISDIR(status.st_mode) or (follow and entry.is_dir()):
            nodes.append(on_disk(entry))
        elif stat.S_ISLNK(status.st_mode):
            target = os.readlink(entry)
            nodes.append(Node(_clean(entry.name), link=os.path.relpath(path / target, path)))
        elif stat.S_ISREG(status.st_mode):
            nodes.append(Node(_clean(entry.name), status.st_size, entry.read_bytes))
    return nodes


Entry = tuple[list[str], zipfile.ZipInfo]


def _zip_folder(name: str, archive: zipfile.ZipFile, label: str, entries: list[Entry]) -> Node:
    def children() -> list[Node]:
        folders: dict[str, list[Entry]] = {}
        nodes = []
        for (first, *rest), info in entries:
            if rest or info.filename.endswith(("/", "\\")):
                folders.setdefault(first, []).extend([(rest, info)] if rest else [])
            else:
                nodes.append(_zip_file(first, archive, label, info))
        nodes += [_zip_folder(first, archive, label, inner) for first, inner in folders.items()]
        return sorted(nodes, key=lambda node: node.name)

    return Node(name, children=children)


def _zip_file(name: str, archive: zipfile.ZipFile, label: str, info: zipfile.ZipInfo) -> Node:
    def read(limit: int = info.file_size) -> bytes:
        if info.flag_bits & 1:
            raise Unreadable(f"{label} is encrypted. Zip it again without a password.")
        # zipfile cannot bound the output of the other methods.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable(f"{label} uses an unusual compression. Zip it again with Deflate.")
        try:
            with archive.open(info) as stream:
                return stream.read(limit + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
            raise Unreadable(f"{name} in {label} is damaged. Get a new copy.") from None

    if stat.S_ISLNK(info.external_attr >> 16):
        with contextlib.suppress(Unreadable):
            return Node(name, link=read(4096).decode(errors="replace"))
    return Node(name, info.file_size, read)


def _parts(info: zipfile.ZipInfo) -> list[str]:
    name = info.filename
    if not info.flag_bits & 0x800:  # macOS writes UTF-8 names without setting the flag for it
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = _clean(name.replace("\\", "/"))
    parts = [part for part in name.split("/", MAX_DEPTH + 1) if part not in ("", ".")]
    return ["..", *parts] if name.startswith("/") and parts else parts


def _clean(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name)).replace("\n", " ")
