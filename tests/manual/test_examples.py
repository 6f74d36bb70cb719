"""Every fenced block of the manual is run, in a small book that has what the examples take for granted.

A block with a file name for its title is that file, for all of its page. Any other is a page, a piece of
mkdocs.yml, a data file or a command, as its language and shape say.
"""

import json
import re
import shlex
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from rulebook.dice import parse
from rulebook.hosts.mkdocs.loading import load_book
from rulebook.runtime import characters

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "plugins/rulebook"
STAGE = yaml.safe_load(Path(__file__).with_name("stage.yaml").read_text("utf-8"))
FENCE = re.compile(r'^( *)(`{3,})(\w*)(?: title="([^"]+)")?\n(.*?)^\1\2$', re.MULTILINE | re.DOTALL)
APPEND = "Add to the end of "


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    language: str
    title: str | None
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def blocks_of(path):
    text, blocks = path.read_text("utf-8"), []
    for found in FENCE.finditer(text):
        indent, _, language, title, body = found.groups()
        line = text.count("\n", 0, found.start()) + 1
        blocks.append(Block(path.name, line, language, title, re.sub(f"(?m)^{indent}", "", body)))
    return blocks


PAGES = {path.name: blocks_of(path) for path in sorted((ROOT / "docs/manual").glob("*.md"))}
TUTORIAL = PAGES.pop("tutorial.md")


def staged(make_book, block, files=None, settings=None):
    own = {other.title: other.text for other in PAGES[block.page] if other.title}
    files = STAGE["every page"] | STAGE.get(block.page, {}) | own | (files or {})
    modules = [name.removesuffix(".py") for name in files if name.endswith(".py")]
    plugins = ["search", {"rulebook": {"mechanics": modules}}]
    config = {"site_name": "My Game", "theme": {"name": "material"}, "plugins": plugins}
    return make_book({"mkdocs.yml": yaml.safe_dump(config | (settings or {}))} | files)


def run_page(make_book, block):
    listing = "\n{{ table(rules.spells) }}" * ("filters:" in block.text)
    book = staged(make_book, block, {"docs/example.md": block.text + listing})
    assert book.faults() == []
    assert "{{" not in load_book(book.root / "mkdocs.yml", ["gm"]).book.pages["example.md"].tree.inner_html()


def run_yaml(make_book, block):
    value = yaml.safe_load(block.text)
    if isinstance(value, list):
        book = staged(make_book, block, {"rules_data/example.yaml": block.text})
        shown = [row for row in value if "_only" not in row]
        assert book.load().whole_data.files["example"] == shown
    else:
        book = staged(make_book, block, STAGE["configurations"], value)
        if "withdrawn:" in block.text:
            earlier = staged(make_book, block, STAGE["earlier edition"])
            assert earlier.run("release", "1").exit_code == 0
            (earlier.root / "editions").rename(book.root / "editions")
    assert book.faults() == []


def run_json(make_book, block):
    is_character = json.loads(block.text).get("format") == "rulebook-character"
    (run_character if is_character else run_schema)(make_book, block)


def run_character(make_book, block):
    record = json.loads(block.text)
    module = next(other.text for other in PAGES[block.page] if other.language == "python")
    files = {"hero.py": module, "docs/example.md": "{{ sheet(hero) }}"}
    assert staged(make_book, block, files).faults() == []
    assert (
        characters.show({"module": "hero", "id": "hero"}, record)["record"]["character"]
        == record["character"]
    )


def run_schema(make_book, block):
    book = staged(make_book, block, {"rules_data/gear.schema.json": block.text})
    assert book.faults() == []
    book.write({"rules_data/gear.yaml": "- {name: Rope, slots: many}"})
    assert book.faults()


def run_python(make_book, block):
    staged(make_book, block).load()
    names = {}
    exec(block.text, names)
    for expression, shown in re.findall(r"^(\S.*?)  # (.+)$", block.text, re.MULTILINE):
        assert repr(eval(expression, names)).replace("\\xa0", " ") == repr(
            eval(shown, {"Fraction": Fraction})
        )


def shape(line):
    """What a line of output says, whatever the book's name and size."""
    return re.sub(r"\d+(, \d+)*", "N", re.sub(r"/[\w-]+?(-booklet)?\.", r"/BOOK\1.", line)).rstrip("s")


