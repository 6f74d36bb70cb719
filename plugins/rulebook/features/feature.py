"""The base class of everything that is added to the site, such as dice, search and permanent links."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from rulebook.features.last_site import LastSite
from rulebook.languages.catalogues import translations
from rulebook.languages.wording import Wording
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault, Location
from rulebook.model.translation import Translation
from rulebook.model.tree import Node

ASSETS = "assets/rulebook"
"""Where the site keeps the package's scripts, each at the path that it has in the package."""


Files = Iterable[tuple[str, bytes | Path]]
"""Contents, or a file to copy, by the path from the site's root."""
Batch = Callable[[], Files]


@dataclass(frozen=True)
class Site:
    """What a feature may know of the site, whichever host builds it.

    `options` are the plugin's. `locate` gives the line of the configuration that holds the words given to it.
    """

    root: Path
    options: Mapping[str, Any]
    language: str
    translation: Translation
    serving: bool
    author: str
    description: str
    copyright: str
    docs: Path
    custom_theme: Path | None
    has_own_font: bool
    has_own_share_cards: bool
    locate: Callable[..., Location]

    @cached_property
    def label(self) -> Wording:
        return Wording(translations(self.language, self.options["labels"]))

    def brings(self, path: str) -> bool:
        """Whether the book has its own file for this address."""
        return any((folder / path).is_file() for folder in (self.docs, self.custom_theme) if folder)


class Feature:
    """Made anew for each build. Every step is optional; they are called in the order written here."""

    macros: tuple[Callable[..., Any], ...] = ()
    """Functions that every page can call, each by its own name."""

    styles: tuple[str, ...] = ()
    """Files in the feature's folder, joined into the one style sheet."""

    scripts: tuple[str, ...] = ()
    """Modules in the feature's folder that every page loads. They import the rest when it is needed."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.folder = Path(inspect.getfile(type(self))).parent
        self.warnings: list[Fault] = []

    def style_sheet(self) -> bytes:
        """The feature's share of the one style sheet."""
        return b"\n".join((self.folder / name).read_bytes() for name in self.styles)

    def pages(self) -> Iterable[tuple[str, str]]:
        """Pages to add to the book, as path and Markdown."""
        return ()

    def prepare(self, book: Book) -> None:
        """Work out what the later steps share. A feature never sees a second book."""

    def check(self, book: Book) -> Iterable[Fault]:
        """Faults that only this feature can see. `rulebook check` and the other commands stop here."""
        return ()

    def body(self, book: Book, page: Page, tree: Node) -> None:
        """Change the site's own copy of the page's tree; print and export never see the change."""

    def head(self, book: Book, page: Page) -> str:
        """Markup for the page's `<head>`."""
        return ""

    def files(self, book: Book) -> Files:
        """Files to publish, by their path from the site's root.

        A worker may run this while the pages are written, so only `self.warnings` outlives it.
        """
        return ()

    def file_batches(self, book: Book, last: LastSite | None) -> Iterable[Batch]:
        """`files`, in parts that workers can share. They may leave out what `last` has."""
        yield partial(self.files, book)

    def requested(self, book: Book, path: str) -> bytes | None:
        """The file at `path`, if it takes so long to make that a server waits until a browser asks for it."""
        return None

    def finish(self, book: Book, folder: Path) -> None:
        """Called once the pages and every feature's `files` are written in `folder`."""

    def lists(self, book: Book, files: Mapping[str, str]) -> Files:
        """Files that describe the finished site. `files` says where on disk each of its own is."""
        return ()
