"""Markdown as GitHub and Obsidian show it. The samples are pages of one book, which is loaded once."""

import re

import pytest

from rulebook.hosts.mkdocs.loading import inspect_book

SPOILER = '<details class="spoiler"><summary>GM</summary><p>Him.</p></details>'
READ = {
    "Take:\n- a\n  - b\n    1) c": "<p>Take:</p><ul><li>a<ul><li>b<ol><li>c</li></ol></li></ul></li></ul>",
    "5. a\n   - b\n6. c": '<ol start="5"><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
    "- [x] a": '<li class="task-list-item"><input type="checkbox" disabled checked> a</li>',
    "~~a~~ ==b== ~5 or ~6": "<p><del>a</del> <mark>b</mark> ~5 or ~6</p>",
    "See https://example.org/a_b_.": '<a href="https://example.org/a_b">',
    "a\\\nb \\< \\$ \\~~ \\\\": "<p>a<br>b &lt; $ ~~ \\</p>",
    "2^nd^, x^2+y^2": "<p>2<sup>nd</sup>, x^2+y^2</p>",
    "a^[Of *b* [c](https://c.org).] `^[d]` \\^[e]": '<p>Of <em>b</em> <a href="https://c.org">c</a>.',
    "a^[One] b[^n]\n\n[^n]: Two": 'href="#fn:n">2</a>',
    "| a |\n|-|\n| b^[In a cell] |": '<li id="fn:inline-1"><p>In a cell',
    "{{ 'a^[b]' | markdown }}": "<p>a<sup",
    "#loot and #3": "<p>#loot and #3</p>",
    "**a 2 * 3**": "<strong>a 2 * 3</strong>",
    "STR*2 or DEX*2, *2*": "<p>STR*2 or DEX*2, <em>2</em></p>",
    "[a][R]\n\n[r]: https://example.org/ 'T'": '<a href="https://example.org/" title="T">a</a>',
    "Prices:\n| a |\n|--:|\n| `x|y` |": '<td style="text-align: right;"><code>x|y</code></td>',
    "| a | b |\n| c | d |\n|-|-|-|\n| e |": "<th>b</th></tr><tr><th>c</th><th>d</th></tr></thead><tbody><tr>"
    "<td>e</td><td></td></tr>",
    "a|b\n-|-\n1|2\n\n: Loot {#t}": '<table id="t" class="rb-plain"><caption>Loot</caption>',
    "+--+--+\n| a   |\n+==+==+\n|b |c |\n|d |  |\n+--+--+": '<th colspan="2">a</th></tr></thead><tbody><tr>'
    "<td>bd</td><td>c</td>",
    "<div>\n\n*a*\n\n</div>\n## B": '<div><p><em>a</em></p></div><h2 id="b">B</h2>',
    "<details>\n<summary>*T*</summary>\n- a\n</details>": "<summary><em>T</em></summary><ul><li>a</li></ul>",
    "<table>\n    <tr><td>_a_</td></tr>\n\n    <tr><td markdown>_b_</table>": "<td>_a_</td></tr>"
    "    <tr><td><em>b</em>",
    "<div>\n<script>\na = 1\n\nb = $(x)*$(y) %% 2\n</script>\n</div>": "a = 1b = $(x)*$(y) %% 2</script>",
    "> [!NOTE]\n> a": '<div class="admonition note"><p class="admonition-title">Note</p><p>a</p></div>',
    "> [!Read-aloud]+ *T*\n> - a": '<details class="read-aloud" open="open"><summary><em>T</em>',
    '??? spoiler "GM"\n    Him.': SPOILER,
    "> [!spoiler]- GM\n> Him.": SPOILER,
    "> [!SPOILER] GM\nHim.": SPOILER,
    ":::spoiler GM\nHim.\n:::": SPOILER,
    "::: tip\n::: {#x}\na\n:::\n:::\nb": 'Tip</p><div id="x"><p>a</p></div></div><p>b</p>',
    "!!! note\n    a\n    - b\n      - c\nd": "<p>a</p><ul><li>b<ul><li>c</li></ul></li></ul></div><p>d</p>",
    '=== "A"\n    a\n=== "B"\n    b': '<p>a</p></div><div class="tabbed-block"><p>b</p>',
    "T\n: a\n\n    {{ 1 }}": "<dl><dt>T</dt><dd><p>a</p><p>1</p></dd></dl>",
    "- a[^n]\n[^n]: b\n\n    {{ 1 }}": '<li id="fn:n"><p>b</p><p>1',
    "a ^one\n\n> b\n^Two\n\n2 ^3": '<p id="block-one">a</p><blockquote id="block-two"><p>b</p></blockquote>'
    "<p>2 ^3</p>",
    "$5 or $10, ${{ 1 }}-${{ 2 }}, $$ or $$$": "<p>$5 or $10, $1-$2, $$ or $$$</p>",
    "$10^{{1+2}}$": "<msup><mn>10</mn><mrow><mrow><mn>1</mn><mo>+</mo><mn>2</mn>",
    "> $$\n> a |\n> - b\n> $$": 'display="block" alttext="a |- b"',
    "$a %% hush %%$": 'alttext="a"',
    "```math\n\\text{<b>}\n```": "<mtext>&lt;b&gt;</mtext>",
    "```mermaid\ngraph LR\n%% hush\nA[Hit] --> B[Hurt]\n```": 'alt="Hit, Hurt"></figure>',
    "```{r}\n{{ a }}\n````": "<code>{{ a }}</code>",
    "`%% a %%`\n\n    %% b %%": "<code>%% a %%</code></p><pre><code>%% b %%</code>",
    "```statblock\nlayout: X\nname: Hag\nhp: 9\nfoul_acts:\n- name: Drag\n  desc: <i>Down</i>\n```": (
        'Hag</p><dl class="rb-facts"><div><dt>HP</dt><dd>9</dd></div></dl><p class="rb-caption">Foul acts</p>'
        "<p><strong>Drag.</strong> <i>Down</i></p>"
    ),
}
DICE = {
    "1d6*10 gold and 2d6*10 silver": ["1d6*10", "2d6*10"],
    "`dice: 3d6`damage, `dice: 1d20+2|nodice`, `2d4`": ["3d6", "1d20+2"],
}
NOTES = {
    "a %% hush {{ nope }} [[Nope]] %% b": "a b",
    "a\n%%\nhush\n\n```\n%% hush\n```\nhush\n%%\nb": "a b",
    "a <!-- hush\n\nhush --> b": "a b",
    "<!-- hush --> *a*": "a",
    "- a\n\t- b\n\n\t  %% hush %%": "a b",
    "| a |\n|---|\n%% hush | %%\n| b |": "a b",
    "{% macro m() %}\na\n%% hush\nhush %%\nb\n{% endmacro %}\n> {{ m() }}": "a b",
    "{{ rules.said.text | markdown }}": "a b",
    "<!-- {% raw %} -->\n{{ a }}\n<!-- {% endraw %} -->": "{{ a }}",
}
FAULTS = {
    "a\n\n| b | c |\n| d | e |": '3: "| b | c |" is shown as it was typed; a table needs',
    "a\n\nb **c **d": '3: "**c **d" is shown',
    "a\n\n#\xa0B": '3: "#\xa0B" is shown as it was typed; a no-break space',
    "a\n\n##B": '3: "##B" is shown',
    "a\n\nb[^c]": '3: "[^c]" is shown',
    "a\n\n:::": '3: ":::" is shown',
    "a\n\n## B{#b}": '3: "{#b}" is shown',
    "<table>\n<td>\n**a**</td></table>": '3: "**a**" is shown',
    "> a\n> [!spoiler]\n> Him.": "2: this spoiler is not folded",
    "a\n\n> [!spoiler]- GM\n\nHim.": "3: this spoiler hides nothing",
    "a\n{% raw %}\n%% b %%\n{% endraw %}": "3: this %% note is not hidden",
    "a\n```math\nb": "2: this ```math is never closed",
    "a\n%% b\n\nc": "2: this %% is never closed",
    "%%\n\n%%\n$\\nope$": "4: this maths is shown as it was typed: \\nope is not known",
    "a\n```mermaid\ngraph LR\nA[ -->\n```": "3: this mermaid block is shown as code",
    "a\n```statblock\nname: [\n```": "3: this statblock block is shown as code: it is not sound YAML",
    "> " * 2000 + "a": "1: lists or quotations on this page are nested too deeply",
}
SAMPLES = [*READ, *DICE, *NOTES, *FAULTS]


