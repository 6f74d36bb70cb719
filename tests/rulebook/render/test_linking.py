import pytest
from lxml.html import fromstring

from rulebook.model.ids import slug

GEAR = {"rules_data/gear.yaml": "- {name: Rope, aliases: [cord], slots: 1}\n- {name: Lamp, slots: 2}\n"}
TWO_BOOKS = (
    "site_name: G\ntheme: {name: material}\n"
    "plugins: [{rulebook: {books: [{id: a, title: A}, {id: b, title: B}]}}]\n"
)


def links(book, path="index.md"):
    root = fromstring(f"<div>{book.load().pages[path].tree.inner_html()}</div>")
    return [(link.text_content(), link.get("href")) for link in root.iter("a")]


def test_the_forms_of_a_link(make_book):
    page = "[[rope]] [[Cord]] [[Rope|*a* line]] [[#tired]] [[gear:Lamp]] [[weary]] {{ 'Lamp' | link }}"
    rules = '## Fatigue {#tired aliases="weary, spent"}\n\n{{ table(rules.gear) }}'
    assert links(make_book({**GEAR, "docs/index.md": page, "docs/a b.md": rules})) == [
        ("rope", "a%20b/#rope"),
        ("Cord", "a%20b/#rope"),
        ("a line", "a%20b/#rope"),
        ("Fatigue", "a%20b/#tired"),
        ("Lamp", "a%20b/#lamp"),
        ("weary", "a%20b/#tired"),
        ("Lamp", "a%20b/#lamp"),
    ]


@pytest.mark.parametrize(
    ("shown", "address"),
    [
        ("{{ entries(rules.gear) }}", "z/#rope"),
        ("{% for e in rules.gear %}\n## {{ e.name }} (gear)\n{% endfor %}", "z/#rope-gear"),
        ("{% for e in rules.gear %}\n## {{ e.name }} {#{{ e.name | slug }}}\n{% endfor %}", "z/#rope"),
        ("{{ entries(rules.gear, home=false) }}", "#rope"),
        ("## Rope", "#rope"),
    ],
)
def test_an_entry_lives_where_it_is_shown_most_fully(make_book, shown, address):
    book = make_book({**GEAR, "docs/index.md": "{{ table(rules.gear) }}", "docs/z.md": shown}).load()
    assert book.address(book.rules["rope"]) == address


def test_an_entry_on_no_page_gets_its_own(make_book):
    book = make_book({**GEAR, "docs/index.md": "[[Rope]]"})
    assert links(book) == [("Rope", "r/rope/")]
    assert fromstring(book.load().loose["rope"].tree.inner_html()).text_content().split() == [
        "Rope",
        "Slots",
        "1",
    ]


def test_a_shared_name_means_this_books_own_or_is_refused(make_book):
    files = {"docs/a/x.md": "## Range {#one}\n[[Range]] [[b:Range]]", "docs/b/x.md": "## Range {#two}"}
    book = make_book({"mkdocs.yml": TWO_BOOKS, **files})
    assert links(book, "a/x.md") == [("Range", "#one"), ("Range", "../../b/x/#two")]
    book.write({"docs/index.md": "[[Range]]"})
    assert book.faults() == [
        'docs/index.md:1: "Range" names 2 things; write [[#one]] (docs/a/x.md:1) or [[#two]] (docs/b/x.md:1)'
    ]


