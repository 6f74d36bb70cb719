"""Each rule's own words, and what refers to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulebook.model.passages import Passage

if TYPE_CHECKING:
    from rulebook.model.book import Book, Page, Rule


@dataclass
class Excerpt:
    """A rule without the rules nested in it. `parts` and `text` hold no secret.

    A `veiled` rule stands inside a spoiler, so even its `name` is kept from the reader.
    """

    rule: "Rule"
    name: str
    book: str
    parts: Sequence[Passage]
    all_parts: Sequence[Passage]
    veiled: bool

    @cached_property
    def text(self) -> str:
        return _lines([piece for part in self.parts for piece in self._words(part)])

    @cached_property
    def secret(self) -> str:
        shown, pieces = set(self.parts), list[str]()
        for part in self.all_parts:
            if part not in shown:
                pieces += self._words(part)
            pieces.append(part.secret)
        return _lines(pieces)

    def _words(self, part: Passage) -> tuple[str, str]:
        return "" if part is self.all_parts[0] else part.title, part.text


class Referrer(NamedTuple):
    """A rule or a section that links to a rule; `address` is relative to the site's root."""

    title: str
    address: str


def excerpt(book: "Book", rule: "Rule") -> Excerpt:
    page = book.page_of(rule)
    parts = page.passages_of[rule.id]
    veiled = bool(parts) and parts[0].veiled and not parts[0].named
    hidden = veiled or rule.spoiler or page.hides_text
    shown = [part for part in parts if not (hidden or part.veiled)]
    return Excerpt(rule, _name(rule, parts), book.title_of(page), shown, parts, veiled)


def referrers(book: "Book") -> dict[str, list[Referrer]]:
    """By rule id, what links to it in the open, in reading order."""
    found: defaultdict[str, dict[Referrer, None]] = defaultdict(dict)
    for page in (*book.pages.values(), *book.loose.values()):
        for passage in page.passages:
            for target in () if book.is_secret(page, passage) else passage.links:
                if target != passage.rule:
                    found[target][_referrer(book, page, passage)] = None
    return {target: list(sources) for target, sources in found.items()}


def _referrer(book: "Book", page: "Page", passage: Passage) -> Referrer:
    if passage.rule is not None:
        rule = book.rules[passage.rule]
        return Referrer(_name(rule, page.passages_of[rule.id]), book.address(rule))
    if passage.level > 1 and passage.anchor:
        return Referrer(f"{page.title} › {passage.title}", f"{page.url}#{passage.anchor}")
    return Referrer(page.title, page.url)


def _name(rule: "Rule", parts: Sequence[Passage]) -> str:
    return (parts[0].title if parts and rule.entry is None else rule.name) or rule.id


def _lines(pieces: Sequence[str]) -> str:
    return "\n".join(filter(None, pieces))
