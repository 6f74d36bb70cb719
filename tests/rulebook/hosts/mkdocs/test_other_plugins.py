"""A book beside other plugins, and on ProperDocs."""

import subprocess
import sys

import pytest
from lxml.html import parse

HEAD = "site_name: G\ntheme: {name: material}\n"


def article(site, page=""):
    return " ".join(parse(site / page / "index.html").find(".//article").text_content().split())


def sidebar(site):
    [nav] = parse(site / "index.html").getroot().find_class("md-nav--primary")
    return [link.text_content().strip() for link in nav.find("ul").iter("a")]


def test_awesome_navs_titles_and_order_are_kept(make_book):
    files = {
        "mkdocs.yml": f"{HEAD}plugins: [awesome-nav, rulebook]",
        "docs/.nav.yml": "nav: [{Start: index.md}, {Last Rites: z.md}, a.md]",
        **{f"docs/{name}.md": f"# Own {name}" for name in ("index", "a", "z")},
    }
    book = make_book(files)
    assert sidebar(book.build()) == [page.title for page in book.load().pages.values()]
    assert sidebar(book.root / "site") == ["Start", "Last Rites", "Own a"]


def test_git_revision_dates_reach_the_page_and_search(make_book, monkeypatch):
    config = f"{HEAD}plugins: [rulebook, git-revision-date-localized]"
    book = make_book(
        {"mkdocs.yml": config, "docs/index.md": "# A\n\nRevised {{ git_revision_date_localized }}."}
    )
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_DATE", "2020-03-04T12:00:00Z")
    for command in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m A"):
        subprocess.run(["git", *command.split()], cwd=book.root, check=True, capture_output=True)
    for command in ("mkdocs build --strict -q", "rulebook check"):
        subprocess.run([sys.executable, "-m", *command.split()], cwd=book.root, check=True)
    assert "Revised March 4, 2020." in article(book.root / "site")
    assert "Revised March 4, 2020." in (book.root / "site/search/text.json").read_text()


def test_materials_tags_are_listed_but_not_those_of_a_private_page(make_book):
    files = {
        "mkdocs.yml": f"{HEAD}plugins: [tags, rulebook]",
        "docs/index.md": "# Tags\n\n<!-- material/tags -->",
        "docs/a.md": "---\ntags: [Undead]\n---\n# Ghoul {#ghoul}",
        "docs/b.md": "---\ntags: [Undead, Twist]\nonly: gm\n---\n# Lich",
    }
    site = make_book(files).build()
    assert "/name" not in (site / "search/names.json").read_text()
    text = article(site)
    assert [word for word in ("Undead", "Ghoul", "Twist", "Lich") if word in text] == ["Undead", "Ghoul"]


def test_properdocs_builds_the_same_site_and_its_file_is_found(make_book):
    book = make_book({"docs/index.md": "# A {#a}\n\n[[A]] rolls {{ 2 }}d6."})
    ours = article(book.build())
    (book.root / "mkdocs.yml").rename(book.root / "properdocs.yml")
    subprocess.run([sys.executable, "-m", "properdocs", "build", "--strict", "-q"], cwd=book.root, check=True)
    assert "ProperDocs" in (book.root / "site/index.html").read_text()
    assert (article(book.root / "site"), (book.root / "site/r/a/index.html").is_file()) == (ours, True)
    assert book.run("check").exit_code == 0
    assert "properdocs.yml:1: already exists" in book.run("new", ".").stderr


MAIN = """
def define_env(env):
    env.variables["coin"] = "**crowns**"
    env.variables.maker = env.conf["site_name"]

    @env.macro
    def boxed(words, tag="b"):
        return "<" + tag + ">" + words + "</" + tag + "> on " + env.page.title

    env.filter(lambda words: f"*{words.upper()}*", "shout")
"""
MACROS_PAGE = """---
title: Ferry
version: 2
---
# {{ title }}

{{ config.site_name }} {{ version }} {{ config.extra.version }} {{ extra.version }} {{ page.meta.version }}.

{{ page.title }} at /{{ page.url }} by {{ maker }}: {{ boxed(fares.near, tag="i") }}, {{ coin }}.

[Shop]({{ shop }}) {{ prices.far }} {{ "go" | shout }} {{ now().year > 2000 }}

{% include "part.txt" %}
"""


