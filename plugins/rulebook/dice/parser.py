"""Notation to tree. Whatever parses can be rolled."""

from functools import lru_cache
from typing import TYPE_CHECKING

from rulebook.dice import limits
from rulebook.dice.errors import DiceError, TooCostly
from rulebook.dice.marks import MarkReader
from rulebook.dice.nodes import (
    ARITHMETIC,
    Chain,
    Count,
    Expression,
    Labelled,
    Members,
    Node,
    Pool,
    RolledCount,
    Span,
    kept_places,
)
from rulebook.dice.spelling import die_letters

if TYPE_CHECKING:
    from rulebook.dice.budget import Budget

_Bounded = tuple[Node, Span]
"""A node, and bounds that none of its totals passes."""


@lru_cache(maxsize=2048)
def parse(text: str, language: str = "en") -> Expression:
    """Read dice notation, or raise `DiceError`. `language` adds its own letter for a die, as in `2W6`."""
    if len(text) > limits.CHARACTERS:
        message = f"an expression may have {limits.CHARACTERS:,} characters at most"
        raise DiceError(message, text, limits.CHARACTERS + 1)
    return _Parser(text, language).expression()


def parsed(expression: Expression | str) -> Expression:
    """The tree of either form that callers may hold."""
    return parse(expression) if isinstance(expression, str) else expression


