"""What became of each rule and page that was released and is no longer in the book."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulebook.features.releases.private import without_left_out
from rulebook.features.releases.records import Edition, RecordedPage, editions_for, read_editions
from rulebook.features.releases.successors import Successors
from rulebook.model.book import Book
from rulebook.model.faults import Fault, Location, suggestion
from rulebook.render.volumes import matches


@dataclass(frozen=True)
class Withdrawn:
    """Taken out on purpose, with nothing in its place."""

    reason: str


Destination = str | Withdrawn | None
"""The id or path that took over, a withdrawal, or nothing when the author has yet to say."""


class Redirects:
    """Where each lost id and page leads: by the options, else by the last record, else by `Successors`."""

    def __init__(self, book: Book, options: Mapping[str, Any]) -> None:
        """`options` are the plugin's, of which `redirects`, `withdrawn` and `no_errata` are read."""
        self._options = _stated(options["redirects"], options["withdrawn"])
        editions = editions_for(book.readers, read_editions(book))
        recorded = _stated(editions[-1].redirects, editions[-1].withdrawn) if editions else {}
        self._stated = recorded | self._options
        self.book = book
        self.editions = editions = [without_left_out(edition, book, self._stated) for edition in editions]
        self.last_with_rule = {key: edition for edition in editions for key in edition.rules}
        self._last_with_page = {
            page.path: (edition, page) for edition in editions for page in edition.pages.values()
        }
        self._successors = {edition.file: Successors(book, edition) for edition in editions}
        self._no_errata = options["no_errata"]
        self._both = options["redirects"].keys() & options["withdrawn"].keys()

    @cached_property
    def rules(self) -> Mapping[str, Destination]:
        """The destination of each released id that the book no longer has."""
        return {key: self._of_rule(key, ()) for key in self.last_with_rule if key not in self.book.rules}

    @cached_property
    def pages(self) -> Mapping[str, Destination]:
        """The destination of each released page, by path, that the book no longer has."""
        return {path: self._of_page(path, ()) for path in self._last_with_page if path not in self.book.pages}

    def successors(self, edition: Edition) -> Successors:
        """The evidence of what has moved since `edition`."""
        return self._successors[edition.file]

    def has_errata(self, path: str) -> bool:
        """Whether a change to the page at `path` is a change to the edition."""
        return not any(matches(path, pattern) for pattern in self._no_errata)

    def _of_rule(self, key: str, seen: tuple[str, ...]) -> Destination:
        if key in self.book.rules:
            return key
        if key in seen or key not in self.last_with_rule:
            return None
        if stated := self._stated.get(key):
            return self._of_rule(stated, (*seen, key)) if isinstance(stated, str) else stated
        claims = self.successors(self.last_with_rule[key]).of_rule(key)
        return claims[0] if len(claims) == 1 else None

    def _of_page(self, path: str, seen: tuple[str, ...]) -> Destination:
        if path in self.book.pages:
            return path
        if path in seen or path not in self._last_with_page:
            return None
        if stated := self._stated.get(path):
            return self._of_page(stated, (*seen, path)) if isinstance(stated, str) else stated
        edition, page = self._last_with_page[path]
        ends = self._of_rules_on(page)
        homes = [self.book.rules[destination].page for destination in ends if isinstance(destination, str)]
        successor = self.successors(edition).of_page(page, filter(None, homes))
        return successor or (Withdrawn("") if ends and all(ends) else None)

    def _of_rules_on(self, page: RecordedPage) -> list[Destination]:
        return [self._of_rule(key, ()) for key in dict.fromkeys(page.anchors.values()) if key]

    def faults(self) -> Iterator[Fault]:
        """One for each promised link that would now lead nowhere."""
        for key, destination in self.rules.items():
            if destination is None and not self._blamed_elsewhere(key):
                edition = self.last_with_rule[key]
                yield Fault(self._line(edition, key), self._lost_rule(key, edition))
        # If another page now has the address, the link still works and there is no fault.
        holders = {url: page.path for edition in self.editions for url, page in edition.pages.items()}
        holders |= {page.url: page.path for page in self.book.pages.values()}
        for path, destination in self.pages.items():
            edition, page = self._last_with_page[path]
            url = edition.addresses[path]
            if destination is None and not self._blamed_elsewhere(path) and holders[url] == path:
                if None in self._of_rules_on(page):
                    continue
                yield Fault(
                    self._line(edition, url),
                    f'the page "{page.title}" ({path}) of edition "{edition.name}" is gone; '
                    f"in mkdocs.yml, add `{path}: new-page.md` under `redirects:` "
                    f"or `{path}: the reason` under `withdrawn:`",
                )

    def misfits(self) -> Iterator[tuple[str, str, str]]:
        """The option, the key and a message for each of the author's options that cannot be right."""
        paths = {*self.book.pages, *self.book.left_out.pages, *self._last_with_page}
        for pattern in self._no_errata:
            if not any(matches(path, pattern) for path in paths):
                hint = suggestion(pattern, self.book.pages)
                yield "no_errata", pattern, f'no page matches "{pattern}"{hint}'
        lost = {**self.rules, **self.pages}
        for key, stated in self._options.items():
            present = self.book.pages if key in self._last_with_page else self.book.rules
            option = "redirects" if isinstance(stated, str) else "withdrawn"
            if key in self._both:
                yield option, key, f'"{key}" is both redirected and withdrawn; keep one of the two lines'
            elif key in self.book.rules or key in self.book.pages:
                yield option, key, f'"{key}" is still in the book; delete it there, or delete this line'
            elif key not in lost:
                yield option, key, f'no edition has a rule or page "{key}"{suggestion(key, lost)}'
            elif lost[key] is None and isinstance(stated, str):
                hint = suggestion(stated, present)
                yield option, key, f'"{key}" leads to "{stated}", which is not in the book{hint}'

    def _blamed_elsewhere(self, key: str) -> bool:
        """Whether the fault lies with one of the author's options, or with a successor that is lost too."""
        successor = self._stated.get(key)
        return key in self._options or successor in self.rules or successor in self.pages

    def _lost_rule(self, key: str, edition: Edition) -> str:
        lost = f'the rule "{edition.rules[key].name}" (/r/{key}/) of edition "{edition.name}" is gone'
        if claims := self.successors(edition).of_rule(key):
            return (
                f"{lost}, and {' and '.join(claims)} each claim it; "
                f"choose with `{key}: {claims[0]}` under `redirects:` in mkdocs.yml"
            )
        return (
            f'{lost}; give its successor the new alias "{key}", or, in mkdocs.yml, '
            f"add `{key}: new-id` under `redirects:` or `{key}: the reason` under `withdrawn:`"
        )

    def _line(self, edition: Edition, key: str) -> Location:
        return Location(edition.file, edition.lines.get(key, 1))


def _stated(redirects: Mapping[str, str], withdrawn: Mapping[str, str]) -> dict[str, str | Withdrawn]:
    return {**redirects, **{key: Withdrawn(reason) for key, reason in withdrawn.items()}}
