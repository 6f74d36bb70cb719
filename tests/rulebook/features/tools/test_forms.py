import pytest
from lxml import html

SETTINGS = "site_name: Game\ntheme: {name: material}\nplugins: [rulebook: {mechanics: [game]}]\n"
GAME = '''\
from __future__ import annotations
from statistics import mean
from typing import Annotated
from rulebook.dice import Dice
from rulebook.mechanics import Between, OneOf

def climb(height: Annotated[int, Between(1, 9)], *, note: str = "<b>", wet: bool = False):
    """Climb <it>.

    More words."""

def vague(thing): ...
def lost(gear: Annotated[str, OneOf("gear")] = ""): ...
def lucky(dice: Dice): ...
'''


def book(make_book, call):
    return make_book(
        {"mkdocs.yml": SETTINGS, "game.py": GAME, "docs/index.md": f"# Game\n\n{{{{ {call} }}}}\n"}
    )


def test_a_form_starts_valid_and_its_text_stays_text(make_book):
    page = book(make_book, "tool(game.climb, fixed={'wet': true})").load().pages["index.md"]
    [form] = html.fromstring(page.tree.inner_html()).forms
    assert dict(form.fields) == {"height": "1", "note": "<b>"}
    assert form.get("aria-label") == "Climb <it>"


def test_the_lab_can_be_reworded(make_book):
    call = "odds_lab('d6', words={'show': 'Zeige', 'at least': 'Mindestens'})"
    [form] = html.fromstring(book(make_book, call).load().pages["index.md"].tree.inner_html()).forms
    assert form.xpath("string(.//label[select]/span)") == "Zeige"
    assert form.xpath("string(.//option[@selected])") == "Mindestens"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("tool(game.climb(1))", "needs a top-level function"),
        ("tool(game.clibm)", 'did you mean "climb"?'),
        ("tool(game.vague)", 'a form cannot ask for "thing"'),
        ("tool(game.lost)", 'OneOf("gear") names no list of named entries'),
        ("tool(game.climb, values={'hieght': 2})", 'did you mean "height"?'),
        (
            "tool(game.climb, values={'height': 12})",
            'first value of "height": enter a whole number from 1 to 9',
        ),
        ("tool(game.climb, preview=game.lucky)", "a preview takes no dice"),
        ("tool(game.mean, fixed={'data': [1]})", "the browser cannot reach statistics.mean"),
        ("odds_lab('2d6', '3d')", "sides"),
    ],
)
def test_a_tool_that_would_not_work_is_a_fault(make_book, call, words):
    [fault] = book(make_book, call).faults()
    assert fault.startswith("docs/index.md:3: ")
    assert words in fault
