import sys
from io import BytesIO
from zipfile import ZipFile

import pypandoc
import pytest
import yaml
from PIL import Image

from rulebook.importer import document

MANUSCRIPT = """\
% Moor & Marsh
% Ann Other

Welcome.

Contents

[Rules 2](#rules)

[Gear 3](#gear)

# Rules

Roll 2d6\\*10, {{ x }} {% y %} 50%% and 9%%. SECRET BOXED See [armour](#armour), or [nothing](#gone).[^1]

[^1]: Or less.

+-----+---------+
| d6  | Weather |
+=====+=========+
| 1-4 | Clear   |
|     |         |
|     | - Dry   |
+-----+---------+
| 5-6 | Hail    |
+-----+---------+

# **Gear**

![The moor](moor.png)

## Armour

# Index
"""
HIDDEN = {
    "docx": b"</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>SECRET</w:t></w:r>"
    b'<w:r><w:t xml:space="preserve">',
    "odt": b"<office:annotation><text:p>SECRET</text:p></office:annotation>",
}


BOXED = {
    "docx": b"</w:t></w:r><w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Aside.</w:t></w:r></w:p></w:txbxContent>"
    b'</w:pict></w:r><w:r><w:t xml:space="preserve">',
    "odt": b"<draw:frame><draw:text-box><text:p>Aside.</text:p></draw:text-box></draw:frame>",
}


def saved(folder, kind, markdown=MANUSCRIPT):
    Image.new("RGB", (30, 20), "teal").save(folder / "moor.png")
    path, buffer = folder / f"My Game.{kind}", BytesIO()
    pypandoc.convert_text(
        markdown, kind, "markdown", outputfile=path, extra_args=[f"--resource-path={folder}"]
    )
    with ZipFile(path) as source, ZipFile(buffer, "w") as target:
        for name in source.namelist():
            content = source.read(name).replace(b"SECRET", HIDDEN[kind])
            target.writestr(name, content.replace(b"BOXED", BOXED[kind]))
    path.write_bytes(buffer.getvalue())
    return path.name


@pytest.mark.parametrize("kind", ["docx", "odt"])
def test_a_manuscript_becomes_a_book(make_book, kind):
    outer = make_book({})
    assert outer.run("import", saved(outer.root, kind)).exit_code == 0
    book = type(outer)(outer.root / "my-game")
    settings = yaml.safe_load((book.root / "mkdocs.yml").read_text("utf-8"))
    assert (settings["site_name"], settings["site_author"]) == ("Moor & Marsh", "Ann Other")
    assert settings["nav"] == ["index.md", "rules.md", "gear.md", "index-2.md"]
    assert (book.root / "docs/index.md").read_text("utf-8") == "# Moor & Marsh\n\nWelcome.\n"
    assert (book.root / "docs/gear.md").read_text("utf-8").startswith("# Gear\n")
    assert (book.root / "docs/images/picture-1.png").read_bytes() == (outer.root / "moor.png").read_bytes()
    assert book.faults() == []
    pages = book.load().pages
    rules = pages["rules.md"].tree
    text = " ".join(rules.text_content().split())
    assert "Roll 2d6*10, {{ x }} {% y %} 50%% and 9%%. See armour, or nothing." in text
    assert "Or less." in text
    assert rules.xpath("p[2]/text()") == ["Aside."]
    assert rules.xpath("//a[. = 'armour']/@href") == ["../gear/#armour"]
    assert rules.xpath("//*[@data-roll-table]//td/text()") == ["1-4", "Clear", "• Dry", "5-6", "Hail"]
    assert pages["gear.md"].tree.xpath("//img/@src") == ["../images/picture-1.png"]


def test_a_lone_top_heading_is_the_title_and_nothing_is_overwritten(make_book):
    outer = make_book({})
    name = saved(outer.root, "docx", "# Fen\n\n## One\n\n### Deep\n\n## Two")
    assert outer.run("import", name, "fen").exit_code == 0
    docs = outer.root / "fen/docs"
    assert (docs / "index.md").read_text() == "# Fen\n"
    assert (docs / "one.md").read_text() == "# One\n\n## Deep\n"
    (docs / "one.md").write_text("Mine")
    (docs / "two.md").unlink()
    again = outer.run("import", name, "fen")
    assert (again.exit_code, "already exists" in again.output) == (1, True)
    assert ((docs / "one.md").read_text(), (docs / "two.md").exists()) == ("Mine", False)


def test_merged_cells_and_boxes_become_plain_markdown(make_book):
    outer = make_book({})
    tables = """<table><tr><th colspan=2>Gear</th></tr><tr><td rowspan=2>Tool</td><td>Axe</td></tr>
        <tr><td>Saw</td></tr></table><p>Then</p><table><tr><td>A box</td></tr></table>"""
    pypandoc.convert_text(tables, "docx", "html", outputfile=outer.root / "a.docx")
    assert "the whole book is one page" in outer.run("import", "a.docx").output
    lines = [" ".join(line.split()) for line in (outer.root / "a/docs/index.md").read_text().splitlines()]
    assert [line for line in lines[1:] if line.strip("|-")] == [
        "| Gear | |",
        "| Tool | Axe |",
        "| Tool | Saw |",
        "Then",
        "> A box",
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.docx", "Not a document", "a.docx:1: this document cannot be read"),
        ("a.doc", "", "a.doc:1: only .docx and .odt files can be imported"),
        ("a.md", "# Fen", "a.md:1: Markdown needs no importing"),
        ("a.txt", "# Fen\n\n{{monster,frame\n## Bog\n}}", "a.txt:3: this is a Homebrewery file"),
    ],
)
def test_another_kind_of_file_is_named(make_book, name, text, message):
    outer = make_book({name: text})
    result = outer.run("import", name)
    assert (result.exit_code, result.output[: len(message)]) == (1, message)
    assert not (outer.root / "a").exists()


def test_a_missing_pandoc_and_a_limit_are_explained(make_book, monkeypatch):
    outer = make_book({})
    name = saved(outer.root, "docx", "# Fen")
    monkeypatch.setitem(sys.modules, "pypandoc", None)
    assert "pip install pypandoc-binary" in outer.run("import", name).output
    monkeypatch.setattr(document, "MOST_TEXT", 100)
    assert "unpacks to over the limit" in outer.run("import", name).output


def test_a_homebrewery_page_gets_one_message_that_says_what_it_is(make_book):
    brew = "# Fen\n\n{{monster,frame\n## Bog\n}}\n\n{{pageNumber,auto}}\n{{footnote PART 1 | FEN}}\n\\page\n"
    pages = {"a": brew, "b": "# Old\n\n\\page\n\nMore", "c": "# Quoted\n\n```\n\\page\n```"}
    faults = make_book({f"docs/{name}.md": text for name, text in pages.items()}).faults()
    assert [fault.partition(",")[0] for fault in faults] == [
        "docs/a.md:3: this is a Homebrewery file",
        "docs/b.md:3: this is a Homebrewery file",
    ]