class _Parser(MarkReader):
    def __init__(self, text: str, language: str) -> None:
        super().__init__(text)
        self.letters = die_letters(language)
        self.repeats = 1
        self.dice = 0
        self.depth = 0
        self.budget: Budget | None = None

    def expression(self) -> Expression:
        notation = self.repetition()
        start = self.place
        left, _ = self.sum()
        notation += self.spelled(start)
        comparison = self.comparison()
        right: Node = 0
        if comparison:
            start = self.place
            right, _ = self.sum()
            notation += f" {comparison} {self.spelled(start)}"
        if self.sees("<", ">", "="):
            raise self.error("an expression may hold only one comparison")
        if self.sees(")", "}", "]"):
            raise self.error(f'this "{self.plain[self.place]}" closes nothing')
        totalled = bool(comparison) or not self.take("@faces")
        notation += "" if totalled else " @faces"
        label = self.words(len(self.plain)) if self.take("#") else ""
        notation += label and f" # {label}"
        if self.place < len(self.plain):
            raise self.expected("+, -, *, /, a comparison or the end")
        return Expression(notation, left, comparison, right, self.repeats, totalled, label)

    def repetition(self) -> str:
        """The `6#` of `6#4d6dl1`."""
        repeats = self.number()
        if repeats is None or not self.take("#"):
            self.place = 0
            return ""
        if not 1 <= repeats <= limits.REPEATS:
            raise self.error(f"a roll may be repeated from 1 to {limits.REPEATS} times", 0)
        self.repeats = repeats
        return f"{repeats}#" if repeats > 1 else ""

    def sum(self) -> _Bounded:
        return self.chain("+-")

    def chain(self, signs: str) -> _Bounded:
        def operand() -> _Bounded:
            return self.chain("*x/") if signs == "+-" else self.signed()

        first, bounds = operand()
        steps = []
        while sign := self.take(*signs):
            if sign == "x":
                if self.sees("o", "<", ">", "=") or self.place == len(self.plain):
                    raise self.error('"x" multiplies; write ! for dice that explode', self.place - 1)
                self.respell(sign := "*")
            start = self.place
            node, other = operand()
            ends = list(other)
            if sign == "/" and other.holds(0):
                self.refuse_zero(node, start)
                ends = [end for end in (*other, -1, 1) if end]
            corners = [ARITHMETIC[sign](a, b) for a in bounds for b in ends]
            bounds = self.checked(Span(min(corners), max(corners)), start)
            steps.append((sign, node))
        return Chain(first, tuple(steps)) if steps else first, bounds

    def checked(self, bounds: Span, start: int) -> Span:
        if max(-bounds.low, bounds.high) > limits.TOTAL:
            raise self.error(f"a total may not pass {limits.TOTAL:,}", start)
        return bounds

    def refuse_zero(self, divisor: Node, start: int) -> None:
        # Its bounds are not enough: 2*d2-3 is -1 or 1, and never 0.
        from rulebook.dice.budget import Budget
        from rulebook.dice.weights import weigh

        self.budget = self.budget or Budget()
        try:
            if 0 not in weigh(divisor, self.budget):
                return
        except TooCostly:
            raise self.error("this divisor might be 0, and is too large to check", start) from None
        raise self.error("this divisor can be 0", start)

    def signed(self) -> _Bounded:
        negative = self.take("+", "-") == "-"
        node, bounds = self.labelled()
        return (Chain(0, (("-", node),)), Span(-bounds.high, -bounds.low)) if negative else (node, bounds)

    def labelled(self) -> _Bounded:
        node, bounds = self.atom()
        if self.take("["):
            end = self.plain.find("]", self.place)
            if end < 0:
                raise self.error('this "[" is never closed', self.place - 1)
            node = Labelled(node, self.words(end))
            self.take("]")
        return node, bounds

    def atom(self) -> _Bounded:
        start = self.place
        if opening := self.take("{", "max(", "min("):
            return self.group(opening, start)
        size: _Bounded | None = None
        if self.take("("):
            size, *others = self.inside(")", start)
            if others:
                raise self.error("write a group in braces, as in {d8,d6}kh", start)
        elif (number := self.number()) is not None:
            size = number, Span(number, number)
        if self.take(*self.letters):
            self.respell("d")
            return self.dice_term(*(size or (1, Span(1, 1))), start)
        if size is None:
            self.refuse_foreign_term()
            raise self.expected("a number or dice such as 2d6")
        return size[0], self.checked(size[1], start)

    def inside(self, closing: str, start: int) -> list[_Bounded]:
        """The totals, parted by commas, up to a closing bracket."""
        self.depth += 1
        if self.depth > limits.BRACKETS:
            raise self.error(f"brackets may nest {limits.BRACKETS} deep at most", start)
        totals = [self.sum()]
        while self.take(","):
            totals.append(self.sum())
        if self.sees("<", ">", "="):
            raise self.error("a comparison may not stand inside brackets")
        if not self.take(closing):
            raise self.expected(f'"{closing}"')
        self.depth -= 1
        return totals

    def group(self, opening: str, start: int) -> _Bounded:
        members, bounds = zip(*self.inside("}" if opening == "{" else ")", start), strict=True)
        if len(members) == 1:
            raise self.error(
                "a group needs two or more members, as in {d8,d6}kh; for like dice write 4d6kh3", start
            )
        if opening == "{":
            kept, counted = kept_places(len(members), self.keeps(len(members))), self.count()
            self.refuse_stray_mark("a group takes keeps and drops, then cs; put other marks on its dice")
        else:
            kept, counted = kept_places(len(members), (("kh" if opening == "max(" else "kl", 1),)), None
        lows, highs = (sorted(ends)[kept.start : kept.stop] for ends in zip(*bounds, strict=True))
        span = _count_bounds(counted, len(kept)) if counted else Span(sum(lows), sum(highs))
        return Members(members, kept, counted), self.checked(span, start)

    def dice_term(self, size: Node, sizes: Span, start: int) -> _Bounded:
        if sizes.low < 0:
            raise self.error("this number of dice can be less than 0; write max(0, …) round it", start)
        self.dice += sizes.high * self.repeats
        if self.dice > limits.DICE:
            raise self.error(f"an expression may roll {limits.DICE:,} dice at most", start)
        pool = self.pool(sizes.high, start)
        ends = [end for dice in sizes for end in _bounds(pool._replace(size=dice))]
        bounds = self.checked(Span(min(ends), max(ends)), start)
        return pool if isinstance(size, int) else RolledCount(size, pool), bounds


def _count_bounds(counted: Count, dice: int) -> Span:
    return Span(-dice if counted.failures else 0, dice)


def _bounds(pool: Pool) -> Span:
    dice, throws = len(pool.kept), limits.EXPLOSIONS + 1 if pool.explodes else 1
    if pool.adds_dice and pool.explodes == "all":
        sizes = (pool.size, pool.size * throws)
        ends = [end for n in sizes for end in _bounds(pool._replace(size=n, explodes=None, adds_dice=False))]
        return Span(min(ends), max(ends))
    if pool.counted:
        return _count_bounds(pool.counted, dice * throws if pool.adds_dice else dice)
    if pool.matches:
        return Span(0, dice)
    low, high = pool.faces[0], pool.faces[-1]
    least = max(low, pool.exploding.low)
    return Span(dice * (low + min(least, 0) * (throws - 1)), dice * max(high, high * throws))
