import subprocess
import sys

import pytest

HEAD = "site_name: G\ntheme: {name: material}\n"


def mkdocs_build(book, *flags):
    command = [sys.executable, "-m", "mkdocs", "build", "-q", *flags]
    return subprocess.run(command, cwd=book.root, capture_output=True, text=True)


def test_a_fault_stops_the_build_without_a_traceback(make_book):
    book = make_book({"docs/index.md": "# A\n\n{{ nothing }}"})
    done = mkdocs_build(book)
    assert done.returncode == 1
    assert '\ndocs/index.md:3: "nothing" is undefined' in done.stderr
    assert "Traceback" not in done.stderr


def test_check_lists_what_the_build_only_warns_of(make_book, caplog):
    book = make_book({"docs/index.md": "[a](gone.md)"})
    result = book.run("check")
    assert (result.exit_code, result.stderr) == (1, 'docs/index.md:1: dead link: no "gone.md"\n')
    assert not (book.root / "site").exists()
    assert (book.build() / "index.html").exists()
    assert result.stderr.strip() in caplog.messages


def test_check_passes_a_sound_book(make_book):
    result = make_book({"docs/index.md": "# A {#a}"}).run("check")
    assert (result.exit_code, result.stdout[:10]) == (0, "No faults.")


@pytest.mark.parametrize(
    ("config", "line", "words"),
    [
        (f"{HEAD}plugins:\n- rulebook:\n    mechanic: []", 5, 'unknown option; did you mean "mechanics"?'),
        (f"{HEAD}plugins:\n- rulebook:\n    mechanics:\n    - gone", 6, "no gone.py"),
        (
            f"{HEAD}plugins:\n- rulebook:\n    books:\n    - {{id: x, title: X}}",
            6,
            'no page that matches "x/"',
        ),
        (
            f"{HEAD}plugins:\n- rulebook:\n    books:\n    - {{id: x, title: X,\n       papr: a4}}",
            7,
            'unknown option "papr"; did you mean "paper"?',
        ),
        (f"{HEAD}plugins:\n- rulebook:\n    print:\n      blead: 3", 6, 'did you mean "bleed"?'),
        (f"{HEAD}plugins: [rulebook]\nnav:\n- indx.md", 5, 'did you mean "index.md"?'),
        (f"{HEAD}plugins: [rulebook]\nsite_nmae: x", 4, "Unrecognised"),
        (f"{HEAD}plugins:\n- rulebook:\n    translations:\n      fr: {{}}", 6, 'has no language "fr"'),
        (f"{HEAD}plugins:\n- rulebook:\n    translations:\n      fr: {{lables: {{}}}}", 6, '"labels"?'),
        (f"{HEAD}plugins: [search]", 3, "add `rulebook`"),
        (f"{HEAD}plugins: a: b", 3, "put straight quotes"),
        (f"{HEAD}plugins:\n- rulebook:\n  books: []", 3, "indented four spaces"),
        (
            f"{HEAD}plugins:\n- rulebook:\n    books:\n    - {{id: x, title: '', pages: ['*']}}",
            6,
            "needs a title",
        ),
        (f"{HEAD}plugins:\n- rulebook:\n    books:\n    - {{id: x}}", 5, "'title': Required"),
        ("theme: {name: material}\nsite_name: ' '\nplugins: [rulebook]", 2, "site_name is empty"),
        ("site_name: G\nplugins: [rulebook]", 1, "needs `theme: {name: material}`"),
    ],
)
def test_faults_in_the_configuration(make_book, config, line, words):
    [fault] = make_book({"mkdocs.yml": config, "docs/index.md": "# A"}).faults()
    assert fault.startswith(f"mkdocs.yml:{line}: ")
    assert words in fault


