"""A table whose header is blank or says only "Roll", and whose die is named by the text above it."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from rulebook.dice import Expression
from rulebook.model.tree import HEADINGS, Heading, Node
from rulebook.render.rollable.headers import Header, named_dice, says_only_roll, text_of
from rulebook.render.rollable.lookups import Cells, Part, results_of
from rulebook.render.rollable.shapes import downward, grid, sideways

_OUTCOME = re.compile(r"\b(?:result|outcome|effect|encounter|event)s?\b", re.IGNORECASE)
_MODIFIED = re.compile(r"\b(?:add|adds|adding|plus|subtract|minus|modif\w+)\b|[+±−]\s*[^\W\d]", re.IGNORECASE)


def announced_parts(table: Node, head: Cells, body: Sequence[Cells], language: str) -> Iterator[list[Part]]:
    """Each way in which the dice named above might be the table's. Whether its rows fit is not checked."""
    if not body or not body[0]:
        return
    plain = says_only_roll(text_of(head[0]))
    # Several columns of ranges may be levels to look up, unless they lead to something called a result.
    several = _ranged(head, body) if _OUTCOME.search(text_of(head[-1])) else 0
    for dice in _announced(table, language) if plain or several > 1 else ():
        if plain:
            yield grid(head[0], dice, head, body)
        for die in dice:
            if several > 1:
                yield downward({place: Header(head[place], die) for place in range(several)}, head, body)
            if plain:
                yield downward({0: Header(head[0], die)}, head, body)
                yield sideways(Header(head[0], die), head, body)
                yield sideways(Header(head[0], die), body[0], body[1:])


def _ranged(head: Cells, body: Sequence[Cells]) -> int:
    """How many of the first columns hold ranges, and not only single numbers as a level or a price does."""
    columns = (results_of(row[place:] for row in body) for place in range(len(head) - 1))
    spread = (any(low < high for result in column for low, high in result.totals) for column in columns)
    return len(list(takewhile(bool, spread)))


def _announced(table: Node, language: str) -> Iterator[list[Expression]]:
    """The dice of the paragraph just above, then of each heading that the table comes under."""
    level = len(HEADINGS) + 1
    for distance, element in enumerate(elements_above(table)):
        own = element.level if isinstance(element, Heading) else level
        if own < level or (distance == 0 and element.tag == "p"):
            level, text = own, element.text_content()
            if not _MODIFIED.search(text) and (dice := named_dice(text, language)):
                yield dice
        if level == 1:
            return


def elements_above(element: Node) -> Iterator[Node]:
    """What stands before `element`, nearest first, and then before each element that holds it."""
    for holder in element.lineage():
        yield from holder.itersiblings("*", preceding=True)
