"""Closes the gap before a block that is never split: it is set smaller, or what follows goes ahead of it.

Each choice moves all that comes after it. So the columns are filled here, with the heights that a proof
showed, and the next proof only corrects the estimate. Lengths are shares of a column's height.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from rulebook.outputs.print.keeping import WIDEST_GAP
from rulebook.outputs.print.nodes import Element

# The most stat blocks that one may overtake.
MOST_OVERTAKEN = 6
# Shares of a stat block's height. The first is hardly seen, and better than a change of order.
SLIGHTLY_SMALLER = 0.92
SMALLEST = 0.8
FEWEST_ROWS = 2

# Heights are known only to within a line or so.
_TO_SPARE = 0.03


@dataclass(frozen=True)
class Mark:
    """Where a mark fell. Its page and its column count from the chapter's first; `room` is left below it."""

    page: int
    column: int
    room: float

    def since(self, earlier: "Mark") -> float:
        return self.column - earlier.column + earlier.room - self.room


Marks = Mapping[str, Mark]


@dataclass(frozen=True)
class Block:
    """A block, and its place in the text, where headings take `above` and running text takes `below`.

    Blocks of one `row` may take each other's places. A folded table has `rows`, and is cut between two.
    """

    key: int
    row: int
    shrinks: bool
    height: float
    above: float
    below: float
    rows: int
    row_height: float


@dataclass
class Choices:
    """By the key of a place: whose block stands there, the share of its height that it keeps, if it floats.

    `cut` is how many rows of a folded table stay in the column.
    `tried` are the places where a choice was taken back, which happens only once to each.
    """

    order: dict[int, int] = field(default_factory=dict)
    smaller: dict[int, float] = field(default_factory=dict)
    floated: list[int] = field(default_factory=list)
    cut: dict[int, int] = field(default_factory=dict)
    tried: list[int] = field(default_factory=list)


def measured(movable: Sequence[Element], marks: Marks, end: str, spacing: float) -> list[Block]:
    """The blocks of a run that ends at the mark named `end`, from a proof with nothing chosen for them."""
    marks = _spaced(marks, spacing)
    starts = [*(marks[f"before {node['key']}"] for node in movable), marks[end]]
    blocks = []
    for node, before, following in zip(movable, starts, starts[1:], strict=False):
        after, above = marks[f"after {node['key']}"], node["above"]
        height = after.since(before) if after.column == before.column else 1 + spacing - after.room
        sizes = height - above, above, following.since(after), node["rows"], node["row-height"]
        blocks.append(Block(node["key"], node["row"], node["shrinks"], *sizes))
    return blocks


def choose(blocks: Sequence[Block], marks: Marks, proved: Choices, spacing: float) -> Choices:
    """What to do with `blocks`, given the `marks` of a proof of earlier choices.

    The proof's marks are used up to the first choice that changes.
    """
    marks, filling, as_proved = _spaced(marks, spacing), _Filling(blocks, spacing), True
    for place in blocks:
        fits = as_proved and filling.follow(place, marks, proved)
        if place.rows:
            as_proved = filling.cut(place, seen_to_fit=fits) == proved.cut.get(place.key) and as_proved
        elif as_proved and place.key in proved.floated:
            as_proved = place.key in filling.chosen.floated
        elif not fits and filling.close_gap(place, seen_to_move=as_proved):
            as_proved = False
        filling.put(place, seen_to_fit=fits)
    return filling.chosen


def _spaced(marks: Marks, spacing: float) -> Marks:
    """Typst sets a mark below the space after a block, unless the column ends there. Count it as room."""
    lowest = {mark.column: mark.room for mark in sorted(marks.values(), key=lambda mark: -mark.room)}
    ends = {
        before
        for name, before in marks.items()
        if name.startswith("before") and marks[name.replace("before", "after")].column > before.column
        if before.room == lowest[before.column]
    }
    return {name: at if at in ends else replace(at, room=at.room + spacing) for name, at in marks.items()}


