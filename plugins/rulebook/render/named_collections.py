"""What cards and tools get of a collection that they name.

They get the whole of one that no page lists. Of any other, they get what the pages publish.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulebook.data.loader import Data
from rulebook.model.book import Page
from rulebook.model.entries import Entry
from rulebook.model.faults import Fault
from rulebook.render.pages import UnlinkedPage
from rulebook.render.published import Selection


def listed_collections(pages: Sequence[UnlinkedPage], data: Data) -> frozenset[str]:
    """Those of which some page shows an entry, if only to other readers. A link does not count."""
    shown = {key for page in pages for key in (*page.shown.fields, *page.private.entries)}
    return frozenset(
        name for name, entries in data.collections.items() if any(entry.id in shown for entry in entries)
    )


def passed_over(data: Data, listed: frozenset[str], published: Mapping[str, Entry]) -> dict[str, Entry]:
    """By id, the entries of the `listed` collections that are not published."""
    return {e.id: e for name in listed for e in data.collections[name] if e.id not in published}


def collections_asked_for(
    data: Data, listed: frozenset[str], published: Mapping[str, Entry]
) -> dict[str, tuple[Entry, ...]]:
    return Selection(data, (), ()).whole_collections() | {
        name: tuple(published[entry.id] for entry in data.collections[name] if entry.id in published)
        for name in listed
    }


def without_choices(
    pages: Mapping[str, Page], unshown: Mapping[str, Entry], faults: list[Fault]
) -> dict[str, Page]:
    """A copy of each page whose forms offer one of the `unshown` entries, without those choices."""
    changed = {}
    for path, page in pages.items() if unshown else ():
        if "{" in page.source and not unshown.keys().isdisjoint(page.tree.xpath(".//option/@data-offers")):
            changed[path] = replace(page, tree=page.tree.copy())
    for page in changed.values():
        for option in page.tree.select(".//option[@data-offers]"):
            if entry := unshown.get(option.attrib["data-offers"]):
                if "selected" in option.attrib and option.xpath("ancestor::*/@data-preview"):
                    message = f'a tool on {page.file} starts at "{entry.name}", which no page shows'
                    faults.append(Fault(entry.location, f"{message}; give the tool other `values`"))
                option.drop_tree()
    return changed
