import json
from copy import deepcopy

import pytest
from lxml.html import tostring
from markdown import markdown

from rulebook.dice import odds
from rulebook.model.text import words as wording
from rulebook.model.tree import parse
from rulebook.render.rollable import make_rollable


def letters(element):
    return "".join(element.text_content().split())


def page(text, language="en"):
    root = parse(markdown(text, extensions=["tables", "attr_list"]))
    words, tables = letters(root), [letters(each) for each in root.iter("table")]
    faults = []
    make_rollable(root, language, lambda needle, message: faults.append((needle, message)))
    # The one thing that may be added is a table's die, where only the text above it named one.
    bare = deepcopy(root)
    for before, after in zip(tables, bare.iter("table"), strict=True):
        if letters(after) != before:
            after.find("thead//button").text = ""
    assert letters(bare) == words
    return root, faults


def table(head, *rows):
    lines = [head, "|".join("-" for _ in head.split("|")), *rows]
    return "\n".join(f"|{line}|" for line in lines)


def column(head, *labels):
    return table(f"{head}|Result", *(f"{label}|Omen {n}" for n, label in enumerate(labels)))


def marks(root, tag="tr"):
    return " ".join(root.xpath(f"//table[@data-roll-table]//{tag}/@data-roll-0"))


def results(root):
    """For each button, each result by the totals that lead to it, looked up as the roller does."""
    (table,) = root.xpath("//table[@data-roll-table]")
    dice = json.loads(table.get("data-roll-table"))["dice"]

    def look_up(open_results, numbers, thrown):
        attribute = f"data-roll-{numbers[0]}" if numbers else "none"
        marked = [result for result in open_results if attribute in result.attrib]
        if not marked:
            cells = [c for r in open_results for c in (r if r.tag == "tr" else [r])]
            return {thrown: "/".join(c.text_content() for c in cells if "data-range" not in c.attrib)}
        found = {}
        for total in odds(dice[int(numbers[0])]).weights:
            spans = ((r, span.split(":")) for r in marked for span in r.get(attribute).split(","))
            hits = [result for result, (low, high) in spans if int(low) <= total <= int(high)]
            found |= look_up(hits, numbers[1:], f"{thrown} {total}".strip())
        return found

    every = list(table.iter("*"))
    found = (look_up(every, rolls.split(), "") for rolls in dict.fromkeys(table.xpath(".//@data-rolls")))
    return [", ".join(f"{totals}={words}" for totals, words in each.items()) for each in found]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Take 1d6+2, then 2d6 + 3 or 1d4-1.", "1d6+2 2d6+3 1d4-1"),
        ("Claws (d6+d8), **D20**, d%, 4dF and d66", "d6+d8 d20 d% 4dF d66"),
        ("1d6 x 10 coins, 3d6×1,000 gems, 2d6x5, 1d6/2", "1d6*10 3d6*1000 2d6*5 1d6/2"),
        ("(2d6+6)×5 and (2d6+6) and 10+1d6", "(2d6+6)*5 2d6+6 10+1d6"),
        ("a 1d6-hour walk with two d6s for 3d6gp", "1d6 d6 3d6"),
        ("1d6 − 1, 1d4 - 1, 1d8–2, 1d6 +1", "1d6-1 1d4-1 1d8-2 1d6+1"),
        ("Roll 1d6—3 is best. Roll 1d6 - 1: rat. Roll d6 - 1-3 rats", "1d6 1d6 d6"),
        ("from d4-d12 or 1d4–1d6, but d6-d6 and 2d6-1d4", "d4 d12 1d4 1d6 d6-d6 2d6-1d4"),
        ("Lose 1/1d6 or 1d4/1d10, and 1d6/10 minutes", "1d6 1d4 1d10 1d6"),
        ("1d6 + 2 × level, 1d6 + 1/2 level, 2d6 + Rank", "1d6 1d6 2d6"),
        ("Roll 1d6! Then d6! for harm, 3d6!kh2 or d8!+1", "1d6 d6! 3d6!kh2 d8!+1"),
        ("4d6dl1, 2d6ro<3, 5d10cs>=8", "4d6dl1 2d6ro<3 5d10cs>=8"),
        ("2d6+1 ≥ 8 but 2d6 = 7", "2d6+1>=8 2d6"),
        ("d4,d6,2d8", "d4 d6 2d8"),
        ("ダメージは2D6点、１ｄ６＋２回", "2d6 1d6+2"),
        ("ทอย2d6แล้ว 1d6을", "2d6 1d6"),
        ("a 3d printer, 3D, R2-D2, room D7, PDF, df, add6, 3d6f2a, é2d6, v1.2d6, #1d4ed8, 2W6", ""),
        ("# 1d6\n\n`1d6` [1d6](x.md) <button>1d6</button> <svg><text>1d6</text></svg>\n\n    1d6", ""),
        ("*1d6*{.no-dice} 1d8 <!-- 1d6 --> 1d4", "1d8 1d4"),
    ],
)
def test_dice_in_prose(text, dice):
    root, faults = page(text)
    assert [notation.replace(" ", "") for notation in root.xpath("//@data-dice")] == dice.split()
    assert not faults


