"""Whatever a page can hold has a printed form."""

import re
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image

EVERYTHING = """\
# Harbour

Plain w01, **w02**, *w03*, `w04`, <del>w05</del>, <kbd>w06</kbd>,
<span class="odd">w07</span>, <mark>w08</mark>.[^a]
Again.[^a] H<sub>2</sub>O<br>w09 <!-- hidden -->
<script>hidden()</script> <span class="rb-no-print">hidden</span> <style>hidden {}</style>
<code><span hidden>hidden</span></code>

!!! warning "w10"

    w11

    | w12 | w13 |
    |---|---|
    | w14 | w15 |

??? spoiler "w16"

    w17

=== "w18"

    w19

=== "w20"

    w21

w22
:   w23

1. w24
    - w25
        - w26
2. w27

> w28

```
w29 = 1
```

<table><caption>w30</caption><tr><th colspan="2">w31</th></tr>
<tr><td rowspan="2">w32</td><td>w33</td></tr><tr><td>w34</td></tr><tr><td>w35</td></tr></table>

<figure><svg viewBox="0 0 200 40"><text x="5" y="20" font-family="Nowhere">w36</text></svg>
<figcaption>w37</figcaption></figure>

<div class="grid">w38 <p>w39</p></div>

<some-thing>w40 <p>w41</p></some-thing>

---

###### w42

{{ blank("w43") }} {{ boxes(3) }} w44 {{ roll("2d6+1", "Nerve") }}

[^a]: w45[^inner]
[^inner]: w46
"""


def picture(form, size=(400, 200)):
    file = BytesIO()
    Image.new("RGB", size, "navy").save(file, form)
    return file.getvalue()


def test_every_word_of_every_form_is_printed_once(printed):
    pdf = printed({"docs/index.md": EVERYTHING})["tides"]
    found = re.findall(r"w\d\d", pdf.texts[4] + pdf.texts[5], re.IGNORECASE)
    assert sorted(word.lower() for word in found) == [f"w{number:02}" for number in range(1, 47)]
    assert "hidden" not in pdf.text
    assert "Nerve (2d6+1)" in pdf.text
    assert pdf.outside_margins() == []


@pytest.mark.parametrize("place", ["{}", "## {}", "| A |\n|---|\n| {} |", "- {}"])
def test_typst_markup_prints_as_typed(printed, place):
    typed = '#read("x") $5 @home 2*3 //a \\n <b ~ -- = ] "q'
    escaped = "".join(char if char.isalnum() or char == " " else f"&#{ord(char)};" for char in typed)
    pdf = printed({"docs/index.md": "# Marks\n\n" + place.format(f"<span>{escaped}</span>")})["tides"]
    assert typed in pdf.texts[4]


def test_odds_print_their_figures_and_a_die_its_notation(printed):
    pdf = printed({"docs/index.md": '# Odds\n\nRoll 3d6kh2 now.\n\n{{ odds("2d6") }}'})["tides"]
    assert "Roll 3d6kh2 now." in pdf.text
    assert "16.7" in pdf.text


def test_a_long_table_repeats_its_header_and_keeps_its_rows_whole(printed):
    rows = "".join(f"| start{n} | {'a slow grey tide ' * 9} end{n} |\n" for n in range(100, 160))
    pdf = printed({"docs/index.md": f"# Log\n\n| Vessel | Remarks |\n|---|---|\n{rows}"})["tides"]
    pages = [pdf.page_with(f"start{n}") for n in range(100, 160)]
    assert pages == [pdf.page_with(f"end{n}") for n in range(100, 160)]
    assert len(set(pages)) > 2
    assert pdf.pages_with("Vessel Remarks") == sorted(set(pages))


def test_a_narrow_table_is_folded_side_by_side(printed):
    rows = "".join(f"| {n} | Name{n} |\n" for n in range(1, 21))
    pdf = printed({"docs/index.md": f"# Names\n\n| No | Name |\n|---|---|\n{rows}"})["tides"]
    assert "1 Name1 6 Name6 11 Name11 16 Name16 2 Name2" in pdf.texts[4]


@pytest.mark.parametrize("count", [9, 14, 40])
def test_a_wide_table_fits_with_no_cell_over_another(printed, count):
    lines = [[f"Heading{n}" for n in range(count)], ["---"] * count, [f"Weather{n}" for n in range(count)]]
    pdf = printed({"docs/index.md": "# Wide\n\n" + "".join(f"|{'|'.join(line)}|\n" for line in lines)})[
        "tides"
    ]
    assert set(lines[0] + lines[2]) <= set(pdf.text.split())
    assert pdf.outside_margins() == []
    assert min(char["size"] for char in pdf.chars[4]) > 6


