"""Where each released address, with or without a fragment, leads today."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.features.releases.records import Edition
from rulebook.features.releases.redirects import Destination, Redirects
from rulebook.model.book import Page


@dataclass(frozen=True, slots=True)
class Forward:
    """An old anchor, and the title and address (from the site's root) of what it stood for."""

    anchor: str
    title: str
    address: str


@dataclass(frozen=True)
class OldAddress:
    """A released page address. `destination` is the page's, and `forwards` are for its lost anchors."""

    title: str
    destination: Destination
    forwards: tuple[Forward, ...]


def old_addresses(redirects: Redirects) -> Mapping[str, OldAddress]:
    """By address, each released page that is gone or has lost an anchor."""
    current = {page.url: page for page in redirects.book.pages.values()}
    found = {}
    for url in dict.fromkeys(url for edition in redirects.editions for url in edition.pages):
        holders = [edition for edition in redirects.editions if url in edition.pages]
        old = holders[-1].pages[url]
        kept = current[url].anchors if url in current else frozenset()
        lost = {anchor: edition for edition in holders for anchor in edition.pages[url].anchors.keys() - kept}
        destination = redirects.pages.get(old.path, old.path)
        forwards = tuple(_forwards(redirects, url, lost, destination))
        if forwards or url not in current:
            found[url] = OldAddress(old.title, destination, forwards)
    return found


def _forwards(
    redirects: Redirects, url: str, lost: Mapping[str, Edition], destination: Destination
) -> Iterator[Forward]:
    book = redirects.book
    successor = book.pages[destination] if isinstance(destination, str) else None
    for anchor, edition in sorted(lost.items()):
        if owner := edition.pages[url].anchors[anchor]:
            yield _with_rule(redirects, anchor, owner)
            continue
        moved_with_page = successor and anchor in successor.anchors
        if page := successor if moved_with_page else redirects.successors(edition).of_anchor(anchor):
            plain = Forward(anchor, page.title, f"{page.url}#{anchor}")
            yield _heading(redirects, page, anchor, None) or plain


def _with_rule(redirects: Redirects, anchor: str, owner: str) -> Forward:
    """An anchor goes where its rule went: to the same subheading if the rule still has it."""
    book = redirects.book
    destination = redirects.rules.get(owner, owner)
    if not isinstance(destination, str):
        old = redirects.last_with_rule[owner].rules[owner]
        return Forward(anchor, "" if old.veiled else old.name, f"r/{owner}/")
    rule, excerpt = book.rules[destination], book.excerpts[destination]
    within = (
        _heading(redirects, book.pages[rule.page], anchor, rule.id) if rule.page and anchor != owner else None
    )
    return within or Forward(anchor, "" if excerpt.veiled else excerpt.name, book.address(rule))


def _heading(redirects: Redirects, page: Page, anchor: str, rule: str | None) -> Forward | None:
    for passage in page.passages:
        if passage.anchor == anchor and passage.rule == rule:
            title = page.title if redirects.book.is_secret(page, passage) else passage.title
            return Forward(anchor, title, f"{page.url}#{anchor}")
    return None
