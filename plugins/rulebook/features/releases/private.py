"""Keeps what an edition published, and the book has since made private, from being published again."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from rulebook.features.releases.records import Edition
from rulebook.model.book import Book
from rulebook.model.text import Phrases, phrase

_RUN = 4
"""Words in a row that two texts share only when one was copied from the other."""

_SENTENCE_END = re.compile(r"[.!?;·。]")


def without_left_out(edition: Edition, book: Book, stated: Collection[str]) -> Edition:
    """`edition` less the rules and pages that are now left out, unless the author `stated` otherwise."""
    left_out = book.left_out
    gone = (edition.rules.keys() & left_out.rules | left_out.pages).difference(stated)

    current = {page.url: page.anchors for page in book.pages.values()}

    def is_kept(anchor: str, owner: str, url: str) -> bool:
        stands = anchor == owner or anchor in current.get(url, ())
        return owner not in gone and (stands or phrase(anchor) not in left_out.phrases)

    pages = {
        url: replace(page, anchors={a: owner for a, owner in page.anchors.items() if is_kept(a, owner, url)})
        for url, page in edition.pages.items()
        if page.path not in gone
    }
    rules = {key: rule for key, rule in edition.rules.items() if key not in gone}
    lost_some = (len(pages), len(rules)) != (len(edition.pages), len(edition.rules))
    return replace(edition, pages=pages, rules=rules, has_private=lost_some)


class OldWords:
    """Tells whether an edition's wording may still be shown."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def public(self, lines: Sequence[str]) -> list[str]:
        return [line for line in lines if not self.is_private(line)]

    def is_private(self, line: str) -> bool:
        """Whether it has a word, a run of words or a sentence that only what is left out still has."""
        words = phrase(line).split()
        pieces = {word for word in words if not word.isdecimal()}
        pieces.update(" ".join(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1))
        pieces.update(filter(None, map(phrase, _SENTENCE_END.split(line))))
        return any(piece in self._book.left_out.phrases and piece not in self._published for piece in pieces)

    @cached_property
    def _published(self) -> Phrases:
        pages = (*self._book.pages.values(), *self._book.loose.values())
        texts = (text for page in pages for p in page.passages for text in (p.title, p.text, p.secret))
        return Phrases([" ".join(texts)])