def test_long_words_and_lines_stay_inside_the_margins(printed):
    word = "Wm0" * 70
    text = "# @\n\n@ `@` <https://example.org/@>\n\n    @\n\n|A|B|\n|-|-|\n|@|@|".replace("@", word)
    assert printed({"docs/index.md": text})["tides"].outside_margins() == []


def test_no_heading_or_caption_is_left_behind(printed, filler):
    parts = [
        f"{filler(0.125 * (n % 7 + 1))}## Head{n}x\n\n### Sub{n}x\n\nFirst{n}x words. {filler(0.25)}"
        f'{{{{ table([{{"a": "Cell{n}x"}}], caption="Caption{n}x") }}}}\n\n'
        for n in range(30)
    ]
    pdf = printed({"docs/index.md": "# Long\n\n" + "".join(parts)})["tides"]
    for n in range(30):
        assert pdf.page_with(f"First{n}x") in pdf.pages_with(f"Head{n}x")
        assert pdf.page_with(f"Cell{n}x") == pdf.page_with(f"Caption{n}x")


def test_a_stat_block_stays_whole_unless_no_page_could_hold_it(printed):
    sizes = [40, 70, 55, 30, 80, 45, 600]
    data = "".join(
        f"- name: Beast{n}\n  text: top{n} {'it hunts by night ' * size} tail{n}\n"
        for n, size in enumerate(sizes)
    )
    page = "# Beasts\n\n{{ entries(rules.beasts) }}"
    pdf = printed({"docs/index.md": page, "rules_data/beasts.yaml": data})["tides"]
    whole = [pdf.page_with(f"top{n}") == pdf.page_with(f"tail{n}") for n in range(len(sizes))]
    assert whole == [True] * 6 + [False]
    assert pdf.outside_margins() == []


@pytest.mark.parametrize(("name", "form"), [("a map.png", "PNG"), ("MAP.JPG", "PNG"), ("map.bmp", "BMP")])
def test_pictures_are_printed_whatever_their_names_say(printed, name, form):
    files = {"docs/index.md": "# Start", "docs/maps.md": f"# Maps\n\n![The quay](<img/{name}>)"}
    pdf = printed(files | {f"docs/img/{name}": picture(form, (300, 3000))})["tides"]
    assert [image.image.size for image in pdf.reader.pages[4].images] == [(163, 1630)]
    assert len(pdf) == 6


@pytest.mark.parametrize(
    "html",
    [
        "<ul>one <li>two</li> three</ul>",
        '<ol start="99999999999999999999"><li>one two three</ol>',
        "<table><tr><td>one<td rowspan=9>two<tr><td colspan=3>three</table>",
        f'one <a href="https://example.net/{"x" * 9000}">two</a> <a href="http://[bad">three</a>',
        "| one |\n|---|\n| two " + "word " * 2000 + "three |",
    ],
    ids=["loose text", "huge start", "crossing spans", "odd addresses", "a row taller than a page"],
)
def test_careless_html_loses_no_word(printed, html):
    pdf = printed({"docs/index.md": f"# Odd\n\n{html}"})["tides"]
    assert re.findall("one|two|three", pdf.text)[:2] == ["one", "two"]
    assert "three" in pdf.text
    assert pdf.outside_margins() == []


def test_cells_do_not_overprint_in_a_wider_face(printed):
    head = "| Weapon | Illustrious | Filigreed | Little fritillary | Notes |\n|---|---|---|---|---|\n"
    row = "| Billhook | illimitability | infiltrating | illiterately | " + "it is still still " * 9 + "|\n"
    files = {"docs/index.md": f"# Arms\n\n{head}{row * 3}"}
    pdf = printed(files, print={"font": "DejaVu Sans Mono"})["tides"]
    lines = {}
    for char in pdf.chars[pdf.pages_with("Billhook")[0]]:
        lines.setdefault(round(char["top"]), []).append(char)
    for line in lines.values():
        for left, right in pairwise(sorted(line, key=lambda char: char["x0"])):
            assert left["x1"] <= right["x0"] + 0.1, left["text"] + right["text"]
