"""The geometry of a chart of odds. A template or a script has only to place the shapes."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rulebook.dice.percentages import percent, share

# A phone shows the chart at about this size, so its lettering is never shrunk.
_WIDTH = 340
_PLOT_HEIGHT = 120
_LINE = 16
_LETTER = 6.2
_MARGIN = 6
_SWATCH = 10


class Bar(NamedTuple):
    """A rectangle in the colour of series number `series`, with a `title` to show on hover."""

    x: float
    y: float
    width: float
    height: float
    series: int
    title: str = ""


class Gridline(NamedTuple):
    x1: float
    x2: float
    y: float


class Text(NamedTuple):
    """`y` is the baseline, and `anchor` is SVG's `text-anchor`."""

    x: float
    y: float
    text: str
    anchor: str = "start"


class Drawing(NamedTuple):
    """Everything in a chart, its legend included, for lettering 11 units high."""

    width: int
    height: int
    gridlines: Sequence[Gridline]
    bars: Sequence[Bar]
    texts: Sequence[Text]


def histogram(
    denominators: Mapping[str, int], rows: Mapping[str, Sequence[int]], heading: str = ""
) -> Drawing:
    """A group of bars for each labelled row, which holds the ways of each named series."""
    tallest = max(row[n] / whole for n, whole in enumerate(denominators.values()) for row in rows.values())
    step = next(step for step in (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25) if tallest * 100 <= 4 * step)
    ticks = max(1, ceil(round(tallest * 100 / step, 6)))
    marks = [f"{tick * step:g} %" for tick in range(ticks + 1)]
    left = round(_LETTER * max(map(len, marks))) + _MARGIN
    bars, texts, top = _legend(list(denominators) if len(denominators) > 1 else [], heading)
    base = top + _PLOT_HEIGHT

    gridlines = [Gridline(left, _WIDTH, base - _PLOT_HEIGHT * tick // ticks) for tick in range(ticks + 1)]
    texts += (Text(left - _MARGIN, line.y + 4, marks[tick], "end") for tick, line in enumerate(gridlines))
    slot = (_WIDTH - left) / len(rows)
    width = min(0.8 * slot / len(denominators), 36)
    for place, (label, row) in enumerate(rows.items()):
        start = left + slot * (place + 0.5) - width * len(denominators) / 2
        for series, ((name, whole), ways) in enumerate(zip(denominators.items(), row, strict=True)):
            if ways:
                # The least height keeps a very rare total visible.
                height = max(0.6, ways / whole * 100 / (step * ticks) * _PLOT_HEIGHT)
                box = (round(n, 2) for n in (start + series * width, base - height, width, height))
                title = f"{name}, {label}: {share(ways, whole)}"
                bars.append(Bar._make((*box, series, title)))

    labels = list(rows)
    room = _LETTER * max(map(len, labels[1:-1] or labels)) + _MARGIN / 2
    every = ceil(room / slot)
    for place in range(every // 2, len(rows), every):
        middle, half = left + slot * (place + 0.5), _LETTER * len(labels[place]) / 2
        if 2 * half <= every * slot and middle + half <= _WIDTH:
            texts.append(Text(round(middle, 2), base + _LINE - 2, labels[place], "middle"))
    return Drawing(_WIDTH, base + _LINE + 2, gridlines, bars, texts)


def gauges(chances: Mapping[str, Fraction]) -> Drawing:
    """A bar lying on a full-length line for each named chance."""
    gridlines, bars, texts = [], [], []
    for place, (name, chance) in enumerate(chances.items()):
        y = _LINE - 4 + place * (2 * _LINE + 2)
        texts += [Text(0, y, name), Text(_WIDTH, y, percent(chance), "end")]
        bars.append(Bar(0, y + 4, round(_WIDTH * float(chance), 2), _SWATCH, 0, f"{name}: {percent(chance)}"))
        gridlines.append(Gridline(0, _WIDTH, y + 4 + _SWATCH))
    return Drawing(_WIDTH, len(chances) * (2 * _LINE + 2), gridlines, bars, texts)


def stacks(rolls: Mapping[str, Mapping[str, Fraction]], answers: Sequence[str]) -> Drawing:
    """A full-length bar for each named roll, shared out among its answers."""
    bars, texts, y = _legend(answers)
    y += _MARGIN
    for name, chances in rolls.items():
        texts.append(Text(0, y, name))
        x = 0.0
        for series, answer in enumerate(answers):
            if chance := chances.get(answer):
                width, title = (_WIDTH - 2) * float(chance), f"{name}, {answer}: {percent(chance)}"
                bars.append(Bar(round(1 + x, 2), y + 4, round(width, 2), _SWATCH, series, title))
                x += width
        y += 2 * _LINE - 2
    return Drawing(_WIDTH, y - _LINE + 2, [], bars, texts)


def _legend(names: Sequence[str], heading: str = "") -> tuple[list[Bar], list[Text], int]:
    """The heading, the swatches, their names, and where the plot may start under them."""
    if not names and not heading:
        return [], [], _LINE // 2
    x, y = 1, _LINE - 4
    bars, texts = [], [Text(x, y, heading)] if heading else []
    y += _LINE if heading and names else 0
    for series, name in enumerate(names):
        width = round(_SWATCH + 4 + _LETTER * sum(2 if letter >= "\u2e80" else 1 for letter in name))
        if x > 1 and x + width > _WIDTH:
            x, y = 1, y + _LINE
        bars.append(Bar(x, y - _SWATCH + 1, _SWATCH, _SWATCH, series))
        texts.append(Text(x + _SWATCH + 4, y, name))
        x += width + 2 * _MARGIN
    return bars, texts, y + _LINE
