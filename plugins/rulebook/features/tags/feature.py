"""A page's tags, from its front matter and its text. Each opens the list of the pages that share it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from rulebook.features.feature import ASSETS, Feature, Files
from rulebook.markup import markup
from rulebook.model.addresses import root_of
from rulebook.model.book import Book, Page
from rulebook.model.tree import Node, make
from rulebook.render.rollable.buttons import Run, is_quiet, runs_with, split_run

_TAG = re.compile(r"#(?<!\S#)(?<!\{: #)(?<!\{ #)(?=[\w/-]*[^\W\d])(\w[\w/-]*)")
"""As in Obsidian, a tag follows a space and is not all digits."""


class Tags(Feature):
    styles = ("tags.css",)
    _shared: Mapping[str, list[Page]]

    def prepare(self, book: Book) -> None:
        pages = defaultdict(list)
        for page in book.pages.values():
            for tag in () if page.hides_text else sorted(_tags_of(page)):
                pages[tag].append(page)
        self._shared = {tag: listed for tag, listed in pages.items() if len(listed) > 1}

    def body(self, book: Book, page: Page, tree: Node) -> None:
        if not self._shared or page.hides_text:
            return
        marked = [run for run in _runs(page, tree) if self._add_buttons(run)]
        listed = [tag for tag in _with_parents(_listed(page)) if tag.casefold() in self._shared]
        if marked or listed:
            tree.add(markup("tags/foot.html", tags=listed, assets=root_of(page.url) + ASSETS))

    def files(self, book: Book) -> Files:
        if self._shared:
            lists = {tag: [(page.title, page.url) for page in pages] for tag, pages in self._shared.items()}
            yield f"{ASSETS}/tags.json", json.dumps(lists, ensure_ascii=False, separators=(",", ":")).encode()

    def _add_buttons(self, run: Run) -> bool:
        found = [tag for tag in _TAG.finditer(run.text) if tag[1].casefold() in self._shared]
        split_run(run, ((*tag.span(), _button(tag)) for tag in found))
        return bool(found)


def _button(tag: re.Match[str]) -> Node:
    return make("button", tag[0], {"type": "button", "data-tag": tag[1].casefold()})


def _tags_of(page: Page) -> set[str]:
    """A tag inside a spoiler does not count, since other pages would list this one under it."""
    runs = (run for run in _runs(page, page.tree) if not run.parent.in_spoiler)
    tags = (*_listed(page), *(tag for run in runs for tag in _TAG.findall(run.text)))
    return {tag.casefold() for tag in _with_parents(tags)}


def _with_parents(tags: Iterable[str]) -> list[str]:
    """`foe/undead` is also a `foe`."""
    return list(dict.fromkeys(name for tag in tags for name in accumulate(tag.split("/"), "{}/{}".format)))


def _listed(page: Page) -> list[str]:
    """The tags in the front matter, unless it hides them as it would for Material."""
    given = page.meta.get("tags")
    if not given or "tags" in str(page.meta.get("hide")):
        return []
    tags = given if isinstance(given, list) else re.findall(r"[^,\s]+", str(given))
    return [tag.removeprefix("#") for tag in tags if isinstance(tag, str)]


def _runs(page: Page, tree: Node) -> Iterator[Run]:
    found = runs_with(tree, _TAG) if _TAG.search(page.source) else ()
    return (run for run in found if not is_quiet(run.parent))
