"""Finds the files of the last site that a build would only write again as they are."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rulebook.cache import Cache
from rulebook.source_files import stamp


class Answer(NamedTuple):
    """A hash of all that a file is made from, and whether the last site's copy of it `stays`."""

    sources: str
    stays: bool


@dataclass
class LastSite:
    """The site in `folder`, which the one in `new` will replace. `cache` records how its files were made."""

    folder: Path
    new: Path
    cache: Cache
    answers: dict[str, Answer] = field(default_factory=dict)
    """By the path of each file that it was asked about."""

    def __post_init__(self) -> None:
        self._records = self.cache.read()

    def has(self, path: str, sources: str) -> bool:
        """Whether its file at `path` was made from the same `sources`, and is as that build left it."""
        same = path in self._records and self._records[path] == (sources, stamp(f"{self.folder}/{path}"))
        self.answers[path] = Answer(sources, same and not stamp(f"{self.new}/{path}"))
        return self.answers[path].stays

    def staying(self) -> dict[str, str]:
        """By their paths in the site, the files that the new one lacks because they are here."""
        return {path: f"{self.folder}/{path}" for path, answer in self.answers.items() if answer.stays}

    def record(self) -> None:
        """Call this once the new site is in `folder`."""
        self.cache.write(
            {
                path: self._records[path] if stays else (sources, found)
                for path, (sources, stays) in self.answers.items()
                if stays or (found := stamp(f"{self.folder}/{path}"))
            }
        )
