"""The errata, and the check that no released address is lost. `links/` writes the page at each."""

from collections.abc import Iterable

from rulebook.features.feature import Feature
from rulebook.features.releases.errata import errata_html
from rulebook.features.releases.records import ERRATA, record_files
from rulebook.features.releases.redirects import Redirects
from rulebook.markup import markup
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.tree import Node


class Releases(Feature):
    styles = ("releases.css",)

    def pages(self) -> Iterable[tuple[str, str]]:
        if record_files(self.site.root, self.site.translation.folder):
            yield ERRATA, str(markup("releases/errata-page.html", label=self.site.label))

    def prepare(self, book: Book) -> None:
        self._redirects = Redirects(book, self.site.options)

    def check(self, book: Book) -> Iterable[Fault]:
        yield from self._redirects.faults()
        for option, key, message in self._redirects.misfits():
            yield Fault(self.site.locate(option, key), message)

    def body(self, book: Book, page: Page, tree: Node) -> None:
        if page.path == ERRATA and self._redirects.editions:
            tree.add(errata_html(self._redirects, page, self.site.label))
