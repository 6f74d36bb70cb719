"""Works out which rule or page took the place of one that an edition had."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from posixpath import basename

from rulebook.features.releases.records import Edition, RecordedPage
from rulebook.model.book import Book, Page, Rule
from rulebook.model.ids import slug


class Successors:
    """Gives a successor only if there is one clear candidate, so that no old link leads to the wrong rule."""

    def __init__(self, book: Book, edition: Edition) -> None:
        self._book = book
        self._edition = edition

    def of_rule(self, key: str) -> Sequence[str]:
        """The rules that claim the old id: the same entry with a new id, or those given it as an alias."""
        old = self._edition.rules[key]
        same = self._new_entries.get((old.collection, old.name), [])
        claims = same or self._new_aliases.get(slug(key)) or self._new_aliases.get(slug(old.name), [])
        return sorted({rule.id for rule in claims})

    def of_page(self, old: RecordedPage, homes: Iterable[str]) -> str | None:
        """The path of the page that took over, given the pages (`homes`) that its rules went to."""
        counts = Counter(homes)
        renamed = [path for path in counts if path in self._new_pages]
        if counts:
            return max(renamed or counts, key=lambda path: counts[path])
        pages = self._new_pages.values()
        for alike in (
            [page for page in pages if page.title == old.title],
            [page for page in pages if 2 * len(page.anchors.intersection(old.anchors)) > len(old.anchors)],
            [page for page in pages if basename(page.path) == basename(old.path) != "index.md"],
        ):
            if len(alike) == 1:
                return alike[0].path
        return None

    def of_anchor(self, anchor: str) -> Page | None:
        """The one page that has gained a plain heading's anchor since the edition."""
        pages = self._new_anchors.get(anchor, [])
        return pages[0] if len(pages) == 1 else None

    @cached_property
    def _new_entries(self) -> Mapping[tuple[str, str], list[Rule]]:
        entries = defaultdict(list)
        for rule in self._book.rules.values():
            if rule.entry and rule.id not in self._edition.rules:
                entries[rule.entry.collection, rule.name].append(rule)
        return entries

    @cached_property
    def _new_aliases(self) -> Mapping[str, list[Rule]]:
        # An alias that the edition already had was not added to mark a successor.
        aliases = defaultdict(list)
        for rule in self._book.rules.values():
            old = self._edition.rules.get(rule.id)
            for alias in set(rule.aliases).difference(old.aliases if old else ()):
                aliases[slug(alias)].append(rule)
        return aliases

    @cached_property
    def _new_pages(self) -> Mapping[str, Page]:
        known = {page.path for page in self._edition.pages.values()}
        return {path: page for path, page in self._book.pages.items() if path not in known}

    @cached_property
    def _new_anchors(self) -> Mapping[str, list[Page]]:
        pages = defaultdict(list)
        for page in self._book.pages.values():
            old = self._edition.pages.get(page.url)
            for anchor in page.anchors.difference(old.anchors if old else ()):
                pages[anchor].append(page)
        return pages
