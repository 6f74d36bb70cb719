"""The site as an app that works with no network."""

from collections.abc import Mapping
from functools import cache

from rulebook.features.feature import Feature, Files, Site
from rulebook.features.offline.app import MANIFEST, TOUCH_ICON, app_files
from rulebook.features.offline.inventory import POINTER, inventory, pointer
from rulebook.markup import markup
from rulebook.model.book import Book, Page
from rulebook.workers import available

_WORKER = "rulebook-sw.js"


def is_offered(site: Site) -> bool:
    """A copy kept from `mkdocs serve` would hide the author's edits."""
    return site.options["offline"] and not site.serving


@cache
def _head(depth: int) -> str:
    return markup("offline/head.html", root="../" * depth, manifest=MANIFEST, icon=TOUCH_ICON)


class Offline(Feature):
    styles = ("offline.css",)

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._enabled = is_offered(site)
        self.scripts = ("control.js",) if self._enabled else ()

    def head(self, book: Book, page: Page) -> str:
        return _head(page.url.count("/")) if self._enabled else ""

    def files(self, book: Book) -> Files:
        for path, content in app_files(book.title, self.site.description, book.language):
            if not self.site.brings(path):
                yield path, content
        # Published even when off: a worker left from an earlier visit asks for both.
        yield _WORKER, markup("offline/root-worker.js").encode()
        if not self._enabled:
            yield POINTER, pointer(None)

    def lists(self, book: Book, files: Mapping[str, str]) -> Files:
        if self._enabled:
            fallback = markup("offline/unsaved.html", book=book, label=self.site.label)
            yield from inventory(files, fallback, self.site.options["workers"] or available()).items()
