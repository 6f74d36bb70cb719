"""A long book is set in batches, and comes out as it would have whole."""

import pikepdf
import pytest

from rulebook.outputs.print import batches

SITE = {"site_url": "https://example.org/"}


def links(pdf):
    reader = pdf.reader
    return [
        (number, reader.get_page_number(link["/Dest"][0].get_object()), round(link["/Dest"][3]))
        for number, page in enumerate(reader.pages)
        for link in (link.get_object() for link in page.get("/Annots", ()))
        if "/Dest" in link
    ]


def bookmarks(pdf, marks):
    return [
        bookmarks(pdf, mark)
        if isinstance(mark, list)
        else (mark.title, pdf.reader.get_destination_page_number(mark))
        for mark in marks
    ]


def tags(path):
    """Each tag's kind and page in reading order, once each has been found from its page and its headers."""
    with pikepdf.open(path) as pdf:
        root = pdf.Root.StructTreeRoot
        parents, ids = pikepdf.NumberTree(root.ParentTree), pikepdf.NameTree(root.IDTree)
        for page in pdf.pages:
            for link in page.get("/Annots", ()):
                held = [
                    kid for kid in parents[int(link.StructParent)].K if isinstance(kid, pikepdf.Dictionary)
                ]
                assert link.objgen in [kid.Obj.objgen for kid in held if "/Obj" in kid]
            if "/StructParents" in page:
                assert page.obj.objgen in [tag.Pg.objgen for tag in parents[int(page.StructParents)]]

        def read(tag):
            for attributes in tag.get("/A", ()):
                assert all(
                    ids[str(name)].Pg.objgen == tag.Pg.objgen for name in attributes.get("/Headers", ())
                )
            if "/Pg" in tag:
                yield str(tag.S), pikepdf.Page(tag.Pg).index
            for kid in tag.get("/K", ()):
                if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
                    yield from read(kid)

        return list(read(root))


@pytest.fixture
def files(filler):
    return {
        f"docs/c{n}.md": f"# Tide {n}\n\n| Ebb | Flow |\n|---|---|\n| {n} | 2 |\n\n{filler(n % 3)}"
        f"## Rule {n} {{#rule-{n}}}\n\nSee [[Rule {(n + 3) % 5}]].[^1]\n\n[^1]: A note."
        for n in range(5)
    }


@pytest.mark.parametrize("chapters", ["right", "any"])
def test_pages_links_bookmarks_and_tags_are_those_of_the_whole(printed, files, monkeypatch, chapters):
    # In two columns, a reference takes the same room either way.
    options = {"columns": 2, "chapters": chapters}
    whole = printed(files, site=SITE, print=options)["tides"]
    monkeypatch.setattr(batches, "LONGEST_WHOLE", 0)
    monkeypatch.setattr(batches, "BATCH", 4000)
    joined = printed(files, site=SITE, print=options)["tides"]
    assert joined.path.read_bytes() != whole.path.read_bytes()
    assert joined.texts == whole.texts
    assert joined.outside_margins() == []
    assert [link[:2] for link in links(joined)] == [link[:2] for link in links(whole)]
    assert links(joined)[-10:] == links(whole)[-10:]
    assert bookmarks(joined, joined.reader.outline) == bookmarks(whole, whole.reader.outline)
    assert tags(joined.path) == tags(whole.path)
    codes = [page for kind, page in tags(joined.path) if kind == "/Figure"]
    assert (len(codes), codes[-1]) == (len(files) + 1, len(joined) - 1)
    assert "Rule 4" in printed(files, "--shop", "lulu")["tides-interior"].text
