"""Only what a published page shows is published. Each private place holds a word that starts with "hush"."""

import json
import re
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pdfplumber
import pytest
from PIL import Image

from rulebook.runtime.downloads import DataFiles


def picture():
    content = BytesIO()
    Image.new("RGB", (900, 900)).save(content, "PNG")
    return content.getvalue()


CONFIG = """
site_name: Marsh
site_url: https://example.org/
theme: {name: material}
draft_docs: unfinished.md
exclude_docs: scraps.md
nav:
  - index.md
  - folded.md
  - tools.md
  - Hushnavsection:
      - Hushnavtitle: gm/hushpath.md
  - Hushnavdraft: unfinished.md
plugins:
  - search
  - meta
  - rulebook:
      mechanics: [game, unused]
      print: {cards: [gear, traps, charms]}
"""

INDEX = """# Marsh

[TOC]

Open words. <!-- hushcomment --> %% hushobsidian %% See [[Lantern]].

<!--
## Hushcommented {#hushcommentedid}
{{ table(rules.buried) }} {{ rules.folk[0].motive }}
-->

## Gear {#gear}

{{ table(rules.gear | where(sold=true), columns=["name", "cost"]) }}

{{ table(rules.tokens, columns=["name"], home=false) }}

{{ entries(rules.beasts) }}

## Folk {#folk}

{% for person in rules.folk | sort(attribute="rank") %}
### {{ person.name }}

{{ person.look | markdown }} Age {{ person.age }}.{% if person.side == "hushtested" %} Quiet.{% endif %}

{% endfor %}

## Hushheading {#hushid only=gm}

Hushsection[^plot] ![Map](hushmap.png) {{ rules.folk[0].secret }}

> ## Hushletter

!!! note
    ## Hushaside

### Hushsubheading

{{ rules.villains[0].name }} {{ roll_table(rules.villains) }}

{{ entry(rules.beasts, "Hushvillain") }}

{{ table(rules.traps) }}

## After {#after}

Open again.

Hushparagraph
{: only=gm }

[^plot]: Hushfootnote
"""

FOLDED = """# Folded

## Cellar {#cellar}

Damp.

??? spoiler "Truth"
    veilfold

> [!spoiler]- More
> veilcallout

<div data-search-exclude>veilexcluded</div>

<p hidden>veilhidden</p>

<p style="display: none">veilstyled</p>

### Aside { data-search-exclude }

veilaside

#### Deeper {#deeper}

veildeeper
"""

GAME = '''"""hushdocstring"""
from rulebook.mechanics import entry, rules
from game import prices  # hushcodecomment

def cost(count: int = 1) -> int:
    """Cost of lamps."""
    return count * entry(rules.wares, "Lamp")["price"] * prices.TAX * rules.numbers["rate"]
'''

