"""What `hosts/mkdocs/internals.py` takes for granted. A failure here says that the host has changed."""

import ast
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
from lxml.html import parse, tostring
from mkdocs.commands import build
from mkdocs.config import load_config
from mkdocs.livereload import LiveReloadServer

from rulebook.hosts.mkdocs import internals

HEAD = "site_name: G\ntheme: {name: material}\n"
LOGGING_HOOK = """
def note(name):
    return lambda *_, page=None, **__: print(name, page.file.src_uri if page else "")
for name in ("config", "pre_build", "files", "nav", "pre_page", "page_markdown", "page_content", "env"):
    globals()[f"on_{name}"] = note(name)
"""


def test_no_other_file_reaches_into_the_host():
    inner = re.compile(
        r"mkdocs\.commands|\.events\b|\bserver\.(builder|observer|set_app)|\b(config|page|build)\._"
    )
    folder = Path(internals.__file__).parent
    assert [path.name for path in folder.glob("*.py") if inner.search(path.read_text())] == ["internals.py"]


def test_a_command_runs_the_hooks_that_a_build_begins_with_and_each_runs_once(make_book, capsys):
    config = f"{HEAD}plugins: [rulebook]\nhooks: [hook.py]"
    pages = {"docs/index.md": "# A", "docs/private.md": "---\ndraft: true\n---\n"}
    book = make_book({"mkdocs.yml": config, "hook.py": LOGGING_HOOK, **pages})
    start = ["config", "pre_build", "files", "nav", "pre_page", "page_markdown", "index.md"]
    book.load()
    assert capsys.readouterr().out.split() == start
    book.build()
    assert capsys.readouterr().out.split() == [*start, "page_content", "index.md", "env"]


def test_reading_a_page_has_the_steps_that_are_taken_early():
    tree = ast.parse(inspect.getsource(build._populate_page))
    calls = [
        node for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    ]
    steps = [call.func.attr for call in sorted(calls, key=lambda call: call.lineno)]
    assert steps[1:6] == ["on_pre_page", "read_source", "on_page_markdown", "render", "on_page_content"]


def test_mkdocs_renders_no_page_of_its_own(make_book, monkeypatch):
    monkeypatch.delattr("mkdocs.structure.pages._RelativePathTreeprocessor")
    assert "<p>Ours</p>" in (make_book({"docs/index.md": "Ours"}).build() / "index.html").read_text()


@pytest.mark.parametrize("strict", [False, True])
def test_strict_modes_count_can_be_read_before_the_end(make_book, capsys, strict):
    hook = """
from rulebook.hosts.mkdocs.internals import strict_mode_will_fail
def on_post_build(config):
    print(strict_mode_will_fail())
    raise LookupError
"""
    config = f"{HEAD}plugins: [rulebook]\nhooks: [hook.py]\nstrict: {strict}"
    with pytest.raises(LookupError):
        make_book({"mkdocs.yml": config, "hook.py": hook, "docs/index.md": "[a](gone.md)"}).build()
    assert capsys.readouterr().out.strip() == str(strict)


def test_pages_written_one_by_one_are_those_of_a_build(make_book):
    book = make_book({"docs/index.md": "# A", "docs/deep/b.md": "# B"})
    config = load_config(str(book.root / "mkdocs.yml"))
    config.plugins.on_startup(command="serve", dirty=False)
    build.build(config)
    assembly, written = config.plugins["rulebook"].assembly, {}
    for name in ("deep/b/index.html", "404.html"):
        written[name] = (book.root / "site" / name).read_text()
        (book.root / "site" / name).unlink()
    assembly.write_pages([assembly.pages["deep/b.md"]])
    internals.write_theme_pages(config, assembly.files, assembly.nav, assembly.env)
    assert {name: (book.root / "site" / name).read_text() for name in written} == written


def test_mkdocs_can_be_kept_from_writing_pages(make_book):
    book = make_book({"docs/index.md": "# A"})
    with internals.no_pages_written():
        assert not (book.build() / "index.html").exists()
    assert (book.build() / "index.html").exists()


def test_the_servers_builder_and_requests_can_be_intercepted(tmp_path):
    heard = []
    server = LiveReloadServer(lambda: heard.append("in full"), "127.0.0.1", 0, str(tmp_path), "/game/")
    with server:
        internals.intercept(server, lambda in_full: in_full(), heard.append)
        server.builder()
        server.get_app()({"PATH_INFO": "/game/a/"}, lambda *_: None)
    assert heard == ["in full", "a/index.html"]
    assert "self.builder()" in inspect.getsource(LiveReloadServer._build_loop)


def test_the_server_hears_of_a_save_without_waiting_for_its_next_look(tmp_path):
    (page := tmp_path / "a.md").write_text("# A")
    code = f"""
import pathlib, threading
from mkdocs.livereload import LiveReloadServer
from rulebook.hosts.mkdocs import internals
rebuilt = threading.Event()
server = LiveReloadServer(rebuilt.set, "127.0.0.1", 0, ".", polling_interval=3600)
server.watch(".")
internals.look_at_once(server, [pathlib.Path(".")])
threading.Thread(target=server.serve, daemon=True).start()
while not rebuilt.wait(0.1):
    pathlib.Path("{page.name}").write_text("# B")
server.shutdown()
"""
    # Its threads would keep later builds in this process from forking.
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, timeout=60, check=False).returncode == 0


def test_materials_search_is_off_and_its_meta_is_read(make_book):
    files = {"docs/index.md": "# A", "docs/gm/.meta.yml": "draft: true", "docs/gm/b.md": "# B"}
    site = make_book({"mkdocs.yml": f"{HEAD}plugins: [search, meta, rulebook]", **files}).build()
    assert [name for name in ("search/search_index.json", "gm") if (site / name).exists()] == []


def test_the_quicker_theme_writes_what_the_stock_one_would(make_book, monkeypatch):
    config = f"{HEAD}plugins: [rulebook]\nextra_javascript: [a.js, {{path: b.mjs, defer: true}}]"
    book = make_book({"mkdocs.yml": config, "docs/index.md": "# A", "docs/deep/er.md": "# B"})

    def built():
        root = parse(book.build() / "deep/er/index.html").getroot()
        root.make_links_absolute("http://localhost/deep/er/")
        return tostring(root), sorted((book.root / "site").rglob("*"))

    quick = built()
    monkeypatch.setattr(internals, "speed_up_theme", lambda *_: None)
    monkeypatch.setattr(internals, "skip_icons", lambda *_: None)
    assert built() == quick
