import pytest
from lxml.etree import fromstring
from lxml.html import fragment_fromstring, tostring

from rulebook.model.faults import BookError

GERMAN = "site_name: Spiel\ntheme: {name: material, language: de}\nplugins: [search, rulebook]\n"


@pytest.fixture
def render(make_book):
    def render(text, **files):
        book = make_book({"docs/index.md": text, **files})
        assert book.faults() == []
        return fragment_fromstring(book.load().pages["index.md"].tree.inner_html(), create_parent="div")

    return render


def rows(element):
    return ["|".join(cell.text_content() for cell in row) for row in element.iter("tr")]


def test_roll_makes_one_button_with_plain_notation(render):
    page = render('{{ roll("2W6 + 1") }} {{ roll("2d6≥8", "<b>1d4</b> *try*") }}', **{"mkdocs.yml": GERMAN})
    buttons = [(button.get("data-dice"), button.text) for button in page.iter("button")]
    assert buttons == [("2d6+1", "2W6 + 1"), ("2d6 >= 8", "<b>1d4</b> *try*")]


def test_a_chance_prints_as_a_percentage_and_can_be_reckoned_with(render):
    page = render('{{ chance("d9999 > 1") }}, {{ 1 - chance("2d6 >= 8") }}, {{ "a " ~ chance("d4 = 1") }}')
    assert " ".join(page.text_content().split()) == ">99.9 %, 58.3 %, a 25.0 %"


def test_odds_of_one_total(render):
    (figure,) = render('{{ odds("2d2", fractions=true) }}').find_class("rb-odds")
    assert rows(figure) == [
        "Total|Exactly|At least|At most",
        "2|25.0 % 1/4|100 %|25.0 % 1/4",
        "3|50.0 % 1/2|75.0 % 3/4|75.0 % 3/4",
        "4|25.0 % 1/4|25.0 % 1/4|100 %",
    ]
    chart = fromstring(tostring(figure.find("svg"), with_tail=False))
    assert (chart.get("role"), chart.get("aria-label")) == ("img", "2d2: mean 3")
    assert len(chart.findall("{http://www.w3.org/2000/svg}rect")) == 3
    assert figure.find(".//button") is None


def test_odds_side_by_side(render):
    page = render('{{ odds("d2", "d2+1", labels=["<A>", "B"], chart=false) }}')
    assert page.xpath("//caption/text()") == ["Exactly", "At least", "At most"]
    assert rows(page.xpath("//table")[1]) == [
        "Total|<A>|B",
        "1|100 %|100 %",
        "2|50.0 %|100 %",
        "3|0 %|50.0 %",
    ]
    assert page.find(".//svg") is None


def test_odds_of_comparisons(render):
    page = render('{{ odds("2d6 >= 8", "d4 > 0") }}')
    assert rows(page) == ["Roll|Success|Failure", "2d6 >= 8|41.7 %|58.3 %", "d4 > 0|100 %|0 %"]
    assert page.find(".//svg").get("aria-label") == "2d6 >= 8: 41.7 %; d4 > 0: 100 %"


def test_odds_of_a_chart(render):
    files = {
        "mkdocs.yml": "site_name: G\ntheme: {name: material}\nplugins: [{rulebook: {mechanics: [omens]}}]\n",
        "omens.py": "from fractions import Fraction as F\nfrom rulebook.mechanics import Chart\n"
        "def crows():\n    return Chart({'Crows': {2: F(3, 4), 0: F(1, 4)}}, 'At dawn')\n",
    }
    page = render('{{ odds(omens.crows(), show="at most") }}', **files)
    assert page.find(".//figcaption").text_content() == "At dawn Crows: mean 1.5"
    assert rows(page) == ["Total|At most", "0|25.0 %", "2|100 %"]


def test_a_grid(render):
    page = render(
        '{{ odds_grid("d4 + {row} >= {column}", [-1, 2], {"Easy": 2, "Foe": "d2"}, "Rank", "Task") }}'
    )
    assert rows(page) == ["|Task", "Rank|Easy|Foe", "−1|50.0 %|62.5 %", "2|100 %|100 %"]


