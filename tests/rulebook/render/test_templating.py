import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml.html import fromstring

from rulebook.data.values import Record

GEAR = "- {name: Rope, slots: 1}\n- {name: Lamp, slots: 2}\n"
MACROS = "{% macro card(e) %}\n**{{ e.name }}**\n\n- takes {{ e.slots }}\n{% endmacro %}\n"
WITH_MECHANICS = "site_name: G\ntheme: {name: material}\nplugins: [{rulebook: {mechanics: [game]}}]\n"


@pytest.fixture
def book(make_book):
    def make(page, **files):
        shared = {"rules_data/gear.yaml": GEAR, "templates/cards.jinja": MACROS}
        return make_book({"docs/index.md": page, **shared, **files})

    return make


def dom(book):
    return fromstring(f"<div>{book.load().pages['index.md'].tree.inner_html()}</div>")


def test_every_mistake_on_a_page_is_reported_at_its_line(book):
    page = (
        "---\ntitle: T\n---\n\n{{ tabel(rules.gear) }}\n\n{{ rules.gaer }}\n{{ rules.gear[0].slot }}\n"
        "{{ 1 / 0 }}\n\n- {{ roll('2d') }}\n\n[[Roep]] {{ table }}\n"
    )
    faults = book(page).faults()
    assert faults[:4] == [
        'docs/index.md:5: "tabel" is undefined; did you mean "table"?',
        'docs/index.md:7: no data file named "gaer"; did you mean "gear"?',
        'docs/index.md:8: the mapping at rules_data/gear.yaml:1 has no "slot"; did you mean "slots"?',
        "docs/index.md:9: ZeroDivisionError: division by zero",
    ]
    assert faults[4].startswith("docs/index.md:11: ")
    assert faults[5:] == [
        'docs/index.md:13: no entry or rule named "Roep"; did you mean "Rope"?',
        "docs/index.md:13: table is a function; call it, as in table(...)",
    ]


@pytest.mark.parametrize(
    ("page", "start"),
    [
        ("---\na: 1\n---\n{{ 1 + }}", "docs/index.md:4: unexpected"),
        ("x\n\n{% for e in nothing %}{% endfor %}", 'docs/index.md:3: "nothing" is undefined'),
        ("x\n{{ roll(“d6”) }}", "docs/index.md:2: curly quotes"),
        ("x\n## B {#b\ntext", "docs/index.md:2: this {# is never closed"),
        ("x\n\n??? spoiler “GM”\n    Him.", "docs/index.md:3: this spoiler is not folded"),
        ('x\n\n??? spoiler "GM"\n  Him.', "docs/index.md:3: this spoiler hides nothing"),
        ("a|b\n-|-\n`|`|\\|\n1|2|3", 'docs/index.md:4: this row has a cell too many, so "3"'),
        ("x\n\n[^c]: Note.", "docs/index.md:3: nothing on this page refers to this footnote"),
        ("\n---\na: 1\na: 2\n---", "docs/index.md:4: in the front matter"),
        ("x\n{% include '../mkdocs.yml' %}", 'docs/index.md:2: no "../mkdocs.yml" in templates/'),
        ("[go]({{ 'Java\\tScript' ~ ':alert(1)' }})", "docs/index.md:1: data cannot make a link"),
        ("a|b\n-|-\n[[Rope|x]]|{{ table(rules) }}", "docs/index.md:3: table() takes one file's data"),
        ("x\n{{ 1 | sgned }}", "docs/index.md:2: No filter named 'sgned'"),
        ("x\n{% import 'no.md' as m %}", 'docs/index.md:2: no "no.md" in templates/'),
        ("{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}", "docs/index.md:1: a macro or template"),
        ("---\na: 1\na: 2\n---", 'docs/index.md:3: in the front matter: duplicate key "a"'),
        ("x\n{{ table(rules.gear, columns=['slot']) }}", 'docs/index.md:2: no row has a field "slot"'),
        ("x\n{{ rules.gear | where(slot=1) }}", 'docs/index.md:2: no row has a field "slot"'),
        ("x\n{{ nothing | round }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ nothing | tojson }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ {}.pop('a') }}", 'docs/index.md:2: there is no key "a"'),
        ("x\n{{ nothing | abs }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ range(nothing) }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ '{:+d}'.format(nothing) }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ [1, nothing] }}", 'docs/index.md:2: "nothing" is undefined'),
        ("x\n{{ table([{'a': nothing}]) }}", 'docs/index.md:2: "nothing" is undefined'),
    ],
)
def test_faults(book, page, start):
    [fault] = book(page).faults()
    assert fault.startswith(start)


def test_a_mistake_in_a_macro_names_both_places(book):
    assert book("x\n{{ card({'name': 'A'}) }}").faults() == [
        'templates/cards.jinja:4: this mapping has no "slots" (used at docs/index.md:2)'
    ]


