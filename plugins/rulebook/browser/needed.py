"""The modules and the data that a book's published tools and sheets need, and no more."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rulebook.browser.imports import Needs, needs, source_files
from rulebook.data.values import Name
from rulebook.dice.readings import Reading
from rulebook.mechanics.data import Rules
from rulebook.mechanics.keys import field
from rulebook.model.audience import is_private_key
from rulebook.model.book import Book
from rulebook.model.entries import Entry
from rulebook.render.private import public_text
from rulebook.render.shown import leaves
from rulebook.runtime.downloads import WITHHELD, key_digest

Steps = tuple[str, ...]

_CALLS = ".//@data-function | .//@data-preview | .//@data-module"
_FORMS = ".//*[@data-function or @data-module]/@*"


class NeededData(NamedTuple):
    """By file, the part that the modules look up; and the entries that are kept out of it."""

    files: dict[str, Any]
    kept_out: list[Entry]


@dataclass(frozen=True)
class Needed:
    """`named` is the `publish` option, and `readings` are those that published pages use."""

    book: Book
    named: Collection[str]
    readings: Sequence[Reading] = ()

    @cached_property
    def modules(self) -> dict[str, Needs]:
        """By path, each module that a page or a reading calls or that is `named`, with all those import."""
        book = self.book
        files = {
            path: file
            for name, top in book.mechanics.items()
            for path, file in source_files(name, top).items()
        }
        paths = {path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in files}
        wanted = _attributes(book, _CALLS) if files else []
        wanted += (reading.function for reading in self.readings if reading.function)
        wanted += (module for module in paths for name in self.named if f"{module}.".startswith(f"{name}."))
        found: dict[str, Needs] = {}
        while wanted:
            name = wanted.pop()
            if "." in name:
                wanted.append(name.rpartition(".")[0])
            if (path := paths.get(name)) and path not in found:
                found[path] = needs(files[path].read_bytes())
                wanted += (_absolute(other, path) for other in found[path].reaches)
        return dict(sorted(found.items()))

    def modules_of(self, name: str) -> dict[str, Needs]:
        """Those of `modules` that belong to one name under `mechanics:`."""
        return {
            path: each for path, each in self.modules.items() if path.split("/")[0] in (name, f"{name}.py")
        }

    @cached_property
    def data(self) -> NeededData:
        """What no page shows is kept only if the modules, their data or a form names it."""
        book, modules = self.book, self.modules.values()
        files = book.whole_data.files
        reached = data_steps((steps for module in modules for steps in module.data), files)
        parts = {key: _part(files[key], reached[key]) for key in sorted(reached)}
        words = {"name", "id", "aliases"}.union(*(module.words for module in modules))
        forms = " ".join(_attributes(book, _FORMS)) if parts else ""

        def is_named(word: object) -> bool:
            return str(word).casefold() in words or f'"{word}"' in forms

        kept_out = list(_gather_words(parts, book.whole_data.passed_over, words))
        while named := [entry for entry in kept_out if is_named(entry.name) or is_named(entry.id)]:
            kept_out = [entry for entry in kept_out if entry not in named]
            words.update(leaf.casefold() for entry in named for leaf in leaves(entry.fields))
        return NeededData(_public(parts, book, kept_out, is_named), kept_out)


def _attributes(book: Book, path: str) -> list[str]:
    return [str(value) for page in book.pages.values() for value in page.tree.xpath(path)]


def _absolute(name: str, path: str) -> str:
    level = len(name) - len(name.lstrip("."))
    return ".".join([*path.split("/")[:-level], name[level:]]) if level else name


def _public(
    parts: Mapping[str, Any], book: Book, kept_out: Iterable[Entry], is_named: Callable[[object], bool]
) -> dict[str, Any]:
    """`parts` without the entries that are `kept_out`, or any field that is neither shown nor named."""
    gone = {id(entry.fields) for entry in kept_out}
    withheld: defaultdict[str, set[int]] = defaultdict(set)
    entries: list[tuple[str, dict[Any, Any]]] = []

    def public(value: Any, file: str) -> Any:
        if isinstance(value, list):
            return [public(item, file) for item in value if id(item) not in gone]
        if not isinstance(value, Mapping):
            return public_text(value)
        keys = [key for key in value if not is_private_key(key)]
        made: dict[Any, Any] = {}
        if isinstance(name := field(value, "name"), Name):
            rule = book.rules.get(name._id)
            shown = rule.entry.fields if rule and rule.entry else ()
            keys = [key for key in keys if key in shown or is_named(key)]
            withheld[file].update(map(key_digest, value.keys() - keys))
            entries.append((file, made))
        made.update((key, public(value[key], file)) for key in keys)
        return made

    published = {key: public(part, key) for key, part in parts.items()}
    # Every entry of a file has the same list, so that none gives away which fields it has.
    for file, entry in entries:
        if withheld[file]:
            entry[WITHHELD] = sorted(withheld[file])
    return published


def _gather_words(value: Any, passed_over: Mapping[str, Entry], words: set[str]) -> Iterator[Entry]:
    """Add each text in `value` to `words`, except for those of `passed_over` entries; yield those entries."""
    if isinstance(value, Mapping):
        name = field(value, "name")
        if isinstance(name, Name) and (entry := passed_over.get(name._id)) and entry.fields is value:
            yield entry
            return
        value = [item for key, item in value.items() if not is_private_key(key)]
    if isinstance(value, list):
        for item in value:
            yield from _gather_words(item, passed_over, words)
    elif value is not None:
        words.add(str(value).casefold())


def data_steps(paths: Iterable[Steps], keys: Iterable[str]) -> Mapping[str, set[Steps]]:
    """The data files that these paths from `rules` lead into, each with the steps that go on inside it."""
    top = Rules({key: key for key in keys})
    reached = defaultdict(set)
    for path in paths:
        found: Rules | str = top
        try:
            while path and not isinstance(found, str):
                found, path = found[path[0]], path[1:]
        except KeyError:
            continue
        for key in _files_under(found):
            reached[key].add(path)
    return reached


def _files_under(found: Rules | str) -> Iterator[str]:
    if isinstance(found, str):
        yield found
    else:
        yield from (key for name in dir(found) for key in _files_under(found[name]))


def _part(value: Any, paths: set[Steps]) -> Any:
    """All of `value`, unless every path names one of its keys."""
    if not isinstance(value, Mapping) or not all(path and path[0] in value for path in paths):
        return value
    inner = {key: {path[1:] for path in paths if path[0] == key} for key in value}
    return {key: _part(value[key], steps) for key, steps in inner.items() if steps}
