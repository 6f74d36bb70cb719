from fractions import Fraction

import pytest

from rulebook.dice import odds
from rulebook.dice.bands import bands, mean_text
from rulebook.dice.figures import totals_figure

AWKWARD = ["5", "d2", "d66", "d100", "d6!", "100d6", "-d6!", "20dF", "9d6*30", "d20*d20", "50d6kh", "d9999"]


@pytest.mark.parametrize("most", [5, 12, 40])
@pytest.mark.parametrize("text", AWKWARD)
def test_bands_fit_and_lose_no_chance(text, most):
    series = [odds(text), odds("2d6")]
    for shown in (series[:1], series):
        rows = bands(shown, most)
        assert len(rows) <= most
        for n, found in enumerate(shown):
            assert sum(row.ways[n].exactly for row in rows) == found.denominator
            for row in rows:
                assert row.ways[n].at_least == found.at_least(row.span.low) * found.denominator
                assert row.ways[n].at_most == found.at_most(row.span.high) * found.denominator


def test_only_the_rare_tail_of_an_exploding_die_shares_a_row():
    labels = [str(row.span) for row in bands([odds("d6!")], 40)]
    assert labels[4:6] + labels[-2:] == ["5", "7", "27", "28–126"]


def test_a_plain_die_is_banded_from_one():
    assert [str(row.span) for row in bands([odds("d100")], 40)][:2] == ["1–5", "6–10"]


@pytest.mark.parametrize(
    ("text", "mean"), [("4dF", "0"), ("20d4", "50"), ("-d4", "-2.5"), ("3d6kh2", "8.46")]
)
def test_means(text, mean):
    assert mean_text(odds(text)) == mean


@pytest.mark.parametrize("text", AWKWARD)
def test_every_bar_is_inside_the_chart(text):
    drawing = totals_figure({text: odds(text), "other": odds("d4")}).drawing
    for bar in drawing.bars:
        assert 0 <= bar.x < bar.x + bar.width <= drawing.width
        assert 0 <= bar.y < bar.y + bar.height <= drawing.height
    assert any(text.anchor == "middle" for text in drawing.texts)


def test_bars_are_as_tall_as_their_chances():
    bars = totals_figure({"2d6": odds("2d6")}).drawing.bars
    assert [round(bar.height / bars[0].height) for bar in bars] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]


def test_the_chart_shows_what_was_asked_for():
    figure = totals_figure({"d4": odds("d4")}, show=["at least"])
    bars = figure.drawing.bars
    assert [round(bar.height / bars[-1].height) for bar in bars] == [4, 3, 2, 1]
    assert figure.drawing.texts[0].text == "At least"


@pytest.mark.parametrize(
    ("show", "label", "chance"), [("exactly", "6–10", 5), ("at least", "6", 95), ("at most", "10", 10)]
)
def test_a_grouped_row_is_named_for_what_it_counts(show, label, chance):
    (table,) = totals_figure({"d100": odds("d100")}, show=[show]).tables
    assert (table.rows[1].label, table.rows[1].cells[0].percent.split()[0]) == (label, f"{chance}.0")


def test_grouped_rows_under_several_headings_are_explained():
    notes = [totals_figure({text: odds(text)}).tables[0].note for text in ("d100", "d6")]
    assert ("its lowest" in notes[0], notes[1]) == (True, "")


def test_chances_that_are_no_distribution_are_never_added_up():
    figure = totals_figure({"Success": {rank: Fraction(rank, 50) for rank in range(51)}})
    (table,) = figure.tables
    assert (figure.summary, table.header, len(table.rows)) == ("Success", ["Total", "Success"], 51)


@pytest.mark.parametrize("chances", [{}, {1: Fraction(3, 2)}])
def test_a_series_must_hold_chances(chances):
    with pytest.raises(ValueError, match="needs chances"):
        totals_figure({"Luck": chances})
