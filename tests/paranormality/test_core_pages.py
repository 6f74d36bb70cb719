"""The Core Rules as a reader gets them."""

import pytest
from lxml import html

from rulebook.mechanics import rules

pytestmark = pytest.mark.usefixtures("our_rules")


def test_each_part_of_a_stat_block_has_its_own_line(our_book):
    [page] = [page for page in our_book.pages.values() if page.url == "core/bestiary/"]
    [thug] = html.fromstring(page.tree.inner_html()).xpath("//section[@data-entry='thug']")
    assert thug.xpath(".//li/strong[1]/text()") == ["Attack.", "Skills.", "Wants.", "Weakness.", "Tonight."]


def test_armour_passes_as_clothes_when_it_has_no_bulk():
    assert all(each["hidden"] == (each["bulk"] == 0) for each in rules.armour)
