"""Reading and writing files. An interrupted write leaves the old content, never a mixture."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from grader.errors import MlkataError

Files = dict[str, bytes]  # by relative path, with forward slashes


def digest(*parts: str | bytes) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")  # Windows editors may add a byte order mark


def write_file(path: Path, content: str | bytes) -> None:
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(data)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        write_file(folder / name, content)


def read_files(root: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in root.glob(pattern))
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.parent.name != "__pycache__"
    }


def require_vacant(folder: Path, marker: str = "", harmless: tuple[str, ...] = ()) -> None:
    """Refuse a folder with other people's files. `marker` shows that it is one of ours."""
    if not folder.exists() or (marker and (folder / marker).exists()):
        return
    others = sorted({path.name for path in folder.iterdir()} - {".git", ".DS_Store", *harmless})
    if others:
        raise MlkataError(
            f"{folder} already holds other files, such as {others[0]}. Name a new or empty folder."
        )