FILES = {
    "mkdocs.yml": CONFIG,
    "docs/index.md": INDEX,
    "docs/folded.md": FOLDED,
    "docs/tools.md": "# Tools\n\n{{ tool(game.shop.cost) }}",
    "docs/hushmap.png": picture(),
    "docs/gm/hushpath.md": "---\nonly: gm\n---\n# Hushgmpage {#hushgmrule}\n\nHushgmtext",
    "docs/draft.md": "---\ndraft: true\n---\n# Hushdraft\n\n{{ unfinished }}",
    "docs/unpublished.md": "---\nPublish: 'False'\n---\n# Hushunpublished",
    "docs/titled.md": "# Hushtitled {only=gm}\n\nHushtitledtext",
    "docs/unfinished.md": "# Hushunfinished\n\n{{ entries(rules.later) }}",
    "docs/scraps.md": "# Hushscraps\n\n{{ entries(rules.scraps) }}",
    "docs/keeper/.meta.yml": "only: keeper",
    "docs/keeper/notes.md": "# Hushkeeper",
    "docs/plot/.meta.yml": "spoiler: true",
    "docs/plot/twist.md": "# Twist\n\n## End {#end}\n\nveilmeta",
    "docs/quiet/.meta.yml": "search: {exclude: true}\nprint: false",
    "docs/quiet/aside.md": "# Quiet\n\n## Low {#low}\n\nveilunsearched",
    "game/__init__.py": "",
    "game/shop.py": GAME,
    "game/prices.py": "TAX = 2",
    "game/plot.py": "KILLER = 'hushmodule'",
    "unused.py": "KILLER = 'hushunusedmodule'",
    "rules_data/gear.yaml": """
- {name: Rope, cost: 2, sold: true, margin: hushcolumn}
- {name: Hushunsold, cost: 9, sold: false}
""",
    "rules_data/tokens.yaml": "- {name: Bead, worth: hushsummary}",
    "rules_data/lights.yaml": """
- {name: Lantern, burns: an hour, _todo: hushunderscore}
- {name: Hushunlinked}
""",
    "rules_data/beasts.yaml": """
- {name: Eel, bite: {harm: 2, _why: hushnested}, _note: hushnote}
- {name: Hushvillain, _only: gm, bite: hushbite}
""",
    "rules_data/folk.yaml": """
- {name: Ada, look: Tall%% hushindata %%, age: 7, rank: 7,
   side: hushtested, secret: hushsecret, motive: hushmotive}
""",
    "rules_data/wares.yaml": """
- {name: Lamp, price: 3, source: hushtoolfield, _cut: hushtoolunderscore}
- {name: Hushware, price: 1, _only: gm}
""",
    "rules_data/numbers.yaml": "rate: 2\nplan: hushotherkey",
    "rules_data/villains.yaml": "- {name: Hushchief, _only: gm}",
    "rules_data/charms.yaml": "- {name: Acorn, luck: one more roll, _why: hushcharm}",
    "rules_data/traps.yaml": "- {name: Hushtrap}",
    "rules_data/buried.yaml": "- {name: Hushburied}",
    "rules_data/later.yaml": "- {name: Hushlater}",
    "rules_data/scraps.yaml": "- {name: Hushscrap}",
    "rules_data/unused.yaml": "ending: hushunusedfile",
    "rules_data/_drafts/ideas.yaml": "- {name: Hushidea}",
}


def unpacked(name, content):
    if name.endswith(".pdf"):
        with pdfplumber.open(BytesIO(content)) as pdf:
            return content + " ".join(page.extract_text() for page in pdf.pages).encode()
    if is_zipfile(BytesIO(content)):
        with ZipFile(BytesIO(content)) as archive:
            return b" ".join(inner.encode() + archive.read(inner) for inner in archive.namelist())
    return content


def found(folder, start):
    """By file, the planted words in its name and its content."""
    words = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and not name.startswith(("assets/rulebook/vendor", "assets/javascripts")):
            content = name.encode() + b" " + unpacked(name, path.read_bytes())
            if planted := re.findall(rf"{start}[a-z]{{2,}}".encode(), content.lower()):
                words[name] = {word.decode() for word in planted}
    return words


@pytest.fixture(scope="module")
def marsh(make_book):
    book = make_book(FILES)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    log = subprocess.run(command, cwd=book.root, capture_output=True, text=True)
    assert log.returncode == 0, log.stderr
    for name in ("print", "export"):
        assert book.run(name).exit_code == 0
    return book, log.stderr


@pytest.mark.parametrize("output", ["site", "pdf", "export"])
def test_no_private_word_is_in_any_output(marsh, output):
    folder = marsh[0].root / output
    assert found(folder, "hush") == {}
    assert found(folder, "lante")


def test_cards_hold_what_pages_show_or_all_of_a_collection_that_none_lists(marsh):
    book = marsh[0]
    cards = {file.name: unpacked(file.name, file.read_bytes()) for file in book.root.glob("pdf/*-cards.pdf")}
    assert cards.keys() == {"gear-cards.pdf", "charms-cards.pdf"}
    assert b"Rope" in cards["gear-cards.pdf"]
    assert b"one more roll" in cards["charms-cards.pdf"]
    assert 'only pages that are left out show "traps"' in book.run("print", "--cards", "traps").output


