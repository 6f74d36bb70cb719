"""Turns a link into what works on paper: a page number, the name of another book, or an address in a note."""

from collections.abc import Collection, Hashable, Iterable
from urllib.parse import unquote, urlsplit

from rulebook.model.addresses import destinations, page_key, site_path
from rulebook.model.book import Book, Page
from rulebook.outputs.print.jobs import LAYOUTS
from rulebook.outputs.print.nodes import Element, TypstNode, elements, plain

_LONGEST_LIVE_ADDRESS = 8000


def label(path: str, anchor: str = "") -> str:
    """The name by which the typesetter knows a place in a page."""
    return f"{path}#{anchor}"


class References:
    """Resolves the links of one printed document, which holds the pages at `paths`.

    A `terse` document, such as a card, has no room to say where its links lead.
    """

    def __init__(self, book: Book, paths: Collection[str], online: str, terse: bool = False) -> None:
        self._terse = terse
        self._book = book
        self._paths = frozenset(paths)
        self._online = online
        self._titles = {
            page.path: page.title for page in book.pages.values() if page.meta.get("print") in LAYOUTS
        }
        self._titles |= {path: volume.title for volume in book.volumes for path in volume.pages}
        self._destinations = destinations(book)
        self._given: set[Hashable] = set()

    def address(self, path: str) -> str | None:
        """The full address of a path on the site, when the site has one."""
        return f"{self._book.url.rstrip('/')}/{path}" if self._book.url else None

    def begin(self, here: Iterable[str] = ()) -> None:
        """Start a section. Within it no reference is given twice, and none to the labels `here`."""
        self._given = set(here)

    def reach(self, here: Iterable[str]) -> None:
        """Note labels within the section, which its reader needs no reference to."""
        self._given.update(here)

    def link(
        self, page: Page, href: str, content: list[TypstNode], in_table: bool, paragraph: Hashable
    ) -> list[TypstNode]:
        """The printed form of a link on `page`, within `paragraph`.

        A table names another book once, and a paragraph refers once to each of its chapters.
        """
        root = self.address("")
        try:
            parts = urlsplit(href)
        except ValueError:
            return [*content, {"t": "note", "c": [{"t": "address", "text": href}]}]
        if root and href.startswith(root):
            path = unquote(urlsplit(href.removeprefix(root)).path)
        elif parts.scheme or parts.netloc:
            return self._outside(href, content)
        else:
            path = site_path(page, href)
        target, home = self._destinations.get(page_key(path), ("", None))
        anchor = unquote(parts.fragment) if home is None else home
        if target in self._paths:
            place = label(target, anchor)
            return [{"t": "ref", "to": place, "paged": self._first(place), "c": content}]
        address = self.address(path + (f"#{anchor}" if anchor else ""))
        if target in self._titles:
            title = self._titles[target]
            first = self._first(title if in_table else label(target, anchor))
            first = first and self._first((target, paragraph))
            named = first and title.casefold() not in plain(content).casefold()
            elsewhere = {"t": "elsewhere", "text": title, "path": target, "anchor": anchor}
            return [_linked(address, content), *([elsewhere] if named else [])]
        if address:
            return self._outside(address, content)
        if target and self._first(target):
            return [*content, {"t": "elsewhere", "text": self._online}]
        return content

    def _outside(self, address: str, content: list[TypstNode]) -> list[TypstNode]:
        shown = address.removeprefix("mailto:")
        if plain(content).strip().rstrip("/") in (shown.rstrip("/"), shown.partition("//")[2].rstrip("/")):
            return [_linked(address, [{"t": "address", "text": plain(content)}])]
        note: Element = {"t": "note", "c": [_linked(address, [{"t": "address", "text": shown}])]}
        return [_linked(address, content), *([note] if self._first(address) else [])]

    def _first(self, target: Hashable) -> bool:
        first = target not in self._given and not self._terse
        self._given.add(target)
        return first


def settle(nodes: Iterable[TypstNode]) -> set[str]:
    """The labels in `nodes`, each left in one place. A reference to any other is led to its page."""
    labels: set[str] = set()
    references = []
    for element in elements(nodes):
        if element["t"] == "ref":
            references.append(element)
        if "labels" in element:
            element["labels"] = [name for name in dict.fromkeys(element["labels"]) if name not in labels]
            labels.update(element["labels"])
    for reference in references:
        if reference["to"] not in labels:
            reference["to"] = label(reference["to"].rpartition("#")[0])
    return labels


def _linked(address: str | None, content: list[TypstNode]) -> Element:
    if address and len(address.encode()) <= _LONGEST_LIVE_ADDRESS:
        return {"t": "link", "to": address, "c": content}
    return {"t": "span", "c": content}
