"""What can be wrong with a book, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Location(NamedTuple):
    """A line in one of the author's files; `path` is relative to the book's folder."""

    path: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


def first_line_with(needle: str, text: str, path: str) -> Location:
    """Where `needle` first stands in the file's `text`, or else its first line."""
    return Location(path, text.count("\n", 0, max(text.find(needle), 0)) + 1)


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    """One mistake. Every fault fails `rulebook check`; a fatal one also stops the build."""

    location: Location
    message: str
    fatal: bool = True
    kind: str = ""
    """Set if an author may choose to let such faults pass."""

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class BookError(Exception):
    """Carries faults to the command line or to MkDocs, which print one a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(set(faults)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def suggestion(name: str, known: Iterable[str]) -> str:
    """The tail of a message that offers the nearest known name, or nothing when none is near."""
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(
        name, list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70
    )
    return f'; did you mean "{nearest[0]}"?' if nearest else ""
