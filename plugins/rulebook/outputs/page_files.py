"""A set of pages as files of their own, whose links and pictures lead to one another."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urljoin, urlsplit

from rulebook.model.addresses import destinations, page_key, relative, site_path
from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault
from rulebook.model.tree import Link, Node
from rulebook.outputs.pictures import Pictures, Unprintable
from rulebook.outputs.static_html import static_copy

URL_MARKS = "%/:?#@!$&'*+,;=~"


@dataclass
class Bundle:
    """`trees` and `files` are keyed by file name. `targets` are the file and id of each link's end."""

    trees: dict[str, Node] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    targets: set[tuple[str, str]] = field(default_factory=set)
    warnings: set[Fault] = field(default_factory=set)


def bundle(book: Book, names: Mapping[str, str], *, sealed: bool) -> Bundle:
    """The pages at the paths in `names`, under those names.

    A `sealed` bundle, such as an EPUB, holds only pages and pictures, and shows nothing from another site.
    """
    return _Bundler(book, names, sealed).run()


class _Bundler:
    def __init__(self, book: Book, names: Mapping[str, str], sealed: bool) -> None:
        self._book = book
        self._names = names
        self._sealed = sealed
        self._made = Bundle()
        self._pictures = Pictures(book, "serif")
        self._drawn: set[str] = set()
        self._ids: dict[str, set[str]] = {}
        self._destinations = destinations(book)

    def run(self) -> Bundle:
        for path, name in self._names.items():
            tree = static_copy(self._book, self._book.pages[path], self._drawer(self._book.pages[path]))
            self._made.trees[name], self._ids[path] = tree, set(tree.strings(".//@id"))
        for path, name in self._names.items():
            page, tree = self._book.pages[path], self._made.trees[name]
            for link in tree.every(Link):
                if address := self._link(page, link.attrib.pop("href", "")):
                    link.set("href", address)
            for image in list(tree.iter("img")):
                self._image(page, image)
        self._made.files |= {f"pictures/{name}": file for name, file in self._pictures.files.items()}
        return self._made

    def _drawer(self, page: Page) -> Callable[[Node], str]:
        def save(svg: Node) -> str:
            try:
                address = self._from(page, f"pictures/{self._pictures.drawing(svg)['file']}")
            except Unprintable as error:
                self._warn(page, "<svg", error)
                return ""
            self._drawn.add(address)
            return address

        return save

    def _from(self, page: Page, name: str) -> str:
        return relative(quote(name), quote(self._names[page.path]))

    def _link(self, page: Page, href: str) -> str | None:
        """Where a link leads now: into the bundle, or else to the site if it has an address."""
        try:
            parts = urlsplit(href)
        except ValueError:
            return None
        if not href or parts.scheme == "javascript":
            return None
        if parts.scheme or parts.netloc:
            return quote(urljoin("https:", href) if not parts.scheme else href, URL_MARKS)
        path = site_path(page, href)
        target, home = self._destinations.get(page_key(path), ("", None)) if parts.path else (page.path, None)
        anchor = unquote(parts.fragment) if home is None else home
        if target in self._names:
            address = self._from(page, self._names[target])
            if anchor not in self._ids[target]:
                return address
            self._made.targets.add((self._names[target], anchor))
            return f"{'' if target == page.path else address}#{quote(anchor, ':')}"
        if path in self._book.assets and not self._sealed:
            return self._copy(page, path)
        return quote(urljoin(urljoin(self._book.url, page.url), href), URL_MARKS) if self._book.url else None

    def _copy(self, page: Page, path: str) -> str:
        self._made.files[path] = self._book.assets[path].read_bytes()
        return self._from(page, path)

    def _image(self, page: Page, image: Node) -> None:
        source = image.get("src", "")
        remote = source.lower().startswith(("http:", "https:", "//"))
        image.set("alt", image.get("alt", ""))
        if source in self._drawn or (remote and not self._sealed):
            return
        try:
            if not self._sealed and (path := site_path(page, source)) in self._book.assets:
                image.set("src", self._copy(page, path))
            else:
                image.set("src", self._from(page, f"pictures/{self._pictures.image(page, source)['file']}"))
        except (Unprintable, ValueError) as error:
            if source:
                self._warn(page, source, error)
            words = image.get("alt") or posixpath.basename(source)[:80]
            image.clear(keep_tail=True)
            image.tag, image.text = "span", f"[{words}]"

    def _warn(self, page: Page, source: str, error: Exception) -> None:
        place = page.locate(posixpath.basename(source))
        self._made.warnings.add(Fault(place, f'cannot export "{source[:80]}": {error}', fatal=False))
