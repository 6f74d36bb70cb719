"""Counts and lists what a build leaves out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rulebook.data.loader import Data
from rulebook.data.values import Worksheet
from rulebook.mechanics.keys import key_of
from rulebook.model.audience import LeftOut
from rulebook.model.entries import Entry
from rulebook.model.faults import Fault
from rulebook.render.linking import Linker
from rulebook.render.pages import UnlinkedPage
from rulebook.render.published import Selection
from rulebook.render.shown import leaves


def left_out(
    pages: Sequence[UnlinkedPage], selection: Selection, linker: Linker, files: frozenset[str], data: Data
) -> LeftOut:
    unpublished = list(selection.unpublished())
    entries = {entry.id for entry, _ in unpublished if entry.id not in selection}

    def texts() -> Iterator[str]:
        yield from (page.private.text for page in pages)
        yield from (" ".join([str(key), *leaves(entry.fields[key])]) for entry, key in unpublished)

    return LeftOut(
        pages=frozenset(linker.private_pages),
        sections=Counter((p.source.path, each) for p in pages if p.published for each in p.private.sections),
        marked_entries=Counter(e.collection for e in data.entries.values() if e.id not in linker.rules),
        hidden_rows=sum(file._hidden_rows for file in data.files.values() if isinstance(file, Worksheet)),
        entries=len(entries),
        fields=len({(entry.collection, key) for entry, key in unpublished if entry.id in selection}),
        files=files,
        rules=frozenset(entries | (linker.private_rules.keys() - linker.rules.keys())),
        texts=texts,
    )


def private_entry_faults(page: UnlinkedPage, withheld: Mapping[str, Entry]) -> Iterator[Fault]:
    """One for each entry for other readers whose fields a published part of `page` prints."""
    for key in page.shown.fields.keys() & withheld.keys():
        entry = withheld[key]
        if entry.note:
            message = "other pages list this note, though its title is for other readers"
            yield Fault(entry.location, f"{message}; put `only` in its front matter")
        elif page.shown.fields[key] - {key_of(entry.fields, "name")}:
            message = f'"{entry.name}" is only for other readers, and this page prints it for all'
            yield Fault(page.source.locate(entry.name), f"{message}; put it under a heading with {{only=…}}")
