"""One build of the site: a book, the features that add to it, and the faults they found."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from rulebook.features.feature import Batch, Feature, Files, Site
from rulebook.features.last_site import Answer, LastSite
from rulebook.markup import markup
from rulebook.model.book import Book
from rulebook.model.faults import BookError, Fault, Location
from rulebook.outputs.site.files import web_files
from rulebook.outputs.site.portability import unportable
from rulebook.outputs.site.staging import Stage, files_in, folders_of
from rulebook.workers import Shared
from rulebook.writing import publish


class Made(NamedTuple):
    """What a worker gives back: the files that it has left to be written, and what it met on the way."""

    files: Files
    faults: Sequence[Fault]
    answers: Mapping[str, Answer]


class SiteBuild:
    """Takes the features through their steps. No step raises for a mistake in the book: see `faults`."""

    book: Book

    def __init__(self, site: Site, kinds: Iterable[type[Feature]], last: LastSite | None = None) -> None:
        self.site, self.last = site, last
        self.head = lru_cache(maxsize=64)(self._head)  # A page's is hashed, and then written.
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

    def _head(self, path: str) -> str:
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
        remake = book and partial(_maker, self.site, list(map(type, self.features)), self.last, book)
        return Shared(partial(self._make, batches, folder), range(-len(batches), 0), workers, remake)

    def finish_writing(self, work: Shared[int, Made], folder: Path) -> None:
        made = work.results()
        publish((file for batch in made for file in batch.files), folder)
        self.note({fault for batch in made for fault in batch.faults})
        if self.last:
            self.last.answers = {path: answer for batch in made for path, answer in batch.answers.items()}

    def _batches(self) -> list[Batch]:
        batches = (
            batch for feature in self._working() for batch in feature.file_batches(self.book, self.last)
        )
        return [partial(web_files, self.features), *batches]

    def _make(self, batches: Sequence[Callable[[], Files | None]], folder: Path | None, number: int) -> Made:
        """With no `folder`, the files are given back."""
        known, answers = len(self.faults), dict[str, Answer]()
        if self.last:
            self.last.answers = answers
        try:
            files = batches[number]() or ()
            if folder:
                publish(files, folder)
            left = [] if folder else list(files)
        except BookError as error:
            return Made([], error.faults, {})
        warnings = (fault for feature in self.features for fault in feature.warnings)
        return Made(left, [*self.faults[known:], *warnings], answers)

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
        files = (self.last.staying() if self.last else {}) | dict(files_in(str(folder)))
        for feature in self._working():
            publish(feature.lists(self.book, files), folder)
        for path, reason in unportable({*files, *folders_of(files)}):
            self.note(
                [Fault(Location(f"site/{path}"), f"{reason}; rename what it is made from", fatal=False)]
            )

    def commit(self, stage: Stage, keep_others: bool) -> None:
        stage.commit(keep_others, self.last.staying() if self.last else ())
        if self.last:
            self.last.record()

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


def _maker(
    site: Site, kinds: Iterable[type[Feature]], last: LastSite | None, book: Callable[[], Book]
) -> Callable[[int], Made]:
    """For a new process. It writes nothing itself, since it may be stopped in the middle of a file."""
    build = SiteBuild(site, kinds, last)
    build.check(book())
    return partial(build._make, build._batches(), None)
