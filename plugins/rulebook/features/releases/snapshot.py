"""The book as it stands, in the shape of an edition record."""

from datetime import date

from rulebook.features.releases.records import ERRATA, Edition, RecordedPage, RecordedRule
from rulebook.features.releases.redirects import Redirects, Withdrawn
from rulebook.model.book import Book, Page
from rulebook.model.excerpts import Excerpt


def next_edition(name: str, day: date, redirects: Redirects) -> Edition:
    """The book as it stands. It keeps every redirect and withdrawal, so those options may then go."""
    book = redirects.book
    settled = {**redirects.rules, **redirects.pages}
    return Edition(
        name=name,
        number=max((edition.number for edition in redirects.editions), default=0) + 1,
        date=day.isoformat(),
        pages={page.url: recorded_page(book, page) for page in book.pages.values()},
        rules={key: recorded_rule(excerpt) for key, excerpt in book.excerpts.items()},
        redirects={key: destination for key, destination in settled.items() if isinstance(destination, str)},
        withdrawn={
            key: destination.reason
            for key, destination in settled.items()
            if isinstance(destination, Withdrawn)
        },
        readers=book.readers,
    )


def recorded_rule(excerpt: Excerpt) -> RecordedRule:
    """What a release would record of one rule."""
    rule = excerpt.rule
    return RecordedRule(
        name=excerpt.name,
        book=excerpt.book,
        collection=rule.entry.collection if rule.entry else "",
        aliases=tuple(rule.aliases),
        veiled=excerpt.veiled,
        text=tuple(excerpt.text.splitlines()),
        secret=tuple(excerpt.secret.splitlines()),
    )


def recorded_page(book: Book, page: Page) -> RecordedPage:
    """What a release would record of one page."""
    owners = {passage.anchor: passage.rule or "" for passage in page.passages} | dict(page.homes)
    anchors = {anchor: owners.get(anchor, "") for anchor in sorted(page.anchors)}
    return RecordedPage(page.path, page.title, anchors, recorded_sections(book, page))


def recorded_sections(book: Book, page: Page) -> dict[str, RecordedRule]:
    """By anchor, each passage that stands in no rule. The errata are no part of an edition."""
    sections = {}
    for passage in page.passages_of[None] if page.path != ERRATA else ():
        lines = passage.text.splitlines()
        shown, folded = ([], lines) if book.is_secret(page, passage) else (lines, [])
        if passage.level or lines or passage.secret:
            sections[passage.anchor] = RecordedRule(
                name=passage.title or page.title,
                book=book.title_of(page),
                veiled=passage.veiled,
                text=tuple(shown),
                secret=(*folded, *passage.secret.splitlines()),
            )
    return sections