def test_titles_come_from_the_navigation_and_stay_text(make_book):
    files = {
        "mkdocs.yml": f"{HEAD}plugins: [rulebook]\nnav: [index.md, {{Given: a.md}}]",
        "docs/index.md": "# {{ '<i>&' }}\n\n## {{ '<u>' }}",
        "docs/a.md": "# Own",
    }
    html = (make_book(files).build() / "index.html").read_text()
    assert "Given" in html
    assert "<i>" not in html
    assert "<u>" not in html


def test_another_plugin_can_rewrite_a_page(make_book):
    hook = "def on_page_markdown(markdown, **_):\n    return markdown.replace('OLD', '{{ 6 * 7 }} [[A]]')"
    files = {"mkdocs.yml": f"{HEAD}plugins: [rulebook]\nhooks: [hook.py]", "hook.py": hook}
    site = make_book({**files, "docs/index.md": "# A {#a}\n\nOLD"}).build()
    assert "42 A" in (site / "search/text.json").read_text()
    assert '<p>42 <a class="rb-link" data-rule="a"' in (site / "index.html").read_text()


def test_a_page_saved_on_windows_reads_the_same(make_book):
    text = "---\ntitle: É\n---\n# A {#a}\n\n`{{ x }}` {{ 1 }}\n"
    clean, saved = (
        make_book({"docs/index.md": content}).load().pages["index.md"]
        for content in (text, text.replace("\n", "\r\n").encode("utf-8-sig"))
    )
    assert (clean.tree.inner_html(), clean.title, clean.meta) == (
        saved.tree.inner_html(),
        saved.title,
        saved.meta,
    )


def test_a_book_with_no_front_page_gets_its_contents(make_book):
    site = make_book({"docs/gm/traps.md": "# Traps"}).build()
    assert '<li><a href="gm/traps/">Traps</a></li>' in (site / "index.html").read_text()


def test_jekylls_attribute_lines_do_not_show(make_book):
    text = "# Saves\n{: .no_toc }\n\n<div>Contents</div>\n  {: .small }\n- TOC\n{:toc}\n\n`{:toc}`"
    html = make_book({"docs/index.md": text}).load().pages["index.md"].tree.inner_html()
    assert html.count("{:") == html.count("<code>{:toc}</code>") == 1
    assert 'class="no_toc"' in html


def test_a_suffix_in_capitals_is_still_a_page(make_book):
    book = make_book(
        {"docs/index.MD": "[Go](Rules.MD)", "docs/Rules.MD": "{{ rules.a }}", "rules_data/a.xls": ""}
    )
    [fault] = book.faults()
    assert fault.startswith("docs/Rules.MD:1: a.xls is not read")


def test_a_snippet_with_macros_is_refused_and_one_of_code_is_not(make_book):
    config = f"{HEAD}plugins: [rulebook]\nmarkdown_extensions: [pymdownx.snippets]"
    book = make_book(
        {"mkdocs.yml": config, "part.md": "{{ 1 }}", "docs/index.md": '```\n--8<-- "part.md"\n```'}
    )
    assert book.run("check").exit_code == 0
    book.write({"docs/index.md": '[[A]]\n--8<-- "part.md"\n\n# A {#a}'})
    assert book.run("check").stderr.startswith("docs/index.md:2: a snippet cannot hold macros")


def test_a_blogs_excerpt_shows_macros_and_links(make_book):
    post = "---\ndate: 2020-01-01\n---\n# News\n\nSee [[A]] {{ 6 * 7 }}.\n\n<!-- more -->\n\nRest."
    files = {"docs/index.md": "# A {#a}", "docs/blog/index.md": "# Blog", "docs/blog/posts/p.md": post}
    book = make_book({"mkdocs.yml": f"{HEAD}plugins: [blog, rulebook]", **files})
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=book.root, check=True)
    html = (book.root / "site/blog/index.html").read_text()
    assert 'href="/#a">A</a> 42.' in html
    assert ("Rest." in html, html.count(">News</a></h2>")) == (False, 1)
