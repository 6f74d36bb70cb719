"""The last good site outlives every way in which a build can end."""

import errno
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import click
import pytest
from mkdocs.exceptions import Abort, PluginError

from rulebook.outputs.site.staging import Stage

CONFIG = "site_name: G\ntheme: {name: material}\nhooks: [hook.py]\nplugins: [{rulebook: {workers: 2}}]\n"


def mkdocs(book, *arguments):
    command = [sys.executable, "-m", "mkdocs", *arguments, "-q"]
    return subprocess.run(command, cwd=book.root, capture_output=True, text=True)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def book(make_book):
    """A book whose last site is a small stand-in."""
    last = {"site/index.html": "last", "site/old/index.html": "old", "site/.git/HEAD": "mine"}
    return make_book({"mkdocs.yml": CONFIG, "hook.py": "", "docs/index.md": "New", **last})


def at_first_page(book, statement):
    book.write(
        {"hook.py": f"import os, signal, subprocess, sys\ndef on_post_page(*_, **__):\n    {statement}"}
    )


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        ({"docs/index.md": "{{ nope }}"}, "nope"),
        ({"docs/new.md": "---\ntemplate: gone.html\n---\n"}, "gone.html"),
        ({"docs/index.md": "[a](gone.md)", "mkdocs.yml": f"{CONFIG}strict: true"}, "strict mode"),
        ({"hook.py": "def on_post_build(config):\n    raise ValueError('late')"}, "late"),
    ],
    ids=["in a page", "in the theme", "a warning under strict", "in a later plugin"],
)
def test_a_failed_build_changes_nothing(book, mistake, error, caplog):
    book.write(mistake)
    before = contents(book.root)
    with pytest.raises((Abort, OSError, ValueError)) as raised:
        book.build()
    assert error in f"{caplog.text}{raised.value.args}{getattr(raised.value, 'message', '')}"
    assert {name: data for name, data in contents(book.root).items() if ".pyc" not in name} == before


def test_a_failure_in_printing_changes_nothing(book):
    book.write(
        {"mkdocs.yml": CONFIG.replace("workers", "print: {publish: true}, workers"), "docs/a.md": "体"}
    )
    before = contents(book.root / "site")
    assert "font" in mkdocs(book, "build").stderr
    assert contents(book.root / "site") == before


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_an_interrupted_build_changes_nothing_and_the_next_clears_up(book, ending):
    before = contents(book.root / "site")
    at_first_page(book, f"os.kill(os.getpid(), signal.{ending})")
    done = mkdocs(book, "build")
    assert (done.returncode != 0, "Traceback" in done.stderr) == (True, False)
    assert contents(book.root / "site") == before
    book.write({"docs/index.md": "{{ nope }}", "hook.py": ""})
    with pytest.raises(Abort):
        book.build()
    assert contents(book.root / "site") == before
    assert list(book.root.glob(".site*")) == []


def test_a_second_build_at_once_is_told_to_wait_and_the_first_ends_well(book):
    at_first_page(
        book, "assert subprocess.run([sys.executable, '-m', 'mkdocs', 'build', '-q']).returncode == 1"
    )
    done = mkdocs(book, "build")
    assert done.returncode == 0
    assert "site:1: another build is writing this folder" in done.stderr
    assert "Traceback" not in done.stderr
    site = contents(book.root / "site")
    assert (b"New" in site["index.html"], site[".git/HEAD"], "old/index.html" in site) == (
        True,
        b"mine",
        False,
    )


def fill_disk(monkeypatch, writer):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(writer, full, raising=False)


@pytest.mark.parametrize("writer", ["mkdocs.utils.write_file", "rulebook.writing.open"])
def test_a_full_disk_is_named_and_changes_nothing(book, monkeypatch, writer):
    before = contents(book.root / "site")
    fill_disk(monkeypatch, writer)
    with pytest.raises(PluginError, match="No space left on device"):
        book.build()
    assert contents(book.root / "site") == before
    assert list(book.root.glob(".site*")) == []


@pytest.mark.parametrize("command", ["new other", "export", "release One", "check", "roll d6", "labels"])
def test_a_full_disk_is_named_by_every_command(book, monkeypatch, command):

    echo = click.echo
    fill_disk(monkeypatch, "pathlib.Path.write_bytes")
    monkeypatch.setattr(
        click, "echo", lambda *a, err=False, **_: echo(*a, err=True) if err else Path.write_bytes()
    )
    result = book.run(*command.split())
    assert (result.exit_code, result.stderr.endswith("No space left on device\n")) == (1, True)


def test_a_change_cut_short_at_any_step_is_finished_or_undone(tmp_path, monkeypatch):
    last, new = (
        {"a/x": b"1", "a/stays": b"1", "b": b"1", ".well/own": b"1"},
        {"a/y": b"2", "c": b"2", ".well/new": b"2"},
    )
    outcomes = []

    def fill(folder, files):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def failing(move):
        return lambda *paths: move(*paths) if next(steps) else sys.exit()

    for step in range(6):
        site, steps = tmp_path / f"site{step}", count(-step)
        stage = Stage(site, tmp_path)
        fill(site, last)
        fill(stage.folder, new)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "rename", failing(Path.rename))
            patch.setattr(Path, "replace", failing(Path.replace))
            with pytest.raises(SystemExit):
                stage.commit(keep_others=False, staying=["a/stays"])
        Stage(site, tmp_path).close()
        stage.close()
        outcomes.append(contents(site))
    assert outcomes == [last] * 3 + [new | {".well/own": b"1", "a/stays": b"1"}] * 3


def test_a_dirty_build_keeps_other_files_and_is_not_stale(book):
    book.write({"docs/index.md": "{{ rules.a }}", "rules_data/a.yaml": "bat", "site/index.html": "newer"})
    assert mkdocs(book, "build", "--dirty").returncode == 0
    site = contents(book.root / "site")
    assert (b"<p>bat</p>" in site["index.html"], site["old/index.html"]) == (True, b"old")


def test_gh_deploy_pushes_the_new_site(book, tmp_path, monkeypatch):
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "A")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "a@example.org")

    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=book.root, check=True, capture_output=True).stdout

    (book.root / "site/.git").rename(book.root / "aside")
    git("init", "--bare", tmp_path)
    git("init")
    git("remote", "add", "origin", tmp_path)
    assert mkdocs(book, "gh-deploy").returncode == 0
    assert b"<p>New</p>" in git("--git-dir", tmp_path, "show", "gh-pages:index.html")


@pytest.mark.parametrize(
    "folder", ["editions", "rules_data", "rules_data/out", "templates", "plugins", "art", "link"]
)
def test_no_site_is_built_among_the_books_own_files(book, folder):
    own = {"editions/notes.txt": "", "rules_data/a.yaml": "1", "plugins/game.py": "", "art/map.svg": ""}
    book.write(
        {**own, "mkdocs.yml": f"{CONFIG.replace('workers: 2', 'mechanics: [game]')}site_dir: {folder}"}
    )
    (book.root / "link").symlink_to("editions")
    with pytest.raises(PluginError, match=r":1: a site built here would .*; choose another folder"):
        book.build()
    assert own.keys() <= contents(book.root).keys()
