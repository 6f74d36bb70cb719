"""The errata page: for each edition, what a reader who holds it needs to know."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulebook.features.releases.changes import changes_since
from rulebook.features.releases.records import ERRATA
from rulebook.features.releases.redirects import Redirects
from rulebook.languages.catalogues import translations
from rulebook.languages.wording import Wording
from rulebook.markup import markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page


def errata_html(redirects: Redirects, page: Page, label: Wording, sheet: bool = False) -> str:
    """Every edition's errata, the latest that has any being the one shown; a `sheet` holds that one alone."""
    book = redirects.book
    lists = [(edition, changes_since(edition, redirects)) for edition in reversed(redirects.editions)]
    first = next((pair for pair in lists if pair[1] or pair[0].has_private), lists[0])
    return str(
        markup(
            "releases/errata.html",
            lists=[first] if sheet else lists,
            first=first[0],
            sheet=sheet,
            book=book,
            root=root_of(page.url),
            label=label,
        )
    )


def with_errata(book: Book, settings: Mapping[str, Any]) -> Book:
    """The book with its errata page filled in, for paper."""
    redirects = Redirects(book, settings)
    if not redirects.editions or ERRATA not in book.pages:
        return book
    page = book.pages[ERRATA]
    tree = page.tree.copy()
    tree.add(
        errata_html(redirects, page, Wording(translations(book.language, settings["labels"])), sheet=True)
    )
    return replace(book, pages={**book.pages, ERRATA: replace(page, tree=tree)})