def run_commands(make_book, block):
    book = staged(make_book, block)
    prompt = "$ " if block.language == "console" else ""
    lines = block.text.splitlines()
    commands = [line.removeprefix(prompt) for line in lines if line.startswith(prompt)]
    said = []
    for command in commands or ["rulebook print"]:
        program, *arguments = shlex.split(command)
        assert program in ("rulebook", "make"), f"nothing runs {command}"
        if program == "make":
            assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text("utf-8")
            continue
        result = book.run(*arguments)
        assert result.exit_code == 0, result.output
        said += result.stdout.replace("\xa0", " ").splitlines()
    shown = [line.replace("\xa0", " ") for line in lines if not line.startswith(prompt)]
    if not prompt:
        return
    if commands and all(re.match("rulebook (roll|odds)", command) for command in commands):
        assert said == shown
    else:
        assert set(map(shape, shown)) <= set(map(shape, said))


def run_text(make_book, block):
    for line in block.text.splitlines():
        if line.startswith("https:"):
            assert parse(parse_qs(urlsplit(line).query)["roll"][0])
        elif fault := re.match(r"(docs/\S+):\d+: (.+)", line):
            book = staged(make_book, block, {fault[1]: STAGE["faulty pages"][fault[1]]})
            assert fault[2] in [found.partition(": ")[2] for found in book.faults()]
        else:
            assert (ROOT / line.split()[0]).exists(), f"nothing checks {line}"


def run_css(make_book, block):
    used = "".join(path.read_text("utf-8") for path in PACKAGE.glob("features/*/*.css"))
    names = re.findall(r"--[\w-]+", block.text)
    assert names
    assert [name for name in names if f"var({name}" not in used] == []


def run_script(make_book, block):
    imports = re.findall(r'import \{ (\w+) \} from "\./assets/rulebook/(.+)"', block.text)
    assert imports
    for name, module in imports:
        published = PACKAGE / "browser/api" / module
        (source,) = re.findall(r'from "\./(.+)"', published.read_text("utf-8"))
        assert re.search(rf"export (async )?\w+ {name}\b", (PACKAGE / source).read_text("utf-8"))


def run_typst(make_book, block):
    plugins = ["search", {"rulebook": {"print": {"typst": "parts.typ"}}}]
    files = {
        "parts.typ": block.text,
        "docs/example.md": "## Cellar\n\n!!! secret\n    A key.\n\n!!! note\n    A lock.",
    }
    result = staged(make_book, block, files, {"plugins": plugins}).run("print")
    assert result.exit_code == 0, result.output


RUNNERS = {
    "typst": run_typst,
    "markdown": run_page,
    "jinja": run_page,
    "yaml": run_yaml,
    "json": run_json,
    "python": run_python,
    "sh": run_commands,
    "console": run_commands,
    "text": run_text,
    "css": run_css,
    "js": run_script,
}


@pytest.mark.parametrize("block", [block for blocks in PAGES.values() for block in blocks], ids=str)
def test_an_example_works(make_book, block):
    if block.title:
        assert staged(make_book, block).faults() == []
    else:
        RUNNERS[block.language](make_book, block)


def test_no_block_is_missed():
    for path in (ROOT / "docs/manual").glob("*.md"):
        assert "\n```" not in FENCE.sub("", path.read_text("utf-8")), path.name


def test_the_tutorial_leads_to_what_it_promises(make_book, monkeypatch):
    monkeypatch.delenv("SITE_URL", raising=False)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    outer = make_book({})
    book = type(outer)(outer.root / "my-game")
    for block in TUTORIAL:
        if "pip install" in block.text:
            assert f"pip install mkdocs_rulebook-{version}-py3-none-any.whl" in block.text
        elif "docs_dir" in block.text:
            own = make_book({block.title: block.text, "My Notes/Fights.md": "Deal 2d6."})
            assert own.load().pages["Fights.md"].dice == ("2d6",)
        elif block.language == "diff":
            old, new = (line[1:] for line in block.text.splitlines())
            book.write({block.title: (book.root / block.title).read_text("utf-8").replace(old, new)})
        elif block.title:
            name = block.title.removeprefix(APPEND)
            start = (book.root / name).read_text("utf-8") if name != block.title else ""
            book.write({name: start + block.text})
        else:
            for program, *arguments in map(shlex.split, block.text.splitlines()):
                if program == "rulebook":
                    result = (outer if arguments[0] == "new" else book).run(*arguments)
                    assert result.exit_code == 0, result.output
                elif program == "mkdocs":
                    book.build()

    pages = book.load().pages
    assert "On 7 or more" in pages["rules.md"].tree.inner_html()
    assert "58.3" in pages["rules.md"].tree.inner_html()
    assert 'data-dice="1d4"' in pages["satchel.md"].tree.inner_html()
    assert "data-roll-table" in pages["weather.md"].tree.inner_html()
    promised = re.findall(
        r"^\| `((?:pdf|site)/.*?)`", (ROOT / "docs/manual/tutorial.md").read_text("utf-8"), re.M
    )
    assert len(promised) == 4
    assert [name for name in [*promised, "site/r/storms/index.html"] if not (book.root / name).exists()] == []
