"""A book rendered from kept pages, or by other processes, equals one rendered afresh."""

import random
import shutil
import time

import pytest

from rulebook import workers
from rulebook.hosts.mkdocs import assembly
from rulebook.render import pages, pipeline

HEAD = "site_name: G\nplugins: [{rulebook: {OPTIONS}}]\ntheme: {name: material, language: LANGUAGE}\n"
PARTS = [
    "## Calm {#calm-N}\n\nRoll 2d6 or 1W8.",
    '"Quoted" [[#calm-0]] and [a page](p1.md).',
    "{{ table(rules.gear) }}",
    "## Twist {only=gm}\n\nThe SECRET.",
    "%% A SECRET note. %%",
    "| d2 | Sight |\n|---|---|\n| 1 | Owl |\n| 2 | Bat |",
    "[[Rope]]",
    "{% for item in rules.gear %}\n\n### {{ item.name }}\n\n{{ item.cost }}\n\n{% endfor %}",
]
FRONT = ["", "", "---\nonly: gm\n---\n", "---\ntitle: Other\n---\n", "---\ncost: 2\nweight: 3\n---\n"]


def random_file(dice):
    number = dice.randrange(4)
    body = "\n\n".join(dice.sample(PARTS, 3)).replace("-N", f"-{number}")
    config = HEAD.replace("OPTIONS", dice.choice(["", "labels: {tray.title: Bones}", "for: player"]))
    config = config.replace("LANGUAGE", dice.choice(["en", "de"])) + dice.choice(
        ["", "markdown_extensions: [smarty]"]
    )
    page = f"docs/notes/p{number}.md", dice.choice(FRONT) + body
    other = dice.choice(["weight", "Weight", "_weight"])
    data = "rules_data/gear.yaml", f"- {{name: Rope, cost: {number % 2}, {other}: 7}}"
    return dice.choice([page, page, page, data, data, ("mkdocs.yml", config)])


def told(book):
    shown = {
        path: (page.title, page.tree.inner_html(), page.toc, page.meta) for path, page in book.pages.items()
    }
    return shown, book.rules.keys(), book.data, book.faults, str(book.left_out)


@pytest.fixture
def rendered(monkeypatch):
    """The paths that this process renders. Every book counts as large."""
    paths, convert = [], pages._Draft.convert
    monkeypatch.setattr(pipeline, "_WORTH_CACHING", 0)
    monkeypatch.setattr(
        pages._Draft, "convert", lambda draft: paths.append(draft._source.path) or convert(draft)
    )
    return paths


def test_a_cached_book_equals_a_clean_one_after_each_random_edit(make_book, rendered, monkeypatch):
    dice, spared = random.Random(1), 0
    book = make_book({"rules_data/gear.yaml": "- name: Rope", "docs/index.md": '# Home\n\n"Roll" 1W6.'})

    def compared(manuscript, _):
        nonlocal spared
        rendered.clear()
        cached = pipeline.render_book(manuscript, cached=True)
        spared += sum(source.path not in rendered for source in manuscript.sources)
        assert told(cached.book) == told(pipeline.render_book(manuscript).book)
        return cached

    monkeypatch.setattr(assembly, "render_book", compared)
    for _ in range(40):
        book.write(dict([random_file(dice)]))
        book.faults()
    assert spared > 40


def test_a_site_built_again_renders_only_what_changed_and_shows_nothing_private(make_book, rendered):
    book = make_book({"docs/index.md": f"# Home\n\n{PARTS[4]}\n\n{PARTS[3]}", "docs/a.md": "# A"})
    cache = book.root / ".cache/rulebook/pages.pickle"

    def site():
        rendered.clear()
        return {path: path.read_bytes() for path in book.build().rglob("*") if path.is_file()}

    site()
    book.write({"docs/a.md": "# B"})
    cached = site()
    assert rendered == ["a.md"]
    assert [
        path for path, content in cached.items() if b"SECRET" in content and "pyodide" not in path.parts
    ] == []
    assert cache.with_name(".gitignore").read_text() == "*\n"
    cache.write_bytes(cache.read_bytes()[:-99])
    assert site() == cached
    assert sorted(rendered) == ["a.md", "index.md"]


def files_of(site):
    found = (path for path in site.rglob("*") if "vendor" not in path.parts)
    return {path.relative_to(site).as_posix(): path.is_dir() or path.read_bytes() for path in found}


