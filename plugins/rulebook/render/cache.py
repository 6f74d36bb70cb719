"""Keeps rendered pages from one build to the next.

A page is used again if its text is the same, and so is all else that decides its HTML. Its macros always run,
since one may read any file or the clock, and it is used only if they give the same.
"""

import pickle
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from rulebook.model.faults import BookError
from rulebook.render.manuscript import Manuscript
from rulebook.render.pages import PageRenderer
from rulebook.source_files import stamps
from rulebook.writing import write_files

_PACKAGE = Path(__file__).parents[1]
# Fields of a `Manuscript` that only macros and links use. A new field counts unless it is named here.
_NO_BEARING = {
    *("title", "url", "translation", "locate", "macros", "macro_options", "sources", "assets", "urls"),
    *("moved", "volumes", "attachments", "theme_files", "workers", "faults"),
}
_LIBRARIES = ("rulebook", "markdown", "pymdownx", "material")


def conditions(manuscript: Manuscript, renderer: PageRenderer) -> object | None:
    """What decides the HTML of a page, besides its text and its macros. None if the book's code may."""
    if not renderer.converter.well_known or _has_own_code(manuscript.extension_settings):
        return None
    settings = {name: value for name, value in vars(manuscript).items() if name not in _NO_BEARING}
    # A reading is dropped if its function fails, which is then among these faults.
    return settings, renderer.entry_notes, renderer.templates.faults if manuscript.readings else None


def _has_own_code(value: object) -> bool:
    if isinstance(value, Mapping | list):
        return any(map(_has_own_code, value.values() if isinstance(value, Mapping) else value))
    return callable(value) and str(getattr(value, "__module__", "")).partition(".")[0] not in _LIBRARIES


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


@cache
def _program() -> object:
    """Installing or upgrading a library changes the time of the folder that holds it."""
    libraries = [path for path in sys.path if path.endswith("-packages") and Path(path).exists()]
    return sys.version, sorted(stamps([_PACKAGE])), [Path(path).stat().st_mtime_ns for path in libraries]
