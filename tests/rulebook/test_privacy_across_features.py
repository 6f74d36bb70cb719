"""Privacy where features meet. A private word starts with "hush", and a spoiler's with "veil"."""

import re

import pytest
from lxml.html import parse

INDEX = """---
description: A fen %% hushdescription %%
---
# Fen

{% set cup = rules.relics[0] %}
{{ rules.relics | tojson }} {{ cup.values() | list }} {{ cup | dictsort }} {{ cup | items }}
{% for key in cup %}{{ cup[key] }}{% endfor %} {% for key in cup.keys() %}{{ cup[key] }}{% endfor %}

!!! note "Hushbox"
    Hushboxed
{only=gm}

{{ table(rules.gear) }}

{{ table(rules.folk) }}

{{ entries(rules.relics) }}

{{ roll_table(rules.events) }}

![[Lore#Open]] ![[art/letter.svg]]

<!-- ![Old](hushcommented.svg) ![Kept](paper.svg) -->

%% ![[hushnoted.svg]] [^aside] %%

<p style="background: url(paper.svg)">Paper</p>

```statblock
name: Toad
_notes: hushstatfield
speed: {walk: 2, _why: hushstatnested}
traits:
  - {name: Hop, desc: Far, _why: hushtraitfield}
  - {name: Hushtrait, _only: gm, parts: [{name: Hushpart}]}
```

```statblock
name: Hushcreature
_only: gm
```

Hushparagraph[^plot]
{only=gm}

Open[^open]

| d2 | Meeting |
|---|---|
| 1 | [[Killers]] |
| 2 | [[Moods]] |

[^plot]: Hushfootnote[^deeper]
[^open]: Cited[^inner]
[^deeper]: Hushdeeper
[^inner]: Cited by a note
[^aside]: Hushaside
"""

LORE = """# Lore

## Open {#open}

Reeds.

### Hushsection {only=gm}

## Moods {#moods}

| d2 | Mood |
|---|---|
| 1 | sullen |
| 2 | [[Killers]] |

## Killers {#killers spoiler=true}

| d2 | Who |
|---|---|
| 1 | veilbutler |
| 2 | veilcook |
"""

FILES = {
    "docs/index.md": INDEX,
    "docs/Lore.md": LORE,
    "docs/old.md": "---\npublished: false\n---\nHushjekyll",
    "docs/dated.md": "---\npublished: 2020-01-02\n---\nDated",
    "docs/Lore.md~": "hushbackup",
    "docs/folk/Ann.md": '---\nquirk: "hums %% hushproperty %%"\n_motive: hushmotive\n---\nA cook.',
    "docs/folk/Hushbob.md": "---\nquirk: hushquirk\nonly: gm\n---",
    "docs/gm/plot.md": "---\nonly: gm\n---",
    "docs/gm/handouts/letter.svg": "hushhandout",
    "docs/art/letter.svg": "<svg/>",
    "docs/robots.txt": "",
    **{
        f"docs/{name}.svg": "<svg/>" for name in ("hushcommented", "hushnoted", "hushorb", "hushmap", "paper")
    },
    "rules_data/gear.csv": "Name;Cost;_GM notes;_Only\nRope;2 <!-- hushcell -->;hushcolumn;\nHushrow;3;;GM",
    "rules_data/events.yaml": "- Sun %% hushresult %%\n- 50%% more rain",
    "rules_data/relics.yaml": "- {name: Cup, _map: hushmap.svg}\n- {name: Orb, _only: gm, art: hushorb.svg}",
}


@pytest.fixture(scope="module")
def site(make_book):
    return make_book(FILES).build()


def holding(site, pattern):
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    return {
        name: words
        for name, path in files.items()
        if not name.startswith(("assets/rulebook/vendor", "assets/javascripts"))
        and (words := re.findall(pattern, name.encode() + path.read_bytes(), re.IGNORECASE))
    }


def test_no_private_word_is_published(site):
    assert holding(site, rb"hush[a-z]{3,}") == {}


