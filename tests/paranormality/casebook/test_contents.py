import json
from pathlib import Path

import pytest
from lxml import html

from rulebook.mechanics import rules

pytestmark = pytest.mark.usefixtures("our_rules")

DATA = Path(__file__).parents[3] / "rules_data"


def secrets():
    """The opening words of things that a player should not meet by accident."""
    adventure = rules.casebook.adventure
    texts = [
        *(creature["weakness"] for creature in [*rules.casebook.bestiary, rules.casebook.cast[0]]),
        *(group["secret"] for group in rules.casebook.organisations),
        *(conclusion["text"] for conclusion in adventure["conclusions"]),
        *(clue["text"] for place in adventure["places"] for clue in place["clues"]),
    ]
    return [letters(text)[:30] for text in texts]


def letters(text):
    return "".join(filter(str.isalpha, text))


def test_the_bestiary_fills_a_d66_and_repeats_nothing_from_the_core_rules():
    names = {creature["name"] for creature in rules.casebook.bestiary}
    assert len(names) == 36
    assert not names & {creature["name"] for creature in rules.creatures}


def test_every_kind_of_creature_has_a_page():
    assert {creature["kind"] for creature in rules.casebook.bestiary} == {
        "cryptid",
        "ghost",
        "visitor",
        "person",
    }


@pytest.mark.parametrize("name", ["bestiary", "cast"])
def test_creatures_keep_the_format_of_the_core_rules(name):
    core, ours = (
        json.loads(path.read_text("utf-8"))["items"]
        for path in (DATA / "creatures.schema.json", DATA / f"casebook/{name}.schema.json")
    )
    assert set(core["required"]) <= set(ours["required"])
    assert set(ours["properties"]) - set(core["properties"]) <= {"seen", "number", "witness"}


def test_every_secret_is_in_the_book_and_only_inside_a_fold(our_book):
    """The case generator's page is for the GM from its first line."""
    chapters = (page for page in our_book.pages.values() if page.url != "casebook/generator/")
    pages = [html.fromstring(page.tree.inner_html()) for page in chapters if page.url.startswith("casebook/")]
    whole = letters("".join(page.text_content() for page in pages))
    for page in pages:
        for fold in page.xpath("//details[contains(@class, 'spoiler') and not(@open)]"):
            fold.drop_tree()
    unfolded = letters("".join(page.text_content() for page in pages))
    assert [secret for secret in secrets() if secret not in whole] == []
    assert [secret for secret in secrets() if secret in unfolded] == []


def test_no_markup_is_left_showing(our_book):
    for path, page in our_book.pages.items():
        if path.startswith("casebook/"):
            tree = html.fromstring(page.tree.inner_html())
            text = "".join(tree.xpath("//text()[not(ancestor::script)]"))
            assert [mark for mark in ("**", "{{", "|", "[[") if mark in text] == [], path
