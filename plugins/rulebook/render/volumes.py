"""The `books:` option: which pages each book of a site holds."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from rulebook.model.book import Volume
from rulebook.model.faults import Fault, Location, suggestion
from rulebook.model.ids import LONGEST, is_id, is_reserved, slug


def planned_volumes(
    books: Sequence[Mapping[str, Any]], title: str, subtitle: str, author: str
) -> list[Volume]:
    """Each book with its `pages` still as patterns. With no `books`, the site is one book."""
    if not books:
        name = slug(title)[:LONGEST]
        return [Volume(name if name and not is_reserved(name) else "book", title, ("*",), subtitle, author)]
    volumes = (Volume(**book) for book in books)
    return [replace(v, pages=tuple(v.pages) or (f"{v.id}/",), author=v.author or author) for v in volumes]


def volume_faults(
    volumes: Sequence[Volume],
    pages: Collection[str],
    assets: Collection[str],
    locate: Callable[..., Location],
) -> Iterator[Fault]:
    seen = set()
    for volume in volumes:
        problems = [
            f'has no page that matches "{pattern}"{suggestion(pattern, pages)}'
            for pattern in volume.pages
            if not any(matches(path, pattern) for path in pages)
        ]
        if not is_id(volume.id) or is_reserved(volume.id) or volume.id.casefold() in seen:
            problems.append("needs an id of its own, in letters, digits and hyphens, that Windows allows")
        seen.add(volume.id.casefold())
        if not volume.title.strip():
            problems.append("needs a title")
        if volume.cover and volume.cover not in assets:
            problems.append(f'has no cover "{volume.cover}" under docs/{suggestion(volume.cover, assets)}')
        yield from (Fault(locate("books", volume.id), f'the book "{volume.id}" {each}') for each in problems)


def matches(path: str, pattern: str) -> bool:
    """Whether a page is the one, in the folder, or of the shell pattern that a book lists."""
    return path == pattern or path.startswith(pattern.rstrip("/") + "/") or fnmatchcase(path, pattern)
