"""Read the code out of one student's upload, within limits."""

import posixpath
from collections.abc import Iterable

from grader.files import Files
from grader.submissions.reading import CODE_SUFFIXES
from grader.submissions.tree import MAX_DEPTH, MAX_ENTRIES, Node, Unreadable, in_zip

MAX_BYTES = 256 * 2**20
MAX_CODE_FILES = 1000
MAX_ZIP_NESTING = 3
# `grader` is the handout's own copy of the engine.
CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "grader", "Thumbs.db"}
ENVIRONMENT_MARKERS = {"pyvenv.cfg", "conda-meta"}
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz", ".xz", ".bz2")


def is_clutter(name: str) -> bool:
    return name in CLUTTER or (name.startswith(".") and name != "..")


class Unpacked:
    """Raises Unreadable."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self.code: Files = {}
        self.others: list[str] = []
        self._bytes = self._entries = 0
        try:
            self._walk(list(nodes), "", 0)
        except OSError as error:
            raise Unreadable(f"A file cannot be read: {error.strerror}. Get a new copy.") from None
        packed = [name for name in self.others if name.lower().endswith(OTHER_ARCHIVES)]
        if packed and not self.code:
            raise Unreadable(f"{packed[0]} is not a zip archive. Unpack it, or zip the files.")

    def _walk(self, nodes: list[Node], folder: str, nesting: int) -> None:
        self._entries += len(nodes)
        if self._entries > MAX_ENTRIES or folder.count("/") > MAX_DEPTH:
            raise Unreadable(
                f"There are over {MAX_ENTRIES:,} files, or folders over {MAX_DEPTH} deep. "
                "Hand in the code alone."
            )
        if ENVIRONMENT_MARKERS.intersection(node.name for node in nodes):
            # Only loose code is kept, in case the environment was made in the project's folder.
            nodes = [
                n for n in nodes if n.name.lower().endswith(CODE_SUFFIXES) or n.name == "exercises"
            ]
        for node in (node for node in nodes if not is_clutter(node.name)):
            path = folder + node.name
            target = posixpath.normpath(posixpath.join(folder, node.link or "."))
            if node.name == ".." or target.startswith(("/", "../")) or target == "..":
                raise Unreadable(f"{path} points outside the submission. Hand in the file itself.")
            if node.children:
                self._walk(node.children(), path and path + "/", nesting)
            elif node.link:
                continue  # its target is read under its own name
            elif node.is_zip and nesting == MAX_ZIP_NESTING:
                raise Unreadable(f"Archives are nested over {nesting} deep at {path}. Zip it once.")
            elif node.is_zip:
                archive = in_zip(path, self._read(node, path))
                self._walk(archive.listing(), path + "/", nesting + 1)
            elif not path.lower().endswith(CODE_SUFFIXES):
                self.others.append(path)
            elif len(self.code) == MAX_CODE_FILES:
                raise Unreadable(f"There are over {MAX_CODE_FILES:,} code files. Hand in fewer.")
            else:
                while path in self.code:  # two uploads of one name are both candidates
                    path = f"again/{path}"
                self.code[path] = self._read(node, path)

    def _read(self, node: Node, path: str) -> bytes:
        self._bytes += node.size
        if self._bytes > MAX_BYTES:
            raise Unreadable(
                f"With {path}, code and archives come to over {MAX_BYTES >> 20} MB. "
                "Hand in the code alone."
            )
        return node.read()
