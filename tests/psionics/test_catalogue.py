from collections import Counter

import pytest
from lxml import html

from psionics import effects
from rulebook.mechanics import rules

pytestmark = pytest.mark.usefixtures("our_rules")


@pytest.mark.parametrize(
    ("score", "names"),
    [
        ("CON", {"Metapsionic", "Psychometabolic"}),
        ("INT", {"Clairsentient", "Telepathic"}),
        ("POW", {"Psychokinetic", "Psychoportive"}),
    ],
)
def test_two_classes_rest_on_each_characteristic(score, names):
    assert {each["name"] for each in rules.psionics.classes if each["characteristic"] == score} == names


def test_every_class_has_twelve_effects_across_three_tiers():
    for each in rules.psionics.classes:
        tiers = Counter(
            effect["tier"] for effect in rules.psionics.effects if effect["class"] == each["name"]
        )
        assert len(tiers) == 3
        assert tiers.total() >= 12
    assert len(rules.psionics.forms) >= 10


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Danger Sense", ("Clairsentient", "Devotion")),
        ("Precognition", ("Clairsentient", "Discipline")),
        ("Telekinesis", ("Psychokinetic", "Discipline")),
        ("Power Transfer", ("Metapsionic", "Science")),
    ],
)
def test_the_effects_that_the_source_names(name, place):
    assert (effects.named(name)["class"], effects.named(name)["tier"]) == place


def test_each_effect_is_paid_for_as_its_tier_says():
    allowed = {
        "Devotion": [set()],
        "Discipline": [{"upkeep"}, {"cost"}],
        "Science": [{"cost"}, {"cost", "sacrifice"}],
    }
    for effect in rules.psionics.effects:
        assert effect.keys() & {"upkeep", "cost", "sacrifice"} in allowed[effect["tier"]], effect["name"]


def test_every_effect_does_something_at_its_lowest_usual_degree_and_more_at_its_highest():
    for effect in rules.psionics.effects:
        ((_, lowest, *_, highest),) = effects.scale_table(effect).rows
        assert lowest not in ("0", highest), effect["name"]


@pytest.mark.parametrize(
    ("name", "degree", "words"),
    [
        ("Telekinesis", 7, "70 kg"),
        ("Second Skin", 7, "1 point"),
        ("Second Skin", 8, "2 points"),
        ("Danger Sense", 23, "100 %"),
        ("Stored Blow", 3, "3d6"),
        ("Marry Doors", 7, "1,280 km"),
        ("Unpick", 3, "1 h 20 min"),
    ],
)
def test_what_degree_buys(name, degree, words):
    assert effects.measure(effects.named(name), degree) == words


def test_no_example_spills_out_of_its_box(our_book):
    boxes = [
        " ".join(box.text_content().split())
        for path, page in our_book.pages.items()
        if path.startswith(("psionics/", "powers/", "casebook/"))
        for box in html.fromstring(page.tree.inner_html()).find_class("example")
    ]
    assert boxes
    assert [box for box in boxes if not box.endswith((".", "”"))] == []