def test_what_stands_beside_them_is(site):
    page = parse(site / "index.html").getroot()
    for words in ("50%% more rain", "hums", "Hop.", "Walk 2", "Reeds.", "Cited by a note"):
        assert words in page.text_content()
    assert (site / "paper.svg").exists()
    assert (site / "dated/index.html").exists()
    assert (site / "robots.txt").exists()
    assert page.xpath("//li[@id='fn:open']/@value") == page.xpath("//a[@href='#fn:open']/text()")


def test_an_open_table_carries_no_spoiler_from_another_page(site):
    assert list(holding(site, rb"veil(?:butler|cook)")) == ["Lore/index.html"]
    assert "sullen" in (site / "index.html").read_text()
    assert 'data-calls="Lore/#' in (site / "Lore/index.html").read_text()


@pytest.mark.parametrize(
    ("page", "files", "fault"),
    [
        ("## **Plot {only=gm}**", {}, "index.md:3: this heading's reader cannot be read"),
        ("## *Plot*{only=gm}", {}, "index.md:3: this heading's reader cannot be read"),
        ("He did it. {only=gm}", {}, "index.md:3: this reader's mark hides nothing"),
        ("> [!note] Plot {Only: gm}\n> He did it.", {}, "index.md:3: this reader's mark hides nothing"),
        ("", {"docs/b.md": "---\nonly:gm\n---\n# B"}, 'b.md:2: "only:gm" is not read'),
        ("", {"docs/b.md": "<!-- a -->\n---\npublish: false\n---"}, 'b.md:3: "publish: false" is not read'),
        ("", {"docs/b.md": "+++\ndraft = true\n+++\n# B"}, 'b.md:2: "draft = true" is not read'),
        ("", {"docs/b.md": "Spoiler: yes\n\n# B"}, 'b.md:1: "Spoiler: yes" is not read'),
        ("!!! generator\n    [[Killers]]", {"docs/b.md": LORE}, 'index.md:4: "Killers" is a spoiler'),
        ("", {"rules_data/a.yaml": "- name: Ann %% a spy %%"}, "a.yaml:1: a name is published whole"),
        (
            "{{ table(rules.folk) }}",
            {"docs/folk/Cy.md": "---\nage: 9\n---\n# Cy {only=gm}"},
            "Cy.md:1: other pages list this note",
        ),
    ],
)
def test_what_would_give_a_secret_away_stops_the_build(make_book, page, files, fault):
    assert fault in "\n".join(make_book({"docs/index.md": f"# A\n\n{page}", **files}).faults())


def test_a_spoiler_may_call_a_spoiler_and_braces_may_say_only(make_book):
    page = "# A\n\nOnly: wizards\n\n{Use only: once} `{only=gm}`\n\n"
    page += "??? spoiler\n    !!! generator\n        [[Killers]]"
    assert make_book({"docs/index.md": page, "docs/b.md": LORE}).faults() == []


def test_a_definition_in_a_private_section_stays_there(make_book):
    page = """# A

The NPC has [a map][Old  Map], ![a key][key] and [a rope].[^why][^open]

[a rope]: https://example.org/rope
[^open]: Plain.

## Plot {only=gm}

The NPC lies.[^own]

*[NPC]: hushabbreviation

[old map]: https://example.org/hushaddress "hushtitle"
[key]: hushkey.pdf
[^why]: Hushfootnote
[^own]: Hushown
"""
    config = "site_name: A\ntheme: {name: material}\nplugins: [rulebook]\nmarkdown_extensions: [abbr]"
    folder = make_book({"mkdocs.yml": config, "docs/index.md": page, "docs/hushkey.pdf": ""})
    assert [fault.partition(" is defined in a part for other readers")[0] for fault in folder.faults()] == [
        "docs/index.md:14: [old map]",
        "docs/index.md:15: [key]",
        "docs/index.md:16: [^why]",
    ]
    book = folder.load()
    html = book.pages["index.md"].tree.inner_html()
    assert 'The NPC has a map, a key and <a href="https://example.org/rope">a rope</a>.<sup' in html
    assert "Plain." in html
    assert not re.search("hush|data-uses|template", f"{html} {list(book.assets)}", re.IGNORECASE)


