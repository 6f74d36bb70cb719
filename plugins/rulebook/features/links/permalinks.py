"""The pages under `/r/`: one for each rule, small enough to double as its preview."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple
from urllib.parse import quote, unquote

from markupsafe import Markup

from rulebook.cache import hash_of
from rulebook.features.links.controls import add_controls
from rulebook.features.links.quotations import quotations
from rulebook.features.links.sharing import Share, share, summary
from rulebook.features.rolling.outcomes import add_tables, early_clicks
from rulebook.languages.wording import Wording
from rulebook.markup import macros, markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.excerpts import Excerpt, Referrer
from rulebook.model.faults import Fault, Location
from rulebook.model.ids import slug
from rulebook.model.passages import Passage
from rulebook.model.tree import Node, Tool, make

ROOT = "../../"
"""The site's root, seen from a page under `/r/`."""

_INTERACTIVE = " | ".join(
    f"descendant-or-self::{kind}" for kind in (*Tool.TAGS, "*/@class[contains(., 'rb-odds')]/..")
)


def path_of(key: str) -> str:
    return f"r/{key}/index.html"


def clashes(book: Book) -> Iterator[Fault]:
    """One for each of the author's pages that stands where a permanent link must."""
    for page in book.pages.values():
        folder, _, rest = unquote(page.url).removesuffix("index.html").partition("/")
        if folder == "r" and rest.removesuffix("/") in book.rules:
            yield Fault(Location(page.file), f"/{page.url} is a rule's permanent link; move this page")


@dataclass(frozen=True)
class Notice:
    """A page at `/r/<id>/` that is read where it is, and so needs the site's theme around it."""

    id: str
    title: str
    head: Markup
    content: Markup


class Card(NamedTuple):
    """What a rule's preview is made from. Addresses in `wording` and `quotations` start from `base`."""

    excerpt: Excerpt
    share: Share
    base: str
    wording: Markup
    quotations: Mapping[str, list[str]]
    referrers: list[Referrer] | None


