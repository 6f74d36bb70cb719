"""Loads a data folder: files, then schemas, then entries, then the references between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from rulebook.data.entries import find_collections, lists_in
from rulebook.data.formats import SUFFIXES, read_documents
from rulebook.data.values import Items, Name, Record, Worksheet, locate, named, prose, ranked
from rulebook.mechanics.keys import field, key_of
from rulebook.model.entries import Entry
from rulebook.model.faults import BookError, Fault, Location, suggestion
from rulebook.model.ids import name_key
from rulebook.model.translation import Translation
from rulebook.source_files import shown

if TYPE_CHECKING:
    from rulebook.data.schemas import Annotation


@dataclass(frozen=True)
class Data:
    """`files` and `collections` are keyed by path without suffix. `unread` names files that did not load."""

    files: Mapping[str, Any]
    collections: Mapping[str, tuple[Entry, ...]]
    entries: Mapping[str, Entry]
    labels: Mapping[tuple[str, str], str]
    unread: frozenset[str]
    other_files: tuple[str, ...]
    faults: tuple[Fault, ...]

    def entry_of(self, record: object) -> Entry | None:
        """The entry whose fields `record` holds, if it is one."""
        name = field(record, "name") if isinstance(record, Mapping) else None
        return self.entries.get(name._id) if isinstance(name, Name) else None


def load_data(folder: Path, root: Path, translation: Translation | None = None) -> Data:
    """Everything under `folder`, which need not exist. Faults are gathered, never raised."""
    faults: list[Fault] = []
    documents, paths, other_files = _read_folder(folder, root, translation or Translation(), faults)
    files = {key: _without_blank_rows(value) for key, value in documents.items() if not _is_schema(key)}
    schemas = {key: value for key, value in documents.items() if _is_schema(key)}
    annotations = _apply_schemas(schemas, files, paths, root, faults) if schemas else []
    unread = frozenset(paths.keys() - documents.keys())
    unlisted = {
        id(each.container[each.key]) for each in annotations if each.schema.get("x-collection") is False
    }
    collections = find_collections({k: v for k, v in lists_in(files) if id(v) not in unlisted}, faults)
    entries = {entry.id: entry for collection in collections.values() for entry in collection}
    _mark_texts(annotations)
    if annotations and not unread:  # A file that did not load may hold the entry that is referred to.
        faults += _follow_references(annotations, collections)
    labels = _headings(files, collections) | _titles(annotations, entries.values())
    return Data(files, collections, entries, labels, unread, tuple(other_files), tuple(faults))


def _read_folder(
    folder: Path, root: Path, translation: Translation, faults: list[Fault]
) -> tuple[dict[str, Any], dict[str, Path], list[str]]:
    """By key, what loaded and every data file's path; then the names of the files that are not data."""
    documents: dict[str, Any] = {}
    paths: dict[str, Path] = {}
    other_files: list[str] = []
    listed = {path: PurePosixPath(path.relative_to(folder).as_posix()) for path in sorted(folder.rglob("*"))}
    stems = frozenset(str(relative.with_suffix("")) for relative in listed.values())
    for path, relative in listed.items():
        if any(part.startswith((".", "~$")) for part in relative.parts) or not path.is_file():
            continue
        if path.suffix.lower() not in SUFFIXES:
            other_files.append(path.name)
            continue
        key, name = translation.data_key(str(relative.with_suffix("")), stems), shown(path, root)
        if key is None:
            continue
        try:
            found = read_documents(path, name, key, faults)
        except BookError as error:
            faults += error.faults
            found = {}
        for own in found or [key]:
            if paths.setdefault(own, path) != path:
                faults.append(
                    Fault(Location(name), f"{shown(paths[own], root)} has the same name; rename one")
                )
            elif own in found:
                documents[own] = found[own]
    return documents, paths, other_files


