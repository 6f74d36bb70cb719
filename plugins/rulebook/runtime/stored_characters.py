"""A character as it is stored, exported and shared, and the way back to the game's own dataclass."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import ModuleType
from typing import Any

from rulebook.mechanics import Between
from rulebook.runtime.arguments import FieldError, arguments
from rulebook.runtime.parameters import Field, signature
from rulebook.runtime.renames import Renames
from rulebook.runtime.results import plain

FORMAT = "rulebook-character"
VERSION = 1

_WIDEST = 100_000

Record = Mapping[str, Any]


class RecordError(ValueError):
    """`str()` is "foreign", "newer" or "other", which the page puts into words, or says what is damaged."""


def _lenient(field: Field) -> Field:
    """A character that today's lists and limits would refuse must still open."""
    if field.kind == "choice" and not isinstance(field.among, tuple):
        return replace(field, kind="text", among=())
    limits = field.between and Between(min(field.between.low, -_WIDEST), max(field.between.high, _WIDEST))
    return replace(field, between=limits, parts=tuple(map(_lenient, field.parts)))


@cache
def _shapes(character: type) -> tuple[Field, Field]:
    shape = Field("group", parts=signature(character).fields)
    return shape, _lenient(shape)


@dataclass(frozen=True)
class SheetModule:
    """A game's sheet module. `id` marks its characters, and `redirects` leads from old ids to new."""

    module: ModuleType
    id: str
    redirects: Mapping[str, str]

    @property
    def version(self) -> int:
        return int(getattr(self.module, "VERSION", 1))

    def open(self, record: Any) -> tuple[Any, Record]:
        """The character, and its record brought up to date. Fields that the game lacks stay in the record."""
        self._check(record)
        stored = record["character"]
        if record["sheetVersion"] < self.version:
            stored = self.module.upgrade(dict(stored), record["sheetVersion"])
        shape, lenient = _shapes(self.module.Character)
        renames = Renames(record["ids"], self.redirects)
        try:
            stored = renames.follow(shape, stored)
            known = {part.name: stored[part.name] for part in shape.parts if part.name in stored}
            character = self.module.Character(**arguments(lenient.parts, known))
        except FieldError as error:
            raise RecordError(f"{'.'.join(map(str, error.field))}: {error}") from error
        unread = {path: ids for path, ids in record["ids"].items() if path.partition(".")[0] not in known}
        now = {"sheetVersion": self.version, "ids": unread | renames.found}
        return character, record | now | {"character": stored | plain(character)}

    def save(self, character: Any, earlier: Record | None) -> tuple[Any, Record]:
        """As `open` gives them, so that nothing is ever stored that would not open again."""
        new = {"format": FORMAT, "version": VERSION, "sheet": self.id, "sheetVersion": self.version}
        record: dict[str, Any] = {**(earlier or new | {"ids": {}, "character": {}})}
        return self.open(record | {"character": record["character"] | plain(character)})

    def _check(self, record: Any) -> None:
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise RecordError("foreign")
        _check_version(record, "version", VERSION)
        if record.get("sheet") != self.id:
            raise RecordError("other")
        _check_version(record, "sheetVersion", self.version)
        for name in ("ids", "character"):
            if not isinstance(record.get(name), dict):
                raise RecordError(f"{name}: this takes names with their values")
        if not all(isinstance(names, dict) for names in record["ids"].values()):
            raise RecordError("ids: this takes names with their values")


def _check_version(record: Record, name: str, newest: int) -> None:
    version = record.get(name)
    if type(version) is not int or version < 1:
        raise RecordError(f"{name}: this takes a whole number from 1")
    if version > newest:
        raise RecordError("newer")
