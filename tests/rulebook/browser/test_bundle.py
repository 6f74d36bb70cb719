import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from rulebook.browser.bundle import bundle
from rulebook.browser.imports import needs
from rulebook.browser.needed import Needed, data_steps

SETTINGS = "site_name: Game\ntheme: {name: material}\nplugins: [rulebook: {mechanics: [game]}]\n"
KEYS = ["gear", "secrets", "magic/spells", "magic/costs"]


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("rules.gear[0]", ["gear"]),
        ("rules['magic/spells']", ["magic/spells"]),
        ("rules.magic.costs['x']", ["magic/costs"]),
        ("rules.spells", ["magic/spells"]),
        ("rules.magic[name]", ["magic/spells", "magic/costs"]),
        ("getattr(rules, name)", KEYS),
        ("OneOf('gear/weapons')", ["gear"]),
        ("from rulebook.mechanics import rules as data; data.gear", ["gear"]),
        ("import rulebook.mechanics; rulebook.mechanics.rules.gear", ["gear"]),
        ("from rulebook import mechanics as m; m.rules.gear", ["gear"]),
        ("hero.rules; 'rules.secrets'; rules.missing", []),
    ],
)
def test_data_is_published_only_where_mechanics_reach_it(code, keys):
    source = f"from rulebook.mechanics import OneOf, rules\n{code}\n".encode()
    assert set(data_steps(needs(source).data, KEYS)) == set(keys)


def test_only_named_modules_and_their_data_are_published(make_book):
    files = {
        "mkdocs.yml": SETTINGS,
        "docs/index.md": "# Game",
        "game/__init__.py": "from rulebook.mechanics import rules\ndef gear(): return rules.gear",
        "game/notes.txt": "private",
        "game/.old/draft.py": "private = 1",
        "other.py": "private = 1",
        "rules_data/gear.yaml": "rope: 1",
        "rules_data/secrets.yaml": "butler: private",
    }
    published = bundle(Needed(make_book(files).load(), ["game"]))
    assert list(json.loads(published["python/manifest.json"])["data"]) == ["gear"]
    [archive] = [content for name, content in published.items() if "mechanics" in name]
    assert ZipFile(BytesIO(archive)).namelist() == ["game/__init__.py"]
    assert not any(b"private" in content for name, content in published.items() if name.endswith(".json"))


GAME = """\
import csv, os.path
from typing import TYPE_CHECKING
from rulebook import dice
if TYPE_CHECKING:
    import markdown
try:
    import lxml
except ImportError:
    pass
def later():
    import yaml
    import tkinter
    from rulebook.model.book import Book
    import helper
"""


def test_an_import_that_the_browser_lacks_is_a_fault(make_book):
    faults = make_book({"mkdocs.yml": SETTINGS, "docs/index.md": "# Game", "game.py": GAME}).faults()
    missing = enumerate(["yaml", "tkinter", "rulebook.model.book", "helper"], 11)
    expected = [f'game.py:{line}: the browser cannot import "{name}"' for line, name in missing]
    assert [fault.partition(";")[0] for fault in faults] == expected
