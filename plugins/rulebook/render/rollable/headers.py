"""The die at the head of a table's column."""

import re
from contextlib import suppress
from typing import NamedTuple

from rulebook.dice import DiceError, Expression, parse
from rulebook.dice.spelling import PLAIN
from rulebook.model.tree import Die, Link, Node
from rulebook.render.rollable.buttons import Run, die_button, insert_buttons, runs_with_dice
from rulebook.render.rollable.mentions import Mention, mentions

_ROLL_WORDS = re.compile(
    r"(?:rolls?|results?|die|dice|total|an?|wurf|würfel|jet|dés?|tirada|tiro|rzut|dad[oi]s?|出目|\W)*"
)
_MODIFIER = re.compile(r"[+×*±]|(?<!\w)-\w|\s-\s*[A-Z]{2}")


class Header(NamedTuple):
    """A header cell, and the die that it stands for."""

    cell: Node
    die: Expression
    bare: bool = False
    """It says nothing else, or only "Roll", so the table is surely meant to be rolled."""
    named_at: tuple[Run, Mention] | None = None
    """Where the cell names the die, if it does so once."""

    def button(self) -> Node:
        """The cell's button, made from the die's name, or else from all that the cell says."""
        if self.cell.find(".//button") is None:
            if self.named_at:
                insert_buttons(self.named_at[0], [self.named_at[1]])
            else:
                button = die_button(self.die.notation, self.cell.text or "")
                button.extend(self.cell)
                button.text = button.text if text_of(button) else self.die.notation
                self.cell.text = None
                self.cell.append(button)
        return self.cell.select(".//button")[0]


def text_of(element: Node) -> str:
    return element.text_content().strip() if len(element) else (element.text or "").strip()


def says_only_roll(text: str) -> bool:
    """Whether a heading is blank, or has no more to say than "Roll" or "Result"."""
    return bool(_ROLL_WORDS.fullmatch(text.lower()))


def read_header(cell: Node, language: str) -> Header | None:
    """`d6`, `Roll (1D6)` or `d20 Encounter`; not `2d6 + Rank`, whose total no button could roll."""
    runs = runs_with_dice(cell, language)
    if len(runs) != 1 or cell.every(Link) or any(node.has_class("no-dice") for node in cell.every(Node)):
        return None
    run = runs[0]
    whole = Mention(len(run.text) - len(run.text.lstrip()), len(run.text.rstrip()), run.text)
    # A button that the author made knows its dice better than its label does.
    given = [
        whole._replace(notation=notation) for die in cell.every(Die) if (notation := die.notation) is not None
    ]
    found = given or list(mentions(run.text, language)) or [whole]
    if len(found) > 1:
        return None
    mention = found[0]
    if run.text.strip().endswith("!") and mention.end == whole.end - 1:
        mention = Mention(mention.start, whole.end, f"{mention.notation}!")
    try:
        die = parse(re.sub(r"(?<=[dD])00\b", "100", mention.totalled), language)
    except DiceError:
        return None
    before, _, after = cell.text_content().partition(run.text[mention.start : mention.end])
    if die.comparison or before[-1:].isdigit() or _MODIFIER.search(f"{before} {after}".translate(PLAIN)):
        return None
    bare = says_only_roll(f"{before} {after}")
    # "Number of d6" counts dice.
    if not bare and len(before.split()) > 1 and not before.rstrip().endswith(("(", "（")):
        return None
    return Header(cell, die, bare, (run, mention))


def named_dice(text: str, language: str) -> list[Expression]:
    """The totals that `text` names, in order."""
    found = []
    for mention in mentions(text, language):
        with suppress(DiceError):
            found.append(parse(mention.totalled, language))
    return [die for die in found if not die.comparison]
