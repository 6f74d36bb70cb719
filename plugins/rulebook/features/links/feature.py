"""Permanent links: those of today's rules, and those that earlier editions promised."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from markupsafe import escape

from rulebook.features.feature import Batch, Feature, Files
from rulebook.features.last_site import LastSite
from rulebook.features.links.controls import add_controls
from rulebook.features.links.permalinks import Notice, Permalinks, clashes, path_of
from rulebook.features.links.sharing import pictures
from rulebook.features.releases import old_links
from rulebook.features.releases.citations import citations
from rulebook.features.releases.old_addresses import OldAddress, old_addresses
from rulebook.features.releases.records import ERRATA
from rulebook.features.releases.redirects import Redirects
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.footnotes import fold_secret_footnotes
from rulebook.model.ids import is_reserved
from rulebook.model.tree import Node
from rulebook.workers import batches

# The theme is rendered once, at the depth of a permanent link, and each notice is then set into it.
SHELL = "r/~/index.html"


class Links(Feature):
    styles = ("links.css",)
    scripts = ("loader.js",)

    def prepare(self, book: Book) -> None:
        self._redirects = Redirects(book, self.site.options)

    def check(self, book: Book) -> Iterable[Fault]:
        return clashes(book)

    def body(self, book: Book, page: Page, tree: Node) -> None:
        add_controls(book, page, tree, self.site.label)
        fold_secret_footnotes(tree, self._links.spoiler)
        if old := self._old.get(page.url):
            tree.add(old_links.markers(page, old, self._links), at=0)

    def head(self, book: Book, page: Page) -> str:
        if self.site.has_own_share_cards:
            return ""
        return self._links.page_tags(page, root_of(page.url))

    def files(self, book: Book) -> Files:
        yield from pictures(book)
        yield from _portable(old_links.replaced_rules(self._redirects, self._links))
        yield from _portable(old_links.moved_pages(self._old, self._links))

    def file_batches(self, book: Book, last: LastSite | None) -> Iterable[Batch]:
        yield from super().file_batches(book, last)
        keys = [key for key, rule in book.rules.items() if rule.page is not None]
        yield from (partial(self._forwarders, batch, last) for batch in batches(keys))

    def finish(self, book: Book, folder: Path) -> None:
        shell = folder / SHELL
        around = shell.read_text("utf-8").split("<!--rb-slot-->")
        shell.unlink()
        shell.parent.rmdir()
        for notice in (notice for notice in self._notices(book) if not is_reserved(notice.id)):
            slots = (escape(notice.title), notice.head, notice.content, "")
            file = folder / path_of(notice.id)
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(
                "".join(part for pair in zip(around, slots, strict=True) for part in pair).encode()
            )

    def _forwarders(self, keys: Sequence[str], last: LastSite | None) -> Iterator[tuple[str, bytes]]:
        stale = (key for key in keys if not (last and last.has(path_of(key), self._links.sources(key))))
        return _portable(self._links.forwarders({key: key for key in stale}))

    def _notices(self, book: Book) -> Iterator[Notice]:
        yield from self._links.unshown()
        yield from self._links.choices(taken=self._redirects.rules)
        yield from old_links.withdrawn_rules(self._redirects, self._links, book.pages.get(ERRATA))

    @cached_property
    def _links(self) -> Permalinks:
        return Permalinks(
            self._redirects.book, self.site.label, citations(self._redirects.editions, self.site.label)
        )

    @cached_property
    def _old(self) -> Mapping[str, OldAddress]:
        return old_addresses(self._redirects)


def _portable(pages: Iterable[tuple[str, str]]) -> Iterator[tuple[str, bytes]]:
    for path, text in pages:
        # Only an id that an old edition promised can have such a name. The 404 page offers its rule.
        if not is_reserved(path.removeprefix("r/").removesuffix("/index.html")):
            yield path, text.encode()
