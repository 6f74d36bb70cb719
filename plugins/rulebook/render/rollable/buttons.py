"""Dice in a page's text become buttons."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from rulebook.dice import DiceError, parse
from rulebook.model.tree import Node, make
from rulebook.render.rollable.mentions import Mention, hint, mentions

_LITERAL = {"code", "kbd", "math", "pre", "samp", "script", "style", "svg", "template", "title"}
_CONTROLS = {"a", "button", "label", "rb-tool", "select", "summary", "textarea"}
_QUIET_TAGS = _LITERAL | _CONTROLS | {"h1", "h2", "h3", "h4", "h5", "h6"}
_QUIET_CLASSES = {"no-dice", "rb-odds", "arithmatex"}
EMPHASIS = {"b", "em", "i", "mark", "span", "strong", "u"}

# A sentence is read across its emphasis, where a zero-width space keeps "1d6" and "2" from being "1d62".
_SEAM = "\u200b"
_GAP = "\ufffc"


class Run(NamedTuple):
    """A run of text, which lxml keeps at the start of an element or in its tail."""

    element: Node
    is_tail: bool
    text: str

    @property
    def parent(self) -> Node:
        return next(self.element.iterancestors()) if self.is_tail else self.element


def die_button(notation: str, label: str) -> Node:
    """The button that the roller answers."""
    return make("button", label, {"type": "button", "class": "rb-die", "data-dice": notation})


def runs_with_dice(root: Node, language: str) -> list[Run]:
    """The runs of text under `root` that may mention dice."""
    return runs_with(root, hint(language))


def runs_with(root: Node, pattern: re.Pattern[str]) -> list[Run]:
    search = pattern.search
    runs = []
    for element in root.iter():
        if (text := element.text) and search(text) and isinstance(element.tag, str):
            runs.append(Run(element, False, text))
        if (text := element.tail) and search(text) and element is not root:
            runs.append(Run(element, True, text))
    return runs


def is_quiet(element: Node | None) -> bool:
    """Whether dice inside this element stay as text."""
    while element is not None:
        parent = element.getparent()
        if element.tag in _QUIET_TAGS or not _QUIET_CLASSES.isdisjoint(element.get("class", "").split()):
            return True
        # Any button in a roll table's header rolls that table.
        if element.tag == "thead" and parent is not None and "data-roll-table" in parent.attrib:
            return True
        element = parent
    return False


def add_buttons(root: Node, language: str, report: Callable[[str, str], None]) -> None:
    """Put a button in the place of each mention of dice."""
    blocks = (_block(run.parent, root) for run in runs_with_dice(root, language) if not is_quiet(run.parent))
    for block in dict.fromkeys(blocks):
        runs = list(_line(block))
        texts = [run.text if run else _GAP for run in runs]
        text = _SEAM.join(texts)
        starts = [0, *accumulate(len(each) + len(_SEAM) for each in texts)]
        found: dict[int, list[Mention]] = defaultdict(list)
        for start, end, notation in mentions(text + _sequel(block, text), language):
            if start >= len(text):
                break
            try:
                notation = parse(notation, language).notation
            except DiceError as error:
                written = text[start:end].replace(_SEAM, "")
                report(written, f"{written} cannot be rolled: {error.message}")
                continue
            # When emphasis splits a formula, the part with its first die is the button for all of it.
            die = hint(language).search(text, start, end)
            place = bisect_right(starts, die.start() if die else start) - 1
            offset = starts[place]
            found[place].append(
                Mention(max(start - offset, 0), min(end - offset, len(texts[place])), notation)
            )
        for place, inside in found.items():
            if run := runs[place]:
                insert_buttons(run, inside)


def _block(element: Node | None, root: Node) -> Node:
    """The element whose line of text this one is part of."""
    while element is not None and element is not root and element.tag in EMPHASIS:
        element = element.getparent()
    return root if element is None else element


def _sequel(block: Node, text: str) -> str:
    """The start of the next paragraph, which may go on "Keep the two highest"."""
    following = block.getnext()
    if block.tag != "p" or following is None or following.tag != "p" or not text.endswith("."):
        return ""
    return f" {following.text_content():.100}"


def _line(element: Node) -> Iterator[Run | None]:
    """The runs of text in an element and its emphasis, with None for anything else that stands among them."""
    if element.text:
        yield Run(element, False, element.text)
    for child in element:
        if child.tag in EMPHASIS and not is_quiet(child):
            yield from _line(child)
        else:
            yield None
        if child.tail:
            yield Run(child, True, child.tail)


def insert_buttons(run: Run, found: Iterable[Mention]) -> None:
    """Split a run of text around its mentions."""
    split_run(run, ((start, end, die_button(dice, run.text[start:end])) for start, end, dice in found))


def split_run(run: Run, pieces: Iterable[tuple[int, int, Node]]) -> None:
    """Put each element in the place of the text from its start to its end."""
    last, is_tail, done = run.element, run.is_tail, 0
    for start, end, element in pieces:
        if is_tail:
            last.tail = None
            last.addnext(element)
            last.tail = run.text[done:start]
        else:
            last.text = run.text[done:start]
            last.insert(0, element)
        last, is_tail, done = element, True, end
    if done:
        last.tail = run.text[done:]