def test_what_pages_show_is_published(marsh):
    site = marsh[0].root / "site"
    served = {
        entry.pop("name"): {key: entry[key] for key in entry if key not in ("id", "permalink")}
        for file in site.glob("data/*.json")
        for entry in json.loads(file.read_bytes())
    }
    assert served == {
        "Rope": {"cost": 2},
        "Bead": {},
        "Lantern": {"burns": "an hour"},
        "Eel": {"bite": {"harm": 2}},
        "Ada": {"look": "Tall", "age": 7},
    }
    assert "an hour" in (site / "r/lantern/index.html").read_text()
    assert "Open again." in (site / "index.html").read_text()


def test_the_build_says_what_it_left_out_and_what_the_browser_gets(marsh):
    log = marsh[1]
    assert "Left out as private or never shown: 7 pages, 2 sections, 12 entries, 9 fields" in log
    assert (
        "tools and sheets: game/__init__.py, game/prices.py, game/shop.py, rules.numbers, rules.wares\n"
        in log
    )


def test_the_browser_has_only_the_data_it_needs_and_refuses_to_guess_the_rest(marsh):
    folder = marsh[0].root / "site/assets/rulebook/python"
    data = DataFiles(json.loads((folder / "manifest.json").read_bytes())["data"], lambda name: folder / name)
    assert dict(data) == {"wares": [{"name": "Lamp", "price": 3}], "numbers": {"rate": 2}}
    (lamp,) = data["wares"]
    assert lamp.get("weight", 1) == 1
    for ask in (lamp.get, lamp.__getitem__, lamp.__contains__):
        with pytest.raises(ValueError, match='the field "source" is not published'):
            ask("source")


def test_a_spoiler_stays_on_its_page(marsh):
    assert found(marsh[0].root / "site", "veil") == {
        "folded/index.html": {
            "veilfold",
            "veilcallout",
            "veilexcluded",
            "veilhidden",
            "veilstyled",
            "veilaside",
            "veildeeper",
        },
        "plot/twist/index.html": {"veilmeta"},
        "quiet/aside/index.html": {"veilunsearched"},
    }
    assert "quiet/aside.md" not in marsh[0].load().volumes[0].pages


def test_a_reader_who_is_asked_for_gets_their_parts_and_no_others(marsh):
    book = marsh[0]
    assert book.run("export", "--for", "GM", "--out", "gm").exit_code == 0
    words = set().union(*found(book.root / "gm", "hush").values())
    assert words >= {"hushsection", "hushfootnote", "hushvillain", "hushgmtext", "hushtrap", "hushsecret"}
    assert words.isdisjoint({"hushkeeper", "hushcomment", "hushdraft", "hushnote", "hushcolumn", "hushidea"})


def options(**chosen):
    return f"site_name: A\ntheme: {{name: material}}\nplugins:\n- rulebook: {json.dumps(chosen)}"


