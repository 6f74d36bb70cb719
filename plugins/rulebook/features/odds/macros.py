"""`roll()`, `chance()`, `odds()` and `odds_grid()`."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from lxml.html import HtmlElement, tostring
from lxml.html.builder import E

from rulebook import dice
from rulebook.dice.answer_odds import AnswerChances, answer_chances, answer_ways
from rulebook.dice.figures import (
    MEASURES,
    ROWS,
    Figure,
    OddsTable,
    Row,
    answers_figure,
    cell,
    chances_figure,
    totals_figure,
)
from rulebook.dice.readings import ReadDice, find
from rulebook.languages.labels import odds_words
from rulebook.mechanics import Chart
from rulebook.mechanics.readings import readings
from rulebook.model.faults import suggestion
from rulebook.render.readings import readings_on
from rulebook.render.rollable.buttons import die_button
from rulebook.render.stash import block, current, inline
from rulebook.runtime import views

_FEWEST_ROWS, _MOST_ROWS = 5, 1_000
_MOST_CELLS = 2_500
_Series = Fraction | dice.Odds | Mapping[int, Fraction] | AnswerChances


class _Chance(Fraction):
    """A fraction that is still a percentage when a template joins it to text."""

    def __str__(self) -> str:
        return dice.percent(self)


def roll(expression: str, label: str = "") -> str:
    """A button that rolls the dice."""
    read = find(str(expression), readings, ())
    try:
        notation = (read or _parse(expression)).notation
    except dice.DiceError:
        # Only what is not plain notation gets its reading here; `render/rollable/` reads the rest.
        if not (read := _read(expression)):
            raise
        notation = read.notation
    button = die_button(notation, str(label) or str(expression).strip())
    return inline(tostring(button, encoding=str))


def chance(expression: str, *answers: str) -> Fraction:
    """The chance that a comparison succeeds, or that a roll gets any of these answers from its reading."""
    if not answers:
        return _Chance(dice.chance(_parse(expression)))
    if not (read := _read(expression)):
        raise ValueError(f'no reading on this page takes {expression}, so it has no answer "{answers[0]}"')
    found = answer_ways(read)
    if not read.reading.function:
        _known(answers, [words for words, _ in (*read.reading.answers, *read.reading.also)], "this reading")
    ways = sum(ways for answer, ways in found.items() if set(answers) & set(answer.words))
    return _Chance(ways, sum(found.values()))


def odds(
    *shown: str | Chart,
    labels: Sequence[str] | None = None,
    fractions: bool = False,
    chart: bool = True,
    show: str | Sequence[str] = MEASURES,
    rows: int = ROWS,
    caption: str = "",
    read: bool = True,
) -> str:
    """A chart and tables of the odds of expressions, or of a `Chart` that a function made."""
    measures = [show] if isinstance(show, str) else list(show)
    _known(measures, MEASURES, "show")
    if not _FEWEST_ROWS <= rows <= _MOST_ROWS:
        raise ValueError(f"rows is from {_FEWEST_ROWS} to {_MOST_ROWS:,}, not {rows}")
    wording = odds_words(current().labels)
    series = _series(shown, labels, read=read)
    answers = {name: item for name, item in series.items() if isinstance(item, AnswerChances)}
    tests = {name: item for name, item in series.items() if isinstance(item, Fraction)}
    totals = {name: item for name, item in series.items() if isinstance(item, dice.Odds | Mapping)}
    if tests and totals:
        raise ValueError("odds() shows either totals or comparisons; give each kind its own odds()")
    if answers:
        figure = answers_figure(answers, fractions=fractions, words=wording)
    elif tests:
        figure = chances_figure(tests, fractions=fractions, words=wording)
    else:
        figure = totals_figure(totals, show=measures, rows=rows, fractions=fractions, words=wording)
    caption = caption or next((item.caption for item in shown if isinstance(item, Chart)), "")
    drawing, tables = figure.drawing if chart else None, figure.tables if measures else ()
    return _block(Figure(figure.summary, drawing, tables), caption)


def odds_grid(
    expression: str,
    rows: Iterable[object] | Mapping[object, object],
    columns: Iterable[object] | Mapping[object, object],
    row_label: str = "",
    column_label: str = "",
    fractions: bool = False,
    caption: str = "",
) -> str:
    """The chance of a comparison for each `{row}` and `{column}` put into it."""
    if "{row}" not in expression or "{column}" not in expression:
        raise ValueError('a grid needs both {row} and {column}, as in "2d6 + {row} >= {column}"')
    down, across = _axis(rows), _axis(columns)
    if not 0 < len(down) * len(across) <= _MOST_CELLS:
        raise ValueError(f"a grid has from 1 to {_MOST_CELLS:,} cells, not {len(down)} × {len(across)}")

    def chances(row: str) -> list[Fraction]:
        return [chance(expression.replace("{row}", row).replace("{column}", value)) for _, value in across]

    body = [
        Row(label, [cell(*exact.as_integer_ratio(), fractions) for exact in chances(row)])
        for label, row in down
    ]
    header = [str(row_label), *(label for label, _ in across)]
    return _block(Figure("", None, [OddsTable("", header, body, str(column_label))]), caption)


def _block(figure: Figure, caption: str) -> str:
    return block(tostring(_node(views.figure(figure, str(caption))), encoding=str))


def _node(element: views.Element) -> HtmlElement:
    children = (child if isinstance(child, str) else _node(child) for child in element.children)
    attributes = {name: str(value) for name, value in element.attributes.items()}
    node: HtmlElement = E(element.tag, attributes, *children)
    return node


def _parse(expression: object) -> dice.Expression:
    if isinstance(expression, dice.Expression):
        return expression
    return dice.parse(str(expression), current().language)


def _read(expression: object) -> ReadDice | None:
    return find(str(expression), readings, readings_on(current().path))


def _series(shown: Sequence[str | Chart], labels: Sequence[str] | None, *, read: bool) -> dict[str, _Series]:
    """Rolls give their answers only if readings take them all."""
    named: list[tuple[str, _Series]] = []
    read = read and all(isinstance(item, str) and _read(item) for item in shown)
    for item in shown:
        if isinstance(item, Chart):
            named += item.series.items()
        elif isinstance(item, list):
            raise ValueError(
                'give odds() its expressions one by one, as in odds("2d6", "d12") or odds(*list)'
            )
        elif read and (taken := _read(item)):
            named.append((taken.written + " pushed" * taken.pushed, answer_chances(taken)))
        else:
            expression = _parse(item)
            work = dice.chance if expression.comparison else dice.odds
            named.append((str(item).strip(), work(expression)))
    if not named:
        raise ValueError('odds() needs dice, as in odds("2d6")')
    names = [labels] if isinstance(labels, str) else list(map(str, labels or (name for name, _ in named)))
    if len(names) != len(named) or len(set(names)) != len(names):
        raise ValueError(f"odds() needs {len(named)} different labels, one for each series, not {names}")
    return {name: item for name, (_, item) in zip(names, named, strict=True)}


def _axis(values: Iterable[object] | Mapping[object, object]) -> list[tuple[str, str]]:
    """Each label, with the notation that it stands for."""
    if isinstance(values, Mapping):
        return [(str(label), str(value)) for label, value in values.items()]
    return [(str(value).replace("-", "−"), str(value)) for value in values]


def _known(given: Iterable[str], known: Iterable[str], option: str) -> None:
    for word in given:
        if word not in known:
            choices = ", ".join(f'"{choice}"' for choice in known)
            advice = suggestion(word, known) or f"; it takes {choices}"
            raise ValueError(f'{option} has no "{word}"{advice}')