def _headings(files: Mapping[str, Any], collections: Mapping[str, object]) -> dict[tuple[str, str], str]:
    """The labels that spreadsheets give their fields."""
    return {
        (key if key in collections else "", name): heading[:1].upper() + heading[1:]
        for key, sheet in files.items()
        if isinstance(sheet, Worksheet)
        for name, heading in sheet._headings.items()
    }


def _titles(annotations: Sequence["Annotation"], entries: Iterable[Entry]) -> dict[tuple[str, str], str]:
    """The labels that schemas give the fields of entries."""
    owners = {id(entry.fields): entry.collection for entry in entries}
    return {
        (owners[id(container)], key): schema["title"]
        for container, key, schema, _ in reversed(annotations)
        if "title" in schema and id(container) in owners
    }


def _is_schema(key: str) -> bool:
    return key.lower().endswith(".schema")


def _without_blank_rows(value: Any) -> Any:
    if value is None:
        return []
    if isinstance(value, Record):
        # An empty item in a list of entries is a stray dash. In any other list it may be meant.
        for key, rows in value.items():
            if isinstance(rows, Items) and any(isinstance(r, Record) and key_of(r, "name") for r in rows):
                value[key] = _without_blank_rows(rows)
    if not isinstance(value, Items) or None not in value:
        return value
    kept = Items(locate(value))
    for index, item in enumerate(value):
        if item is not None:
            kept._lines[len(kept)] = value._lines[index]
            kept.append(item)
    return kept


def _apply_schemas(
    schemas: Mapping[str, Any],
    files: Mapping[str, Any],
    paths: Mapping[str, Path],
    root: Path,
    faults: list[Fault],
) -> list["Annotation"]:
    from rulebook.data.schemas import Schemas, check_schema  # jsonschema is slow to import.

    sound = {}
    for key, schema in schemas.items():
        try:
            check_schema(schema, Location(shown(paths[key], root)))
            sound[key + paths[key].suffix] = schema
        except BookError as error:
            faults += error.faults
    checker, annotations = Schemas(sound), []
    for path in sound:
        subject = path.rsplit(".", 2)[0]
        if subject in files:
            try:
                found, more = checker.apply(path, files[subject], Location(shown(paths[subject], root)))
                faults += found
                annotations += more
            except BookError as error:
                faults += error.faults
    return annotations


def _mark_texts(annotations: Iterable["Annotation"]) -> None:
    """Turn strings into `Ranked` and `Prose` as their schemas say."""
    for container, key, schema, about_key in annotations:
        if about_key or not isinstance(text := container[key], str):
            continue
        if type(text) is str and text in schema.get("enum", ()):
            container[key] = ranked(text, schema["enum"].index(text))
        if schema.get("contentMediaType") == "text/markdown":
            container[key] = prose(text, locate(container, key))


def _follow_references(
    annotations: Iterable["Annotation"], collections: Mapping[str, tuple[Entry, ...]]
) -> Iterator[Fault]:
    """Turn each string that its schema says `x-refers-to` an entry into that entry's `Name`."""
    indexes = {key: _index(entries) for key, entries in collections.items()}
    for container, key, schema, about_key in annotations:
        text, wanted = key if about_key else container[key], schema.get("x-refers-to")
        if not wanted or not isinstance(text, str):
            continue
        targets = [wanted] if isinstance(wanted, str) else wanted
        if missing := next((target for target in targets if target not in indexes), None):
            message = f'no collection named "{missing}"{suggestion(missing, indexes)}'
            yield Fault(locate(schema, "x-refers-to"), message)
        elif entry := next(filter(None, (indexes[target].get(name_key(text)) for target in targets)), None):
            if not about_key:
                container[key] = named(text, entry.id)
        else:
            names = (entry.name for target in targets for entry in collections[target])
            message = f'no entry named "{text}" in {" or ".join(targets)}{suggestion(text, names)}'
            yield Fault(locate(container, key), message)


def _index(entries: tuple[Entry, ...]) -> dict[str, Entry]:
    by_id = {name_key(str(field(entry.fields, "id") or entry.id)): entry for entry in entries}
    return by_id | {name_key(entry.name): entry for entry in entries}