def test_a_collection_is_published_whole_when_the_author_says_so(make_book):
    files = {
        "docs/index.md": "# A",
        "rules_data/gear.yaml": "- {name: Rope, cost: 2, _note: x}\n- {name: B, _only: gm}",
    }
    book = make_book({**files, "mkdocs.yml": options(publish=["gear"])}).load()
    assert [dict(entry.fields) for entry in book.collections["gear"]] == [{"name": "Rope", "cost": 2}]
    assert list(book.loose) == ["rope"]
    assert make_book({**files, "mkdocs.yml": options(publish=["gaer"])}).faults() == [
        'mkdocs.yml:4: no data, file or mechanics named "gaer" to publish; did you mean "gear"?'
    ]


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("[[Plot]]", "Plot"),
        ("[[#plot|the plan]]", "the plan"),
        ("[[Wolf]]", "Wolf"),
        ("[[Ending]]", "Ending"),
        ("[it](gm.md)", "it"),
        ("[it](gm.md#ending)", "it"),
        ("[it](#plot)", "it"),
        ("[it](/r/wolf/)", "it"),
    ],
)
def test_a_link_to_what_is_left_out_is_plain_words(make_book, link, words):
    files = {
        "docs/index.md": f"# A\n\nSee {link}.\n\n## Plot {{#plot only=gm}}\n\n{{{{ entries(rules.foes) }}}}",
        "docs/gm.md": "---\nonly: [gm, editor]\n---\n# Ending {#ending}",
        "rules_data/foes.yaml": "- {name: Wolf, _only: gm}",
    }
    book = make_book(files)
    (fault,) = book.faults()
    assert re.fullmatch(
        r'docs/index.md:3: ".*" is left out of this build, so the link to it is plain words', fault
    )
    assert f"<p>See {words}.</p>" in book.load().pages["index.md"].tree.inner_html()
    assert make_book({**files, "mkdocs.yml": options(**{"for": "gm"})}).faults() == []


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("## Plot {#plot only: gm}", "this heading's reader cannot be read"),
        ("## Plot{only=gm}", "this heading's reader cannot be read"),
        ('{{ (rules.foes | named("Wolf")).bite }}', '"Wolf" is only for other readers'),
        (
            "### Plot {only=gm}\n\n{{ entries(rules.tools) }}",
            "the entries after this heading are not under it",
        ),
        ("<div>" * 3000 + "Deep" + "</div>" * 3000, "nested"),
    ],
    ids=["colon", "no space", "entry", "level", "depth"],
)
def test_a_doubtful_page_stops_the_build(make_book, page, message):
    book = make_book(
        {
            "docs/index.md": f"# A\n\n{page}",
            "rules_data/tools.yaml": "- name: Saw",
            "rules_data/foes.yaml": "- {name: Wolf, bite: 4, _only: gm}",
        }
    )
    (fault,) = book.faults()
    assert fault.startswith("docs/index.md:")
    assert message in fault


def test_a_meta_file_that_nothing_reads_stops_the_build(make_book):
    book = make_book({"docs/gm/.meta.yml": "only: gm", "docs/gm/a.md": "# A", "docs/.meta.yml": "tags: [a]"})
    assert book.faults() == ["docs/gm/.meta.yml:1: nothing reads this file; add `meta` to `plugins:`"]


def test_a_commented_heading_leaves_the_next_rule_its_control(make_book):
    site = make_book({"docs/index.md": '<!-- <h2 id="old">Old -->\n\n## New {#new}'}).build()
    assert 'class="rb-permalink" href="r/new/"' in (site / "index.html").read_text()


def test_a_book_with_only_private_pages_is_left_out(make_book):
    books = [{"id": "play", "title": "Play"}, {"id": "gm", "title": "Run"}]
    files = {
        "docs/play/a.md": "# A",
        "docs/gm/b.md": "---\nonly: gm\n---\n# B",
        "mkdocs.yml": options(books=books),
    }
    assert [volume.id for volume in make_book(files).load().volumes] == ["play"]


def test_filters_and_find_give_away_nothing_that_is_folded(make_book):
    rows = "".join(
        f"- {{name: Ghost {n}, size: {'ab'[n % 2]}, bane: {('Salt', 'Iron')[n % 2]}}}\n" for n in range(9)
    )
    layout = "{% macro ghost(g) %}Size {{ g.size }}\n\n??? spoiler\n    {{ g.bane | lower }}\n{% endmacro %}"
    files = {"docs/index.md": "{{ entries(rules.ghosts, layout=ghost) }}", "templates/a.jinja": layout}
    page = (make_book({**files, "rules_data/ghosts.yaml": rows}).build() / "index.html").read_text()
    controls = page[page.index("<rb-filter") : page.index("</rb-filter>")]
    assert 'name="size"' in controls
    assert "Ghost 8\\nSize a" in controls
    assert not re.search("salt|iron|bane", controls, re.IGNORECASE)
