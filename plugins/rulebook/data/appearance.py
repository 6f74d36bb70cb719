"""What a workbook hides, and how it shows its numbers. Calamine tells neither."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from posixpath import join, normpath
from zipfile import ZipFile

from lxml import etree

from rulebook.data.number_formats import formatted

_PARSER = etree.XMLParser(resolve_entities=False)
_TABLE, _OFFICE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text")
)
_BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    **dict.fromkeys(("5", "6", "42"), "$#,##0;($#,##0)"),
    **dict.fromkeys(("7", "8", "44"), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys(("37", "38", "41"), "#,##0;(#,##0)"),
    **dict.fromkeys(("39", "40", "43"), "#,##0.00;(#,##0.00)"),
}
"""The formats that Excel knows by number, and need not write out."""
_NUMBER = re.compile(r"[0-9]+(?:[.,'’\u00a0\u202f][0-9]+)*")


@dataclass
class Appearance:
    """Of one sheet. Rows and columns are counted from 0, and a block of cells is its rows and its columns."""

    hidden_columns: list[range] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    filtered: bool = False
    """Whether a filter is on, which hides rows only for the time being."""
    numbers: list[tuple[range, range, str]] = field(default_factory=list)
    """Each block of numbers that has a format, with the text that it shows."""
    merged: list[tuple[range, range]] = field(default_factory=list)


def appearances(archive: ZipFile) -> dict[str, Appearance]:
    """By the title of each sheet."""
    if "content.xml" in archive.namelist():
        root = etree.fromstring(archive.read("content.xml"), _PARSER)
        return {table.get(f"{_TABLE}name", ""): _in_ods(table) for table in root.iter(f"{_TABLE}table")}
    links = etree.fromstring(archive.read("xl/_rels/workbook.xml.rels"), _PARSER)
    parts = {link.get("Id"): normpath(join("/xl", link.get("Target", "")))[1:] for link in links}
    sheets = etree.fromstring(archive.read("xl/workbook.xml"), _PARSER).iter("{*}sheet")
    named = {sheet.get("name", ""): sheet.xpath("string(@*[local-name()='id'])") for sheet in sheets}
    formats = _formats(archive.read("xl/styles.xml")) if "xl/styles.xml" in archive.namelist() else {}
    return {
        title: _in_xlsx(archive.read(parts[key]), formats) for title, key in named.items() if key in parts
    }


def _formats(xml: bytes) -> dict[str, str]:
    """The number format of each style that has one, by the style's number."""
    root = etree.fromstring(xml, _PARSER)
    own = root.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN | {each.get("numFmtId", ""): each.get("formatCode", "") for each in own}
    styles = (codes.get(style.get("numFmtId", ""), "") for style in root.iterfind("{*}cellXfs/{*}xf"))
    return {
        str(number): code for number, code in enumerate(styles) if code.lower() not in ("", "general", "@")
    }


def _in_xlsx(xml: bytes, formats: dict[str, str]) -> Appearance:
    found, row = Appearance(), -1
    tags = ("{*}col", "{*}row", "{*}filterColumn", "{*}mergeCell")
    for _, node in etree.iterparse(BytesIO(xml), tag=tags, resolve_entities=False):
        hidden = node.get("hidden") in ("1", "true") or float(node.get("ht") or node.get("width") or 1) == 0
        match etree.QName(node).localname:
            case "col" if hidden and "min" in node.attrib:
                found.hidden_columns.append(range(int(node.attrib["min"]) - 1, int(node.attrib["max"])))
            case "filterColumn":
                found.filtered |= len(node) > 0
            case "mergeCell":
                corners = [_place(name) for name in node.attrib["ref"].split(":")]
                (top, left), (bottom, right) = corners[0], corners[-1]
                found.merged.append((range(top, bottom + 1), range(left, right + 1)))
            case "row":
                row = int(node.get("r", row + 2)) - 1
                found.hidden_rows += [range(row, row + 1)] * hidden
                found.numbers += _formatted_cells(node, row, formats) if formats else ()
                node.clear()
    return found


def _formatted_cells(
    cells: etree._Element, row: int, formats: dict[str, str]
) -> Iterator[tuple[range, range, str]]:
    for place, cell in enumerate(cells):
        code = formats.get(cell.get("s", "0"))
        value = cell.findtext("{*}v") if code and cell.get("t", "n") == "n" else None
        if code and value and (text := formatted(float(value), code)) is not None:
            column = _place(cell.attrib["r"])[1] if "r" in cell.attrib else place
            yield range(row, row + 1), range(column, column + 1), text


def _place(name: str) -> tuple[int, int]:
    """The row and column of a cell such as `C4`."""
    letters = name.rstrip("0123456789")
    column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))
    return int(name[len(letters) :]) - 1, column - 1


def _in_ods(table: etree._Element) -> Appearance:
    found = Appearance()
    for columns, column in _runs(table.iter(f"{_TABLE}table-column"), "columns"):
        found.hidden_columns += [columns] * (column.get(f"{_TABLE}visibility") == "collapse")
    for rows, row in _runs(table.iter(f"{_TABLE}table-row"), "rows"):
        visibility = row.get(f"{_TABLE}visibility", "visible")
        found.hidden_rows += [rows] * (visibility != "visible")
        found.filtered |= visibility == "filter"
        for columns, cell in _runs(iter(row), "columns"):
            if spanned := cell.get(f"{_TABLE}number-rows-spanned"):
                across = int(cell.get(f"{_TABLE}number-columns-spanned", 1))
                found.merged.append(
                    (range(rows[0], rows[0] + int(spanned)), range(columns[0], columns[0] + across))
                )
            if (value := cell.get(f"{_OFFICE}value")) and (text := _shown(cell, float(value))) is not None:
                found.numbers.append((rows, columns, text))
    return found


def _runs(nodes: Iterator[etree._Element], kind: str) -> Iterator[tuple[range, etree._Element]]:
    """Each row, column or cell with the places that it is repeated over."""
    end, repeated = 0, f"{_TABLE}number-{kind}-repeated"
    for node in nodes:
        start, end = end, end + int(node.get(repeated, 1))
        yield range(start, end), node


def _shown(cell: etree._Element, number: float) -> str | None:
    """The text that was saved beside a number, with English marks in place of its author's."""
    is_share = cell.get(f"{_OFFICE}value-type") == "percentage"
    size = abs(number) * (100 if is_share else 1)
    if (paragraph := cell.find(f"{_TEXT}p")) is None:
        return f"{number * 100:.13g}%" if is_share else None

    text = "".join(map(str, paragraph.itertext())).strip()
    if re.search("[0-9]E[-+][0-9]", text):
        return None

    def with_point(written: re.Match[str]) -> str:
        """The last mark in 1.500 is a decimal point if that brings it nearer to the number."""
        *groups, last = re.split(r"\D", written[0])
        whole, decimal = int("".join((*groups, last))), float(f"{''.join(groups)}.{last}")
        is_whole = not groups or abs(whole - size) <= abs(decimal - size)
        return ",".join((*groups, last)) if is_whole else f"{','.join(groups)}.{last}"

    return _NUMBER.sub(with_point, text, count=1)
