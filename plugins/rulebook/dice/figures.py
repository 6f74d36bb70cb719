"""Odds laid out for a reader, as a chart and tables. Pages and the browser's tools show the same figure."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from rulebook.dice.bands import Band, bands, mean_text
from rulebook.dice.drawings import Drawing, gauges, histogram, stacks
from rulebook.dice.nodes import Span
from rulebook.dice.percentages import share
from rulebook.dice.probability import Odds

if TYPE_CHECKING:
    from rulebook.dice.answer_odds import AnswerChances

MEASURES = ("exactly", "at least", "at most")
WORDS = {
    "exactly": "Exactly",
    "at least": "At least",
    "at most": "At most",
    "total": "Total",
    "mean": "mean",
    "roll": "Roll",
    "success": "Success",
    "failure": "Failure",
    "answer": "Answer",
    "runs": "For a run of totals, “at least” counts from its lowest and “at most” from its highest.",
}
ROWS = 40
SERIES = 6


class Cell(NamedTuple):
    """A chance; `fraction` is empty unless fractions were asked for and it adds something."""

    percent: str
    fraction: str = ""


class Row(NamedTuple):
    label: str
    cells: Sequence[Cell]


class OddsTable(NamedTuple):
    """A table. `header` starts with the heading of the labels; `axis` stands over the rest of it."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Row]
    axis: str = ""
    note: str = ""


class Figure(NamedTuple):
    """`summary` is a line to show under the chart, and to name it by for a screen reader."""

    summary: str
    drawing: Drawing | None
    tables: Sequence[OddsTable]


def cell(part: int, whole: int, fractions: bool) -> Cell:
    """The chance `part / whole`."""
    return Cell(share(part, whole), str(Fraction(part, whole)) if fractions and 0 < part < whole else "")


def totals_figure(
    series: Mapping[str, Odds | Mapping[int, Fraction]],
    *,
    show: Sequence[str] = MEASURES,
    rows: int = ROWS,
    fractions: bool = False,
    words: Mapping[str, str] = WORDS,
) -> Figure:
    """The odds of each total, for named `Odds` or for the `series` of a `Chart`.

    Chances that do not add up to 1, such as the chance to succeed at each rank, are only listed.
    """
    named = _checked(series)
    complete = all(sum(odds.weights.values()) == odds.denominator for odds in named.values())
    banded = bands(list(named.values()), rows if complete else sum(len(o.weights) for o in named.values()))
    denominators = {name: odds.denominator for name, odds in named.items()}

    def table(caption: str, header: Iterable[str], columns: Sequence[tuple[int, str]]) -> OddsTable:
        body = _rows(banded, columns, list(denominators.values()), fractions)
        return OddsTable(caption, [words["total"], *header], body)

    def side_by_side(caption: str, measure: str) -> OddsTable:
        return table(caption, named, [(n, measure) for n in range(len(named))])

    drawing = _chart(banded, denominators, show[0] if show and complete else "exactly", words)
    if not complete:
        return Figure(", ".join(named), drawing, [side_by_side("", "exactly")])
    means = (f"{name}: {words['mean']} {mean_text(odds).replace('-', '−')}" for name, odds in named.items())
    if len(named) > 1 or not show:
        return Figure("; ".join(means), drawing, [side_by_side(words[measure], measure) for measure in show])
    alone = table("", map(words.__getitem__, show), [(0, measure) for measure in show])
    has_runs = len(show) > 1 and any(band.span.low < band.span.high for band in banded)
    return Figure("; ".join(means), drawing, [alone._replace(note=words["runs"] if has_runs else "")])


def _checked(series: Mapping[str, Odds | Mapping[int, Fraction]]) -> dict[str, Odds]:
    named = {name: odds if isinstance(odds, Odds) else Odds.of(odds) for name, odds in series.items()}
    if not 1 <= len(named) <= SERIES:
        raise ValueError(f"odds can show from 1 to {SERIES} series side by side, not {len(named)}")
    for name, odds in named.items():
        if not odds.weights or not all(0 <= ways <= odds.denominator for ways in odds.weights.values()):
            raise ValueError(f'the series "{name}" needs chances, each from 0 to 1')
    return named


def _rows(
    banded: Sequence[Band], columns: Sequence[tuple[int, str]], denominators: Sequence[int], fractions: bool
) -> list[Row]:
    """Each of `columns` is the number of a series, and a measure."""
    measures = {measure for _, measure in columns}
    labelled_by = measures.pop() if len(measures) == 1 else "exactly"
    places = [(n, MEASURES.index(measure), denominators[n]) for n, measure in columns]
    return [
        Row(_label(band, labelled_by), [cell(band.ways[n][m], whole, fractions) for n, m, whole in places])
        for band in banded
    ]


def _chart(
    banded: Sequence[Band], denominators: Mapping[str, int], measure: str, words: Mapping[str, str]
) -> Drawing:
    place = MEASURES.index(measure)
    heights = {_label(band, measure): [ways[place] for ways in band.ways] for band in banded}
    return histogram(denominators, heights, "" if measure == "exactly" else words[measure])


def _label(band: Band, measure: str) -> str:
    """For "at least" a band is labelled with its lowest total, and for "at most" with its highest."""
    low, high = band.span
    return str({"at least": Span(low, low), "at most": Span(high, high)}.get(measure, band.span))


def chances_figure(
    chances: Mapping[str, Fraction], *, fractions: bool = False, words: Mapping[str, str] = WORDS
) -> Figure:
    """How often each named comparison succeeds and fails."""
    rows = [
        Row(name, [cell(*part.as_integer_ratio(), fractions) for part in (chance, 1 - chance)])
        for name, chance in chances.items()
    ]
    header = [words["roll"], words["success"], words["failure"]]
    return Figure("", gauges(chances), [OddsTable("", header, rows)])


def answers_figure(
    rolls: Mapping[str, "AnswerChances"], *, fractions: bool = False, words: Mapping[str, str] = WORDS
) -> Figure:
    """How often each named roll gets each of its reading's answers, and each word that is said beside one."""
    answers = list(dict.fromkeys(answer for chances in rolls.values() for answer in chances.answers))
    also = dict.fromkeys(word for chances in rolls.values() for word in chances.also)
    labels = [*answers, *(f"+ {word}" for word in also)]
    grid = [
        [
            cell(*found.get(word, Fraction()).as_integer_ratio(), fractions)
            for found, listed in zip(chances, (answers, also), strict=True)
            for word in listed
        ]
        for chances in rolls.values()
    ]
    # The longer side runs down the page, which suits a phone.
    if len(rolls) >= len(labels):
        table = OddsTable("", [words["roll"], *labels], list(map(Row, rolls, grid)))
    else:
        table = OddsTable("", [words["answer"], *rolls], list(map(Row, labels, zip(*grid, strict=True))))
    shares = {name: chances.answers for name, chances in rolls.items()}
    return Figure("", stacks(shares, answers) if len(answers) <= SERIES else None, [table])