@pytest.mark.parametrize(
    "code",
    [
        "`CODE`",
        "``a ` CODE``",
        "```\nCODE\n```",
        "~~~ yaml\nCODE\n~~~",
        "````\n```\nCODE\n```\n````",
        "Text\n\n    CODE",
        "Two\nlines\n\n    CODE",
        "- item\n\n    more\n\nText\n\n    CODE",
        "## Heading\n    CODE",
        "- item\n\n        CODE",
        "!!! note\n    ```\n    CODE\n    ```",
        "> ```\n> CODE\n> ```",
    ],
)
def test_code_is_left_alone(book, code):
    text = "{{ nothing }} {% if %} {# [[Nowhere]] 2d6"
    root = dom(book(code.replace("CODE", text) + "\n\n{{ 1 + 1 }}"))
    assert text in root.find(".//code").text_content()
    assert root[-1].text == "2"


def test_an_anchor_is_not_a_comment(book):
    root = dom(book("## One {#one}\n\nKept {# dropped #}\n\n## Two {#two} {# and this #}\n\n{#gone#}{{ 1 }}"))
    assert [heading.get("id") for heading in root.iter("h2")] == ["one", "two"]
    assert root.text_content().split() == ["One", "Kept", "Two", "1"]


@pytest.mark.parametrize(
    ("page", "container"),
    [
        ("!!! note\n    CALL", "div[@class='admonition note']"),
        ("!!! note\n\n    Text\n\n    CALL", "div[@class='admonition note']"),
        ("??? note\n    !!! tip\n        CALL", "details/div"),
        ("1. one\n2. CALL\n3. three", "ol/li[2]"),
        ("- one\n  more\n\n    CALL", "ul/li"),
        ("> CALL", "blockquote"),
        ("| a | b |\n|---|---|\n| CALL | c |", "div/table/tbody/tr/td[1]"),
        ("a | b\n--|--\nc | CALL", "div/table/tbody/tr/td[2]"),
    ],
)
@pytest.mark.parametrize(
    ("call", "inner"),
    [
        ("{{ card(rules.gear[0]) }}", "ul"),
        ("{{ table(rules.gear) }}", "table"),
        ("{{ entries(rules.gear, layout=card) }}", "section/ul"),
        ("{{ odds('d4') }}", "svg"),
    ],
)
def test_macros_stay_inside_their_container(book, page, container, call, inner):
    assert dom(book(page.replace("CALL", call))).xpath(f"{container}//{inner}")


def test_a_loop_can_write_table_rows(book):
    page = (
        "| A | B |\n|-|-|\n{% for e in rules.gear %}\n| {{ e.name }} | x {% if e %}y{% endif %}\n{% endfor %}"
    )
    assert [cell.text for cell in dom(book(page)).iter("td")] == ["Rope", "x y", "Lamp", "x y"]


def test_brackets_in_an_expression_are_not_a_link(book):
    assert dom(book("{{ [[1, 2]][0][1] }} {{ {'a': {'b': '}}'}}.a.b }} [[1]](index.md)")).text_content() == (
        "2 }} [1]"
    )


@settings(max_examples=25)
@given(
    st.lists(
        st.lists(st.sampled_from([*"|<>&*_`[]{}#\\!-+:~\"'\n a1.", "[[x]]", "{{", "<b>", "&amp;"])).map(
            "".join
        ),
        min_size=8,
        max_size=8,
    )
)
def test_text_from_data_stays_text(make_book, texts):
    page = (
        "{% for t in rules.texts %}\n\n{{ t }}\n\n- {{ t }}\n\n## {{ t }}\n\n| a |\n|---|\n| {{ t }} |\n\n"
        "{{ table([t]) }}\n\n{% endfor %}"
    )
    texts = [f"{text}x" for text in texts]
    root = dom(make_book({"docs/index.md": page, "rules_data/texts.json": json.dumps(texts)}))
    found = root.xpath("p | ul/li | h2 | .//td")
    assert [e.text_content().split() for e in found] == [text.split() for text in texts for _ in range(5)]
    assert {child.tag for element in found for child in element} <= {"br"}


def test_mechanics_are_callable_and_see_the_data(book):
    game = "from rulebook.mechanics import rules\ndef load(): return sum(e['slots'] for e in rules.gear)"
    made = book("{{ game.load() }} {{ load() }}", **{"mkdocs.yml": WITH_MECHANICS, "game.py": game})
    assert dom(made).text_content() == "3 3"
    made.write({"game.py": game.replace("sum", "max")})
    assert dom(made).text_content() == "2 2"


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("\ndef f(:", "game.py:2: SyntaxError: invalid syntax"),
        ("def f():\n    raise ValueError('no')", "docs/index.md:1: no (raised at game.py:2)"),
    ],
)
def test_a_mistake_in_mechanics_names_its_line(book, game, fault):
    assert book("{{ game.f() }}", **{"mkdocs.yml": WITH_MECHANICS, "game.py": game}).faults() == [fault]


def test_data_takes_curly_quotes_where_the_page_does(book):
    files = {
        "mkdocs.yml": "site_name: G\ntheme: material\nplugins: [rulebook]\nmarkdown_extensions: [smarty]",
        "rules_data/said.yaml": """ - He said "it's 'ours', 6'2"\n""",
    }
    root = dom(book("{{ table(rules.said) }} `it's`", **files))
    assert [root.findtext(".//td"), root.findtext(".//code")] == ["He said “it’s ‘ours’, 6'2”", "it's"]


