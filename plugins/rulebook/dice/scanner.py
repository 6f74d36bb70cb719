"""A cursor over notation that ignores case and spaces, and still knows the author's columns."""

from rulebook.dice.errors import DiceError
from rulebook.dice.spelling import compact

_DIGITS = tuple("0123456789")


class Scanner:
    """`place` is an index into `plain`, the compacted text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain, self.columns = compact(text)
        self.spelling = list(self.plain)
        self.place = 0

    def sees(self, *marks: str) -> bool:
        return self.plain.startswith(marks, self.place)

    def take(self, *marks: str) -> str | None:
        """Pass over the first of `marks` that comes next, and return it."""
        for mark in marks:
            if self.plain.startswith(mark, self.place):
                self.place += len(mark)
                return mark
        return None

    def number(self) -> int | None:
        start = self.place
        while self.sees(*_DIGITS):
            # "2d6 1" is a typing mistake, and reading it as 2d61 would hide that.
            if self.place > start and self.columns[self.place] > self.columns[self.place - 1] + 1:
                raise self.error("two numbers in a row; put + or another sign between them")
            self.place += 1
        return int(self.plain[start : self.place]) if self.place > start else None

    def signed_number(self) -> int | None:
        negative = self.take("+", "-") == "-"
        number = self.number()
        return -number if negative and number else number

    def words(self, end: int) -> str:
        """Pass over everything before `end`, and return it as it was written."""
        words = " ".join(self.text[self.columns[self.place] - 1 : self.columns[end] - 1].split())
        if not words:
            raise self.expected("a label")
        self.spelling[self.place : end] = [words] + [""] * (end - self.place - 1)
        self.place = end
        return words

    def comparison(self) -> str | None:
        if self.sees("=>", "=<"):
            raise self.error(f"write {self.plain[self.place + 1]}= for this comparison")
        mark = self.take(">=", "<=", "==", ">", "<", "=")
        return "=" if mark == "==" else mark

    def respell(self, character: str) -> None:
        """Give the character just taken its normal spelling."""
        self.spelling[self.place - 1] = character

    def spelled(self, start: int) -> str:
        """The normal spelling of everything taken since `start`."""
        return "".join(self.spelling[start : self.place])

    def error(self, message: str, place: int | None = None) -> DiceError:
        return DiceError(message, self.text, self.columns[self.place if place is None else place])

    def expected(self, what: str) -> DiceError:
        if self.place == len(self.plain):
            return self.error(f"expected {what}")
        found = self.text[self.columns[self.place] - 1]
        return self.error(f'expected {what}, not "{found if found.isprintable() else ascii(found)[1:-1]}"')
