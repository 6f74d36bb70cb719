"""Habits of books that were written for other generators, each in a small sample."""

import json
import re
import runpy
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import html

OTHER_BOOK = Path(__file__).with_name("other_book")
BLANK_HEADER = "|   |   |\n|---|---|\n"
FOUR_ROWS = "| **1** | Owl |\n| **2** | Fox |\n| **3** | Eel |\n| **4** | Bat |\n"


def rendered(make_book, text, **files):
    book = make_book({"docs/index.md": f"# Book\n\n{text}", **files})
    assert book.faults() == []
    return html.fromstring(book.load().pages["index.md"].tree.inner_html())


def ranges(page):
    found = page.xpath("//table[@data-roll-table]//@data-roll-0")
    return sorted({tuple(map(int, totals.split(":"))) for totals in found})


@pytest.mark.parametrize(
    "text",
    [
        f"{BLANK_HEADER}| **d4** | **Pet** |\n{FOUR_ROWS}",
        f"## What follows you? Roll 1d4:\n\n{BLANK_HEADER}{FOUR_ROWS}",
        f"## What follows you? Roll 1d4:\n\n{BLANK_HEADER}{FOUR_ROWS}|   |   |\n",
        "## Pets (d4)\n\n### Small\n\n| | | | |\n|-|-|-|-|\n| 1 | Owl | 3 | Eel |\n| 2 | Fox | 4 | Bat |\n",
        "## Pets (d4)\n\n| | | | |\n|-|-|-|-|\n| 1 | 2 | 3 | 4 |\n| Owl | Fox | Eel | Bat |\n",
    ],
    ids=["first row", "heading", "empty last row", "folded, two headings up", "ranges across"],
)
def test_a_table_under_a_blank_header_finds_its_die(make_book, text):
    assert ranges(rendered(make_book, text)) == [(1, 1), (2, 2), (3, 3), (4, 4)]


@pytest.mark.parametrize("above", ["## Pets by rank", "## Pets\n\nEach bites for d6."])
def test_a_numbered_table_with_no_die_of_its_own_is_left_alone(make_book, above):
    assert ranges(rendered(make_book, f"{above}\n\n{BLANK_HEADER}{FOUR_ROWS}")) == []


def test_a_sample_of_a_longer_table_is_a_fault_that_does_not_stop_the_build(make_book):
    book = make_book({"docs/index.md": f"# Book\n\n{BLANK_HEADER}| d20 | Pet |\n{FOUR_ROWS}"})
    assert ["no row for 5–20" in fault for fault in book.faults()] == [True]
    assert "data-roll-table" not in book.load().pages["index.md"].tree.inner_html()


def test_kramdown_attributes_are_not_shown(make_book):
    page = rendered(make_book, "## Contents\n{: .no_toc }\n\n- TOC\n{:toc}\n\nWords.")
    assert "{" not in page.text_content()
    assert "Words." in page.text_content()


def test_jekyll_front_matter_and_addresses_work_and_the_site_has_a_front_page(make_book):
    book = make_book(
        {
            "docs/guide/one.md": "---\nlayout: default\nnav_order: 1\n---\n# One\n\n[Two](/guide/two#end)",
            "docs/guide/two.md": "# Two\n\n## End",
        }
    )
    assert book.faults() == []
    assert 'href="../two/#end"' in book.load().pages["guide/one.md"].tree.inner_html()
    assert "guide/one/" in (book.build() / "index.html").read_text("utf-8")


def test_nested_records_keep_every_value(make_book):
    beast = {
        "index": "bog-hag",
        "name": "Bog Hag",
        "speed": {"walk": "20 ft.", "wade": "40 ft."},
        "desc": ["First paragraph.", "Second paragraph."],
        "actions": [{"name": "Drag", "desc": "Pulls you under.", "damage": [{"dice": "2d8+3"}]}],
    }
    page = rendered(make_book, "{{ entries(rules.foes) }}", **{"rules_data/foes.json": json.dumps([beast])})
    text = page.text_content()
    values = ["20 ft.", "40 ft.", *beast["desc"], "Drag", "Pulls you under."]
    assert [value for value in values if value not in text] == []
    assert "Desc" not in text
    assert page.xpath("//@data-dice") == ["2d8+3"]


def test_one_name_in_two_collections_gets_two_ids(make_book):
    files = {"rules_data/spells.json": '[{"name": "Fog"}]', "rules_data/foes.json": '[{"name": "Fog"}]'}
    page = rendered(make_book, "[[spells:Fog]] [[foes:Fog]]", **files)
    assert page.xpath("//@data-rule") == ["spells-fog", "foes-fog"]


def test_an_oracle_with_merge_keys_and_bounds_rolls(make_book):
    oracle = """tide:
  _source: {<<: &Source {title: Sea, date: 2020-01-02}, page: 3}
  rows:
    - {min: 1, max: 60, text: Ebb, _note: x}
    - {min: 61, max: 100, text: Flood}
"""
    page = rendered(make_book, "{{ roll_table(rules.sea.tide) }}", **{"rules_data/sea.yaml": oracle})
    assert ranges(page) == [(1, 60), (61, 100)]


@pytest.fixture(scope="module")
def other_book(make_book):
    book = make_book({})
    shutil.copytree(OTHER_BOOK, book.root / "docs", dirs_exist_ok=True)
    assert book.faults() == []
    return book.load().pages


@pytest.mark.parametrize("path", ["travel.md", "Foes/Mire hound.md"])
def test_a_book_for_github_or_obsidian_loses_no_word(other_book, path):
    markup = r"\A---.*?\n---|<.*?>|\{:.*?\}|\[[\[!][^\]|]*|dice:|:::\w+|\^\w+"
    prose = re.sub(markup, " ", other_book[path].source, flags=re.DOTALL)
    shown = " ".join(other_book[path].tree.itertext())
    assert set(re.findall("[A-Za-z]{4,}", prose)) <= set(re.findall("[A-Za-z]{4,}", shown))


def test_blocks_are_read_as_markdown_it_reads_them(other_book):
    compare = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks/bench_reading.py"))["compare"]
    travel, hound = other_book["travel.md"], other_book["Foes/Mire hound.md"]
    assert [(found.total(), lacking) for found, lacking in map(compare, (travel, hound))] == [
        (26, {}),
        (5, {}),
    ]
    assert compare(replace(travel, tree=hound.tree))[1].total() == 26