def test_a_button_keeps_the_authors_spelling():
    root, _ = page("Wirf *zuerst* 2W6 + 1 oder W20.", "de")
    assert tostring(root[0], encoding=str) == (
        '<p>Wirf <em>zuerst</em> <button type="button" class="rb-die" data-dice="2d6+1">2W6 + 1</button>'
        ' oder <button type="button" class="rb-die" data-dice="d20">W20</button>.</p>'
    )


def test_bad_dice_in_prose_are_reported():
    root, faults = page("Roll 2d6kh3 now.")
    assert faults == [("2d6kh3", "2d6kh3 cannot be rolled: cannot keep 3 of 2 dice")]
    assert not root.xpath("//button")


@pytest.mark.parametrize(
    ("head", "labels", "die", "ranges"),
    [
        ("d6", ["1-3", "4–5", "**6**"], "d6", "1:3 4:5 6:6"),
        ("1D6", ["1, 2", "3 or 4", "5 to 6"], "1d6", "1:2 3:4 5:6"),
        ("Roll (d4)", ["4.", "3.", "1 — 2"], "d4", "4:4 3:3 1:2"),
        ("**d4** Omen", ["1--2", "3..4"], "d4", "1:2 3:4"),
        ('<button data-dice="d2+1">d2</button>', ["2", "3"], "d2+1", "2:2 3:3"),
        ("`d2`", ["1", "2"], "d2", "1:1 2:2"),
        ("d%", ["01", "02-95", "96+"], "d%", "1:1 2:95 96:100"),
        ("d100", ["01–95", "96–00"], "d100", "1:95 96:100"),
        ("d00", ["01–99", "00"], "d100", "1:99 100:100"),
        ("d100", ["00–49", "50–99"], "d100-1", "0:49 50:99"),
        ("d10", ["1-8", "9-0"], "d10", "1:8 9:10"),
        ("2d6", ["≤2", "3-9", ">9"], "2d6", "2:2 3:9 10:12"),
        ("2d6", ["6-", "7-9", "10 or more"], "2d6", "2:6 7:9 10:12"),
        ("2d6", ["1-6", "7-12"], "2d6", "2:6 7:12"),
        ("2d6+1", ["3-7", "8-13"], "2d6+1", "3:7 8:13"),
        ("4dF", ["−4–−2", "-1 to +1", "+2", "3+"], "4dF", "-4:-2 -1:1 2:2 3:4"),
        ("d2+d2", ["2", "3-4"], "d2+d2", "2:2 3:4"),
        ("d66", ["11-36", "41-66"], "d66", "11:36 41:66"),
        ("d6", ["1, 3, 5", "2, 4 or 6"], "d6", "1:1,3:3,5:5 2:2,4:4,6:6"),
        ("d8", ["1–2, 7+", "3 & 4-6"], "d8", "1:2,7:8 3:6"),
        ("d1000", ["1–900", "901–1,000"], "d1000", "1:900 901:1000"),
        ("d46", ["11-26", "31-46"], "d4*10+d6", "11:26 31:46"),
        ("d66", ["1-33", "34-66"], "d67rr67", "1:33 34:66"),
        ("d6!", ["1-5", "7+"], "d6!", "1:5 7:126"),
        ("１Ｄ６", ["１〜３", "４以上"], "1d6", "1:3 4:6"),
        ("d4", ["**Day**", "1-2", "3", "4"], "d4", "1:2 3:3 4:4"),
    ],
)
def test_rows_as_people_write_them(head, labels, die, ranges):
    root, faults = page(column(head, *labels))
    assert (faults, marks(root), root.xpath("//thead//@data-dice")) == ([], ranges, [die])


