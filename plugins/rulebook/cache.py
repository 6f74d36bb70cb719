"""Keeps what one build worked out for the next."""

import pickle
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from rulebook.model.faults import BookError
from rulebook.source_files import stamps
from rulebook.writing import write_files

_PACKAGE = Path(__file__).parent


class Cache:
    """A file in the book's `.cache/`, which is read only under the `conditions` that it was written under.

    It may hold private text, so it is kept out of git.
    """

    def __init__(self, root: Path, name: str, conditions: object) -> None:
        self._file, self._key = root / f".cache/rulebook/{name}.pickle", (_program(), conditions)

    def read(self) -> dict[str, Any]:
        with suppress(Exception), self._file.open("rb") as file:  # Whatever is wrong, building mends it.
            if pickle.load(file) == self._key:
                return dict(pickle.load(file))
        return {}

    def write(self, content: Mapping[str, Any]) -> None:
        with suppress(BookError):
            pickled = pickle.dumps(self._key) + pickle.dumps(content)
            write_files({self._file.with_name(".gitignore"): b"*\n", self._file: pickled})


def hash_of(*sources: object) -> str:
    """A hash of these values as text."""
    return sha256("\0".join(map(str, sources)).encode(errors="surrogatepass")).hexdigest()


@cache
def _program() -> object:
    """Installing or upgrading a library changes the time of the folder that holds it."""
    libraries = [path for path in sys.path if path.endswith("-packages") and Path(path).exists()]
    return sys.version, sorted(stamps([_PACKAGE])), [Path(path).stat().st_mtime_ns for path in libraries]
