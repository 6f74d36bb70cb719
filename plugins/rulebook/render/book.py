"""Makes a `Book` of rendered pages: links them, and keeps only what is published."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any
from urllib.parse import quote

from rulebook.data.loader import Data
from rulebook.model.addresses import Addresses
from rulebook.model.book import Book, Rule, Volume, WholeData, filters_of
from rulebook.model.entries import Entry
from rulebook.render.attachments import private_files
from rulebook.render.left_out import left_out, private_entry_faults
from rulebook.render.linking import Linker, own_page
from rulebook.render.macros.collections import entries
from rulebook.render.manuscript import Manuscript
from rulebook.render.named_collections import (
    collections_asked_for,
    listed_collections,
    passed_over,
    without_choices,
)
from rulebook.render.pages import Job, PageRenderer, UnlinkedPage
from rulebook.render.published import Selection, is_named
from rulebook.render.rules import gather_rules, private_rules
from rulebook.render.shown import Shown
from rulebook.render.sources import Source
from rulebook.render.vault.collections import keeping_notes
from rulebook.render.volumes import matches


@dataclass(frozen=True)
class Rendering:
    """A rendered book, and the means to render one of its pages again from other text."""

    book: Book
    manuscript: Manuscript
    renderer: PageRenderer
    linker: Linker
    unlinked: Mapping[str, UnlinkedPage]
    loose: Mapping[tuple[str, tuple[Any, ...]], UnlinkedPage]
    """The own page of each entry that has one, by its id and the fields that it shows."""


def make_book(
    manuscript: Manuscript, renderer: PageRenderer, unlinked: list[UnlinkedPage], old: Rendering | None
) -> Rendering:
    """Whatever has not changed since the `old` book is taken from it."""
    published = [page for page in unlinked if page.published]
    paths, listed = {page.source.path for page in published}, _listed(published, renderer.data, manuscript)
    whole = keeping_notes(renderer.data, lambda entry: entry.note in paths)
    data = keeping_notes(renderer.data, lambda entry: entry.id in listed)
    mechanics = renderer.templates.mechanics
    faults = [*manuscript.faults, *data.faults, *mechanics.faults, *renderer.templates.faults]
    rules = manuscript.translation.with_original_names(gather_rules(published, data, faults))
    withheld = {key: entry for key, entry in data.entries.items() if key not in rules}
    linker = _linker(manuscript, renderer, unlinked, rules, withheld, old.linker if old else None)
    pages = {page.source.path: linker.link(page) for page in published}
    selection = Selection(data, manuscript.publish, manuscript.filters)
    for page in published:
        faults += private_entry_faults(page, withheld)
        selection.add(page.shown, filters_of(page.meta), besides=withheld)
    linker.reached_rules.update(key for page in published for key in page.shown.trimmed)
    loose = _own_pages(selection, linker, renderer, old.loose if old else {})
    entries = {key: selection.entry(key) for key, rule in rules.items() if rule.entry and key in selection}
    faults += [*linker.faults, *(fault for page in (*published, *loose.values()) for fault in page.faults)]
    files = private_files(manuscript, unlinked, linker, selection, entries.values())
    listed_on_pages = listed_collections(unlinked, whole)
    unshown = passed_over(whole, listed_on_pages, entries)
    pages |= without_choices(pages, unshown, faults)
    book = Book(
        title=manuscript.title,
        url=manuscript.url,
        language=manuscript.language,
        translation=manuscript.translation.folder,
        root=manuscript.root,
        pages=pages,
        rules=_published_rules(rules, entries),
        volumes=tuple(linker.volumes),
        loose={key: linker.link(page) for (key, _), page in loose.items()},
        entry_page=lambda entry: linker.link(_own_page(renderer, entry)),
        collections=_published_collections(data, entries),
        data=selection.files(entries),
        whole_data=WholeData(
            whole.files,
            cache(partial(collections_asked_for, whole, listed_on_pages, entries)),
            unshown,
            manuscript.assets,
        ),
        readers=manuscript.audience.readers,
        left_out=left_out(unlinked, selection, linker, files, data),
        assets={path: file for path, file in manuscript.assets.items() if path not in files},
        mechanics=mechanics.paths,
        faults=tuple(sorted({fault for fault in faults if fault.kind not in manuscript.tolerated})),
    )
    return Rendering(book, manuscript, renderer, linker, {page.source.path: page for page in unlinked}, loose)


def _linker(
    manuscript: Manuscript,
    renderer: PageRenderer,
    unlinked: Sequence[UnlinkedPage],
    rules: Mapping[str, Rule],
    withheld: Mapping[str, Entry],
    old: Linker | None,
) -> Linker:
    published = [page for page in unlinked if page.published]
    return Linker(
        pages={page.source.path: page for page in published},
        rules=rules,
        private_rules=private_rules(unlinked, withheld.values()),
        private_pages={page.source.path for page in unlinked if not page.published},
        volumes=[_with_pages(v, published) for v in manuscript.volumes if _is_published(v, unlinked)],
        addresses=old.addresses if old else Addresses(manuscript.urls, manuscript.moved),
        toc_depth=manuscript.toc_depth,
        partial=bool(renderer.data.unread),
        curls=renderer.converter.quotes is not None,
        labels=manuscript.labels,
        unmarked=manuscript.unmarked,
        linked=old.linked if old else {},
    )


def _published_rules(rules: Mapping[str, Rule], entries: Mapping[str, Entry]) -> dict[str, Rule]:
    """Every heading's rule, and those of the published `entries`, with only their published fields."""
    kept = (rule for key, rule in rules.items() if key in entries or not rule.entry)
    return {rule.id: replace(rule, entry=entries[rule.id]) if rule.entry else rule for rule in kept}