@pytest.mark.parametrize(("above", "rows"), [(" | ", 1), ("Omens| ", 2)])
def test_a_die_under_a_blank_header_or_a_title_joins_the_header(above, rows):
    root, _ = page(table(above, "**W2**|**Omen**", "1|1W4 crows", "2|Hail"), "de")
    assert marks(root) == "1:1 2:2"
    assert len(root.xpath("//thead/tr")) == rows
    assert (root.xpath("//thead//th//@data-dice"), root.xpath("//tbody//@data-dice")) == (["d2"], ["1d4"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (table("d3|Name|d3|Name", "1|Ada|3|Cy", "2|Bo| | "), ["1=Ada, 2=Bo, 3=Cy"]),
        (table("d3|Name| | ", "1|Ada|3|Cy", "2|Bo| | "), ["1=Ada, 2=Bo, 3=Cy"]),
        (table("d2|Name|d2|Job", "1|Ada|1|Spy", "2|Bo|2|Vet"), ["1=Ada, 2=Bo", "1=Spy, 2=Vet"]),
        (table("d2|Name|d3|Job", "1|Ada|1-2|Spy", "2|Bo|3|Vet"), ["1=Ada, 2=Bo", "1=Spy, 2=Spy, 3=Vet"]),
        (table("d3|1-2|3", "Mood|Calm|Wild", "Sky|Blue|Red"), ["1=Calm/Blue, 2=Calm/Blue, 3=Wild/Red"]),
        (table("d2|d3|Beast", "1|1|Rat", "2|2|Owl", "–|3|Fox"), ["1=Rat, 2=Owl", "1=Rat, 2=Owl, 3=Fox"]),
        (table("Day (d2)|Night (d2)|Met", "1|2|Rat", "2|1|Owl"), ["1=Rat, 2=Owl", "1=Owl, 2=Rat"]),
        (table("d2|d3|Place", "1|-|Inn", "2|1|Well", " |2-3|Mill"), ["1=Inn, 2 1=Well, 2 2=Mill, 2 3=Mill"]),
        (table("d2|d2|Is", "1|1|A", "1|2|B", "2|1|C", "2|2|D"), ["1 1=A, 1 2=B, 2 1=C, 2 2=D"]),
        (table("d2|1|2", "1|A|B", "2|C|D"), ["1 1=A, 1 2=B, 2 1=C, 2 2=D"]),
        (table("2d2|1|2", "1|A|B", "2|C|D"), ["1 1=A, 1 2=B, 2 1=C, 2 2=D"]),
        (table("d22|1|2", "1|A|B", "2|C|D"), ["11=A, 12=B, 21=C, 22=D"]),
        (table("d22|1|2", "10|A|B", "20|C|D"), ["11=A, 12=B, 21=C, 22=D"]),
        (table("d3 / d2|1|2-3", "1|A|B", "2|C|D"), ["1 1=A, 1 2=B, 1 3=B, 2 1=C, 2 2=D, 2 3=D"]),
        (table(" |d3| ", "d2|1|2-3", "1|A|B", "2|C|D"), ["1 1=A, 1 2=B, 1 3=B, 2 1=C, 2 2=D, 2 3=D"]),
        ("Roll d2 twice.\n\n" + table(" |1|2", "1|A|B", "2|C|D"), ["1 1=A, 1 2=B, 2 1=C, 2 2=D"]),
        ("Roll a d2.\n\n" + table("**Roll**|Omen", "1|Ash", "2|Bell"), ["1=Ash, 2=Bell"]),
        (
            "Roll d3.\n\n" + table("Near|Far|Result", "1-2|1|Hit", "3|2-3|Miss"),
            ["1=Hit, 2=Hit, 3=Miss", "1=Hit, 2=Miss, 3=Miss"],
        ),
        (
            table("d1|Met", "1|Beasts (roll d3): 1–2 *grey* wolves; 3: 1d4 bears"),
            [
                "1=Beasts (roll d3): 1–2 grey wolves; 3: 1d4 bears",
                "1=grey wolves, 2=grey wolves, 3=1d4 bears",
            ],
        ),
        (table("d1|Met", "1|1d4 rats, 2 cats, 3 dogs"), ["1=1d4 rats, 2 cats, 3 dogs"]),
    ],
)
def test_each_shape_leads_from_its_totals_to_its_results(text, expected):
    root, faults = page(text)
    assert (faults, results(root)) == ([], expected)


