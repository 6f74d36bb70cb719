"""The pages and markers that keep released addresses working."""

from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from rulebook.features.links.permalinks import ROOT, Notice, Permalinks
from rulebook.features.releases.old_addresses import OldAddress
from rulebook.features.releases.redirects import Redirects, Withdrawn
from rulebook.markup import markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Page


def moved_pages(old: Mapping[str, OldAddress], links: Permalinks) -> Iterator[tuple[str, str]]:
    """A page at each released address that the site no longer has, by its file's path."""
    book = links.book
    current = {_file(page.url) for page in book.pages.values()}
    for url, address in old.items():
        if _file(url) in current or _file(url) in book.assets:
            continue
        successor = book.pages[address.destination] if isinstance(address.destination, str) else None
        root = root_of(url)
        yield (
            _file(url),
            markup(
                "releases/moved.html",
                language=book.language,
                old=address,
                successor=successor,
                # A `<meta>` refresh drops the fragment, so it suits only a page that moved whole.
                whole=successor
                and all(f.address.partition("#")[0] == successor.url for f in address.forwards),
                tags=links.page_tags(successor, root) if successor else "",
                root=root,
                site=book.title,
                label=links.label,
            ),
        )


def markers(page: Page, old: OldAddress, links: Permalinks) -> str:
    """For a page that is still there, a signpost at each anchor that has left it."""
    return str(markup("releases/signposts.html", old=old, root=root_of(page.url), label=links.label))


def replaced_rules(redirects: Redirects, links: Permalinks) -> Iterator[tuple[str, str]]:
    """The permanent link of each rule that another has taken over from, by its file's path."""
    return links.forwarders({key: new for key, new in redirects.rules.items() if isinstance(new, str)})


def withdrawn_rules(redirects: Redirects, links: Permalinks, errata: Page | None) -> Iterator[Notice]:
    """The permanent link of each withdrawn rule, with its name and the reason but never its wording."""
    for key, destination in redirects.rules.items():
        if isinstance(destination, Withdrawn):
            edition = redirects.last_with_rule[key]
            old = edition.rules[key]
            values = {"old": old, "edition": edition, "reason": destination.reason, "label": links.label}
            title, text = markup("releases/withdrawn-card.html", **values).unescape().split("\n", 1)
            content = markup("releases/withdrawn.html", title=title, errata=errata, root=ROOT, **values)
            yield Notice(key, title, links.tags(title, text, f"r/{key}/", None), content)


def _file(url: str) -> str:
    return unquote(url) if url.endswith(".html") else unquote(url) + "index.html"
