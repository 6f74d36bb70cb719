"""The generator's own words in other languages: a gettext catalogue for each, with keys as contexts."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulebook.languages.codes import base_language

_FOLDER = Path(__file__).with_name("catalogues")
DECIMAL_MARK = "number.decimal-mark"
"""The key of the one word that comes from Babel, for every language, and from no catalogue."""

# The Chinese catalogue is in simplified characters.
_TRADITIONAL = ("zh-hant", "zh-tw", "zh-hk")


class Message(NamedTuple):
    english: str
    text: str


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.po"))


@cache
def catalogue(language: str) -> Mapping[str, Message]:
    """By key. It is empty for a language that has none."""
    if base_language(language) not in languages() or language.lower().replace("_", "-") in _TRADITIONAL:
        return {}
    from babel.messages.pofile import read_po

    with (_FOLDER / f"{base_language(language)}.po").open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    return {m.context: Message(str(m.id), str(m.string)) for m in messages if m.context and m.string}


def translations(language: str, own: Mapping[str, str]) -> dict[str, str]:
    """By key, each word that differs from the English: the catalogue's, unless the book has its `own`."""
    if base_language(language) == "en":
        return dict(own)
    words = {key: message.text for key, message in catalogue(language).items()}
    return {DECIMAL_MARK: decimal_mark(language), **words, **own}


def untranslated(english: Mapping[str, str], language: str) -> Iterator[str]:
    """The keys that the language's catalogue lacks, or translates from other English than today's."""
    known = catalogue(language)
    for key, text in english.items():
        if key not in known or known[key].english != text:
            yield key


def decimal_mark(language: str) -> str:
    if base_language(language) == "en":
        return "."
    from babel import UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return get_decimal_symbol(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return "."  # Material has languages that Babel lacks, and one named "custom".
