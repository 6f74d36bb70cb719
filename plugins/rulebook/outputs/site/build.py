"""One build of the site: a book, the features that add to it, and the faults they found."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rulebook.features.feature import Batch, Feature, Files, Site
from rulebook.markup import markup
from rulebook.model.book import Book
from rulebook.model.faults import BookError, Fault, Location
from rulebook.outputs.site.files import web_files
from rulebook.outputs.site.portability import unportable
from rulebook.workers import Shared
from rulebook.writing import publish

Made = tuple[Files, list[Fault]]
"""What a worker gives back: the files that it has left to be written, and the faults that it met."""


class SiteBuild:
    """Takes the features through their steps. No step raises for a mistake in the book: see `faults`."""

    book: Book

    def __init__(self, site: Site, kinds: Iterable[type[Feature]]) -> None:
        self.site = site
        self.features = [kind(site) for kind in kinds]
        self.faults: list[Fault] = []
        self.broken = False

    def added_pages(self) -> Iterator[tuple[str, str]]:
        for feature in self.features:
            with self._noting():
                yield from feature.pages()

    def check(self, book: Book) -> None:
        self.book = book
        self.note(book.faults)
        self.note(() if self.broken else self.site.translation.mismatches(book))
        for feature in self._working():
            with self._noting():
                feature.prepare(book)
                self.note(feature.check(book))

    def content(self, path: str) -> str:
        """The HTML of the page at `path`, or of the list of faults if the book is broken."""
        if self.broken:
            return markup("site/faults.html", faults=sorted({fault for fault in self.faults if fault.fatal}))
        page = self.book.pages[path]
        tree = page.tree.copy()
        with self._noting():
            for feature in self.features:
                feature.body(self.book, page, tree)
        return str(tree.inner_html())

    def head(self, path: str) -> str:
        return "".join(str(feature.head(self.book, self.book.pages[path])) for feature in self._working())

    def start_writing(
        self,
        folder: Path,
        workers: int = 1,
        book: Callable[[], Book] | None = None,
        pages: Sequence[Callable[[], None]] = (),
    ) -> Shared[int, Made]:
        """Start to publish the features' files, after `pages`, each of which writes some of the pages.

        `book` makes the same book in a new process. That has no `pages`, so batches are counted from the end.
        """
        batches: list[Callable[[], Files | None]] = [*pages, *self._batches()]
        remake = book and partial(_maker, self.site, list(map(type, self.features)), book)
        return Shared(partial(self._make, batches, folder), range(-len(batches), 0), workers, remake)

    def finish_writing(self, work: Shared[int, Made], folder: Path) -> None:
        made = work.results()
        publish((file for files, _ in made for file in files), folder)
        self.note({fault for _, faults in made for fault in faults})

    def _batches(self) -> list[Batch]:
        batches = (batch for feature in self._working() for batch in feature.file_batches(self.book))
        return [partial(web_files, self.features), *batches]

    def _make(self, batches: Sequence[Callable[[], Files | None]], folder: Path | None, number: int) -> Made:
        """With no `folder`, the files are given back."""
        known = len(self.faults)
        try:
            files = batches[number]() or ()
            if folder:
                publish(files, folder)
            left = [] if folder else list(files)
        except BookError as error:
            return [], list(error.faults)
        return left, [
            *self.faults[known:],
            *(fault for feature in self.features for fault in feature.warnings),
        ]

    def write_requested(self, file: str, folder: Path) -> bool:
        """Write `file` afresh if a feature makes it only on request. What goes wrong goes in the log."""
        for feature in self._working():
            try:
                content = feature.requested(self.book, file)
            except BookError as error:
                logging.getLogger("mkdocs.plugins.rulebook").error("%s", error)
                (folder / file).unlink(missing_ok=True)
                return True
            if content is not None:
                publish([(file, content)], folder)
                return True
        return False

    def finish(self, folder: Path) -> None:
        """Call this once every other file is in `folder`."""
        with self._noting():
            for feature in self._working():
                feature.finish(self.book, folder)
        for path, reason in unportable(_paths(str(folder))):
            self.note(
                [Fault(Location(f"site/{path}"), f"{reason}; rename what it is made from", fatal=False)]
            )

    def note(self, faults: Iterable[Fault]) -> None:
        found = list(faults)
        self.faults += found
        self.broken = self.broken or any(fault.fatal for fault in found)

    def _working(self) -> list[Feature]:
        """No feature runs once there is a fatal fault, since the book may then lack pages or rules."""
        return [] if self.broken else self.features

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except BookError as error:
            self.note(error.faults)


def _maker(site: Site, kinds: Iterable[type[Feature]], book: Callable[[], Book]) -> Callable[[int], Made]:
    """For a new process. It writes nothing itself, since it may be stopped in the middle of a file."""
    build = SiteBuild(site, kinds)
    build.check(book())
    return partial(build._make, build._batches(), None)


def _paths(folder: str, prefix: str = "") -> Iterator[str]:
    for entry in list(os.scandir(folder)):
        yield prefix + entry.name
        if entry.is_dir():
            yield from _paths(entry.path, f"{prefix}{entry.name}/")
