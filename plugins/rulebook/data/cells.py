"""Reads a spreadsheet's cells: which text is a number, and which a spreadsheet has turned into a date."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Literal

from rulebook.data.values import Formatted, FormattedFloat, FormattedInt, Signed
from rulebook.mechanics.decimals import decimal

Mark = Literal[".", ","]

_WORDS = {"true": True, "false": False}
_SPACES = " \u00a0\u202f"
_GROUPING: dict[Mark, str] = {".": ",", ",": "."}
_NUMBERS: dict[Mark, re.Pattern[str]] = {
    mark: re.compile(
        rf"[-+]?(?:(?:0|[1-9][0-9]{{0,30}}|[1-9][0-9]{{0,2}}(?:[{group}{_SPACES}][0-9]{{3}}){{1,9}})"
        rf"(?:[{mark}][0-9]{{1,30}})?|[{mark}][0-9]{{1,30}})(?:[eE][-+][0-9]{{1,2}})?"
    )
    for mark, group in _GROUPING.items()
}
_PAIR = re.compile(r"([1-9][0-9]?),([1-9][0-9]?)")
_LIST = re.compile(r"[0-9]+(?:,[0-9]{1,2}){2,}")
_RANGE = re.compile(r"[0-9]+(?: ?[-–/] ?[0-9]+|\+)?")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
_SHORT_DATE = re.compile(rf"[0-9]{{1,2}}(?:-|\. ){_MONTH}|{_MONTH}-[0-9]{{2}}", re.IGNORECASE)
_FULL_DATE = re.compile(r"[0-9]{1,2}([-/.])[0-9]{1,2}\1[0-9]{4}|[0-9]{4}([-/])[0-9]{1,2}\2[0-9]{1,2}")
_ABOUT_DATES = re.compile(r"dat[aeu]|fecha|added|created|changed|born|died|released|published")
_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5[0-9]{2}")
_FORMULA = re.compile(r"=(?:[A-Z.]+\(|.*\b[A-Z]{1,2}\$?[0-9]+\b)")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def tidied(cell: object) -> object:
    """A cell without its padding, and None if that leaves nothing. A workbook's 3.0 is 3."""
    if isinstance(cell, str):
        text = cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip()
        return text or None
    if type(cell) is float:
        # A spreadsheet shows 15 digits, which hides that 0.1 + 0.2 is not quite 0.3.
        rounded = float(f"{cell:.15g}")
        return int(rounded) if rounded.is_integer() else rounded
    if isinstance(cell, time):
        cell = timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return cell


def as_shown(cell: object, text: str) -> object:
    """A workbook's number, made to print as `text`. A percentage is that text, as it is in a CSV file."""
    number = tidied(cell)
    if isinstance(number, bool) or not isinstance(number, int | float) or text == str(number):
        return cell
    if not text or "%" in text:
        return text
    plain = _reading(text, ".") if _NUMBERS["."].fullmatch(text) else None
    if plain == number and str(tidied(plain)) == text:
        return plain
    made: Formatted = FormattedInt(number) if isinstance(number, int) else FormattedFloat(number)
    made._text = text
    return made


def decimal_mark(cells: Iterable[object], separator: str) -> Mark | None:
    """The decimal mark that a sheet's numbers show it to use; None if they show both, or neither."""
    shown: set[Mark] = set()
    for text in {cell for cell in cells if isinstance(cell, str) and ("," in cell or "." in cell)}:
        marks = _marks(_typed(text))
        # Where semicolons or tabs part the cells, 2,5 is a number. Elsewhere it may be a list.
        if len(marks) == 1 and (separator in (";", "\t") or not _is_pair(text)):
            shown.update(marks)
    return shown.pop() if len(shown) == 1 else None


class Column:
    """Reads the cells under one heading. With `literal`, text stays text even if it spells a number."""

    def __init__(
        self, key: str, cells: Sequence[object], mark: Mark | None, separator: str, literal: bool
    ) -> None:
        filled = {cell for cell in cells if cell is not None}
        self._mark, self._separator, self._literal = mark, separator, literal
        self._has_lists = any(isinstance(cell, str) and _LIST.fullmatch(cell) for cell in filled)
        self._about_dates = bool(_ABOUT_DATES.search(key))
        self._has_ranges = any(_RANGE.fullmatch(str(cell)) for cell in filled)
        self._spans_years = len({cell.year for cell in filled if isinstance(cell, date)}) > 1

    def read(self, cell: object) -> object:
        """The cell's value. Raises `ValueError` for one that cannot be trusted."""
        if self._was_range(cell):
            raise ValueError(
                f"holds the date {cell}, which is what a spreadsheet makes of 1-3 or 1/2; format the column"
                ' as text and type it again. If it is a date, put "date" in its heading'
            )
        if isinstance(cell, date):
            return cell.isoformat(" ") if isinstance(cell, datetime) else cell.isoformat()
        if not isinstance(cell, str):
            return cell
        if _ERROR.fullmatch(cell):
            raise ValueError(f"holds the error {cell}; mend its formula")
        if kept := _KEPT_AS_TEXT.fullmatch(cell):
            return kept[1]
        if _FORMULA.match(cell):
            raise ValueError(f"holds the formula {cell:.40} as text; save its result instead")
        if self._literal or (self._has_lists and _PAIR.fullmatch(cell)):
            return cell
        return _WORDS[cell.lower()] if cell.lower() in _WORDS else self._number(cell)

    def _was_range(self, cell: object) -> bool:
        if self._about_dates:
            return False
        if isinstance(cell, date):
            return self._has_ranges or not self._spans_years
        return isinstance(cell, str) and bool(
            _SHORT_DATE.fullmatch(cell) or (self._has_ranges and _FULL_DATE.fullmatch(cell))
        )

    def _number(self, cell: str) -> object:
        text = _typed(cell)
        marks = _marks(text)
        if not marks or (self._mark == "." and _is_pair(text)):
            return cell
        if self._mark is None and self._separator not in (";", "\t") and _is_pair(text):
            first, second = text.split(",")
            raise ValueError(
                f"holds {text}; write {first}.{second} for a number, or {first}, {second} for a list"
            )
        if (
            self._mark is None
            and self._separator == ";"
            and len(marks) > 1
            and _reading(text, ".") != _reading(text, ",")
        ):
            whole, part = re.split("[.,]", text)
            raise ValueError(
                f"holds {text}, which can be read two ways; write {whole}{part} or {whole},{part}0"
            )
        return _reading(text, self._mark if self._mark and self._mark in marks else marks[0])


def _typed(text: str) -> str:
    """Full-width digits become plain ones, and a dash at the start becomes a minus."""
    if text.isascii():
        return text
    plain = (
        unicodedata.normalize("NFKC", c) if unicodedata.east_asian_width(c) == "F" else c for c in text[:80]
    )
    return re.sub("^[−–]", "-", "".join(plain))


def _marks(text: str) -> list[Mark]:
    """The decimal marks under which `text` is a number."""
    return [mark for mark, number in _NUMBERS.items() if number.fullmatch(text)]


def _is_pair(text: str) -> bool:
    pair = _PAIR.fullmatch(text)
    return pair is not None and int(pair[1]) < int(pair[2])


def _reading(text: str, mark: Mark) -> float:
    digits = re.sub(f"[{_GROUPING[mark]}{_SPACES}]", "", text).replace(mark, ".")
    if not digits.lstrip("-+").isdigit():
        return decimal(digits)
    return Signed(digits) if digits.startswith("+") else int(digits)