@pytest.mark.parametrize("sides", [4, 8])
def test_a_die_of_repeated_digits_is_read_as_digits(sides):
    totals = [10 * tens + units for tens in range(1, sides + 1) for units in range(1, sides + 1)]
    root, faults = page(column(f"d{sides}{sides}", *totals))
    assert (faults, results(root)) == ([], [", ".join(f"{t}=Omen {n}" for n, t in enumerate(totals))])


def test_a_table_is_named_by_its_column_or_else_its_heading():
    omens, vague = table("d2|Omen", "1|a", "2|b"), column("d2", 1, 2)
    root, _ = page("\n\n".join(["## Mishaps", omens, vague, vague]))
    facts = map(json.loads, root.xpath("//@data-roll-table"))
    names = [(each["name"], each["key"]) for each in facts]
    assert names == [("Omen", "omen"), ("Mishaps", "mishaps"), ("Mishaps", "mishaps-2")]


def test_a_column_that_only_begins_the_heading_does_not_name_the_table():
    root, _ = page("## Omens at sea\n\n" + table("d2|Omen", "1|a", "2|b"))
    assert json.loads(root.xpath("string(//@data-roll-table)"))["name"] == "Omens at sea"


def test_only_the_tables_own_die_is_a_button_in_its_header():
    root, _ = page(table("d2|Coins (d8)", "1|3", "2|5"))
    assert (root.xpath("//@data-dice"), marks(root)) == (["d2"], "1:1 2:2")


@pytest.mark.parametrize(
    ("labels", "needle", "message"),
    [
        (["1-2", "5-6"], "Omen 1", "this d6 roll table has a gap: no row for 3–4"),
        (["2-3", "4-6"], "Omen 0", "this d6 roll table has a gap: no row for 1"),
        (["1-3", "4-5"], "Omen 1", "this d6 roll table has a gap: no row for 6"),
        (["1-3", "3-6"], "Omen 1", "this d6 roll table has an overlap: the rows 1–3 and 3–6 both hold 3"),
        (["1-3", "4-6", "7+"], "Omen 2", "d6 cannot reach the row 7+ of this roll table"),
        (["1-4", "5-8"], "Omen 1", "d6 cannot reach 8 in the row 5–8 of this roll table"),
    ],
)
def test_a_faulty_table_is_reported_and_stays_unrollable(labels, needle, message):
    root, faults = page(column("d6", *labels))
    assert faults == [(needle, message)]
    assert not root.xpath("//*[@data-roll-table or @data-roll-0]")


@pytest.mark.parametrize(
    "text",
    [
        column("d6", "Sword", "Axe"),
        column("Level", "1", "2d6"),
        column("Number of d6", *"123456"),
        column("Damage (d6)", "2", "4"),
        column("2d6 + Rank", "2-6", "7-12", "13+"),
        column("d6+STR", "1-3", "4-6"),
        column("d1000000", "1", "2+"),
        column("d6", "1", "2").replace("d6", "<span class='no-dice'>d6</span>"),
        table("d2|d4|Job", "1|1-2|Spy", "2|1-4|Vet"),
        table("d66|1-3|4-5", "1-3|Ada|Bo", "4-6|Cy|Di"),
        "Roll a d6.\n\n" + column("Level", *"123456"),
        "Attack with a d4.\n\n" + table("Knight level|Monk level|Bonus", "1-2|1-3|+1", "3-4|4|+2"),
        "Roll a d8.\n\n" + column("Roll", *"123456"),
        "Roll 2d6 and add your Rank.\n\n" + column("Roll", "6-", "7+"),
        "Roll 2d6 + Rank.\n\n" + column("Roll", "6-", "7+"),
        table(" | | ", "d4|1|4", "d6|1|6"),
        table(" | ", "Sling (d4)|5", "Bow (d6)|20"),
    ],
)
def test_a_table_that_only_looks_like_one_is_left(text):
    root, faults = page(text)
    assert (faults, root.xpath("//*[@data-roll-table or @data-roll-0]")) == ([], [])


