"""The order that a reader expects: numbers by their size, even inside text, and words by the alphabet."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from numbers import Real
from pathlib import Path
from typing import Any
from unicodedata import combining, normalize

import yaml

from rulebook.languages.catalogues import decimal_mark
from rulebook.languages.codes import base_language

_LONGEST_QUANTITY = 20
_AMOUNT, _WORDS, _LIST, _OTHER, _EMPTY = range(5)
# Letters with no accent to take off, and katakana, which sorts with hiragana.
_PLAINER = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}) | {
    katakana: chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)
}
_AFTER_ALL_LETTERS = 0xF0000


def sort_key(value: object, language: str) -> tuple[Any, ...]:
    """Orders any mix of values. "9" comes before 10, "Level 2" before "Level 10", and blanks last."""
    if isinstance(value, str):
        return _text_key(value.strip(), language)
    if isinstance(value, Real):
        return ((_AMOUNT, value),)
    if isinstance(value, list | tuple):
        return ((_LIST, [sort_key(item, language) for item in value]),)
    return ((_EMPTY,),) if value is None else ((_OTHER, value),)


def quantity(value: object, language: str) -> tuple[float, str] | None:
    """The number and the unit of a value such as 3, "1,500", "1/2" or "10 gp"; None for any other."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value, ""
    if not isinstance(value, str) or len(value) > _LONGEST_QUANTITY:
        return None
    numbers = list(_number(language).finditer(value))
    if len(numbers) != 1 or any(map(str.isalnum, value[: numbers[0].start()])):
        return None
    return _amount(numbers[0]), _number(language).sub("", value).strip()


def initial(text: str, language: str) -> str:
    """The letter that `text` is filed under, in lower case: e for Épée, but in Polish ł for Łuk."""
    first = normalize("NFC", text.lower())[:1]
    return first if first and ord(first) in _own_letters(language) else _letters(first, language)[:1]


@lru_cache(maxsize=4096)
def _text_key(text: str, language: str) -> tuple[Any, ...]:
    parts: list[tuple[int, float | str]] = []
    start = 0
    for number in _number(language).finditer(text):
        parts += [(_WORDS, _letters(text[start : number.start()], language)), (_AMOUNT, _amount(number))]
        start = number.end()
    parts.append((_WORDS, _letters(text[start:], language)))
    return tuple(part for part in parts if part[1] != "") or ((_EMPTY,),)


@cache
def _number(language: str) -> re.Pattern[str]:
    """A fraction, or digits with or without marks between thousands, and then any decimal places."""
    thousands = "," if decimal_mark(language) == "." else ". \u00a0\u202f"
    return re.compile(
        r"(?:(?<!\w)(?P<sign>[-+−–]))?(?:(?P<fraction>\d{1,15}/[1-9]\d{0,15})"
        rf"|(?P<whole>[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}}(?!\d)){{1,9}}|\d{{1,30}})"
        rf"(?:[.{decimal_mark(language)}](?P<places>\d{{1,30}}))?)"
    )


def _amount(number: re.Match[str]) -> float:
    digits = (
        number["fraction"] or f"{''.join(filter(str.isdecimal, number['whole']))}.{number['places'] or 0}"
    )
    size = float(Fraction(digits))
    return size if number["sign"] in (None, "+") else -size


def _letters(text: str, language: str) -> str:
    if text.isascii():
        return text.lower()
    placed = normalize("NFC", text.casefold()).translate(_own_letters(language))
    unaccented = "".join(letter for letter in normalize("NFKD", placed) if not combining(letter))
    return unaccented.translate(_PLAINER)


@cache
def _own_letters(language: str) -> dict[int, str]:
    """Each stands for the letter before it, and a character that puts it after that letter's words."""
    alphabets = yaml.load(Path(__file__).with_name("alphabets.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        ord(letter): before + chr(_AFTER_ALL_LETTERS + place)
        for before, letters in alphabets.get(base_language(language), {}).items()
        for place, letter in enumerate(letters)
    }