def test_a_site_built_over_the_last_equals_a_clean_one_after_each_random_edit(make_book, rendered, tmp_path):
    dice, stayed = random.Random(2), 0
    pages = {f"docs/notes/p{n}.md": f"{PARTS[0]}\n\n{PARTS[5]}".replace("-N", f"-{n}") for n in range(1, 4)}
    home = "# Home\n\n## Calm {#calm-0}\n\n{{ table(rules.gear) }}"
    book = make_book({"rules_data/gear.yaml": "- name: Rope", "docs/index.md": home, **pages})
    site = book.build()
    for _ in range(14):
        name, text = random_file(dice)
        book.write({name: text.replace("{#calm-0}", "{#calm-4}")})
        times = {path: path.stat().st_mtime_ns for path in site.rglob("index.html")}
        again = files_of(book.build())
        stayed += sum(path.exists() and path.stat().st_mtime_ns == time for path, time in times.items())
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(pipeline, "_WORTH_CACHING", 10**9)
            assert again == files_of(book.build(tmp_path / "clean"))
    assert stayed > 40


def test_a_file_stays_only_if_all_that_it_shows_is_the_same(make_book, rendered):
    files = {f"docs/{name}.md": f"# {name}\n\n## Rule {{#{name}}}\n\nWords." for name in ("a", "b", "index")}
    book = make_book(files)
    site = book.build()

    def written(edits):
        before = {path: path.stat().st_mtime_ns for path in site.rglob("index.html")}
        book.write(edits)
        now = book.build().rglob("index.html")
        return sorted(str(p.parent.relative_to(site)) for p in now if before.get(p) != p.stat().st_mtime_ns)

    assert written({}) == []
    assert written({"docs/a.md": files["docs/a.md"] + " See [[#b]]."}) == ["a", "r/a", "r/b"]
    assert written({"site/b/index.html": "Changed by hand", "site/b/stray.txt": ""}) == ["b"]
    assert not (site / "b/stray.txt").exists()
    assert written({"docs/a.md": "---\nonly: gm\n---\n" + files["docs/a.md"]}) == [".", "b", "r/b"]
    assert not (site / "a").exists()
    assert not (site / "r/a").exists()
    config = (book.root / "mkdocs.yml").read_text()
    assert written({"mkdocs.yml": f"{config}extra_css: [own.css]"}) == [".", "b", "r/b", "r/index"]


def test_a_page_is_read_again_only_if_its_macros_give_something_new(make_book, rendered):
    gear = "- {name: Rope, cost: 1}\n- {name: Lamp, cost: 2}"
    files = {f"docs/p{n}.md": f"# P\n\n{{{{ table(rules.gear[{n}:{n + 1}]) }}}}" for n in range(2)}
    book = make_book({**files, "docs/index.md": "# Home", "rules_data/gear.yaml": gear})

    def after(data):
        rendered.clear()
        book.write({"rules_data/gear.yaml": data})
        book.build()
        return sorted(rendered)

    assert after(gear) == ["index.md", "p0.md", "p1.md"]
    assert after(gear.replace("2", "3")) == ["p1.md"]
    # The tables look the same, but a field of another name is now published.
    assert after(gear.replace("2", "3").replace("cost", "Cost")) == ["p0.md", "p1.md"]


def test_new_processes_make_what_this_one_would(make_book, rendered, monkeypatch):
    files = {f"docs/p{n}.md": f"# P{n}\n\n{{{{ game.word() }}}}\n\n{PARTS[n]}" for n in range(4)}
    config = HEAD.replace("OPTIONS", "workers: 2, mechanics: [game]").replace("LANGUAGE", "de")
    game = "def word():\n    print('noise')\n    return 'owl'"
    book = make_book({**files, "mkdocs.yml": config, "game.py": game, "rules_data/gear.yaml": "- name: Rope"})
    monkeypatch.setattr(workers, "_can_fork", lambda _: False)

    def site():
        return {path: path.read_bytes() for path in book.build().rglob("*") if path.is_file()}

    alone, start, made = site(), workers._new_process, []

    class Finished:
        """Holds this process back until the other is done. That cannot write the five pages."""

        def __init__(self, job, done):
            self.process, self.count, self.done = start(job, done), len(job[1]) - 5 * len(made), done
            made.append(done)

        def __enter__(self):
            self.process.__enter__()
            deadline = time.monotonic() + 60
            while len(self.done) < self.count:
                assert time.monotonic() < deadline
                time.sleep(0.05)

        def __exit__(self, *error):
            self.process.__exit__(*error)

    monkeypatch.setattr(pipeline, "_WORTH_NEW_PROCESSES", 0)
    monkeypatch.setattr(workers, "_new_process", Finished)
    rendered.clear()
    shutil.rmtree(book.root / ".cache")
    assert site() == alone
    assert [path for path in rendered if path.startswith("p")] == []
    assert "r/calm-N/index.html" in [path for batch in made[1].values() for path, _ in batch.files]


def test_what_a_new_process_cannot_do_is_done_here(monkeypatch):
    monkeypatch.setattr(workers, "_can_fork", lambda _: False)
    assert workers.spread(abs, [-1, -2, -3], 3, remake=lambda: "cannot be pickled") == [1, 2, 3]
