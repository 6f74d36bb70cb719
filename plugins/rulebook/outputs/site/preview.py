"""Quick reloads while the author writes.

A host writes the whole site again after every save. When a save changed only pages, data, templates or
mechanics, the book is rendered again in memory instead, and each page is written when a browser asks for it.
"""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from rulebook.source_files import stamps

_CONSTANT = (".css", ".js", ".mjs", ".woff2", ".bin", ".ico", ".svg")


class Served(Protocol):
    """A site that its host has built in full."""

    def watched(self) -> Iterable[Path]: ...

    def refresh(self, changed: set[str]) -> bool:
        """Take in these edited files, or say that only a full build will do."""

    def write_page(self, file: str) -> bool:
        """Write the page at this path of the site, if there is one."""

    def write_requested(self, file: str) -> bool:
        """Write the file at this path of the site, if a feature makes it only on request."""

    def write_the_rest(self) -> None:
        """Write every file that is not a page."""


class Preview:
    """Made before the first build reads `watched`. `site` gives the latest full build."""

    def __init__(self, watched: Iterable[Path], site: Callable[[], Served]) -> None:
        self._site, self._stamps = site, dict(stamps(watched))
        self._lock = threading.Lock()
        self._written: set[str] | None = None  # None after a full build, which wrote everything.
        self._rest_is_stale = False

    def rebuild(self, in_full: Callable[[], object]) -> None:
        with self._lock:
            before, self._stamps = self._stamps, {}  # So that a build that fails is followed by a full one.
            now = dict(stamps(self._site().watched()))
            changed = {file for file, stamp in now.items() if before.get(file) != stamp}
            if changed and now.keys() == before.keys() and self._site().refresh(changed):
                self._written, self._rest_is_stale = set(), True
            else:
                self._written, self._rest_is_stale = None, False
                in_full()
            self._stamps = now

    def bring_up_to_date(self, file: str) -> None:
        """Call this before `file`, a path from the site's root, is sent to a browser."""
        with self._lock:
            if self._site().write_requested(file) or self._written is None or file in self._written:
                return
            if self._site().write_page(file):
                self._written.add(file)
            elif self._rest_is_stale and not file.endswith(_CONSTANT):
                self._site().write_the_rest()
                self._rest_is_stale = False