class _Filling:
    """Fills columns as Typst does, a place at a time."""

    def __init__(self, blocks: Sequence[Block], spacing: float) -> None:
        self.chosen = Choices()
        self._blocks = {block.key: block for block in blocks}
        self._left = list(blocks)
        self._room = self._full = 1 + spacing
        # By place: what this column holds, and the floats that wait for the next.
        self._placed: list[int] = []
        self._waiting: list[int] = []

    def follow(self, place: Block, marks: Marks, proved: Choices) -> bool:
        """Take up the proof's choices for `place`, and say whether its block fitted."""
        key, chosen = place.key, self.chosen
        before = marks[f"before {key}"]
        self._room = before.room
        self._placed = [other for other in self._placed if marks[f"after {other}"].column == before.column]
        self._waiting = [other for other in chosen.floated if marks[f"after {other}"].column > before.column]
        fits = marks[f"after {key}"].column == before.column
        chosen.order[key] = proved.order[key]
        if key in proved.smaller:
            chosen.smaller[key] = proved.smaller[key]
        if key in proved.tried or (fits and key in proved.floated):
            chosen.tried.append(key)
        if key in proved.floated and (key in proved.tried or not fits):
            chosen.floated.append(key)
        return fits

    def close_gap(self, place: Block, seen_to_move: bool) -> bool:
        """Keep the block at `place` from leaving a wide gap, and say whether that took any change."""
        key, chosen, room = place.key, self.chosen, self._room - place.above
        if self._room <= WIDEST_GAP / 2 or (self._height(key) <= room and not seen_to_move):
            return False
        sharing = [other for other in (*self._placed, key) if self._block(other).shrinks]
        excess = max(self._height(key) - room, 0) + _TO_SPARE
        lost = excess / max(sum(map(self._height, sharing)), excess)
        shares = {other: chosen.smaller.get(other, 1) * (1 - lost) for other in sharing}
        least = 0 if key in chosen.tried else min(shares.values(), default=0)
        if least < SLIGHTLY_SMALLER and self._room <= WIDEST_GAP:
            return False
        if least < SLIGHTLY_SMALLER and (other := self._overtaking(place, room - _TO_SPARE)):
            chosen.order[key] = other.key
            chosen.smaller.pop(key, None)
        elif least < SLIGHTLY_SMALLER and room - place.below <= WIDEST_GAP and place.below > _TO_SPARE:
            chosen.floated.append(key)
            chosen.smaller.pop(key, None)
        elif least >= SMALLEST:
            self._room += lost * sum(self._height(other) for other in sharing if other != key)
            chosen.smaller |= shares
        elif key in chosen.smaller and key not in chosen.tried:
            chosen.tried.append(key)
            chosen.smaller = {other: share for other, share in chosen.smaller.items() if other not in shares}
        else:
            return False
        return True

    def cut(self, table: Block, seen_to_fit: bool) -> int | None:
        """How many rows of a folded table to leave in this column, if moving it would leave a wide gap."""
        excess = table.above + table.height - self._room
        rows = table.rows - max(ceil((excess + _TO_SPARE) / table.row_height), FEWEST_ROWS)
        if not seen_to_fit and excess > -_TO_SPARE and self._room > WIDEST_GAP and rows >= FEWEST_ROWS:
            self.chosen.cut[table.key] = rows
        return self.chosen.cut.get(table.key)

    def put(self, place: Block, seen_to_fit: bool) -> None:
        key, block = place.key, self._block(place.key)
        self._left.remove(block)
        self.chosen.order[key] = block.key
        if key in self.chosen.floated:
            self._waiting.append(key)
            self._flow(place.above + place.below)
            return
        height = place.above + self._height(key)
        if key in self.chosen.cut:
            self._turn()
            height = (block.rows - self.chosen.cut[key] + 2) * block.row_height
        while not seen_to_fit and height > self._room and self._room < self._full:
            self._turn()
        self._room = max(self._room - height, 0)
        self._placed.append(key)
        self._flow(place.below)

    def _block(self, key: int) -> Block:
        return self._blocks[self.chosen.order[key]] if key in self.chosen.order else self._left[0]

    def _height(self, key: int) -> float:
        return self._block(key).height * self.chosen.smaller.get(key, 1)

    def _overtaking(self, place: Block, room: float) -> Block | None:
        """The nearest block of the row that fits `room`, unless a further one would leave no wide gap."""
        near = self._left[: MOST_OVERTAKEN + 1]
        fitting = [b for b in near if b.row == place.row and b.height <= room and b != self._block(place.key)]
        return min(fitting, key=lambda block: room - block.height > WIDEST_GAP, default=None)

    def _flow(self, height: float) -> None:
        while height > self._room:
            height -= self._room
            self._turn()
        self._room -= height

    def _turn(self) -> None:
        self._room, self._placed = self._full, []
        while self._waiting and (self._height(self._waiting[0]) <= self._room or self._room == self._full):
            self._room = max(self._room - self._height(self._waiting.pop(0)), 0)
