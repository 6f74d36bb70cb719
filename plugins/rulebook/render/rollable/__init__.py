"""Make a rendered page roll: dice in prose become buttons, and tables headed by a die become roll tables."""

from collections.abc import Callable, Sequence

from rulebook.model.tree import Node, Table
from rulebook.render.rollable.buttons import add_buttons
from rulebook.render.rollable.marking import mark_table
from rulebook.render.rollable.mentions import hint
from rulebook.render.rollable.read_dice import add_own_spellings, name_readings
from rulebook.render.rollable.tables import read_table


def make_rollable(
    root: Node, language: str, report: Callable[[str, str], None], readings: Sequence[str] = ()
) -> None:
    """Change `root` in place. `report(needle, message)` gets each fault, and text from its source line.

    `readings` names those that hold on the page.
    """
    if readings:
        add_own_spellings(root, readings, language)
    if hint(language).search(root.text_content()):
        _add_dice(root, language, report)
    if readings:
        name_readings(root, readings, report)


def _add_dice(root: Node, language: str, report: Callable[[str, str], None]) -> None:
    keys: set[str] = set()
    for table in root.every(Table):
        if found := read_table(table, language, report):
            mark_table(table, found, keys, language)
    add_buttons(root, language, report)
