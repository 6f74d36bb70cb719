from hypothesis import given
from hypothesis import strategies as st
from markdown import markdown

from rulebook.model import passages as cutting
from rulebook.model.tree import parse


def cut(html, homes):
    return cutting.cut(parse(html), homes)


def html_of(passage):
    return str(passage.wording().inner_html()).strip()


def texts(html, rules=None):
    return [(passage.anchor, passage.rule, passage.text) for passage in cut(html, rules or {})]


def test_a_rule_runs_to_the_next_heading_of_its_level_and_leaves_out_nested_rules():
    html = (
        '<p>Top</p><h2 id="a">A</h2><p>One\ntwo</p><h3 id="b">B</h3><p>Bee</p>'
        '<h3 id="note">Note</h3><ul><li>x</li><li>y &amp; z</li></ul><h2 id="c">C</h2><p>Sea</p>'
    )
    assert texts(html, {"a": "a", "b": "b"}) == [
        ("", None, "Top"),
        ("a", "a", "One two"),
        ("b", "b", "Bee"),
        ("note", "a", "x\ny & z"),
        ("c", None, "Sea"),
    ]


def test_what_follows_an_entry_belongs_to_the_section_around_it():
    html = '<h2 id="a">A</h2><p>Before</p><section><h2 id="e">E</h2><p>Entry</p></section><p>After</p>'
    _, outer, entry = cut(html, {"a": "a", "e": "e"})
    assert (html_of(outer), html_of(entry)) == ("<p>Before</p><p>After</p>", "<p>Entry</p>")


def test_a_row_is_labelled_by_its_columns_and_is_not_the_text_of_the_section_too():
    html = (
        '<h2 id="kit">Kit</h2><table><thead><tr><th>Name</th><th>Slots</th></tr></thead><tbody>'
        '<tr id="rope"><td>Rope</td><td>2</td></tr><tr><td>Chalk</td><td>0</td></tr></tbody></table>'
    )
    assert texts(html, {"rope": "rope"})[1:] == [
        ("kit", None, "Name · Slots\nChalk · 0"),
        ("rope", "rope", "Name: Rope\nSlots: 2"),
    ]


def test_a_footnote_is_part_of_each_rule_that_cites_it():
    page = """
## A[^title][^both] {#a}

Rest[^both] and eat.

## B {#b}

Sleep.[^long]

<div class="spoiler" markdown>Dream.[^secret]</div>

[^title]: Optional.
[^both]: Not *twice*
[^long]: First.[^both]

    - Second <span class="spoiler">HUSH</span> part
[^secret]: HUSH too.
"""
    _, a, b = cut(markdown(page, extensions=["extra"]), {"a": "a", "b": "b"})
    assert (a.title, a.text) == ("A", "(Optional.) (Not twice) Rest (Not twice) and eat.")
    assert (b.text, b.secret) == ("Sleep. (First. Second part)", "HUSH\nDream. (HUSH too.)")
    assert "<em>twice</em>" in html_of(a)


def test_odds_tools_and_origin_marks_are_not_wording():
    html = (
        '<h2 id="a">A<span class="rb-origin">new</span></h2><figure class="rb-odds">41.7</figure>'
        "<rb-tool>Rank</rb-tool><p>Roll <button>2d6</button>.</p>"
    )
    passage = cut(html, {})[1]
    assert (passage.title, passage.text) == ("A", "Roll 2d6.")


def boxed(children):
    tags = st.sampled_from(["div", "details", "section", "blockquote"])
    return st.builds(lambda tag, secret, parts: (tag, secret, parts), tags, st.booleans(), st.lists(children))


LEAVES = st.sampled_from(["<p>{}</p>", "{} ", "<h2>{}</h2>", "<h4>{}</h4>", "<p><b>{}</b></p>"])


@given(st.lists(st.recursive(LEAVES, boxed, max_leaves=12)))
def test_every_word_lands_on_its_own_side_of_a_spoiler(tree):
    written = []

    def write(node, hidden):
        if isinstance(node, str):
            written.append("SECRET" if hidden else "OPEN")
            return node.format(written[-1])
        tag, secret, parts = node
        inside = "".join(write(part, hidden or secret) for part in parts)
        return f'<{tag} class="note {"spoiler" if secret else ""}">{inside}</{tag}>'

    passages = cut("".join(write(node, False) for node in tree), {})
    shown = "".join(html_of(p) + ("" if p.veiled else p.title) for p in passages)
    hidden = "".join(p.secret + (p.title if p.veiled else "") for p in passages)
    assert (shown.count("OPEN"), shown.count("SECRET")) == (written.count("OPEN"), 0)
    assert (hidden.count("SECRET"), hidden.count("OPEN")) == (written.count("SECRET"), 0)
