"""Puts filter and sort controls above each long list of entries."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from rulebook.features.filters.facets import Facet, facets, numbers, words
from rulebook.languages.wording import Wording
from rulebook.markup import markup
from rulebook.model import text
from rulebook.model.book import Book, Page, filters_of
from rulebook.model.entries import Entry
from rulebook.model.faults import Fault, suggestion
from rulebook.model.text import Phrases, phrase
from rulebook.model.tree import Heading, Node, parse

FEWEST_ENTRIES = 8
LONG_LIST = 20
"""Above a shorter list the controls are folded, and absent if there is no field to filter or sort by."""


def add_filters(book: Book, page: Page, tree: Node, label: Wording, remember: Collection[str]) -> None:
    """One set of controls for each collection on the page, before its first entry; it governs them all."""
    if page.meta.get("filters") is False:
        return
    chosen = filters_of(page.meta)
    lists = {
        name: shown for name, shown in _shown(book, tree).items() if _wants_controls(shown, chosen, remember)
    }
    for name, shown in lists.items():
        entries, open_words = _without_spoilers(shown)
        fields = [entry.fields for entry in entries]
        filters, sorts = facets(fields, remember, chosen, book.language), numbers(fields, book.language)
        is_long = len(entries) >= LONG_LIST
        if filters or sorts or is_long:
            controls = markup(
                "filters/filter.html",
                collection=name,
                prefix=f"{name}." if len(lists) > 1 else "",
                filters=filters,
                sorts=sorts,
                total=len(entries),
                unfolded=is_long or chosen or any(facet.remembered for facet in filters),
                index=_index(entries, filters, sorts, open_words),
                label=label,
            )
            _start(list(shown)).addprevious(parse(controls)[0])


def filter_faults(book: Book) -> Iterator[Fault]:
    """One for each field named under a page's `filters:` that no entry on the page has."""
    for page in book.pages.values():
        if chosen := filters_of(page.meta):
            entries = (entry for shown in _shown(book, page.tree).values() for entry in shown.values())
            known = {str(field) for entry in entries for field in entry.fields}
            for field in set(chosen) - known:
                message = f'no entry on this page has a field "{field}"{suggestion(field, known)}'
                yield Fault(page.locate("filters:"), message)


def _shown(book: Book, tree: Node) -> Mapping[str, Mapping[Node, Entry]]:
    """By collection, each section or row that shows an entry."""
    shown: defaultdict[str, dict[Node, Entry]] = defaultdict(dict)
    for node in tree.having("data-entry"):
        if (rule := book.rules.get(node.entry or "")) and rule.entry:
            shown[rule.entry.collection][node] = rule.entry
    return shown


def _wants_controls(shown: Mapping[Node, Entry], chosen: Sequence[str], remember: Collection[str]) -> bool:
    """Even a short list has them if it has a field, such as `era`, whose choice the site remembers."""
    fields = list({entry.id: entry.fields for entry in shown.values()}.values())
    if len(fields) >= FEWEST_ENTRIES or chosen:
        return len(fields) > 1
    return any(facet.remembered for facet in facets(fields, remember))


def _start(nodes: Sequence[Node]) -> Node:
    """What the controls go above: the first entry or its table, or the first heading that groups them."""
    first, last = (
        next((box for box in n.lineage() if box.has_class("rb-table")), n) for n in (nodes[0], nodes[-1])
    )
    above = next(iter(first.select("preceding-sibling::*[@id or @data-entry][1]")), None)
    between = () if first is last else takewhile(lambda node: node is not last, first.itersiblings())
    return above if isinstance(above, Heading) and any(node.tag == above.tag for node in between) else first


def _without_spoilers(shown: Mapping[Node, Entry]) -> tuple[list[Entry], dict[str, str]]:
    """Each entry, less the fields that spoilers hide; and by id, the open words of those with a spoiler."""
    entries = {entry.id: entry for entry in shown.values()}
    folded: dict[str, str] = {}
    partly: dict[str, tuple[str, str]] = {}
    for node, entry in shown.items():
        if node.in_spoiler:
            folded[entry.id] = entry.name
        elif any(inner.is_spoiler for inner in node.select("descendant::*[@*]")):
            partly[entry.id] = text.words([node])
    secret = {field for key, sides in partly.items() for field in _secret_fields(entries[key], *sides)}

    def opened(entry: Entry) -> Entry:
        kept = () if entry.id in folded else (name for name in entry.fields if name not in secret)
        return replace(entry, fields={name: entry.fields[name] for name in kept})

    return list(map(opened, entries.values())), {key: sides[0] for key, sides in partly.items()} | folded


def _index(
    entries: Sequence[Entry], filters: Sequence[Facet], sorts: object, open_words: Mapping[str, str]
) -> str:
    """What `filter.js` works from. It reads an entry's text from the page, unless that is under "open"."""
    index = {
        "ids": [entry.id for entry in entries],
        "names": [entry.name for entry in entries],
        "aliases": {place: " ".join(entry.aliases) for place, entry in enumerate(entries) if entry.aliases},
        "filters": [facet.held for facet in filters],
        "sorts": sorts,
        "open": {
            place: open_words[entry.id] for place, entry in enumerate(entries) if entry.id in open_words
        },
    }
    return json.dumps(index, separators=(",", ":"))


def _secret_fields(entry: Entry, shown: str, folded: str) -> Iterator[str]:
    """The fields that an entry shows only in a spoiler, which a list of choices would give away."""
    in_open, in_fold = Phrases([shown]), Phrases([folded])
    for field, value in entry.fields.items():
        said = map(phrase, words(value) or ())
        # A template seldom prints a field that is 0, so a 0 in a spoiler is taken for another field's.
        if value and any(choice in in_fold and choice not in in_open for choice in said):
            yield field