@pytest.mark.parametrize(
    ("page", "start"),
    [
        ("## A {#x}\n\n## B {#x}", 'docs/index.md:3: duplicate id "x": "A" at docs/index.md:1 has it too'),
        ("{{ table(rules.gear) }}\n\n## Climbing {#rope}", 'docs/index.md:3: duplicate id "rope"'),
        ("## A {#a/../b}", 'docs/index.md:1: the id "a/../b" must be'),
        ("## Luck\n[[Luck]]", 'docs/index.md:2: no entry or rule named "Luck" (to link to that heading'),
        ("x\n\n[a](indx.md)", 'docs/index.md:3: dead link: no "indx.md"; did you mean "index.md"?'),
        ("# Top\n[a](#tpo)", 'docs/index.md:2: dead link: docs/index.md has no anchor "tpo"'),
        ("x\n![a](map.png)", 'docs/index.md:2: dead image or clip: no "map.png"'),
    ],
)
def test_faults(make_book, page, start):
    [fault] = make_book({**GEAR, "docs/index.md": page}).faults()
    assert fault.startswith(start)


@pytest.mark.parametrize(
    "address",
    ["../b/c.md#x-y", "../b/c#x-y", "/b/c/#x-y", "/b/c.md/#x--y", "../../b/c/#X-Y", "/r/x-y/"],
)
def test_addresses_as_other_generators_write_them(make_book, address):
    book = make_book({"docs/a/page.md": f"[go]({address})", "docs/b/c.md": "## X & Y {#x-y}"})
    assert (book.faults(), links(book, "a/page.md")) == ([], [("go", "../../b/c/#x-y")])


def test_rulings_are_marked_and_listed(make_book):
    rule = '## Ties {#ties origin=ruling reason="Left <open>"}'
    book = make_book({"docs/index.md": "{{ reasons() }}", "docs/x.md": rule}).load()
    assert book.pages["x.md"].toc[0]["name"] == "Ties"
    assert fromstring(book.pages["x.md"].tree.inner_html()).find_class("rb-origin")[0].text == "ruling"
    cells = fromstring(book.pages["index.md"].tree.inner_html()).iter("td")
    assert [cell.text_content() for cell in cells] == ["Ties", "Left <open>"]


def test_what_is_folded_as_a_spoiler_is_marked_and_out_of_the_contents(make_book):
    book = make_book({"docs/index.md": '## Open {#open}\n\n??? spoiler "GM"\n    ## Killer {#killer}'}).load()
    assert {key: rule.spoiler for key, rule in book.rules.items()} == {"open": False, "killer": True}
    assert [item["id"] for item in book.pages["index.md"].toc] == ["open"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("L’Épée  noire", "lepee-noire"),
        ("Würfel–Maß", "wurfel-maß"),
        ("ダメージ", "ダメージ"),
        ("ลูกเต๋า", "ลูกเต๋า"),
    ],
)
def test_ids_in_any_script(name, expected):
    assert slug(name) == expected


@pytest.mark.parametrize(
    ("word", "secret"), [("true", True), ("yes", True), ("GM only", True), ("no", False)]
)
def test_every_way_of_saying_spoiler(make_book, word, secret):
    files = {
        "rules_data/a.yaml": f"- {{name: A, Spoiler: {word}, reason: hush}}",
        "docs/b.md": f'## B {{#b spoiler="{word}" reason=hush}}',
        "docs/c.md": f"---\nspoiler: {word}\n---\n## C {{#c reason=hush}}",
        "docs/index.md": "{{ reasons() }}",
    }
    book = make_book(files).publish("a").load()
    assert [rule.spoiler for rule in book.rules.values()] == [secret] * 3
    assert ("hush" in book.pages["index.md"].tree.inner_html()) != secret


def test_the_unmarked_origin_is_kept_but_not_shown(make_book):
    book = make_book(
        {
            "mkdocs.yml": "site_name: G\ntheme: {name: material}\nplugins: [{rulebook: {unmarked: new}}]\n",
            "rules_data/gear.yaml": "- {name: Rope, origin: new}\n- {name: Lamp, origin: ruling}\n",
            "docs/index.md": "## A {#a origin=new}\n\n## B {#b origin=old}\n\n{{ table(rules.gear) }}",
        }
    ).load()
    assert book.pages["index.md"].tree.xpath(".//@data-origin") == ["old", "ruling"]
    assert book.rules["a"].origin == "new"