def _published_collections(data: Data, entries: Mapping[str, Entry]) -> dict[str, tuple[Entry, ...]]:
    return {
        name: kept
        for name, listed in data.collections.items()
        if (kept := tuple(entries[entry.id] for entry in listed if entry.id in entries))
    }


def _listed(pages: Sequence[UnlinkedPage], data: Data, manuscript: Manuscript) -> set[str]:
    """The ids of the entries that these pages show or link to, or that are published whole."""
    named = (listed for name, listed in data.collections.items() if is_named(name, manuscript.publish))
    return {
        *(key for page in pages for key in page.shown.fields),
        *(wanted.target for page in pages for wanted in page.wanted.values() if wanted.kind == "id"),
        *(entry.id for listed in named for entry in listed),
    }


def _own_pages(
    selection: Selection,
    linker: Linker,
    renderer: PageRenderer,
    known: Mapping[tuple[str, tuple[Any, ...]], UnlinkedPage],
) -> dict[tuple[str, tuple[Any, ...]], UnlinkedPage]:
    """A page for each published entry with no other home. One that is linked to shows all its fields."""
    for key, rule in linker.rules.items():
        if rule.entry and rule.page:
            selection.add(Shown({key: frozenset()}, frozenset()))
    homeless = [key for key, rule in linker.rules.items() if rule.entry and not rule.page]
    made = dict(known)
    reached = None
    while reached != linker.reached_rules:  # An entry's own page may link to further entries.
        reached, found = set(linker.reached_rules), {}
        for key in homeless:
            if key in reached:
                selection.open(key)
            if key in selection:
                entry = selection.entry(key)
                shape = key, tuple(entry.fields)
                found[shape] = made[shape] = made.get(shape) or _own_page(renderer, entry)
                linker.link(found[shape])
    return found


def _is_published(volume: Volume, unlinked: Sequence[UnlinkedPage]) -> bool:
    own = [page for page in unlinked if any(matches(page.source.path, pattern) for pattern in volume.pages)]
    return not own or volume.pages == ("*",) or any(page.published for page in own)


def _own_page(renderer: PageRenderer, entry: Entry) -> UnlinkedPage:
    source = Source(own_page(entry.id), f"r/{quote(entry.id)}/", entry.location.path, "", entry.name)
    return renderer.render([Job(source, macro=lambda: entries([entry.fields], level=1))])[0]


def _with_pages(volume: Volume, unlinked: Sequence[UnlinkedPage]) -> Volume:
    paths = [page.source.path for page in unlinked if page.meta.get("print", True) is True]
    found = (path for pattern in volume.pages for path in paths if matches(path, pattern))
    return replace(volume, pages=tuple(dict.fromkeys(found)))