@pytest.mark.parametrize(
    ("data", "die", "button", "ranges"),
    [
        ("[a, b, c]", "", "d3", "1:1 2:2 3:3"),
        ("[a, b, c]", "d6", "d6", "1:2 3:4 5:6"),
        ("[a, b]", "d66", "d66", "11:36 41:66"),
        ("[a, b, c]", "2d2", "2d2", "2:2 3:3 4:4"),
        ("[{weight: 3, text: a}, {text: b}]", "", "d4", "1:3 4:4"),
        ("[{weight: 65, text: a}, {text: b}]", "", "d67rr67", "1:65 66:66"),
        ("[{roll: 2-6, text: a}, {roll: 7, text: b}, {Roll: 8–12, text: c}]", "", "2d6", "2:6 7:7 8:12"),
        ("[{roll: 01-95, text: a}, {roll: 96-00, text: b}]", "", "d100", "1:95 96:100"),
        ("[{min: 1, max: 95, text: a}, {min: 96, max: 00, text: b}]", "", "d100", "1:95 96:100"),
        ("[{max: -1, text: a}, {min: 0, max: 0, text: b}, {min: 1, text: c}]", "4dF", "4dF", "-4:-1 0:0 1:4"),
        ("[{d6: 1-5, text: a}, {d6: 6+, text: b}]", "", "d6", "1:5 6:6"),
        ("[{roll: [1, 3], text: a}, {roll: '2, 4', text: b}]", "", "d4", "1:1,3:3 2:2,4:4"),
        ("{11-46: a, 51-66: b}", "", "d66", "11:46 51:66"),
        ("{name: Omens, rows: [a, b]}", "", "d2", "1:1 2:2"),
    ],
)
def test_a_roll_table_from_data(render, data, die, button, ranges):
    page = render(f'{{{{ roll_table(rules.omens, die="{die}") }}}}', **{"rules_data/omens.yaml": data})
    (table,) = page.xpath("//table[@data-roll-table]")
    assert table.xpath("thead//@data-dice") == [button]
    body = table.xpath("tbody/tr")
    assert [row.get("data-roll-0") for row in body] == ranges.split()
    assert [[cell.text for cell in row[1:]] for row in body] == [[text] for text in "abc"[: len(body)]]


def test_lists_under_headings_stand_side_by_side_each_with_its_own_die(render):
    data = "{given: [Ada, Bo, Cy], family_name: [{weight: 3, text: Moss}, Reed], _unused: [Zed]}"
    page = render("{{ roll_table(rules.names) }}", **{"rules_data/names.yaml": data})
    assert rows(page) == ["d3|Given|d4|Family name", "1|Ada|1–3|Moss", "2|Bo|4|Reed", "3|Cy||"]
    assert page.xpath("//@data-roll-0 | //@data-roll-1") == ["1:1", "1:3", "2:2", "4:4", "3:3"]


def test_a_roll_tables_results_stay_text_roll_their_dice_and_can_be_entries(render):
    data = "- {name: Crow, origin: new, roll: 1-5, sign: '1d4 <b>|*caws*'}\n- {name: Owl, roll: 6}"
    page = render("{{ roll_table(rules.birds) }}", **{"rules_data/birds.yaml": data})
    assert rows(page)[0] == "d6|Name|Sign"
    assert page.xpath("//tbody/tr/td[3]")[0].text_content() == "1d4 <b>|*caws*"
    assert (page.xpath("//tbody//@data-dice"), page.xpath("//tr/@data-entry")) == (["1d4"], ["crow", "owl"])


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('roll("2d")', "number of sides"),
        ('chance("2d6")', "needs a comparison"),
        ("odds()", "needs dice"),
        ('odds(["d4", "d6"])', "one by one"),
        ('odds("10000d100")', "too costly"),
        ('odds("d6", "d6 > 3")', "either totals or comparisons"),
        ('odds("d6", "d8", labels=["A"])', "2 different labels"),
        ('odds("d6", show="at lest")', 'did you mean "at least"'),
        ('odds("d6", rows=1)', "from 5 to 1,000"),
        ('odds("1", "2", "3", "4", "5", "6", "7")', "from 1 to 6 series"),
        ('odds_grid("d6 > {row}", [1], [1])', "both {row} and {column}"),
        ('odds_grid("d6 + {row} > {column}", range(99), range(99))', "2,500 cells"),
        ("roll_table([])", "no rows"),
        ('roll_table(["a", "b", "c", "d"], die="d6")', "d6 has 6 results, but the table has 4 rows"),
        ('roll_table([{"weight": 2, "x": 1}, {"x": 2}], die="2d2")', "not equally likely"),
        ('roll_table([{"weight": 0.5, "x": 1}])', "weight of row 1"),
        ('roll_table({"1-2": "a", "4-6": "b"})', "a gap: no row for 3"),
        ('roll_table({"1-4": "a", "4-6": "b"})', "an overlap"),
        ('roll_table({"1-6": "a", "7": "b"}, die="d6")', "cannot reach the row 7"),
        ('roll_table({"1-3": "a", "4+": "b"})', "say which die"),
        ('roll_table({"low": "a"})', 'has "low"'),
        ('roll_table([{"roll": 1, "x": 1}, {"x": 2}])', "row 2 of this roll table needs"),
    ],
)
def test_a_bad_call_stops_the_build_at_its_line(make_book, call, words):
    book = make_book({"docs/index.md": f"# Title\n\n{{{{ {call} }}}}\n"})
    with pytest.raises(BookError) as caught:
        book.load()
    (fault,) = caught.value.faults
    assert str(fault.location) == "docs/index.md:3"
    assert words in fault.message


def test_a_faulty_markdown_table_fails_the_check_at_its_row_but_builds(make_book):
    book = make_book({"docs/index.md": "# Rain\n\n| d4 | Sky |\n|---|---|\n| 1 | Sun |\n| 3-4 | Rain |\n"})
    assert book.faults() == ["docs/index.md:6: this d4 roll table has a gap: no row for 2"]
    assert "data-roll-table" not in book.load().pages["index.md"].tree.inner_html()
