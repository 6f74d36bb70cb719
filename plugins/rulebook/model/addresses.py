"""Finds the page or file that an ordinary Markdown address means."""

import posixpath
from collections.abc import Mapping
from functools import cache, cached_property
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from rulebook.model.book import Book, Page
from rulebook.model.ids import name_key


def relative(target: str, page_url: str) -> str:
    """`target`, an address from the site's root, as seen from the page at `page_url`."""
    path, mark, anchor = target.partition("#")
    if path == page_url and mark:
        return f"#{anchor}"
    folders, steps = page_url.split("/")[:-1], path.split("/")
    shared = 0
    while shared < min(len(folders), len(steps) - 1) and folders[shared] == steps[shared]:
        shared += 1
    return ("../" * (len(folders) - shared) + "/".join(steps[shared:]) or "./") + mark + anchor


def root_of(url: str) -> str:
    """The site's root, seen from the page at `url`."""
    return "../" * url.count("/")


def site_path(page: Page, address: str) -> str:
    """What a relative `address` on `page` names, from the site's root."""
    return unquote(urlsplit(urljoin(f"/{page.url}", address)).path).lstrip("/")


def page_key(path: str) -> str:
    """What every spelling of one page's address shares."""
    return posixpath.normpath(path.removesuffix("index.html") or ".")


def destinations(book: Book) -> dict[str, tuple[str, str | None]]:
    """By `page_key`, the path of the page that each address leads to. A rule's address also has an anchor."""
    return {
        **{page_key(unquote(page.url)): (page.path, None) for page in book.pages.values()},
        **{f"r/{key}": (rule.page, rule.anchor) for key, rule in book.rules.items() if rule.page},
    }


def _steps(path: str) -> tuple[str, ...]:
    return tuple(name_key(path).removesuffix(".md").split("/"))


class Followed(NamedTuple):
    """A link's parts; the `path` that it leads to, if any; and that file's `url` from the link's page."""

    address: str
    query: str
    fragment: str
    path: str | None
    url: str


class Addresses:
    """`urls` maps the path under `docs/` of every page and file to its address.

    `moved` gives the path of each file that the host has moved, by the path that its author gave it.
    """

    def __init__(self, urls: Mapping[str, str], moved: Mapping[str, str] | None = None) -> None:
        self.urls, self._moved = urls, moved or {}
        self._by_url = {unquote(url).rstrip("/"): path for path, url in urls.items()}
        self.follow = cache(self._follow)  # `mkdocs serve` follows every link again after each save.

    def _follow(self, link: str, page: str, page_url: str) -> Followed:
        _, _, address, query, fragment = urlsplit(link)
        path = self.find(address, page)
        return Followed(address, query, fragment, path, relative(self.urls[path], page_url) if path else "")

    def find(self, address: str, page: str) -> str | None:
        """The path that `address` leads to from `page`: as MkDocs reads it, or as a browser would."""
        if not address:
            return page
        address = unquote(address)
        path = self._join(page, address)
        path = self._moved.get(path, path)
        for candidate in (
            path,
            f"{path}.md",
            f"{path.removesuffix('.MD')}.md",
            posixpath.join(path, "index.md"),
        ):
            if candidate in self.urls:
                return candidate
        if found := self._by_url.get(self.from_root(address, page)):
            return found
        # Obsidian writes a file's name alone, or its path from the top of the vault.
        nearest = self.named(address, page) if posixpath.splitext(address)[1] else []
        return nearest[0] if len(nearest) == 1 else None

    def named(self, name: str, page: str) -> list[str]:
        """The paths that Obsidian would take `name` to mean on `page`; several only if none is nearer.

        A name is the end of a path. It may also start above `docs/`, which can be one folder of a vault.
        """
        relative = name.startswith(("./", "../"))
        wanted = _steps(self._join(page, name) if relative else name.strip("/"))
        here = page.split("/")[:-1]
        ranks = {}
        for path, steps in self._by_name.get(wanted[-1], ()):
            shared = min(len(steps), len(wanted))
            if steps == wanted or (not relative and steps[-shared:] == wanted[-shared:]):
                near = len(posixpath.commonprefix([here, path.split("/")[:-1]]))
                exact = path.removesuffix(".md").endswith(posixpath.basename(name).removesuffix(".md"))
                ranks[path] = steps == wanted, shared, near, -len(steps), exact
        best = max(ranks.values(), default=None)
        return [path for path, rank in ranks.items() if rank == best]

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        found: dict[str, list[tuple[str, tuple[str, ...]]]] = {}
        for path in self.urls:
            for steps in {_steps(path), _steps(path.removesuffix("/index.md"))}:
                found.setdefault(steps[-1], []).append((path, steps))
        return found

    def from_root(self, address: str, page: str) -> str:
        """Where a browser on `page` would take `address`."""
        return self._join(unquote(self.urls.get(page, "")), address)

    @staticmethod
    def _join(origin: str, address: str) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(origin), address)).lstrip("/")
        return "" if path == "." else path