def test_a_file_is_published_if_it_is_used_or_is_part_of_the_site(make_book):
    used = ["linked.png", "a/logo.png", "a/paper.png", "banner.png", "full.png", "wolf.png", "maps/x.png"]
    meant = ["CNAME", "robots.txt", "favicon.png", "sheet.pdf", "downloads/tokens.png", "gm/shared.css"]
    private = ["map.png", "b/logo.png", "full2.png", "notes.txt", "plot.docx", "gear/x.png", "letter.pdf"]
    private += ["clue.pdf", "old index.md.orig", "nothing.mp3"]
    config = """
site_name: A
site_url: https://example.org/game/
theme: {name: material, logo: a/logo.png, custom_dir: theme}
plugins: [rulebook: {publish: [gear, maps/]}]
"""
    page = """# A

![](linked.png) ![](https://example.org/game/full.png) ![](https://example.com/full2.png)
<i style="background: url(worldmap.png)"></i> {{ table(rules.folk, columns=["name"]) }}

%% CNAME ![[letter.pdf]] %%
"""
    files = {
        "mkdocs.yml": config,
        "theme/extra.html": "<img src='banner.png'>",
        "docs/index.md": page,
        "docs/a/site.css": "p { background: url(paper.png) }",
        "rules_data/gear.yaml": "- {name: Wolf, token: wolf.png}",
        "rules_data/folk.yaml": "- {name: Ann, handout: clue.pdf}",
    }
    book = make_book(files | {f"docs/{name}": "" for name in used + meant + private}).load()
    assert book.left_out.files == set(private)
    assert "10 files (b/logo.png, clue.pdf, full2.png, gear/x.png, letter.pdf, …)" in str(book.left_out)


SHOP = """
from typing import Annotated
from rulebook.mechanics import OneOf, entry, rules

def price(item: Annotated[str, OneOf("gear")]) -> int:
    return entry(rules.gear, item)["cost"] + entry(rules.gear, "Sack")["cost"] + len(rules.loot)
"""
SHOP_FILES = {
    "mkdocs.yml": "site_name: A\ntheme: {name: material}\nplugins: [rulebook: {mechanics: [shop]}]",
    "shop.py": SHOP,
    "rules_data/loot.yaml": "- {name: Pearl}",
    "rules_data/gear.yaml": """\
- {name: Hushunsold, cost: 9, sold: false}
- {name: Rope, cost: 2, sold: true}
- {name: Sack, cost: 1, sold: false}
""",
}


def test_a_tool_gets_no_row_that_the_pages_pass_over_unless_it_names_it(make_book):
    page = "{{ table(rules.gear | where(sold=true)) }}\n\n{{ tool(shop.price, values={'item': 'Rope'}) }}"
    folder = make_book({**SHOP_FILES, "docs/index.md": page})
    [fault] = folder.faults()
    assert fault.startswith('rules_data/gear.yaml:1: tools and sheets do not get "Hushunsold", which no')
    site = folder.build()
    assert holding(site, rb"hush[a-z]{3,}") == {}
    assert parse(site / "index.html").xpath("//rb-tool//option/text()") == ["Rope"]
    sent = b"".join(file.read_bytes() for file in site.glob("assets/rulebook/python/data.*"))
    assert set(re.findall(rb'"name":"(\w+)"', sent)) == {b"Rope", b"Sack", b"Pearl"}


def test_a_tool_cannot_show_its_answer_for_a_row_that_is_passed_over(make_book):
    page = "{{ table(rules.gear | where(sold=true)) }}\n\n{{ tool(shop.price, preview=shop.price) }}"
    faults = make_book({**SHOP_FILES, "docs/index.md": page}).faults()
    assert 'a tool on docs/index.md starts at "Hushunsold", which no page shows' in "".join(faults)
