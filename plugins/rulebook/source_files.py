"""Reads an author's file as text or as bytes, and tells when it was saved."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from pathlib import Path

from rulebook.model.faults import BookError, Fault, Location

CONFIG_FILES = ("properdocs.yml", "properdocs.yaml", "mkdocs.yml", "mkdocs.yaml")
"""In the order in which ProperDocs looks for them. MkDocs knows only the last two."""

LARGEST = 20_000_000
"""Bytes in one page, template or data file."""


def shown(path: Path, root: Path) -> str:
    """The path as messages give it: from the book's folder, with forward slashes."""
    return os.path.relpath(path, root).replace(os.sep, "/")


def read_bytes(path: Path, name: str) -> bytes:
    """The file's content; faults are reported against `name`."""
    try:
        if path.stat().st_size <= LARGEST:
            return path.read_bytes()
        message = f"this file is over the limit of {LARGEST // 1_000_000} MB; split it"
    except OSError as error:
        message = f"cannot read this file: {error.strerror}"
    raise BookError([Fault(Location(name), message)])


def read_text(path: Path, name: str) -> str:
    """The text of a UTF-8 or UTF-16 file, whatever its line ends; faults are reported against `name`."""
    content = read_bytes(path, name)
    try:
        text = TextIOWrapper(BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeDecodeError as error:
        at = Location(name, error.object.count(b"\n", 0, error.start) + 1)
        message = "this file is not UTF-8 (it may be in a Windows code page); save it as UTF-8"
        raise BookError([Fault(at, message)]) from None
    if "\0" in text:
        at = Location(name, text.count("\n", 0, text.index("\0")) + 1)
        raise BookError(
            [Fault(at, "this file holds a zero byte, so is not plain text; save it as UTF-8 text")]
        )
    return text


def stamp(file: str | os.PathLike[str]) -> tuple[int, int] | None:
    """The file's time and size, if it is there."""
    try:
        status = os.stat(file)  # noqa: PTH116
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def stamps(paths: Iterable[Path | os.DirEntry[str]]) -> Iterator[tuple[str, tuple[int, int]]]:
    """The time and size of every file under `paths`."""
    for path in paths:
        with suppress(OSError):
            if path.is_dir():
                inside = [
                    entry for entry in os.scandir(path) if not entry.name.endswith(("~", "__pycache__"))
                ]
                yield from stamps(entry for entry in inside if not _is_hidden(entry.name))
            elif found := stamp(path):
                yield os.fspath(path), found


def _is_hidden(name: str) -> bool:
    """Plugins keep a folder's settings in files such as `.nav.yml`; other hidden files are an editor's."""
    return name.startswith(".") and not name.endswith((".yml", ".yaml", ".pages"))