@pytest.fixture(scope="module")
def read(make_book):
    files = {f"docs/{number}.md": text for number, text in enumerate(SAMPLES)}
    data = {"rules_data/said.yaml": "text: a %% hush %% <!-- hush --> b"}
    loaded = inspect_book(make_book(files | data).root / "mkdocs.yml")

    def page_and_faults(text):
        name = f"{SAMPLES.index(text)}.md"
        faults = [str(f).partition(":")[2] for f in loaded.faults if f.location.path == f"docs/{name}"]
        return loaded.book.pages[name], faults

    return page_and_faults


@pytest.mark.parametrize(("text", "html"), READ.items())
def test_markup_is_read(read, text, html):
    page, faults = read(text)
    assert html in page.tree.inner_html().replace("\n", "")
    assert faults == []


@pytest.mark.parametrize(("text", "dice"), DICE.items())
def test_dice_in_markup_roll(read, text, dice):
    assert list(read(text)[0].dice) == dice


@pytest.mark.parametrize(("text", "words"), NOTES.items())
def test_a_note_to_self_is_not_shown(read, text, words):
    page, faults = read(text)
    assert (" ".join(page.tree.text_content().split()), faults) == (words, [])


@pytest.mark.parametrize(("text", "start"), FAULTS.items(), ids=lambda text: text[:30])
def test_markup_that_is_not_read_is_a_fault_at_its_line(read, text, start):
    [fault] = read(text)[1]
    assert fault.startswith(start)


def test_an_authors_own_extensions_work_beside_githubs_forms(make_book, tmp_path):
    (tmp_path / "part.md").write_text("[[Luck]] %% hush %%")
    extensions = (
        "[abbr, pymdownx.keys, pymdownx.tilde, pymdownx.blocks.admonition, pymdownx.blocks.caption,"
        f" {{pymdownx.snippets: {{base_path: ['{tmp_path}']}}}}]"
    )
    page = (
        "## Luck {#luck}\nHP ++ctrl+c++ H~2~O\n- a\n  - b\n\n*[HP]: Hit points\n\n"
        '/// tip\nc\n\n```\nd\n\ne\n```\n///\n\nMap\n/// caption\nThe moor\n///\n\n--8<-- "part.md"\n'
    )
    config = f"site_name: G\ntheme: material\nplugins: [rulebook]\nmarkdown_extensions: {extensions}"
    tree = make_book({"mkdocs.yml": config, "docs/index.md": page}).load().pages["index.md"].tree
    paths = [
        "p/abbr",
        "p//kbd",
        "p/sub",
        "ul/li/ul",
        "div[@class='admonition tip']//code",
        "figure",
        "p[last()]",
    ]
    found = [re.sub(r"\s+", " ", tree.select(path)[0].text_content()).strip() for path in paths]
    assert found == ["HP", "Ctrl", "2", "b", "d e", "Map The moor", "Luck"]
    assert tree.select("p[last()]/a/@href") == ["#luck"]