def test_one_table_with_a_gap_leaves_the_others_on_its_page_rolling():
    parts = [
        "## What did the tide leave? Roll 1d2:",
        table(" | ", "**1**|A bell, worth 1d6 x 10 pence", "**2**|A boot"),
        table(" | ", "**d20**|**Wreck**", "1-6|A trawler"),
        table("d4|Crew|d4|Crew", "1|Ada|3|Cy", "2|Bo|4|Di"),
    ]
    root, faults = page("\n\n".join(parts))
    assert root.xpath("//table[@data-roll-table]//thead//@data-dice") == ["1d2", "d4", "d4"]
    assert [message for _, message in faults] == ["this d20 roll table has a gap: no row for 7–20"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Trade? Roll 1d2:\n\n| | |\n|-|-|\n|1|Smith|\n|2|Cook|", "1:1 2:2"),
        ("## Looks (d2)\n\n### Hair\n\nAny.\n\n### Eyes\n\n| | |\n|-|-|\n|1|Grey|\n|2|Red|", "1:1 2:2"),
        ("Roll d4.\n\n| | |\n|-|-|\n|1-3|4|\n|Rags|Mail|", "1:3 4:4"),
        ("## Looks (d2)\n\n## Steps\n\n| | |\n|-|-|\n|1|Sit|\n|2|Stand|", ""),
        ("## Roll d6\n\n| | |\n|-|-|\n|1|Sit|\n|2|Stand|", ""),
    ],
)
def test_a_die_named_above_a_table_with_a_blank_header(text, expected):
    root = parse(markdown(text, extensions=["tables"]))
    make_rollable(root, "en", lambda _, message: pytest.fail(message))
    assert marks(root, "*") == expected


def spanned(head, *rows):
    """A table in HTML, where `a^2` spans two rows."""

    def cell(text):
        words, _, span = text.partition("^")
        return f'<td rowspan="{span}">{words}</td>' if span else f"<td>{words}</td>"

    lines = "".join(f"<tr>{''.join(map(cell, row.split('|')))}</tr>" for row in (head, *rows))
    root = parse(f"<table>{lines}</table>")
    make_rollable(root, "en", lambda _, message: pytest.fail(message))
    return root


def test_a_result_that_spans_rows_is_read_with_each():
    root = spanned("d4|Kind|Beast|Mood", "1|Bird^3|Crow|Shy", "2|Owl|Calm^2", "3|Hen", "4|Fish|Eel|Sly")
    rows = {
        row.get("data-roll-0"): row.xpath("td[not(@data-range)]/text()") for row in root.select("//tr")[1:]
    }
    assert rows["2:2"] == ["Bird", "Owl", "Calm"]
    assert rows["3:3"] == ["Bird", "Hen", "Calm"]
    assert wording([root])[0].count("Bird") == 1


def test_a_range_that_spans_rows_leads_to_them_all_or_to_a_second_die():
    root = spanned("d4|Find", "1-3^2|Rope", "Lamp", "4|Gold")
    assert root.xpath("//td[@data-roll-0='1:3']/text()") == ["Rope", "Lamp"]
    root = spanned("d4|d2|Place", "1-3^2|1|Cave", "2|Mine", "4^2|1|Inn", "2|Mill")
    assert root.xpath("//tr[@data-roll-0='1:3'][@data-roll-1='2:2']/td[last()]/text()") == ["Mine"]


def test_a_table_with_spans_that_does_not_roll_is_left_as_it_is():
    assert len(spanned("d6|Find", "1|Rope^2", "2").select("//td")) == 5


def test_ranges_in_pips_other_digits_and_words():
    root, faults = page(column("d6", "⚀–⚁", "٣-٤", "5 through 6"))
    assert (marks(root), faults) == ("1:2 3:4 5:6", [])