@dataclass(frozen=True)
class Permalinks:
    """Writes the pages. `edition_of` names the edition that a quotation of a rule should cite."""

    book: Book
    label: Wording
    edition_of: Callable[[Excerpt], str]

    def tags(self, title: str, text: str, address: str, page: Page | None, root: str = ROOT) -> Markup:
        """Open Graph tags for what is at `address`."""
        return macros("links/parts.html")["tags"](share(self.book, title, text, address, page, root))

    def page_tags(self, page: Page, root: str) -> Markup:
        """Open Graph tags for a whole page: its description, or else its first lines."""
        texts = (passage.text for passage in page.passages if not self.book.is_secret(page, passage))
        text = page.meta.get("description") or next(filter(None, texts), "")
        return self.tags(page.title, str(text), page.url, page, root)

    def forwarders(self, rules: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """The path and text of a page at `/r/<key>/` for each key, which sends a reader on to that rule."""
        write, book = macros("links/parts.html")["forwarder"], self.book
        pages = [
            write(c, book.address(c.excerpt.rule), book.language, ROOT, self.label)
            for c in self._cards(rules)
        ]
        return zip(map(path_of, rules), pages, strict=True)

    def sources(self, key: str) -> str:
        """A hash of all that a rule's forwarder is made from, besides the book's settings."""
        excerpt = self.book.excerpts[key]
        page = self._page_sources(excerpt.rule.page or "")
        return hash_of(page, self.book.referrers.get(key), self.edition_of(excerpt))

    @cached_property
    def _page_sources(self) -> Callable[[str], str]:
        def sources(path: str) -> str:
            page = self.book.pages[path]
            rules = (self.book.rules[key] for key in page.homes.values())
            return hash_of(page.tree.inner_html(), page.url, page.meta, page.volume, *rules)

        return cache(sources)

    def unshown(self) -> Iterator[Notice]:
        """The entries that no page shows."""
        cards = self._cards({key: key for key in self.book.loose})
        for (key, page), card in zip(self.book.loose.items(), cards, strict=True):
            tree = page.tree.copy()
            add_controls(self.book, page, tree, self.label)
            add_tables(tree, page.dice)
            head = macros("links/parts.html")["preview"](card, ROOT, self.label)
            yield Notice(key, card.share.title, head + early_clicks(), tree.inner_html())

    def choices(self, taken: Mapping[str, object]) -> Iterator[Notice]:
        """For each name that several entries share, and so none has as its id, a page that offers them."""
        namesakes = defaultdict(list)
        for excerpt in self.book.excerpts.values():
            if excerpt.rule.entry and not excerpt.veiled:
                namesakes[slug(excerpt.name)].append(excerpt)
        for key, excerpts in namesakes.items():
            if key and len(excerpts) > 1 and key not in self.book.rules and key not in taken:
                name = excerpts[0].name
                options = [(e, self.book.address(e.rule), summary(e.text)) for e in excerpts]
                text = "; ".join(f"{name} ({e.rule.entry.collection})" for e in excerpts if e.rule.entry)
                content = markup("links/choice.html", name=name, options=options, root=ROOT, label=self.label)
                yield Notice(key, name, self.tags(name, text, f"r/{key}/", None), content)

    def title(self, excerpt: Excerpt) -> str:
        """The rule's name, unless that is itself a spoiler."""
        return self.spoiler if excerpt.veiled else excerpt.name

    @cached_property
    def spoiler(self) -> str:
        """What stands in place of a secret."""
        return markup("links/spoiler.html", label=self.label).unescape()

    @cached_property
    def _nested(self) -> Mapping[str, list[Excerpt]]:
        """By the id of a rule, the rules that stand directly under its heading."""
        found: defaultdict[str, list[Excerpt]] = defaultdict(list)
        for page in self.book.pages.values():
            trail: list[Passage] = []
            for passage in (passage for passage in page.passages if passage.level):
                trail = [above for above in trail if above.level < passage.level]
                if trail and trail[-1].rule and passage.rule and passage.rule != trail[-1].rule:
                    found[trail[-1].rule].append(self.book.excerpts[passage.rule])
                trail.append(passage)
        return found

    def _beyond(self, excerpt: Excerpt) -> dict[str, object]:
        """What the rule has besides its open words, if anything: other rules, spoilers, odds or tools."""
        under = self._nested.get(excerpt.rule.id, [])
        named = [each for each in under if excerpt.parts and not each.veiled]
        parts = excerpt.parts if self.book.page_of(excerpt.rule).select(_INTERACTIVE) else ()
        nodes = (node for part in parts for node in part.parts if isinstance(node, Node))
        facts: dict[str, object] = {
            "nested": [(each.name, each.rule.id, f"#{quote(each.rule.anchor)}") for each in named],
            "interactive": any(node.select(_INTERACTIVE) for node in nodes),
            "secret": bool(excerpt.secret) or len(named) < len(under),
        }
        return facts if any(facts.values()) else {}

    def _wording(self, excerpt: Excerpt) -> Node:
        wording = make("div")
        for number, part in enumerate(excerpt.parts):
            if number and part.title and part.anchor != excerpt.rule.anchor:
                wording.append(heading := make("p"))
                heading.append(make("strong", part.title))
            wording.append(part.wording())
        if beyond := self._beyond(excerpt):
            wording.add(markup("links/beyond.html", **beyond, label=self.label))
        return wording

    def _share(self, key: str, excerpt: Excerpt) -> Share:
        text = excerpt.text or (self.spoiler if excerpt.secret else excerpt.book)
        page = self.book.page_of(excerpt.rule)
        return share(self.book, self.title(excerpt), text, f"r/{key}/", page, ROOT)

    def _cards(self, rules: Mapping[str, str]) -> list[Card]:
        """Each step is taken for all of them in turn, which is faster than a rule at a time."""
        excerpts = [self.book.excerpts[rule] for rule in rules.values()]
        shares, wordings = list(map(self._share, rules, excerpts)), list(map(self._wording, excerpts))
        cards = []
        for key, excerpt, tags, wording in zip(rules, excerpts, shares, wordings, strict=True):
            url = self.book.page_of(excerpt.rule).url
            quoted = quotations(
                tags.title, key, wording, (excerpt.book, self.edition_of(excerpt)), root_of(url)
            )
            referrers = self.book.referrers.get(excerpt.rule.id)
            cards.append(Card(excerpt, tags, ROOT + url, wording.inner_html(), quoted, referrers))
        return cards
