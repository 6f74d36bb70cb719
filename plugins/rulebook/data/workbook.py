"""Reads the sheets of an Excel or OpenDocument workbook."""

from collections import defaultdict
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from lxml import etree
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from rulebook.data.appearance import Appearance, appearances
from rulebook.data.cells import as_shown
from rulebook.data.spreadsheet import Line, check_size, read_sheet
from rulebook.data.values import Worksheet
from rulebook.mechanics.keys import key_from
from rulebook.model.faults import BookError, Fault, Location
from rulebook.source_files import read_bytes

MOST_UNPACKED = 200_000_000


def read_workbook(path: Path, name: str, faults: list[Fault]) -> dict[str, Worksheet]:
    """Each sheet by its key, without those that are empty, hidden, or named with a leading `_`."""
    content = read_bytes(path, name)
    try:
        with ZipFile(BytesIO(content)) as archive:
            _check_archive(archive, name)
            workbook = CalamineWorkbook.from_filelike(BytesIO(content))
            looks = defaultdict(Appearance, appearances(archive))
        titles = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            and not sheet.name.startswith("_")
        ]
        loaded = (workbook.get_sheet_by_name(title, load_merged_cells=False) for title in titles)
        grids = {sheet.name: _grid(sheet, name, looks[sheet.name]) for sheet in loaded if sheet.height}
    except (
        BadZipFile,
        ZlibError,
        EOFError,
        KeyError,
        ValueError,
        RuntimeError,
        etree.XMLSyntaxError,
        CalamineError,
    ) as error:
        message = "this workbook cannot be read; if it opens, take off any password and save it again"
        raise BookError([Fault(Location(name), f"{message} ({error})")]) from None
    sheets: dict[str, Worksheet] = {}
    for title, grid in grids.items():
        where = name if len(grids) == 1 else f"{name}[{title}]"
        if key_from(title) in sheets:
            faults.append(Fault(Location(where), "another sheet has nearly the same name; rename one"))
        look = looks[title]
        if look.filtered and look.hidden_rows:
            message = "a filter hides rows here; clear it and save, and hide by hand any row that is private"
            faults.append(Fault(Location(where, look.hidden_rows[0].start + 1), message))
        sheets[key_from(title)] = read_sheet(grid, where, faults, hidden=look.hidden_columns)
    return sheets


def _check_archive(archive: ZipFile, name: str) -> None:
    # Pictures are never unpacked.
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        message = f"this workbook unpacks to over the limit of {MOST_UNPACKED // 1_000_000} MB; split it"
        raise BookError([Fault(Location(name), message)])
    for part in parts:
        xml = archive.read(part)  # This fails for a part that is damaged, or larger than it says.
        if part.filename.startswith("xl/worksheets/") and b"</f>" in xml and (cell := _uncomputed(xml)):
            message = (
                f"cell {cell} holds a formula whose result was not saved;"
                " open the workbook in a spreadsheet program and save it"
            )
            row = int("".join(filter(str.isdecimal, cell)) or 1)
            raise BookError([Fault(Location(name, row), message)])


def _uncomputed(sheet_xml: bytes) -> str | None:
    """The first cell with a formula and no result, as scripts write them. Calamine takes it for empty."""
    for _, row in etree.iterparse(BytesIO(sheet_xml), tag="{*}row", resolve_entities=False):
        for formula in row.iter("{*}f"):
            cell = formula.getparent()
            if cell is not None and cell.get("t") != "str" and not cell.findtext("{*}v"):
                return str(cell.get("r"))
        row.clear()
    return None


def _grid(sheet: CalamineSheet, name: str, look: Appearance) -> list[Line]:
    check_size(sheet.total_height + 1, sheet.total_width + 1, name)
    rows: list[list[object]] = [
        [cell.value if isinstance(cell, CellError) else cell for cell in row]
        for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
    ]
    for down, across, text in look.numbers:
        for row in rows[down.start : down.stop]:
            row[across.start : across.stop] = (
                as_shown(cell, text) for cell in row[across.start : across.stop]
            )
    # A cell that is merged down several rows gives its value to each of them.
    for down, across in look.merged:
        if len(across) == 1 and across[0] < len(rows[0]):
            for row in rows[down.start + 1 : down.stop]:
                row[across[0]] = rows[down.start][across[0]]
    hidden = {number for run in look.hidden_rows for number in range(len(rows))[run.start : run.stop]}
    return [Line(number + 1, row, number in hidden) for number, row in enumerate(rows)]
