"""The kinds of file that hold data. A spreadsheet's readers are imported only by a book that has one."""

from pathlib import Path
from typing import Any

from rulebook.data.json_file import parse_json
from rulebook.data.yaml_file import parse_yaml
from rulebook.model.faults import Fault
from rulebook.source_files import read_text

SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods")


def read_documents(path: Path, name: str, key: str, faults: list[Fault]) -> dict[str, Any]:
    """What the file holds, under `key`; a workbook of several sheets is a folder of that name.

    Raises `BookError` if the file cannot be read at all.
    """
    match path.suffix.lower():
        case ".xlsx" | ".ods":
            from rulebook.data.workbook import read_workbook

            sheets = read_workbook(path, name, faults)
            if len(sheets) > 1:
                return {f"{key}/{title}": sheet for title, sheet in sheets.items()}
            return {key: next(iter(sheets.values()), None)}
        case ".csv" | ".tsv":
            from rulebook.data.csv_file import parse_csv

            return {key: parse_csv(read_text(path, name), name, faults)}
        case ".json":
            return {key: parse_json(read_text(path, name), name)}
        case _:
            return {key: parse_yaml(read_text(path, name), name)}