@pytest.mark.parametrize(
    "plugins", ["rulebook: OPTIONS", "macros: OPTIONS\n- rulebook", "rulebook\n- macros: OPTIONS"]
)
def test_a_book_for_mkdocs_macros_reads_as_it_did(make_book, plugins):
    config = f"{HEAD}extra: {{version: 1, shop: 'https://example.org/a_b?c=1&d=2'}}\nplugins:\n- PLUGINS"
    options = "{include_yaml: [fares.yml, {prices: prices.yml}], on_error_fail: true}"
    files = {
        "main.py": MAIN,
        "fares.yml": "fares: {near: one}",
        "prices.yml": "far: _nine_",
        "docs/index.md": "---\nrender_macros: false\n---\n# As typed\n\n{{ this }} {% and that %}",
        "docs/ferry.md": MACROS_PAGE,
        "docs/part.txt": "Included for {{ version }}.",
    }

    def blocks(plugins):
        book = make_book(
            {**files, "mkdocs.yml": config.replace("PLUGINS", plugins).replace("OPTIONS", options)}
        )
        site = book.build()
        pages = (parse(site / page / "index.html").find(".//article") for page in ("", "ferry"))
        return [
            (node.tag, node.text_content(), node.get("href"))
            for page in pages
            for node in page.iterdescendants()
        ]

    assert blocks(plugins) == blocks("macros: OPTIONS")


def test_a_name_of_ours_is_not_hidden_by_a_variable_and_another_main_py_is_not_run(make_book):
    files = {
        "mkdocs.yml": f"{HEAD}extra: {{table: 1}}\nplugins: [rulebook]",
        "main.py": "raise SystemExit",
        "rules_data/a.yaml": "b: owl",
        "docs/index.md": "---\nrules: 2\n---\n{{ table([{'bird': rules.a.b}]) }}",
    }
    assert "owl" in make_book(files).load().pages["index.md"].tree.inner_html()


@pytest.mark.parametrize(
    ("main", "fault"),
    [
        ("def define_env(env):\n    env.nothing", "main.py:2: AttributeError"),
        ("def define_env(env): pass\ndef on_post_build(env): pass", "main.py:1: on_post_build is not run"),
    ],
)
def test_faults_in_a_macros_module(make_book, main, fault):
    [found] = make_book({"main.py": main, "docs/index.md": "# A"}).faults()
    assert found.startswith(fault)


def test_snippets_are_found_beside_each_page(make_book):
    snippets = (
        "markdown_extensions:\n- pymdownx.snippets: {base_path: [!relative , !relative $config_dir/parts]}"
    )
    page = '--8<-- "own.txt"\n\n--8<-- "all.txt"'
    files = {
        f"docs/{name}/{file}": text for name in "ab" for file, text in (("index.md", page), ("own.txt", name))
    }
    book = make_book({"mkdocs.yml": f"{HEAD}plugins: [rulebook]\n{snippets}", "parts/all.txt": "c", **files})
    pages = book.load().pages
    assert [pages[f"{name}/index.md"].tree.text_content().split() for name in "ab"] == [
        ["a", "c"],
        ["b", "c"],
    ]


@pytest.mark.parametrize(
    ("validation", "lines"),
    [
        ("{}", [1, 2, 3, 4, "nav"]),
        ("{links: {not_found: ignore}}", [2, 3, 4, "nav"]),
        ("{not_found: info, anchors: info}", [3, 4]),
        ("{unrecognized_links: ignore, absolute_links: ignore, anchors: warn}", [1, 2, "nav"]),
        ("{nav: {not_found: ignore, omitted_files: warn}}", [1, 2, 3, 4, "omitted"]),
    ],
)
def test_validation_chooses_which_dead_links_count(make_book, validation, lines):
    config = f"{HEAD}plugins: [rulebook]\nnav: [index.md, lost.md]\nvalidation: {validation}"
    text = "[a](gone.md)\n[b](#gone)\n[c](gone/)\n[d](/gone.md)"
    faults = make_book({"mkdocs.yml": config, "docs/index.md": text, "docs/spare.md": ""}).faults()
    words = {"nav": "lost.md", "omitted": "spare.md"}
    assert len(faults) == len(lines)
    assert all(
        words.get(line, f"index.md:{line}:") in fault for line, fault in zip(lines, faults, strict=True)
    )
