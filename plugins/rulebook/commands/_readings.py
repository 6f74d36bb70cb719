"""Finds a roll's reading in the book of this folder, which is loaded only if it may have one."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulebook.dice import DiceError, parse
from rulebook.dice.spelling import as_typed
from rulebook.source_files import CONFIG_FILES, read_text

if TYPE_CHECKING:
    from rulebook.dice.readings import ReadDice


def read_by_book(text: str, language: str) -> "ReadDice | None":
    """A reading that is limited to some pages is used only if `text` names it, or is not plain notation."""
    config = next(filter(Path.is_file, map(Path, CONFIG_FILES)), None)
    if config is None or not re.search(rb"readings|INHERIT", config.read_bytes()):
        return None
    try:
        plain = bool(parse(text, language))
    except DiceError:
        plain = False
    if plain and not _may_be_read(text, language, config):
        return None
    from rulebook.dice.readings import find
    from rulebook.hosts.mkdocs.loading import book_readings

    readings = book_readings(config)
    return find(text, readings, [name for name, each in readings.items() if "*" in each.pages or not plain])


def _may_be_read(text: str, language: str, config: Path) -> bool:
    """A look at the configuration as plain YAML, which takes a small part of the time that MkDocs would."""
    import yaml

    from rulebook.render.roll_patterns import roll_pattern

    written = as_typed(text)
    try:
        settings = yaml.load(read_text(config, config.name), yaml.CBaseLoader)
        patterns = (roll_pattern(roll, language) for roll in _rolls(settings))
        return "INHERIT" in settings or any(
            re.fullmatch(rf"(?:[0-9]+ ?# ?)?{pattern} ?(?:#.*)?", written, re.IGNORECASE)
            for pattern in patterns
        )
    except (yaml.YAMLError, re.error, TypeError):
        return True  # Loading the book names the fault.


def _rolls(value: Any) -> Iterator[str]:
    """Each `roll:` of a reading that holds on every page."""
    if isinstance(value, dict) and "roll" in value and "*" in _listed(value.get("pages", "*")):
        yield from (roll for roll in _listed(value["roll"]) if isinstance(roll, str))
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _rolls(inner)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
