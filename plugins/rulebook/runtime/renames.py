"""Keeps a stored character pointing at the same entries when a later edition renames them."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

from rulebook.mechanics import OneOf, keys
from rulebook.mechanics.sheets import Named
from rulebook.runtime.arguments import MOST_ROWS, FieldError, entries_of
from rulebook.runtime.parameters import Field

Entry = Mapping[str, Any]


def _key(text: object) -> str:
    """What a name shares with the id that is made from it."""
    return "".join(filter(str.isalnum, normalize("NFKD", str(text)).casefold()))


def _id(entry: Entry) -> str:
    given = keys.field(entry, "id")
    return keys.name_of(entry) if given is None else str(given)


def _entries(field: Field) -> list[Entry]:
    if isinstance(field.among, Named):
        return list(field.among.entries())
    return entries_of(field.among) if isinstance(field.among, OneOf) else []


class Renames:
    """`stored` says, field by field, which names were entries when last saved, and their ids.

    Only those are followed, so a player's own invention is never mistaken for an entry's alias.
    `found` is the same record for the names as they now stand.
    """

    def __init__(self, stored: Mapping[str, Mapping[str, str]], redirects: Mapping[str, str]) -> None:
        self.stored = stored
        self.redirects = {_key(old): _key(new) for old, new in redirects.items()}
        self.found: dict[str, dict[str, str]] = {}

    def follow(self, field: Field, raw: Any, path: str = "") -> Any:
        """`raw` under today's names. Whatever has the wrong shape is left for the loader to refuse."""
        match field.kind, raw:
            case "choice", str():
                return self._name(field, raw, path, ())
            case "list", list() if len(raw) <= MOST_ROWS:
                return [self.follow(field.parts[0], item, path) for item in raw]
            case "mapping", dict():
                if len(raw) > MOST_ROWS:
                    raise FieldError(f"this takes {MOST_ROWS} names at most", (path,))
                renamed: dict[str, Any] = {}
                for name, item in raw.items():
                    now = self._name(field.parts[0], name, path, (*raw, *renamed))
                    renamed[now] = self.follow(field.parts[1], item, f"{path}.*")
                return renamed
            case "group", dict():
                return raw | {
                    part.name: self.follow(part, raw[part.name], f"{path}.{part.name}".lstrip("."))
                    for part in field.parts
                    if part.name in raw
                }
        return raw

    def _name(self, field: Field, name: str, path: str, taken: tuple[str, ...]) -> str:
        entries = _entries(field)
        known = self.stored.get(path, {}).get(name)
        same = next((entry for entry in entries if keys.name_of(entry) == name), None)
        heir = None
        if known is not None and (same is None or _id(same) != known):
            heir = self._heir(entries, name, known)
        # If two entries were merged, one keeps its old name, so that the character loses neither value.
        entry = heir if heir and keys.name_of(heir) not in taken else same
        if entry:
            name, known = keys.name_of(entry), _id(entry)
        if known is not None:
            self.found.setdefault(path, {})[name] = known
        return name

    def _heir(self, entries: list[Entry], name: str, known: str) -> Entry | None:
        wanted = self.redirects.get(_key(known), _key(known))
        old = {_key(name), _key(known)}
        claims = (
            [entry for entry in entries if _key(_id(entry)) == wanted]
            or [entry for entry in entries if keys.name_of(entry) == name]
            or [entry for entry in entries if old & {*map(_key, keys.aliases_of(entry))}]
        )
        return claims[0] if len(claims) == 1 else None
