"""Finds the characters that no font can print, and where their author typed them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import category

from rulebook.model.book import Book, Page
from rulebook.model.faults import Fault, Location
from rulebook.outputs.print.typesetter import Typesetter

_SHOWN = 5
_ASCII = bytes(range(ord("~") + 1))


def missing_glyphs(book: Book, pages: Iterable[Page], printed: bytes, typesetter: Typesetter) -> list[Fault]:
    """A fault for each file with characters in `printed`, which is UTF-8, that no font has.

    A lost letter is a lost word, and fatal. A lost symbol prints as an empty box.
    """
    used = set(printed.translate(None, _ASCII).decode())
    unusual = sorted(c for c in used if category(c) not in ("Cf", "Zs") and c != "\ufe0f")
    lacking = set(typesetter.lacking(unusual))
    found: dict[str, dict[str, Location]] = defaultdict(dict)
    placed: set[str] = set()
    for character, place in _places(book, pages, lacking) if lacking else ():
        found[place.path].setdefault(character, place)
        placed.add(character)
    for character in sorted(lacking - placed):
        found["mkdocs.yml"][character] = Location("mkdocs.yml")
    return [_fault(places) for places in found.values()]


def _places(book: Book, pages: Iterable[Page], lacking: set[str]) -> Iterator[tuple[str, Location]]:
    entries = [entry for collection in book.whole_data.collections().values() for entry in collection]
    in_data = {
        char: entry.location for entry in reversed(entries) for char in lacking & set(str(entry.fields))
    }
    placed = set()
    for page in pages:
        for char in sorted(lacking & set(page.tree.text_content() + page.title)):
            placed.add(char)
            typed = char in page.source or char not in in_data
            yield char, page.locate(char) if typed else in_data[char]
    yield from ((char, place) for char, place in in_data.items() if char not in placed)


def _fault(places: dict[str, Location]) -> Fault:
    characters = sorted(places, key=places.__getitem__)
    first = places[characters[0]]
    named = ", ".join(
        f'"{char}" (U+{ord(char):04X}{"" if places[char] == first else f", line {places[char].line}"})'
        for char in characters[:_SHOWN]
    )
    more = f" or {len(characters) - _SHOWN} more characters" if len(characters) > _SHOWN else ""
    message = f"no font has {named}{more}; under print:, add a folder to fonts or set system_fonts: true"
    return Fault(first, message, fatal=any(char.isalnum() for char in characters))