def test_a_statement_joined_to_the_line_above_keeps_its_line_end(book):
    page = "- {% for n in [1, 2] -%}\n{{ n }}\n{%- endfor %}\n- next"
    assert [item.text for item in dom(book(page)).iter("li")] == ["12", "next"]


def test_a_trimmed_statement_does_not_end_its_admonition(book):
    root = dom(book("!!! note\n    {% set a = 1 -%}\n    {% set b = 2 -%}\n    Sum {{ a + b }}"))
    assert root.xpath("div/p/text()") == ["Note", "Sum 3"]


def test_macros_write_in_the_books_language(book):
    config = (
        "site_name: G\ntheme: {name: material, language: de}\nplugins: [rulebook: {labels: {value.yes: Ja}}]"
    )
    root = dom(book("{{ roll_table([true, 'x']) }}", **{"mkdocs.yml": config}))
    assert (root.findtext(".//button"), root.xpath(".//td/text()")) == ("W2", ["1", "Ja", "2", "x"])


def test_an_entry_in_a_sentence_is_a_link_in_that_sentence(book):
    [paragraph] = dom(book("Take {{ rules.gear[0] }} along."))
    assert (paragraph.text_content(), paragraph[0].tag) == ("Take Rope along.", "a")


def test_a_placeholder_in_angle_brackets_is_kept(book):
    assert (
        dom(book("Say <Your name> to <target><br><b>now</b>.")).text_content()
        == "Say <Your name> to <target>now."
    )


def test_labels_translate_the_headings_of_odds(book):
    config = "site_name: G\ntheme: material\nplugins: [rulebook: {labels: {odds.at_least: Mindestens}}]"
    assert "Mindestens" in dom(book("{{ odds('d4') }}", **{"mkdocs.yml": config})).xpath(".//th/text()")


def test_a_syntax_error_hides_no_other_fault_and_causes_none(book):
    files = {"docs/a.md": "# A {#a}\n{% if %}\n[[Gone]]"}
    faults = book("{{ a b }}\n{{ nope }}\n{{ 1 + }}\n[[A]]", **files).faults()
    assert [fault.split(": ")[0] for fault in faults] == [
        *("docs/a.md:2", "docs/a.md:3"),
        *("docs/index.md:1", "docs/index.md:2", "docs/index.md:3"),
    ]


@pytest.mark.parametrize("macro", ["table", "entries"])
def test_fields_that_only_share_a_name_with_the_generators_are_shown(book, macro):
    files = {"rules_data/foes.yaml": "- {name: Bob, reason: Debt, index: 7}"}
    words = dom(book(f"{{{{ {macro}(rules.foes) }}}}", **files)).text_content().split()
    assert {"Debt", "7"} <= set(words)


def test_a_module_cannot_take_the_name_of_the_data(book):
    files = {"mkdocs.yml": WITH_MECHANICS.replace("[game]", "[rules]"), "rules.py": ""}
    assert book("# Home", **files).faults() == [
        'mkdocs.yml:3: in a page, "rules" is the book\'s data; rename this module'
    ]


def test_mechanics_and_tools_read_a_capital_name_as_pages_do(book):
    game = (
        "from typing import Annotated\nfrom rulebook.mechanics import OneOf, entry, rules\n"
        "def slots(item: Annotated[str, OneOf('gear')] = 'Rope'):\n"
        "    return entry(rules.gear, item)['Slots']"
    )
    files = {
        "mkdocs.yml": WITH_MECHANICS,
        "game.py": game,
        "rules_data/gear.yaml": "- {Name: Rope, Slots: 7}",
    }
    page = dom(book("{{ slots('rope') }}\n\n{{ tool(slots) }}", **files))
    assert (page.findtext("p"), page.findtext(".//option")) == ("7", "Rope")


def test_filters_take_a_selection_and_an_empty_value(book):
    page = dom(book("{{ rules.gear | selectattr('slots') | link }}{{ none | markdown }}."))
    assert page.text_content() == "Rope, Lamp."


def test_where_in_a_loop_reads_each_row_a_few_times_and_sees_a_change(book, monkeypatch):
    reads = []
    monkeypatch.setattr(
        Record, "get", lambda row, *key: reads.append(key) or dict.get(row, *key), raising=False
    )
    folk = json.dumps([{"name": f"P{n}", "towns": [f"Town {n // 2}", 7]} for n in range(200)])
    page = """{% for n in range(200) %}{{ rules.folk | where(towns="town " ~ n) | length }}{% endfor %}
{% do rules.folk[0].update(towns="Ys") %} {{ rules.folk | where(towns="Ys") | length }}
{{ rules.folk | where(towns=7.0) | length }}"""
    text = dom(book(page, **{"rules_data/folk.json": folk})).text_content()
    assert text.split() == ["2" * 100 + "0" * 100, "1", "199"]
    assert reads.count(("towns",)) < 10 * 200
